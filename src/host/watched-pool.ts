import { Tinypool, type Options } from 'tinypool';

/** No worker exports it, so a task of this name only makes the pool start a thread. */
const NO_TASK = 'noTask';

/** A pool in which a thread's death, however it comes, fails that thread's task at once and holds up no other. */
export class WatchedPool extends Tinypool {
  readonly #watched = new WeakSet<object>();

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
