import { createRng, type Seed } from '../../games/random.ts';
import { compare, glance, scrutinise, type PastDecision } from '../../games/unlimited/bot/second-look.ts';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import type { Unlimited } from '../../games/unlimited/game.ts';
import { defenceAt, outlookAt } from '../../games/unlimited/puzzles/referee.ts';
import { WEIGHTS } from '../weights.ts';

/** All that a review's search is told: one seat's view, and the other lists only if they were open. */
export interface Hindsight {
  readonly decision: PastDecision;
  readonly lists: Unlimited['prior'] | undefined;
  readonly seed: Seed;
}

const TASKS = {
  glance: ({ decision, lists, seed }: Hindsight) =>
    glance(decision, { weights: WEIGHTS, lists }, createRng(seed)),
  scrutinise: ({ decision, lists, seed }: Hindsight) =>
    scrutinise(decision, { weights: WEIGHTS, lists }, createRng(seed)),
  compare: ({ decision, lists, seed }: Hindsight, better: readonly Choice[]) =>
    compare(decision, better, { weights: WEIGHTS, lists }, createRng(seed)),
  outlookAt,
  defenceAt,
};
type Tasks = typeof TASKS;

/** Runs a task somewhere. Each takes a second or so at most, so that a review can stop between any two. */
export type Run = <Name extends keyof Tasks>(
  name: Name,
  ...parameters: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** The worker thread's side of `Run`. */
export function coach([name, ...parameters]: [keyof Tasks, ...unknown[]]): unknown {
  return (TASKS[name] as (...given: unknown[]) => unknown)(...parameters);
}
