import { useCallback, useEffect, useState } from 'react';
import type { SavedEvents } from '../../../protocol/events.ts';
import type { SavedGames } from '../../../protocol/games.ts';
import type { Result } from '../../../protocol/messages.ts';
import { useSession, useSessionState } from '../../session/context.ts';

/** Null until the host has answered. */
type Listing<Saved> = [saved: Saved | null, refresh: () => void];

const NO_GAMES: SavedGames = { games: [], unreadable: [] };
const NO_EVENTS: SavedEvents = { events: [], unreadable: [] };

function useListing<Type extends 'listGames' | 'listEvents'>(
  type: Type,
  none: Result<Type>,
): Listing<Result<Type>> {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [saved, setSaved] = useState<Result<Type> | null>(null);

  const refresh = useCallback(() => {
    if (connected)
      void session
        .send<'listGames' | 'listEvents'>(type, {})
        .then((list) => setSaved((list as Result<Type> | null) ?? none));
  }, [session, connected, type, none]);
  useEffect(refresh, [refresh]);
  return [saved, refresh];
}

export const useSavedGames = (): Listing<SavedGames> => useListing('listGames', NO_GAMES);
export const useSavedEvents = (): Listing<SavedEvents> => useListing('listEvents', NO_EVENTS);
