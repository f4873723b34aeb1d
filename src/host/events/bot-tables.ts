import { pathToFileURL } from 'node:url';
import type { Outcome } from '../../games/game.ts';
import type { BotGame } from './bot-games.ts';
import { WatchedPool } from '../watched-pool.ts';

const IDLE_MS = 60_000;
/** A thread that has not answered by then is stuck. */
const GAME_MS = 5 * 60_000;

/** Plays the games that no person sits at. */
export interface BotTables {
  play(game: BotGame): Promise<Outcome>;
  close(): Promise<void>;
}

/** One thread of their own, started when it is needed, so that a person's opponent never queues behind them. */
export function botTableThread(workerFile: string): BotTables {
  const pool = new WatchedPool({
    filename: pathToFileURL(workerFile).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });
  return {
    play: (game) => pool.runWithin(GAME_MS, 'playBotGame', game),
    close: () => pool.destroy(),
  };
}
