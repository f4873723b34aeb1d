const MOST_STEPS = 500;

export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

export type Step<State> = 'undo' | 'redo' | ((present: State) => State);

export const historyOf = <State>(present: State): History<State> => ({ past: [], present, future: [] });

/** A change that changes nothing is not a step to undo. */
export function stepped<State>(history: History<State>, step: Step<State>): History<State> {
  const { past, present, future } = history;
  if (step === 'undo')
    return past.length > 0
      ? { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] }
      : history;
  if (step === 'redo')
    return future.length > 0
      ? { past: [...past, present], present: future[0]!, future: future.slice(1) }
      : history;
  const next = step(present);
  if (JSON.stringify(next) === JSON.stringify(present)) return history;
  return { past: [...past, present].slice(-MOST_STEPS), present: next, future: [] };
}
