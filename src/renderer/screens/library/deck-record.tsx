import type { ReactElement } from 'react';
import type { DeckRecord, Tally } from '../../../protocol/decks.ts';
import { describeIdentity } from '../decks/card-words.ts';
import { count, percent, recordOf, timeAgo } from '../wording.ts';
import { gamesIn } from './order.ts';

function Tallies({
  title,
  rows,
}: {
  readonly title: string;
  readonly rows: readonly (readonly [string, Tally])[];
}): ReactElement {
  return (
    <table className="ui-tallies">
      <caption className="ui-label">{title}</caption>
      <tbody>
        {rows.map(([name, tally], index) => (
          <tr key={index}>
            <th scope="row" className="ui-clip" title={name}>
              {name}
            </th>
            <td>
              <div className="ui-tally-bar">
                <i style={{ flexGrow: tally.wins }} />
                <i style={{ flexGrow: tally.draws }} />
                <i style={{ flexGrow: tally.losses }} />
              </div>
            </td>
            <td>{recordOf(tally)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Record({ record }: { readonly record: DeckRecord }): ReactElement {
  const { total, matchups, opponents, first, second, lastPlayedAt } = record;
  const games = gamesIn(total);
  if (games === 0)
    return (
      <p className="ui-dim ui-record-none">
        No finished games yet. Each one that you play with this deck counts here.
      </p>
    );

  return (
    <div className="ui-record">
      <p className="ui-dim">
        <b>{recordOf(total)}</b> {percent(total.wins / games)} of {count(games, 'game')} won
        {lastPlayedAt !== null && ` · last played ${timeAgo(lastPlayedAt, Date.now())}`}
      </p>
      {matchups.length > 0 && (
        <>
          <Tallies
            title="By matchup"
            rows={matchups.map((matchup) => [describeIdentity(matchup), matchup])}
          />
          <div className="ui-stack">
            <Tallies
              title="By who started"
              rows={[
                ['You started', first],
                ['They started', second],
              ]}
            />
            <Tallies title="By opponent" rows={opponents.map((opponent) => [opponent.name, opponent])} />
          </div>
        </>
      )}
    </div>
  );
}
