import { Fragment, useState, type ReactElement } from 'react';
import type { MatchView } from '../../../../protocol/events.ts';
import { useSession } from '../../../session/context.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { Button } from '../../../ui/button.tsx';
import { Tabs } from '../../../ui/tabs.tsx';
import { nameOf, sidesOf } from '../entrants.ts';
import { MatchClock } from './match-clock.tsx';

function progressOf({ stage, games, winners }: MatchView): string {
  if (stage === 'over') return winners?.length ? 'Over' : 'Drawn';
  if (stage === 'playing') return `Playing game ${games.length + 1}`;
  return stage === 'banning' ? 'Banning' : games.length === 0 ? 'Not begun' : 'Between games';
}

/** The tables of each round, beginning with the latest. */
export function Pairings({ event }: { readonly event: HeardEvent }): ReactElement {
  const session = useSession();
  const { rounds, entrants, own, gameId } = event;
  const [shown, setShown] = useState(String(rounds.length - 1));
  const mayWatch = gameId === null || own?.match?.todo !== 'play';

  return (
    <section className="ui-panel ui-pairings" aria-label="Pairings">
      <Tabs
        label="Rounds"
        tabs={rounds.map((_, round) => ({ id: String(round), label: `Round ${round + 1}` }))}
        value={shown}
        onChange={setShown}
      >
        <ul className="ui-list">
          {rounds[Number(shown)]?.map((match, index) => {
            const sides = sidesOf(event, match);
            const isBye = sides.length === 1;
            return (
              <li key={index} data-own={sides[0]?.entrant === own?.entrant || undefined}>
                <p>
                  {sides.map(({ entrant }, place) => (
                    <Fragment key={entrant}>
                      {place > 0 && (
                        <b>
                          {' '}
                          {sides.length === 2 && match.games.length > 0
                            ? sides.map(({ wins }) => wins).join('–')
                            : 'vs'}{' '}
                        </b>
                      )}
                      <span className="ui-clip" data-won={match.winners?.includes(entrant) || undefined}>
                        {nameOf(entrants[entrant]!)}
                      </span>
                    </Fragment>
                  ))}
                  {isBye && (
                    <>
                      <b> Bye </b>
                      <span />
                    </>
                  )}
                </p>
                <div className="ui-tools ui-hint" data-stage={match.stage}>
                  {match.clock?.running && <MatchClock match={match} heardAt={event.heardAt} />}
                  {match.watchable && mayWatch ? (
                    <Button icon="eye" onPress={() => void session.watch(index)}>
                      Watch
                    </Button>
                  ) : isBye ? (
                    'Counts as a win'
                  ) : (
                    progressOf(match)
                  )}
                </div>
              </li>
            );
          })}
        </ul>
      </Tabs>
    </section>
  );
}
