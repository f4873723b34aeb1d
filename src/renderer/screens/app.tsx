import { Activity, Suspense, lazy, useEffect, useMemo, useState, type ReactElement } from 'react';
import { useSession, useSessionState } from '../session/context.ts';
import { isAtLegionTable, isAtTable } from '../session/state.ts';
import { Waiting } from '../ui/page.tsx';
import { CrashBoundary } from './crash.tsx';
import { GameScreen } from './game/game-screen.tsx';
import { Home } from './home/home.tsx';
import { GuestEntry } from './lan/guest-entry.tsx';
import { RematchCall } from './lan/table-news.tsx';
import { LinkLost, SentAway } from './link-state.tsx';
import { NavigationContext, WayBackContext, useIsAtSharedPlace, type Navigation } from './navigation.ts';
import { Notices } from './notices.tsx';
import { AT_HOME, movedTo, nameBeneath, popped, pushed, shownVisit, switchedTo } from './route-stack.ts';
import { RouteScreen } from './routes.tsx';
import { SystemCalls } from './system-calls.tsx';

// These bring in the catalogue, which the home screen should not wait for.
const Lobby = lazy(async () => ({ default: (await import('./lan/lobby.tsx')).Lobby }));
const EventScreen = lazy(async () => ({ default: (await import('./event/event-screen.tsx')).EventScreen }));
const LegionGame = lazy(async () => ({ default: (await import('../legion/legion-game.tsx')).LegionGame }));

const LOADING = <Waiting>Loading</Waiting>;

export function App(): ReactElement {
  const { animationSpeed } = useSessionState('settings');
  useEffect(() => {
    document.documentElement.dataset.motion = animationSpeed === 0 ? 'off' : 'on';
  }, [animationSpeed]);

  return (
    <CrashBoundary>
      <Screens />
      <LinkLost />
      <Notices />
    </CrashBoundary>
  );
}

interface Place {
  /** It differs for each table. */
  readonly key: string;
  readonly screen: ReactElement;
  /** Others decide when play goes on there. */
  readonly isShared: boolean;
}

/** Where the host has put this screen, if anywhere. */
function usePlace(): Place | null {
  const room = useSessionState('room');
  const atLanTable = useSessionState('atLanTable');
  const table = useSessionState('table');
  const legionTable = useSessionState('legionTable');
  const cover = useSessionState('cover');
  const event = useSessionState('event');
  const steppedAwayFrom = useSessionState('steppedAwayFrom');
  const returningTo = useSessionState('returningTo');
  const isShared = useIsAtSharedPlace();
  const at = (key: string, screen: ReactElement): Place => ({ key, screen, isShared });

  if (isAtLegionTable({ legionTable, cover }))
    return at(`game ${(cover ?? legionTable)?.gameId}`, <LegionGame />);
  if (isAtTable({ table, cover, steppedAwayFrom }))
    return at(`game ${(cover ?? table)?.gameId}`, <GameScreen />);
  if (event) return at('event', <EventScreen key={event.eventId} event={event} />);
  if (room?.stage === 'lobby') return at('lobby', <Lobby room={room} />);
  return atLanTable || returningTo ? at('arriving', <Waiting>Taking your place</Waiting>) : null;
}

function Screens(): ReactElement {
  const { role } = useSession();
  const place = usePlace();
  const room = useSessionState('room');
  const [stack, setStack] = useState(AT_HOME);
  const placeKey = place?.key ?? null;
  if (stack.place !== placeKey) setStack(movedTo(stack, placeKey, !place?.isShared));
  const navigation = useMemo(
    (): Navigation => ({
      go: (route) => setStack((now) => pushed(now, route)),
      back: () => setStack(popped),
    }),
    [],
  );
  const shown = shownVisit(stack);

  return (
    <NavigationContext value={navigation}>
      {!shown && (
        <WayBackContext value={nameBeneath(stack, null)}>
          <Suspense fallback={LOADING}>
            {place?.screen ?? (role === 'guest' ? <GuestEntry /> : <Home />)}
          </Suspense>
        </WayBackContext>
      )}
      {stack.visits.map((visit) => (
        <Activity key={visit.key} mode={visit === shown ? 'visible' : 'hidden'}>
          <WayBackContext value={nameBeneath(stack, visit)}>
            <Suspense fallback={LOADING}>
              <RouteScreen route={visit.route} />
            </Suspense>
          </WayBackContext>
        </Activity>
      ))}
      {shown && room && <RematchCall room={room} />}
      {role === 'owner' && !place && <SentAway />}
      <SystemCalls
        place={place && (place.isShared ? 'shared' : 'own')}
        onOpen={(route, isFile) => setStack((now) => (isFile ? pushed : switchedTo)(now, route))}
      />
    </NavigationContext>
  );
}
