import { useEffect, useEffectEvent } from 'react';
import type { SystemCall } from '../../../protocol/system.ts';
import { useSession, useSessionState } from '../../session/context.ts';

/** Hears of each file that is opened from the system, and of each item chosen from the window's menus. */
export function useSystemCalls(onCall: (call: SystemCall) => void): void {
  const session = useSession();
  const isUp = useSessionState('link') === 'up';
  const hear = useEffectEvent(onCall);

  useEffect(() => {
    if (session.role !== 'owner' || !isUp) return;
    let isListening = true;
    async function listen(): Promise<void> {
      // A file that cannot be opened is refused, which shows as a notice.
      const answer = await session.send('nextSystemCall', {});
      if (answer?.call) hear(answer.call);
      if (isListening && answer?.call !== null && session.getState().link === 'up') void listen();
    }
    void listen();
    return () => {
      isListening = false;
    };
  }, [session, isUp]);
}
