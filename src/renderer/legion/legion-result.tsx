import type { ReactElement } from 'react';
import { FACTION_NAMES } from '../../games/legion/content/index.ts';
import type { Scene } from '../../games/legion/contract/table.ts';
import { logLine, namesAt } from '../../games/legion/log.ts';
import type { LegionUpdate } from '../../protocol/legion.ts';
import { ResultFrame } from '../screens/game/result-frame.tsx';
import { useSession } from '../session/context.ts';
import { colourOf, emblemOf } from './looks.ts';
import { tallyOf } from './show/tally.ts';
import { Glyph } from './symbols.tsx';

interface LegionResultProps {
  readonly table: LegionUpdate;
  readonly outcome: NonNullable<Scene['outcome']>;
}

export function LegionResult({ table: update, outcome }: LegionResultProps): ReactElement {
  const { log } = useSession().legionFeed;
  const {
    players,
    armies,
    scene: { table },
  } = update;
  const near = update.seat ?? 0;
  const { text } = logLine({ ...outcome, type: 'over' }, namesAt(table, players));
  return (
    <ResultFrame
      table={update}
      outcome={{ ...outcome, winners: [...outcome.winners] }}
      ending={`${text}.`}
      lists="armies"
    >
      <div className="ui-scores">
        {[near, 1 - near].map((seat) => {
          const { score, faction } = table.sides[seat]!;
          const units = table.squads.filter((unit) => unit.seat === seat);
          return (
            <section
              key={seat}
              className="lg-final"
              data-side={colourOf(table, seat)}
              data-won={outcome.winners.includes(seat) || undefined}
            >
              <p>
                <Glyph icon={emblemOf(units[0]!.card)} />
                <b>{score}</b> VP
              </p>
              <h3 className="ui-clip">{players[seat]?.name}</h3>
              <dl>
                <dt>Army</dt>
                <dd className="ui-clip">{armies[seat]?.name ?? FACTION_NAMES[faction]}</dd>
                {tallyOf(table, log, seat).map(([name, value]) => [
                  <dt key={name}>{name}</dt>,
                  <dd key={`${name} value`}>{value}</dd>,
                ])}
              </dl>
            </section>
          );
        })}
      </div>
    </ResultFrame>
  );
}
