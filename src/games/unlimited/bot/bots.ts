import type { Bot } from '../../game.ts';
import { pickFrom } from '../../random.ts';
import type { Unlimited } from '../game.ts';
import { greedy } from './greedy.ts';
import { LEVELS, searchBot, type BotOptions } from './levels.ts';

export { weightsSchema, type Weights } from '../../../search/network.ts';
export type { BotOptions } from './levels.ts';

export const BOT_NAMES = ['random', 'greedy', 'easy', 'normal', 'hard'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** The bots that need no weights. */
export const BOTS = {
  random: (question, _, rng) => pickFrom(rng, question.choices),
  greedy,
} as const satisfies Record<string, Bot<Unlimited>>;

export const createBot = (name: BotName, options: BotOptions): Bot<Unlimited> =>
  name === 'random' || name === 'greedy' ? BOTS[name] : searchBot(LEVELS[name], options);
