import type { Question } from '../games/game.ts';
import { createRng, type Seed } from '../games/random.ts';
import { BOT_NAMES, createBot } from '../games/unlimited/bot/bots.ts';
import type { Choice } from '../games/unlimited/contract/prompt.ts';
import type { Unlimited } from '../games/unlimited/game.ts';
import { WEIGHTS } from './weights.ts';

/** All that a bot is told. */
export interface BotTask {
  readonly bot: string;
  readonly question: Question<Choice>;
  readonly view: Unlimited['view'];
  readonly seed: Seed;
}

export default function think({ bot, question, view, seed }: BotTask): Choice {
  const name = BOT_NAMES.find((known) => known === bot);
  if (!name) throw new Error(`This version of Holotable has no bot "${bot}".`);
  return createBot(name, { weights: WEIGHTS })(question, () => view, createRng(seed));
}
