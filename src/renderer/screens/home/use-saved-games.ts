import { useCallback, useEffect, useState } from 'react';
import type { SavedGames } from '../../../protocol/games.ts';
import { useSession, useSessionState } from '../../session/context.ts';

const NONE: SavedGames = { games: [], unreadable: [] };

/** Null until the host has answered. */
export function useSavedGames(): [saved: SavedGames | null, refresh: () => void] {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [saved, setSaved] = useState<SavedGames | null>(null);

  const refresh = useCallback(() => {
    if (connected) void session.send('listGames', {}).then((list) => setSaved(list ?? NONE));
  }, [session, connected]);
  useEffect(refresh, [refresh]);
  return [saved, refresh];
}
