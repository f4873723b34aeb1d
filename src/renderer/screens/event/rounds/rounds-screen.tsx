import { useState, type ReactElement } from 'react';
import { deckStats } from '../../../../games/unlimited/decks/stats.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { DeckView } from '../../decks/deck-view.tsx';
import { Curve } from '../../decks/figures.tsx';
import { hasStandings } from '../entrants.ts';
import { EventPage } from '../event-page.tsx';
import { PickLogButton } from '../limited/pick-log.tsx';
import { kindOf, roundsOf, setOf } from '../wording.ts';
import { Finish } from './finish.tsx';
import { DecksButton } from './keepsakes.tsx';
import { GamesButton } from './looking-back.tsx';
import { MatchPanel } from './match-panel.tsx';
import { Pairings } from './pairings.tsx';
import { keptSideboarding, nextGameIn, pendingIn, type Sideboarded } from './sideboarded.ts';
import { Sideboarding } from './sideboarding.tsx';
import { Standings } from './standings.tsx';
import './rounds.css';

/** From the first pairings to the final standings. */
export function RoundsScreen({ event }: { readonly event: HeardEvent }): ReactElement {
  const { plan, own, rounds, stage } = event;
  const [sideboarded, setSideboarded] = useState(keptSideboarding.read);
  const match = own?.match ? rounds.at(-1)?.[own.match.index] : undefined;
  const game = nextGameIn(event);
  const pending = pendingIn(event, sideboarded);
  const deck = pending?.deck ?? own?.decks[0];
  const set = setOf(plan);

  function keep(changed: Sideboarded): void {
    keptSideboarding.write(changed);
    setSideboarded(changed);
  }

  if (own && pending?.editing) {
    return (
      <Sideboarding
        event={event}
        own={own}
        deck={pending.editing}
        onEdit={(editing) => keptSideboarding.write({ ...pending, editing })}
        onDone={(changed) => keep({ game, deck: changed, editing: null })}
        onCancel={() => keep({ ...pending, editing: null })}
      />
    );
  }

  const isRanked = hasStandings(event);
  const title =
    stage === 'over' && isRanked
      ? 'Final standings'
      : roundsOf(plan) > 1
        ? `Round ${rounds.length} of ${roundsOf(plan)}`
        : kindOf(plan);
  const tools = own && (
    <>
      {stage !== 'over' && <GamesButton event={event} />}
      {set && own.picks.length > 0 && <PickLogButton set={set} picks={own.picks} />}
      {own.decks.length > 0 && <DecksButton plan={plan} decks={own.decks} />}
    </>
  );
  const showsTables = isRanked || !own;
  const isTrilogy = plan.decks.kind === 'trilogy';

  return (
    <EventPage event={event} title={title} tools={tools}>
      <div className="ui-rounds" data-stacked={(isTrilogy && own && stage !== 'over') || undefined}>
        {stage === 'over' && (isRanked || !match) ? (
          <Finish event={event} />
        ) : (
          own?.match &&
          match &&
          deck && (
            <MatchPanel
              key={game}
              event={event}
              own={own}
              part={own.match}
              match={match}
              sideboarded={pending?.deck}
              onSideboard={() => keep({ game, deck, editing: deck })}
            />
          )
        )}
        {showsTables && (
          <div className="ui-tables">
            {isRanked && <Standings event={event} />}
            <Pairings key={rounds.length} event={event} />
          </div>
        )}
        {!showsTables && !isTrilogy && deck && (
          <section className="ui-panel ui-own-deck" aria-label="Your deck">
            <h2 className="ui-label ui-clip">{deck.name}</h2>
            <DeckView deck={deck} />
            <Curve curve={deckStats(deck).curve} height={110} />
          </section>
        )}
      </div>
    </EventPage>
  );
}
