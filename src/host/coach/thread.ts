import { pathToFileURL } from 'node:url';
import type { Run } from './tasks.ts';
import { WatchedPool } from '../watched-pool.ts';

const IDLE_MS = 5 * 60_000;

export interface CoachThread {
  readonly run: Run;
  close(): Promise<void>;
}

/** One thread, started when it is first needed. It is not the bots', so a review never holds up a game. */
export function coachThread(workerFile: string): CoachThread {
  const filename = pathToFileURL(workerFile).href;
  const pool = new WatchedPool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
  return {
    run: (name, ...parameters) => pool.run([name, ...parameters], { name: 'coach' }),
    close: () => pool.destroy(),
  };
}
