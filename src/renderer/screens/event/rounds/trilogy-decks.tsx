import type { ReactElement } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import type { TrilogyDeck } from '../../../../protocol/events.ts';
import { useSessionState } from '../../../session/context.ts';
import { CardFace } from '../../../unlimited/card-face.tsx';
import { describeIdentity } from '../../decks/card-words.ts';

const STATUSES = { free: null, banned: 'Banned', won: 'Won' } as const;

interface DecksProps {
  readonly label: string;
  readonly decks: readonly TrilogyDeck[];
  readonly value: number | null;
  /** Left out while there is nothing to choose here. */
  readonly onChange: ((index: number) => void) | undefined;
}

/** One player's three decks, by their leaders and bases. */
export function TrilogyDecks({ label, decks, value, onChange }: DecksProps): ReactElement {
  const images = useSessionState('images');
  return (
    <RadioGroup
      className="ui-trilogy-decks"
      aria-label={label}
      orientation="horizontal"
      isReadOnly={!onChange}
      value={value === null ? null : String(value)}
      onChange={(index) => onChange?.(Number(index))}
    >
      {decks.map((deck, index) => {
        const status = STATUSES[deck.status];
        return (
          <Radio
            key={index}
            className="ui-trilogy-deck"
            value={String(index)}
            aria-label={[describeIdentity(deck), status].filter(Boolean).join('; ')}
            isDisabled={status !== null}
          >
            {[...deck.leaders, deck.base].map((id) => (
              <CardFace key={id} id={id} width={186} images={images} />
            ))}
            {status && <b data-status={deck.status}>{status}</b>}
          </Radio>
        );
      })}
    </RadioGroup>
  );
}
