import { Suspense, lazy, useEffect, useState, type ReactElement } from 'react';
import { useSession, useSessionState } from '../session/context.ts';
import { isAtTable } from '../session/state.ts';
import { Waiting } from '../ui/page.tsx';
import { CrashBoundary } from './crash.tsx';
import type { DeckChoice } from './decks/deck-choice.ts';
import { GameScreen } from './game/game-screen.tsx';
import { Home, type Place } from './home/home.tsx';
import { SavedGames } from './home/saved-games.tsx';
import { GuestEntry } from './lan/guest-entry.tsx';
import { JoinGame } from './lan/join-game.tsx';
import { LinkLost, SentAway } from './link-state.tsx';
import { Notices } from './notices.tsx';

// These bring in the catalogue, which the home screen should not wait for.
const NewGame = lazy(async () => ({ default: (await import('./new-game.tsx')).NewGame }));
const Decks = lazy(async () => ({ default: (await import('./library/decks.tsx')).Decks }));
const Lobby = lazy(async () => ({ default: (await import('./lan/lobby.tsx')).Lobby }));
const NewEvent = lazy(async () => ({ default: (await import('./event/start/new-event.tsx')).NewEvent }));
const EventScreen = lazy(async () => ({ default: (await import('./event/event-screen.tsx')).EventScreen }));

export function App(): ReactElement {
  const { animationSpeed } = useSessionState('settings');
  useEffect(() => {
    document.documentElement.dataset.motion = animationSpeed === 0 ? 'off' : 'on';
  }, [animationSpeed]);

  return (
    <CrashBoundary>
      <Suspense fallback={<Waiting>Loading</Waiting>}>
        <Screen />
      </Suspense>
      <LinkLost />
      <Notices />
    </CrashBoundary>
  );
}

/** Where the host has put this screen decides what it shows. */
function Screen(): ReactElement {
  const { role } = useSession();
  const room = useSessionState('room');
  const atLanTable = useSessionState('atLanTable');
  const table = useSessionState('table');
  const cover = useSessionState('cover');
  const event = useSessionState('event');
  const steppedAwayFrom = useSessionState('steppedAwayFrom');

  if (isAtTable({ table, cover, steppedAwayFrom })) return <GameScreen />;
  if (event) return <EventScreen key={event.eventId} event={event} />;
  if (room?.stage === 'lobby') return <Lobby room={room} />;
  if (atLanTable) return <Waiting>Taking your place</Waiting>;
  return role === 'guest' ? <GuestEntry /> : <Menus />;
}

function Menus(): ReactElement {
  const [place, setPlace] = useState<Place>('home');
  const [deckToPlay, setDeckToPlay] = useState<DeckChoice>();
  const goHome = (): void => setPlace('home');

  function go(to: Place, deck?: DeckChoice): void {
    setDeckToPlay(deck);
    setPlace(to);
  }

  return (
    <>
      {place === 'home' && <Home onGo={go} />}
      {place === 'newGame' && <NewGame deck={deckToPlay} onBack={goHome} />}
      {place === 'events' && <NewEvent onBack={goHome} />}
      {place === 'decks' && <Decks onPlay={(deck) => go('newGame', deck)} onBack={goHome} />}
      {place === 'savedGames' && <SavedGames onBack={goHome} />}
      {place === 'join' && <JoinGame onBack={goHome} />}
      <SentAway />
    </>
  );
}
