import type { ReactElement } from 'react';
import type { EventView } from '../../../../protocol/events.ts';
import { count, percent, recordOf } from '../../wording.ts';
import { nameOf } from '../entrants.ts';
import { EntrantIcon } from '../people.tsx';

const TIE_BREAKS = [
  ['opponentsMatchRate', 'Opp. match', 'First tie-break: the share of their matches that the opponents won'],
  ['gameRate', 'Games', 'Second tie-break: the share of games won'],
  ['opponentsGameRate', 'Opp. games', 'Third tie-break: the share of their games that the opponents won'],
] as const;

export function Standings({
  event: { standings, entrants, own },
}: {
  readonly event: EventView;
}): ReactElement {
  return (
    <section className="ui-panel ui-standings">
      <table aria-label="Standings">
        <thead>
          <tr>
            <th colSpan={2}>Standings</th>
            <th>Record</th>
            <th>Points</th>
            {TIE_BREAKS.map(([key, label, meaning]) => (
              <th key={key} title={meaning}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => {
            const { entrant, rank, points, byes, wins, losses, draws } = standing;
            const hasPlayed = wins + losses + draws > 0;
            return (
              <tr key={entrant} data-own={entrant === own?.entrant || undefined}>
                <td>{hasPlayed ? rank : '–'}</td>
                <th scope="row">
                  <div>
                    <EntrantIcon entrant={entrants[entrant]!} />
                    <span className="ui-clip">{nameOf(entrants[entrant]!)}</span>
                    {byes > 0 && <small>{count(byes, 'bye')}</small>}
                  </div>
                </th>
                <td>{recordOf(standing)}</td>
                <td>
                  <b>{points}</b>
                </td>
                {TIE_BREAKS.map(([key]) => (
                  <td key={key} className="ui-dim">
                    {hasPlayed ? percent(standing[key]) : '–'}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
