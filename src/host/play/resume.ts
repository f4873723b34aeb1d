import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../games/game.ts';
import type { EventRecord } from '../../games/unlimited/contract/events.ts';
import type { Unlimited } from '../../games/unlimited/game.ts';
import { unpackCheckpoint, type Step } from '../saves/format.ts';

export type Rules = Game<Unlimited>;
export type State = Unlimited['state'];

export interface Resumed {
  readonly state: State;
  /** How many of the steps led to it. Fewer than all if today's rules no longer play them as recorded. */
  readonly steps: number;
}

/** Loads the last checkpoint and plays the choices after it again. */
export function resume(rules: Rules, steps: readonly Step[]): Resumed {
  const last = steps.findLastIndex(({ checkpoint }) => checkpoint !== null);
  if (last < 0) throw new Error('It is damaged: it has no checkpoint.');
  const checkpoint = rules.restore(unpackCheckpoint(steps[last]!.checkpoint!).state);
  const state = rules.clone(checkpoint);
  const agrees = steps.slice(last + 1).every((step) => playsAsRecorded(rules, state, step));
  return agrees ? { state, steps: steps.length } : { state: checkpoint, steps: last + 1 };
}

function playsAsRecorded(rules: Rules, state: State, { seat, choices, events }: Step): boolean {
  const log: EventRecord[] = [];
  try {
    for (const choice of choices) {
      const decision = rules.decision(state);
      if (decision.kind === 'over' || decision.seat !== seat) return false;
      rules.apply(state, choice, log);
    }
  } catch {
    return false;
  }
  return isDeepStrictEqual(substanceOf(log), substanceOf(events));
}

/** Events without their wording, which may improve from one release to the next. */
function substanceOf(records: readonly EventRecord[]): unknown {
  const events = records.map(({ event, seenBy, seenBefore }) => ({ event, seenBy, seenBefore }));
  return JSON.parse(JSON.stringify(events, (key, value) => (key === 'text' || key === 'ends' ? '' : value)));
}
