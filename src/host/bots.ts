import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { BotName as LegionBot } from '../games/legion/bot/bots.ts';
import type { Choice as LegionChoice } from '../games/legion/contract/choice.ts';
import { BOT_NAMES, type BotName } from '../games/unlimited/bot/bots.ts';
import type { Advice } from '../games/unlimited/bot/hint.ts';
import type { Choice } from '../games/unlimited/contract/prompt.ts';
import type { NamedDeck } from '../games/unlimited/decks/deck.ts';
import { LEGION_BOTS } from '../protocol/legion.ts';
import { Refusal } from '../protocol/messages.ts';
import type { BotTask, LegionTask, SearchTask } from './bot-worker.ts';
import type { Entrant } from './saves/format.ts';
import { WatchedPool } from './watched-pool.ts';

/** On a slow machine, a search makes do with what it has found by then. */
const TIME_CAP_MS = 4_000;
/** A thread that has not answered by then is stuck. */
const THINKING_MS = 30_000;
const IDLE_MS = 5 * 60_000;
const MAX_THREADS = 2;

/** Once `signal` aborts, the search ends early, and its answer is of no use. */
export interface Thinker {
  think(task: BotTask, signal: AbortSignal): Promise<Choice>;
  thinkLegion(task: LegionTask, signal: AbortSignal): Promise<LegionChoice>;
  advise(task: SearchTask, signal: AbortSignal): Promise<Advice[]>;
  close(): Promise<void>;
}

/** Threads start when a bot is first asked, and end when none has been for a while. */
export function botThreads(workerFile: string): Thinker {
  const pool = new WatchedPool({
    filename: pathToFileURL(workerFile).href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
  });

  // A shared flag stops the search and keeps its thread, which would be slow to start again.
  async function run<Answer>(
    name: string,
    task: SearchTask | LegionTask,
    signal: AbortSignal,
  ): Promise<Answer> {
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const cancel = (): void => void Atomics.store(cancelled, 0, 1);
    signal.addEventListener('abort', cancel);
    try {
      const limit = { milliseconds: TIME_CAP_MS, cancelled };
      return await pool.runWithin<Answer>(THINKING_MS, name, { ...task, limit });
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  return {
    think: (task, signal) => run('default', task, signal),
    thinkLegion: (task, signal) => run('thinkLegion', task, signal),
    advise: (task, signal) => run('advise', task, signal),
    close: () => pool.destroy(),
  };
}

export const knownBot = (bot: string): BotName => oneOf(BOT_NAMES, bot);
export const knownLegionBot = (bot: string): LegionBot => oneOf(LEGION_BOTS, bot);

function oneOf<Name extends string>(names: readonly Name[], bot: string): Name {
  const name = names.find((each) => each === bot);
  if (!name) throw new Refusal('request', `There is no bot "${bot}".`);
  return name;
}

export function botName(bot: string): string {
  return `${bot.charAt(0).toUpperCase()}${bot.slice(1)} bot`;
}

export function botEntrant(bot: string, deck: NamedDeck): Entrant {
  return { name: botName(bot), bot: knownBot(bot), deck };
}
