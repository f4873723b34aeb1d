import { useEffect, useImperativeHandle, useRef, useState, type ReactElement, type Ref } from 'react';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { cardProblem } from '../../../games/unlimited/decks/check.ts';
import type { CardPools } from '../../../games/unlimited/decks/formats.ts';
import { costIn } from '../../../games/unlimited/decks/stats.ts';
import { capitalised } from '../../../games/unlimited/contract/wording.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { termsFor } from '../../unlimited/glossary.ts';
import type { Work } from './autosave.ts';
import { standsAlone } from './editing.ts';

/** So that a pointer on its way somewhere brings up nothing. */
const DWELL_MS = 450;

type Side = 'left' | 'right';
/** Shows a card large on one side of the browser, or with null puts it away. */
export type Inspect = (card: CardInfo | null, side?: Side) => void;

interface PreviewProps extends Work {
  readonly pools: CardPools;
  readonly ref: Ref<Inspect>;
}

export function CardPreview({ deck, format, pools, ref }: PreviewProps): ReactElement | null {
  const images = useSessionState('images');
  const [shown, setShown] = useState<{ card: CardInfo; side: Side } | null>(null);
  const wanted = useRef<CardInfo | null>(null);
  const timer = useRef(0);

  useEffect(() => () => clearTimeout(timer.current), []);
  useImperativeHandle<Inspect, Inspect>(
    ref,
    () =>
      (card, side = 'right') => {
        if (card === wanted.current) return;
        wanted.current = card;
        clearTimeout(timer.current);
        setShown(null);
        if (card) timer.current = window.setTimeout(() => setShown({ card, side }), DWELL_MS);
      },
    [],
  );

  if (!shown) return null;
  const { card, side } = shown;
  const problem = cardProblem(card, format, pools);
  const penalty = standsAlone(card) || deck.leaders.length === 0 ? 0 : costIn(deck, card).penalty;

  return (
    <div className="ui-preview" data-side={side} data-testid="preview" aria-hidden="true">
      <CardFace id={card.id} width={300} images={images} />
      {card.otherFace ? (
        <CardFace id={card.otherFace.id} width={300} images={images} />
      ) : (
        card.type === 'leader' && <CardFace id={card.id} width={206} images={images} deployed />
      )}
      <div>
        <p className="ui-hint">
          {[card.codes[0], card.rarity && capitalised(card.rarity)].filter(Boolean).join(' · ')}
        </p>
        {problem && <p className="ui-problem">{problem}</p>}
        {penalty > 0 && <p className="ui-problem">Costs {penalty} more in this deck, for its aspects.</p>}
        {card.type !== 'leader' &&
          termsFor([...card.lines, ...card.pilotLines])
            .slice(0, 3)
            .map(({ name, meaning }) => (
              <p key={name} className="ui-hint">
                <b>{name}</b> {meaning}
              </p>
            ))}
      </div>
    </div>
  );
}
