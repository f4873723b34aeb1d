import type { ReactElement } from 'react';
import { findCard } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import { BUILT_IN_DECKS } from '../../../games/unlimited/decks/built-in.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';

const STARTER_LEADERS = BUILT_IN_DECKS.slice(0, 2).map((deck) => deck.leaders[0]);

/** The leaders of the game that waits, facing each other over the projector. */
export function Hologram({
  leaders = STARTER_LEADERS,
}: {
  readonly leaders?: (CardId | undefined)[];
}): ReactElement {
  const images = useSessionState('images');
  return (
    <div className="ui-hologram">
      {leaders.map(
        (id, seat) =>
          id && findCard(id) && <CardFace key={seat} id={id} width={240} images={images} deployed />,
      )}
    </div>
  );
}
