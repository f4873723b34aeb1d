import type { ReactElement } from 'react';
import { BUILT_IN_DECKS } from '../../../games/unlimited/decks/built-in.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';

/** Stands in for the list of a deck that has not been drawn yet. */
export function RandomDeck(): ReactElement {
  const images = useSessionState('images');
  return (
    <div className="ui-random-deck" aria-hidden="true">
      {BUILT_IN_DECKS.map(({ id, leaders }) => (
        <CardFace key={id} id={leaders[0]!} width={140} images={images} />
      ))}
    </div>
  );
}
