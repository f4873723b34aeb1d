import { useState, type ReactElement } from 'react';
import { countCards, pileOf, type DeckDraft } from '../../../../games/unlimited/decks/deck.ts';
import type { MatchView, OwnMatch, OwnView } from '../../../../protocol/events.ts';
import { useSession } from '../../../session/context.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { Button } from '../../../ui/button.tsx';
import { Segments } from '../../../ui/fields.tsx';
import { count } from '../../wording.ts';
import { awaitedIn, hasStandIn, hasStandings } from '../entrants.ts';
import { TakeSeatBack } from '../people.tsx';
import { bestOf, namesOf, termsOf, titleOf } from '../wording.ts';
import { WaysOn } from './looking-back.tsx';
import { MatchClock } from './match-clock.tsx';
import { standingOf } from './match-words.ts';
import { scoutedIn } from './scouting.ts';
import { TrilogyDecks } from './trilogy-decks.tsx';
import { GameMarks, Versus } from './versus.tsx';

const STARTERS = [
  { value: true, label: 'I start' },
  { value: false, label: 'They start' },
];

interface PanelProps {
  readonly event: HeardEvent;
  readonly own: OwnView;
  /** The player's part in `match`. */
  readonly part: OwnMatch;
  readonly match: MatchView;
  readonly sideboarded: DeckDraft | undefined;
  readonly onSideboard: () => void;
}

const cardsBroughtIn = (deck: DeckDraft, before: DeckDraft): number =>
  countCards(
    pileOf(Object.entries(deck.cards).map(([id, copies]) => [id, copies - (before.cards[id] ?? 0)])),
  );

function noteFor({ event, own, part, match, sideboarded }: PanelProps): string {
  const { todo, trilogy } = part;
  const standing = match.games.length > 0 ? `${standingOf(event, match)} ` : '';
  if (todo === 'done') {
    const isOthersTurn = event.stage !== 'over' && hasStandings(event);
    return `${standingOf(event, match)}${isOthersTurn ? ' The other tables are still playing.' : ''}`;
  }
  if (hasStandIn(event)) return 'A bot is playing your seat.';
  if (todo === 'ban') return 'Ban one of your opponent’s decks. They ban one of yours at the same time.';
  if (todo === 'play') return 'Your game is under way.';
  if (todo === 'wait') return `Waiting for ${namesOf(awaitedIn(event, match.entrants)) || 'the table'}.`;
  if (trilogy) return `${standing}Choose your deck. Once it has won a game, it retires.`;
  if (sideboarded) {
    const before = own.decks[0]!;
    const size = countCards(sideboarded.cards);
    const lost = countCards(before.cards) - size;
    const brought = count(cardsBroughtIn(sideboarded, before), 'card');
    return `${standing}You bring in ${brought}, for a deck of ${size}${lost > 0 ? `: ${lost} fewer than before` : ''}.`;
  }
  return (
    standing || (event.lan ? 'The game starts when everyone at your table is ready.' : 'Your table is ready.')
  );
}

/** The player's own match, and what they can do next in it. */
export function MatchPanel(props: PanelProps): ReactElement {
  const { event, own, part, match, sideboarded, onSideboard } = props;
  const session = useSession();
  const { step, todo, trilogy, choosesFirst, maySideboard } = part;
  const free = trilogy?.own.flatMap(({ status }, index) => (status === 'free' ? [index] : [])) ?? [];
  const [starts, setStarts] = useState(true);
  const [banned, setBanned] = useState<number | null>(null);
  const [picked, setPicked] = useState<number | null>(null);
  const plays = free.length === 1 ? free[0]! : picked;
  const game = bestOf(event.plan) > 1 ? `game ${match.games.length + 1}` : 'your game';

  function getReady(): void {
    void session.send('readyForGame', {
      step,
      ...(sideboarded && { deck: sideboarded }),
      ...(plays !== null && { plays }),
      ...(choosesFirst && { starts }),
    });
  }

  const actions: Record<OwnMatch['todo'], ReactElement | false> = {
    ban: (
      <Button
        tone="primary"
        icon="ban"
        isDisabled={banned === null}
        onPress={() => void session.send('banDeck', { step, deck: banned! })}
      >
        Ban this deck
      </Button>
    ),
    ready: (
      <>
        {choosesFirst && (
          <Segments label="You lost, so you choose" segments={STARTERS} value={starts} onChange={setStarts} />
        )}
        {maySideboard && (
          <Button icon="swap" onPress={onSideboard}>
            {match.games.length > 0 ? 'Sideboard' : 'Change deck'}
          </Button>
        )}
        <Button
          tone="primary"
          icon="play"
          autoFocus
          isDisabled={!!trilogy && plays === null}
          onPress={getReady}
        >
          {event.lan ? 'Ready for' : 'Play'} {game}
        </Button>
      </>
    ),
    wait: <span className="ui-spinner" />,
    play: (
      <Button tone="primary" icon="play" autoFocus onPress={() => session.returnToTable()}>
        Back to the table
      </Button>
    ),
    done: event.stage === 'over' && <WaysOn event={event} />,
  };

  return (
    <section className="ui-panel ui-match" aria-label="Your match">
      <header className="ui-spread">
        <div>
          <h2>{match.entrants.length === 1 ? 'You have the bye' : 'Your match'}</h2>
          <p className="ui-hint">{[titleOf(event.plan), ...termsOf(event.plan)].join(' · ')}</p>
        </div>
        <MatchClock match={match} heardAt={event.heardAt} />
      </header>
      <Versus
        event={event}
        match={match}
        leaders={[(sideboarded ?? own.decks[0])?.leaders[0], scoutedIn(event)?.leaders[0]]}
        isBare={!!trilogy}
      />
      {trilogy && (
        <div className="ui-trilogy">
          <TrilogyDecks
            label="Your decks"
            decks={trilogy.own}
            value={plays}
            onChange={todo === 'ready' ? setPicked : undefined}
          />
          <TrilogyDecks
            label="Their decks"
            decks={trilogy.theirs}
            value={match.stage === 'banning' ? banned : null}
            onChange={todo === 'ban' ? setBanned : undefined}
          />
        </div>
      )}
      {bestOf(event.plan) > 1 && match.entrants.length > 1 && <GameMarks match={match} own={own.entrant} />}
      <p className="ui-match-note" role="status">
        {noteFor(props)}
      </p>
      <footer>{hasStandIn(event) && event.stage !== 'over' ? <TakeSeatBack /> : actions[todo]}</footer>
    </section>
  );
}
