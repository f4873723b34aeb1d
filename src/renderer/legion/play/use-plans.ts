import { useEffect, useState } from 'react';
import type { Manner } from './moves.ts';
import type { Intent } from './intent.ts';
import { reachFor, type Reach } from './reach.ts';
import type { Step, Turn } from './turn.ts';

/** Milliseconds of work between chances for the window to answer the player. */
const SLICE = 8;
const REST_BEFORE_ASKING = 140;

/** The area that the moving leader can reach, once it has been worked out. */
export function useReach(step: Step | null, manner: Manner): Reach | null {
  const [found, setFound] = useState<{ step: Step; manner: Manner; reach: Reach } | null>(null);
  useEffect(() => {
    const work = step?.move && reachFor(step.table, step.move.prompt, manner);
    if (!work) return;
    let timer = setTimeout(function goOn() {
      for (const until = performance.now() + SLICE; performance.now() < until;) {
        const { done, value } = work.next();
        if (done) return setFound({ step, manner, reach: value });
      }
      timer = setTimeout(goOn);
    });
    return (): void => clearTimeout(timer);
  }, [step, manner]);
  return found?.step === step && found.manner === manner ? found.reach : null;
}

/** Why an intent is not allowed. If only the host can tell, it is asked once the pointer rests. */
export function useObjection(turn: Turn | null, intent: Intent | null): string | null {
  const [answer, setAnswer] = useState<{ intent: Intent; why: string } | null>(null);
  useEffect(() => {
    if (!turn || !intent?.unsure) return;
    const timer = setTimeout(async () => {
      const tried = await turn.peek(intent.choices, intent.amends);
      if (tried && 'refused' in tried) setAnswer({ intent, why: tried.refused });
    }, REST_BEFORE_ASKING);
    return (): void => clearTimeout(timer);
  }, [turn, intent]);
  return intent?.why ?? (answer && answer.intent === intent ? answer.why : null);
}
