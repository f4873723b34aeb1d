import { useCallback, useEffect, useState } from 'react';
import type { Library, PoolsInUse } from '../../../protocol/decks.ts';
import { useSession, useSessionState } from '../../session/context.ts';

const NO_DECKS: Library = { decks: [], unreadable: [] };

/** Null until the host has answered. A guest has no decks. */
export function useLibrary(): [library: Library | null, refresh: () => Promise<void>] {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [library, setLibrary] = useState(session.role === 'guest' ? NO_DECKS : null);

  const refresh = useCallback(async () => {
    if (!connected || session.role === 'guest') return;
    const listed = await session.send('listDecks', {});
    setLibrary((before) => listed ?? before ?? NO_DECKS);
  }, [session, connected]);
  useEffect(() => void refresh(), [refresh]);
  return [library, refresh];
}

/** The host's rotation and suspensions. Null until it has answered. */
export function usePools(): [inUse: PoolsInUse | null, replace: (inUse: PoolsInUse) => void] {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [inUse, setInUse] = useState<PoolsInUse | null>(null);
  useEffect(() => {
    if (connected) void session.send('cardPools', {}).then((answer) => answer && setInUse(answer));
  }, [session, connected]);
  return [inUse, setInUse];
}
