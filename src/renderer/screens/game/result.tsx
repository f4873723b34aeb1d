import type { ReactElement } from 'react';
import type { GameStatus } from '../../../protocol/games.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { endingAt } from './ending.ts';
import { ResultFrame } from './result-frame.tsx';
import { leadersOf, tallyOf } from './tally.ts';

interface ResultProps {
  readonly table: TableUpdate;
  readonly outcome: NonNullable<GameStatus['outcome']>;
}

export function Result({ table, outcome }: ResultProps): ReactElement {
  return (
    <ResultFrame
      table={table}
      outcome={outcome}
      ending={endingAt(table)}
      lists="decks"
      canBeReviewed={table.players.length === 2}
    >
      <Scores table={table} outcome={outcome} />
    </ResultFrame>
  );
}

function Scores({ table, outcome }: ResultProps): ReactElement {
  const session = useSession();
  const images = useSessionState('images');
  const own = table.seat ?? 0;
  const { log } = session.feed;
  const sides = table.scene.table.seats
    .map((side, seat) => ({ ...side, ...tallyOf(log, seat), faces: leadersOf(side, log, seat), seat }))
    .sort((a, b) => Number(b.seat === own) - Number(a.seat === own));
  const width = sides.length > 2 ? 204 : 250;

  return (
    <div className="ui-scores">
      {sides.map(({ seat, faces, base, isEliminated, cardsPlayed, resourcesSpent, attacks }) => (
        <section key={seat} data-won={outcome.winners.includes(seat) || undefined}>
          <div className="ui-score-leaders">
            {faces.map((id) => (
              <CardFace key={id} id={id} width={faces.length > 1 ? width - 30 : width} images={images} />
            ))}
          </div>
          <h3 className="ui-clip">{table.players[seat]?.name}</h3>
          <dl>
            <dt>Base</dt>
            <dd>{isEliminated ? 'Eliminated' : `${Math.max(0, base.hp - base.damage)} of ${base.hp} HP`}</dd>
            <dt>Cards played</dt>
            <dd>{cardsPlayed}</dd>
            <dt>Resources spent</dt>
            <dd>{resourcesSpent}</dd>
            <dt>Attacks</dt>
            <dd>{attacks}</dd>
          </dl>
        </section>
      ))}
    </div>
  );
}
