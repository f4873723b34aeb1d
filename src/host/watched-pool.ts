import type { Options, Tinypool } from 'tinypool';

/** No worker exports it, so a task of this name only makes the pool start a thread. */
const NO_TASK = 'noTask';

/** The same task would hang again. */
export class StuckThread extends Error {}

type PoolOptions = Options & { readonly maxThreads: number };

/**
 * A pool in which a thread's death, however it comes, fails that thread's task at once and holds up no other.
 * It is made for its first task: loading Tinypool runs shell commands, which would hold up the app's start.
 */
export class WatchedPool {
  readonly #options: PoolOptions;
  readonly #watched = new WeakSet<object>();
  /** What starts the clock of each task that has one, in the order in which threads take them. */
  readonly #clocks = new Set<() => void>();
  #pool: Promise<Tinypool> | undefined;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  async run<Answer>(...task: Parameters<Tinypool['run']>): Promise<Answer> {
    const pool = await (this.#pool ??= this.#makePool());
    try {
      const answer = pool.run(...task);
      this.#watchThreads(pool);
      return await answer;
    } finally {
      if (pool.queueSize > 0 && pool.threads.length === 0) pool.run(null, { name: NO_TASK }).catch(() => {});
      this.#watchThreads(pool);
    }
  }

  /** Ends a thread that is at the task for longer than `ms`. The wait for a free thread does not count. */
  async runWithin<Answer>(ms: number, name: string, task: unknown): Promise<Answer> {
    const patience = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const startClock = (): void => void (timer ??= setTimeout(() => patience.abort(), ms));
    this.#clocks.add(startClock);
    this.#startClocks();
    try {
      return await this.run<Answer>(task, { name, signal: patience.signal });
    } catch (error) {
      throw patience.signal.aborted ? new StuckThread(`A thread gave no answer in ${ms / 1_000} s.`) : error;
    } finally {
      clearTimeout(timer);
      this.#clocks.delete(startClock);
      this.#startClocks();
    }
  }

  async destroy(): Promise<void> {
    await (await this.#pool)?.destroy();
  }

  async #makePool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    // A thread that dies while idle is replaced for the next task.
    return new Tinypool(this.#options).on('error', () => {});
  }

  #startClocks(): void {
    for (const start of [...this.#clocks].slice(0, this.#options.maxThreads)) start();
  }

  /** Tinypool notices a thread that throws, but would wait for one that just ends. */
  #watchThreads(pool: Tinypool): void {
    for (const thread of pool.threads.filter((each) => !this.#watched.has(each))) {
      this.#watched.add(thread);
      thread.once('exit', () => {
        if (pool.threads.includes(thread)) thread.emit('error', new Error('A thread has ended in mid-task.'));
      });
    }
  }
}
