import { isDeepStrictEqual } from 'node:util';
import type { GameName, Games } from '../game-types.ts';
import { unpackCheckpoint, type Step } from '../saves/format.ts';
import type { Kind } from './kind.ts';

export type State<G extends GameName = 'unlimited'> = Games[G]['state'];

export interface Resumed<G extends GameName> {
  readonly state: State<G>;
  /** How many of the steps led to it. Fewer than all if today's rules no longer play them as recorded. */
  readonly steps: number;
}

/** Loads the last checkpoint and plays the choices after it again. */
export function resume<G extends GameName>(kind: Kind<G>, steps: readonly Step<G>[]): Resumed<G> {
  const last = steps.findLastIndex(({ checkpoint }) => checkpoint !== null);
  if (last < 0) throw new Error('It is damaged: it has no checkpoint.');
  const checkpoint = kind.rules.restore(unpackCheckpoint(steps[last]!.checkpoint!).state);
  const state = kind.rules.clone(checkpoint);
  const agrees = steps.slice(last + 1).every((step) => playsAsRecorded(kind, state, step));
  return agrees ? { state, steps: steps.length } : { state: checkpoint, steps: last + 1 };
}

function playsAsRecorded<G extends GameName>(kind: Kind<G>, state: State<G>, step: Step<G>): boolean {
  const log: Games[G]['record'][] = [];
  try {
    for (const choice of step.choices) {
      const decision = kind.rules.decision(state);
      if (decision.kind === 'over' || decision.seat !== step.seat) return false;
      kind.rules.apply(state, choice, log);
    }
  } catch {
    return false;
  }
  return isDeepStrictEqual(JSON.parse(kind.substanceOf(log)), JSON.parse(kind.substanceOf(step.events)));
}
