import { useCallback, useEffect, useState } from 'react';
import type { SavedEvents } from '../../../protocol/events.ts';
import { useSession, useSessionState } from '../../session/context.ts';

const NO_EVENTS: SavedEvents = { events: [], unreadable: [] };

/** Null until the host has answered. */
export function useSavedEvents(): [saved: SavedEvents | null, refresh: () => void] {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [saved, setSaved] = useState<SavedEvents | null>(null);

  const refresh = useCallback(() => {
    if (connected) void session.send('listEvents', {}).then((list) => setSaved(list ?? NO_EVENTS));
  }, [session, connected]);
  useEffect(refresh, [refresh]);
  return [saved, refresh];
}
