import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { BOT_NAMES } from '../games/unlimited/bot/bots.ts';
import type { Choice } from '../games/unlimited/contract/prompt.ts';
import type { NamedDeck } from '../games/unlimited/decks/deck.ts';
import { Refusal } from '../protocol/messages.ts';
import type { BotTask } from './bot-worker.ts';
import type { Entrant } from './saves/format.ts';

const THINKING_MS = 60_000;
const IDLE_MS = 5 * 60_000;
const MAX_THREADS = 2;

export interface Thinker {
  think(task: BotTask): Promise<Choice>;
  close(): Promise<void>;
}

/** Threads start when a bot is first asked, and end when none has been for a while. */
export function botThreads(workerFile: string): Thinker {
  const pool = new Tinypool({
    filename: pathToFileURL(workerFile).href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
  });
  // A thread that dies while idle is replaced for the next task.
  pool.on('error', () => {});
  return {
    think: (task) => pool.run(task, { signal: AbortSignal.timeout(THINKING_MS) }),
    close: () => pool.destroy(),
  };
}

export function botEntrant(bot: string, deck: NamedDeck): Entrant {
  if (!BOT_NAMES.some((name) => name === bot)) throw new Refusal('request', `There is no bot "${bot}".`);
  return { name: `${bot.charAt(0).toUpperCase()}${bot.slice(1)} bot`, bot, deck };
}
