import type { Question } from '../../game.ts';
import type { Rng } from '../../random.ts';
import type { Choice } from '../contract/prompt.ts';
import type { View } from '../view/view.ts';
import { LEVELS, rank, type BotOptions } from './levels.ts';

export interface Advice {
  /** A choice on offer and, where one follows it at once, the next: an attack's target, say. */
  readonly choices: readonly Choice[];
  readonly winChance: number;
}

/** A hint compares more plans than a bot needs to, since the player sees the runners-up too. */
const FEWEST_PLAYED_OUT = 5;

/** The asked seat's best plans, best first, from its own view. No plan is given a better chance than one above it. */
export function hint(
  question: Question<Choice>,
  view: View,
  level: keyof typeof LEVELS,
  options: BotOptions,
  rng: Rng,
): Advice[] {
  const effort = {
    ...LEVELS[level],
    width: Math.max(FEWEST_PLAYED_OUT, LEVELS[level].width),
    margin: Infinity,
  };
  let ceiling = 1;
  return rank(question, view, effort, options, rng).map(({ choices, winChance }) => {
    ceiling = Math.min(ceiling, winChance);
    return { choices, winChance: ceiling };
  });
}
