import { useState, type ReactElement } from 'react';
import type { DeckDraft } from '../../../../games/unlimited/decks/deck.ts';
import { deckStats } from '../../../../games/unlimited/decks/stats.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { DeckView } from '../../decks/deck-view.tsx';
import { Curve } from '../../decks/figures.tsx';
import { hasStandings } from '../entrants.ts';
import { EventPage } from '../event-page.tsx';
import { PickLogButton } from '../limited/pick-log.tsx';
import { kindOf, roundsOf, setOf } from '../wording.ts';
import { Finish } from './finish.tsx';
import { DecksButton, RecordsButton } from './keepsakes.tsx';
import { MatchPanel } from './match-panel.tsx';
import { Pairings } from './pairings.tsx';
import { Sideboarding } from './sideboarding.tsx';
import { Standings } from './standings.tsx';
import './rounds.css';

/** A deck as the player has sideboarded it for one game. The host hears of it when they are ready. */
interface Sideboarded {
  readonly game: string;
  readonly deck: DeckDraft;
  readonly isOpen: boolean;
}

/** From the first pairings to the final standings. */
export function RoundsScreen({ event }: { readonly event: HeardEvent }): ReactElement {
  const { plan, own, rounds, stage } = event;
  const [sideboarded, setSideboarded] = useState<Sideboarded | null>(null);
  const match = own?.match ? rounds.at(-1)?.[own.match.index] : undefined;
  const game = `${rounds.length} ${match?.games.length}`;
  const pending = sideboarded?.game === game && own?.match?.todo === 'ready' ? sideboarded : null;
  const deck = pending?.deck ?? own?.decks[0];
  const set = setOf(plan);

  if (own && pending?.isOpen) {
    const close = (changed: DeckDraft): void => setSideboarded({ game, deck: changed, isOpen: false });
    return <Sideboarding event={event} own={own} deck={pending.deck} onClose={close} />;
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
      <RecordsButton records={own.records} />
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
              onSideboard={() => setSideboarded({ game, deck, isOpen: true })}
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
