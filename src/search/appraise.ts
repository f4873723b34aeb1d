import type { GameTypes, Seat } from '../games/game.ts';
import type { Searcher } from './lookahead.ts';
import { lastStep } from './plans.ts';
import { playOut } from './playout.ts';
import { isForced } from './proof.ts';

/** How many more actions a forced win or loss is looked for in. */
const SIGHT = 2;

/** A mean over sampled worlds, with its standard error. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** A few worlds that happen to agree say little, so a `usual` spread counts as two more of them. */
export function estimateOf(samples: readonly number[], usual: number): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 2 * usual ** 2);
  return { mean, error: Math.sqrt(squares / (samples.length + 1) / samples.length) };
}

/** The seat's chance in one world after a line: 1 or 0 if the end is forced, else what a playout of so many lulls says. */
export function chanceAfter<T extends GameTypes>(
  searcher: Searcher<T>,
  world: T['state'],
  line: readonly T['choice'][],
  seat: Seat,
  lulls: number,
): number {
  const { game, knowledge } = searcher;
  const [before, choice] = lastStep(searcher, world, line, seat);
  if (knowledge.isCritical(world)) {
    const state = game.clone(before);
    game.apply(state, choice);
    for (const winner of [seat, ...knowledge.rivalsOf(world, seat)]) {
      if (isForced(searcher, state, { winner, witness: seat, origin: world }, SIGHT))
        return Number(winner === seat);
    }
  }
  return playOut(searcher, before, [choice], seat, lulls).at(-1)!.chance;
}
