import { useState, type ReactElement, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { minimumSize } from '../../../games/unlimited/decks/check.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import { countCards, type DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { FORMATS } from '../../../games/unlimited/decks/formats.ts';
import { deckStats } from '../../../games/unlimited/decks/stats.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { AspectIcons } from '../decks/aspect-icons.tsx';
import { tintOf } from '../decks/card-words.ts';
import { Curve, Figures } from '../decks/figures.tsx';
import type { Inspect } from './card-preview.tsx';
import type { Bench, Edit, PileName } from './editing.ts';
import type { Need } from './filters.ts';
import { PileList } from './pile-list.tsx';
import { Placeholders } from './placeholders.tsx';
import '../decks/decks.css';
import './deck-panel.css';

interface PanelProps extends Bench {
  readonly onEdit: (edit: Edit) => void;
  readonly onChange: (change: (deck: DeckDraft) => DeckDraft) => void;
  readonly onLookFor: (need: Need) => void;
  readonly onInspect: Inspect;
  readonly children: ReactNode;
}

export function DeckPanel({
  deck,
  format,
  pools,
  stock,
  onEdit,
  onChange,
  onLookFor,
  onInspect,
  children,
}: PanelProps): ReactElement {
  const [tab, setTab] = useState<PileName | 'figures'>('cards');
  const tabs = [
    { id: 'cards', label: 'Deck', tally: `${countCards(deck.cards)}/${minimumSize(deck, format)}` },
    { id: 'sideboard', label: 'Sideboard', tally: countCards(deck.sideboard) },
    { id: 'figures', label: 'Figures' },
  ] as const;
  const leaders = Array.from(
    { length: Math.max(FORMATS[format].leaders, deck.leaders.length) },
    (_, index) => deck.leaders[index],
  );
  const slots = [...leaders.map((id) => ['leader', id] as const), ['base', deck.base] as const];
  const placeholders = deck.placeholders.filter(
    ({ section }) => (section === 'sideboard') === (tab === 'sideboard'),
  );

  return (
    <section className="ui-panel ui-deck-panel" aria-label="Your deck">
      <div className="ui-slots">
        {slots.map(([need, id], index) => {
          const card = id ? cardInfo(id) : null;
          return (
            <AriaButton
              key={index}
              className="ui-slot"
              style={card ? tintOf(card) : undefined}
              isDisabled={stock && id ? !stock[id] : false}
              data-empty={!card || undefined}
              aria-label={card ? `Change the ${need}, ${fullName(card)}` : `Choose a ${need}`}
              onHoverChange={(isOver) => onInspect(isOver ? card : null)}
              onPress={() => onLookFor(need)}
            >
              <span className="ui-spread">
                <small>{need}</small>
                {card && <AspectIcons aspects={card.aspects} />}
              </span>
              <strong className="ui-clip">{card?.name ?? `Choose a ${need}`}</strong>
            </AriaButton>
          );
        })}
      </div>
      <Tabs label="Parts of the deck" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'figures' ? (
          <Figures deck={deck} />
        ) : (
          <>
            {placeholders.length > 0 && <Placeholders placeholders={placeholders} onChange={onChange} />}
            <PileList
              deck={deck}
              format={format}
              pile={tab}
              pools={pools}
              stock={stock}
              onEdit={onEdit}
              onInspect={onInspect}
            />
          </>
        )}
      </Tabs>
      {tab !== 'figures' && <Curve curve={deckStats(deck).curve} height={26} />}
      {children}
    </section>
  );
}
