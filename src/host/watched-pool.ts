import { Tinypool, type Options } from 'tinypool';

/** No worker exports it, so a task of this name only makes the pool start a thread. */
const NO_TASK = 'noTask';

/** The same task would hang again. */
export class StuckThread extends Error {}

/** A pool in which a thread's death, however it comes, fails that thread's task at once and holds up no other. */
export class WatchedPool extends Tinypool {
  readonly #watched = new WeakSet<object>();
  /** What starts the clock of each task that has one, in the order in which threads take them. */
  readonly #clocks = new Set<() => void>();

  constructor(options: Options) {
    super(options);
    // A thread that dies while idle is replaced for the next task.
    this.on('error', () => {});
  }

  override async run<Answer>(...task: Parameters<Tinypool['run']>): Promise<Answer> {
    try {
      const answer = super.run(...task);
      this.#watchThreads();
      return await answer;
    } finally {
      if (this.queueSize > 0 && this.threads.length === 0) super.run(null, { name: NO_TASK }).catch(() => {});
      this.#watchThreads();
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

  #startClocks(): void {
    for (const start of [...this.#clocks].slice(0, this.options.maxThreads)) start();
  }

  /** Tinypool notices a thread that throws, but would wait for one that just ends. */
  #watchThreads(): void {
    for (const thread of this.threads.filter((each) => !this.#watched.has(each))) {
      this.#watched.add(thread);
      thread.once('exit', () => {
        if (this.threads.includes(thread)) thread.emit('error', new Error('A thread has ended in mid-task.'));
      });
    }
  }
}
