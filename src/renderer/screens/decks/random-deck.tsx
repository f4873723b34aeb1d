import type { ReactElement } from 'react';
import { CURRENT_DECKS_FIRST } from '../../../games/unlimited/decks/built-in.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';

const SOME_LEADERS = [...new Set(CURRENT_DECKS_FIRST.map(({ leaders }) => leaders[0]!))].slice(0, 12);

/** Stands in for the list of a deck that has not been drawn yet. */
export function RandomDeck(): ReactElement {
  const images = useSessionState('images');
  return (
    <div className="ui-random-deck" aria-hidden="true">
      {SOME_LEADERS.map((id) => (
        <CardFace key={id} id={id} width={140} images={images} canWait />
      ))}
    </div>
  );
}
