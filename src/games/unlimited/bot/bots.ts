import type { Bot } from '../../game.ts';
import { pickFrom } from '../../random.ts';
import type { Unlimited } from '../game.ts';
import { greedy } from './greedy.ts';

export const BOT_NAMES = ['random', 'greedy'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const BOTS: Readonly<Record<BotName, Bot<Unlimited>>> = {
  random: (question, _, rng) => pickFrom(rng, question.choices),
  greedy,
};
