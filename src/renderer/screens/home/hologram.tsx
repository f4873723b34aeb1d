import type { ReactElement } from 'react';
import { findCard } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import { useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { builtInChoice } from '../decks/deck-choice.ts';

const STARTER_LEADERS = [0, 1].map((seat) => builtInChoice(undefined, seat).deck.leaders[0]);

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
