import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { GauntletGame, GauntletResult } from './games.ts';
import { WatchedPool } from '../watched-pool.ts';

const MAX_THREADS = 8;

/** Plays the games of one run. */
export interface Players {
  readonly atOnce: number;
  play(game: GauntletGame): Promise<GauntletResult>;
  /** Also stops the games that are being played. */
  close(): Promise<void>;
}

/** They are not the threads of the bots at tables, and leave a core to those and to the screen. */
export function gauntletThreads(workerFile: string): Players {
  const atOnce = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1));
  const pool = new WatchedPool({
    filename: pathToFileURL(workerFile).href,
    minThreads: atOnce,
    maxThreads: atOnce,
  });
  return {
    atOnce,
    play: (game) => pool.run(game, { name: 'playGauntletGame' }),
    close: () => pool.destroy(),
  };
}
