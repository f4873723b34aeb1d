import type { Question } from '../games/game.ts';
import type { Legion } from '../games/legion/game.ts';
import { createRng, type Seed } from '../games/random.ts';
import { BOT_NAMES, createBot, type BotOptions } from '../games/unlimited/bot/bots.ts';
import { hint, type Advice } from '../games/unlimited/bot/hint.ts';
import type { Choice } from '../games/unlimited/contract/prompt.ts';
import type { Unlimited } from '../games/unlimited/game.ts';
import { WEIGHTS } from './weights.ts';

export { coach } from './coach/tasks.ts';
export { playBotGame } from './events/bot-games.ts';
export { playGauntletGame } from './gauntlet/games.ts';

/** All that a search is told. */
export interface SearchTask {
  readonly question: Question<Choice>;
  readonly view: Unlimited['view'];
  /** Every seat's deck list, at a table where they are open. */
  readonly lists?: Unlimited['prior'];
  readonly seed: Seed;
  /** The search stops after this long, or as soon as another thread sets the flag. */
  readonly limit?: { readonly milliseconds: number; readonly cancelled: Int32Array };
}

export interface BotTask extends SearchTask {
  readonly bot: string;
}

export interface LegionTask extends Pick<BotTask, 'bot' | 'seed' | 'limit'> {
  readonly question: Question<Legion['choice']>;
  readonly view: Legion['view'];
}

function optionsFor({ lists, limit }: SearchTask): BotOptions {
  return { weights: WEIGHTS, lists, ...timeFor(limit) };
}

function timeFor(limit: SearchTask['limit']): Pick<BotOptions, 'outOfTime'> {
  if (!limit) return {};
  const deadline = performance.now() + limit.milliseconds;
  const outOfTime = (): boolean => Atomics.load(limit.cancelled, 0) !== 0 || performance.now() >= deadline;
  return { outOfTime };
}

function named<Name extends string>(names: readonly Name[], bot: string): Name {
  const name = names.find((known) => known === bot);
  if (!name) throw new Error(`This version of Holotable has no bot "${bot}".`);
  return name;
}

export default function think(task: BotTask): Choice {
  const name = named(BOT_NAMES, task.bot);
  return createBot(name, optionsFor(task))(task.question, () => task.view, createRng(task.seed));
}

/** Legion is loaded only by a thread that plays it. */
export async function thinkLegion({
  bot,
  question,
  view,
  seed,
  limit,
}: LegionTask): Promise<Legion['choice']> {
  const bots = await import('../games/legion/bot/bots.ts');
  return bots.createBot(named(bots.BOT_NAMES, bot), timeFor(limit))(question, () => view, createRng(seed));
}

export function advise(task: SearchTask): Advice[] {
  return hint(task.question, task.view, 'hard', optionsFor(task), createRng(task.seed));
}
