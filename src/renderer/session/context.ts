import { createContext, use, useState, useSyncExternalStore } from 'react';
import type { Problem } from '../../protocol/messages.ts';
import { problemOf, type Session } from './session.ts';
import type { SessionState } from './state.ts';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return use(SessionContext)!;
}

export function useSessionState<Key extends keyof SessionState>(key: Key): SessionState[Key] {
  const session = useSession();
  return useSyncExternalStore(session.subscribe, () => session.getState()[key]);
}

export interface Attempt {
  readonly pending: boolean;
  /** Why the last attempt failed. */
  readonly problem: Problem | null;
  run(work: () => Promise<unknown>): void;
  clear(): void;
}

/** For a form that asks the host for something and shows a refusal beside its fields. */
export function useAttempt(): Attempt {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  return {
    pending,
    problem,
    run(work) {
      if (pending) return;
      setPending(true);
      setProblem(null);
      work()
        .catch((error: unknown) => setProblem(problemOf(error)))
        .finally(() => setPending(false));
    },
    clear: () => setProblem(null),
  };
}
