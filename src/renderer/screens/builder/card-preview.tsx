import { useEffect, useImperativeHandle, useRef, useState, type ReactElement, type Ref } from 'react';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { cardProblem } from '../../../games/unlimited/decks/check.ts';
import { costIn } from '../../../games/unlimited/decks/stats.ts';
import { CardCloseUp } from '../decks/card-close-up.tsx';
import { standsAlone, type Bench } from './editing.ts';

/** So that a pointer on its way somewhere brings up nothing. */
const DWELL_MS = 450;

type Side = 'left' | 'right';
/** Shows a card large on one side of the browser, or with null puts it away. */
export type Inspect = (card: CardInfo | null, side?: Side) => void;

interface PreviewProps extends Bench {
  readonly ref: Ref<Inspect>;
}

export function CardPreview({ deck, format, pools, ref }: PreviewProps): ReactElement | null {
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
      <CardCloseUp card={card}>
        {problem && <p className="ui-problem">{problem}</p>}
        {penalty > 0 && <p className="ui-problem">Costs {penalty} more in this deck, for its aspects.</p>}
      </CardCloseUp>
    </div>
  );
}
