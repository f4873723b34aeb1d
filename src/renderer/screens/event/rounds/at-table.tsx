import { useEffect, type ReactElement } from 'react';
import type { MatchView } from '../../../../protocol/events.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { Chat } from '../../lan/chat.tsx';
import { hasStandIn, nameOf, sidesOf } from '../entrants.ts';
import { TakeSeatBack } from '../people.tsx';
import { bestOf, kindOf, roundsOf } from '../wording.ts';
import { MatchClock } from './match-clock.tsx';
import { standingOf } from './match-words.ts';
import { scout } from './scouting.ts';
import '../../lan/table-talk.css';
import './at-table.css';

interface Props {
  readonly event: HeardEvent;
}

/** The match that the table belongs to. The next round may have been paired since. */
function useTableMatch(): { round: number; match: MatchView } | null {
  const place = useSessionState('tableMatch');
  const rounds = useSessionState('event')?.rounds;
  const match = place && rounds?.[place.round - 1]?.[place.index];
  return match ? { round: place.round, match } : null;
}

/** The score and the clock in the table's side bar, and on the LAN the chat. */
export function MatchAside({ event }: Props): ReactElement {
  const { plan, entrants, lan, heardAt } = event;
  const { round, match } = useTableMatch() ?? {};
  const { feed } = useSession();
  const table = useSessionState('table');
  useEffect(() => void (round && table && scout(event, round, table, feed.log)), [event, round, table, feed]);
  const sides = match ? sidesOf(event, match) : [];
  const absent = sides
    .map(({ entrant }) => entrants[entrant]!)
    .filter(({ bot, connected }) => bot === null && !connected);
  return (
    <section className="ui-talk ui-match-aside" aria-label="Match">
      {match && (
        <div className="ui-spread">
          <h2 className="ui-label">
            {kindOf(plan)}
            {roundsOf(plan) > 1 && ` · round ${round} of ${roundsOf(plan)}`}
          </h2>
          <MatchClock match={match} heardAt={heardAt} />
        </div>
      )}
      {bestOf(plan) > 1 &&
        sides.map(({ entrant, wins }) => (
          <p key={entrant} className="ui-spread">
            <span className="ui-clip">{nameOf(entrants[entrant]!)}</span> <b>{wins}</b>
          </p>
        ))}
      {match?.stage === 'playing' && match.clock && match.clock.msLeft <= 0 && (
        <p className="ui-problem" role="alert">
          Time is up: this action phase is the last.
        </p>
      )}
      {absent.map((entrant, index) => (
        <p key={index} className="ui-problem">
          {nameOf(entrant)} is not connected.
          {event.arranges && ' Under Players at the event, a bot can take the seat.'}
        </p>
      ))}
      {hasStandIn(event) && <TakeSeatBack />}
      {lan && <Chat />}
    </section>
  );
}

/** What a game's result means for its match. */
export function MatchNews({ event }: Props): string | null {
  const match = useTableMatch()?.match;
  return match && match.stage !== 'playing' ? standingOf(event, match) : null;
}
