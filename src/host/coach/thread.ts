import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type { Run } from './tasks.ts';

const IDLE_MS = 5 * 60_000;

export interface CoachThread {
  readonly run: Run;
  close(): Promise<void>;
}

/** One thread, started when it is first needed. It is not the bots', so a review never holds up a game. */
export function coachThread(workerFile: string): CoachThread {
  let pool: Tinypool | undefined;
  const started = (): Tinypool => {
    const filename = pathToFileURL(workerFile).href;
    const made = new Tinypool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
    // The task that the thread was running reports its failure.
    made.on('error', () => {});
    return made;
  };
  return {
    run: (name, ...parameters) => (pool ??= started()).run([name, ...parameters], { name: 'coach' }),
    close: async () => pool?.destroy(),
  };
}
