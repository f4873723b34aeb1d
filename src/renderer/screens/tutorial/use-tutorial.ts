import { z } from 'zod';
import { useSession, useSessionState } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';

export const tutorialWon = storedValue('tutorial-won', z.boolean());

/** Starts the tutorial from its beginning, also from its own table. */
export function useStartTutorial(): () => void {
  const session = useSession();
  const { playerName } = useSessionState('settings');
  return () => void session.send('startTutorial', { name: playerName });
}
