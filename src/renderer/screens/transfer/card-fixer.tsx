import { useState, type ReactElement } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId, CardType } from '../../../games/unlimited/contract/basics.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import type { Placeholder, Section } from '../../../games/unlimited/decks/deck.ts';
import { searchCards } from '../../../games/unlimited/decks/search.ts';
import { SearchBox } from '../../ui/search-box.tsx';
import { AspectIcons } from '../decks/aspect-icons.tsx';
import './transfer.css';

/** A card to take a placeholder's place; null leaves the line out, and `undefined` keeps the placeholder. */
export type Fix = CardId | null | undefined;

const MOST_OFFERED = 5;
const KEEP = ' keep';
const DROP = ' drop';

/** A list with no headings puts every line in the deck, its leader and base too. */
const TYPES: Readonly<Record<Section, readonly CardType[]>> = {
  leader: ['leader'],
  base: ['base'],
  deck: [],
  sideboard: ['unit', 'event', 'upgrade'],
};

interface FixerProps {
  readonly placeholder: Placeholder;
  readonly line?: number | null;
  readonly why: string;
  readonly suggestions: readonly CardId[];
  readonly fix: Fix;
  readonly onFix: (fix: Fix) => void;
}

/** Asks which card a line of a list means. */
export function CardFixer({ placeholder, line, why, suggestions, fix, onFix }: FixerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const { text, count, section } = placeholder;
  const found = typed.trim()
    ? searchCards({ text: typed, types: TYPES[section], sort: 'relevance' })
        .slice(0, MOST_OFFERED)
        .map(({ id }) => id)
    : suggestions;
  const offered = fix && !found.includes(fix) ? [fix, ...found] : found;

  return (
    <div className="ui-fixer" data-fixed={fix !== undefined || undefined}>
      <div className="ui-spread ui-tools">
        <strong className="ui-clip">
          {line && <span className="ui-dim">Line {line} · </span>}
          {count} × {text}
        </strong>
        <SearchBox label="Another card" value={typed} onChange={setTyped} />
      </div>
      <p className="ui-hint">{typed.trim() && found.length === 0 ? 'No card matches that search.' : why}</p>
      <RadioGroup
        className="ui-fixes"
        aria-label={text}
        orientation="horizontal"
        value={fix === undefined ? KEEP : (fix ?? DROP)}
        onChange={(value) => onFix(value === KEEP ? undefined : value === DROP ? null : value)}
      >
        {offered.map(cardInfo).map((card) => (
          <Radio key={card.id} className="ui-fix" value={card.id}>
            <AspectIcons aspects={card.aspects} />
            <span>{fullName(card)}</span>
            <small>
              {card.set} {card.type}
            </small>
          </Radio>
        ))}
        <Radio className="ui-fix" value={KEEP}>
          Keep as a placeholder
        </Radio>
        <Radio className="ui-fix" value={DROP}>
          Leave it out
        </Radio>
      </RadioGroup>
    </div>
  );
}
