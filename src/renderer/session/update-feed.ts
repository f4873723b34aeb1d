import type { Presence } from '../../protocol/table.ts';
import type { Session } from './session.ts';

export type Host = Pick<Session, 'request' | 'send'>;

interface Answer<Choice> {
  gameId: string;
  decision: number;
  choices: Choice[];
}

/** What the links of both games' tables share. It keeps the whole log, because a table loads after the first updates. */
export abstract class UpdateFeed<Update extends Presence & { events: unknown[] }> {
  protected readonly host: Host;
  readonly #listeners = new Set<(update: Update) => void>();
  readonly #origins = new WeakMap<Update, Update>();
  /** Updates for another seat, which wait until the last seat's action has been shown. */
  #held: Update[] = [];
  #latest: Update | null = null;
  #shown: Update | null = null;
  #log: Update['events'] = [];

  constructor(host: Host) {
    this.host = host;
  }

  get log(): Readonly<Update['events']> {
    return this.#log;
  }

  push(update: Update): void {
    const latest = this.#latest;
    if (latest?.gameId !== update.gameId) this.#held = [];
    else if (this.#held.length > 0 || (latest.seat !== update.seat && this.#isAnimating(latest))) {
      return void this.#held.push(update);
    }
    this.#latest = update;
    this.#log = update.replacesLog ? update.events : [...this.#log, ...update.events];
    for (const listener of this.#listeners) listener(update);
  }

  markShown(update: Update): void {
    this.#shown = update;
    if (update === this.#latest) queueMicrotask(() => this.#release());
  }

  /** The host's update that one handed to the table stands for. */
  originOf(update: Update): Update {
    return this.#origins.get(update) ?? update;
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.#listeners.add(listener);
    if (this.#latest) listener(this.#repeat(this.#latest, this.#log, true));
    return () => {
      this.#listeners.delete(listener);
      this.#release();
    };
  }

  undo(): void {
    if (this.#latest) void this.host.send('undo', { gameId: this.#latest.gameId });
  }

  protected answer<Choice>(decision: number, choices: readonly Choice[]): Answer<Choice> | null {
    return this.#latest && { gameId: this.#latest.gameId, decision, choices: [...choices] };
  }

  /** The table waits for an update after every choice. With no reply, the host has sent none. */
  protected async follow(choosing: Promise<object | null>): Promise<void> {
    if ((await choosing) || !this.#latest) return;
    const unchanged = this.#repeat(this.#latest, [], false);
    for (const listener of this.#listeners) listener(unchanged);
  }

  #isAnimating(latest: Update): boolean {
    return this.#listeners.size > 0 && !latest.replacesLog && this.#shown !== latest;
  }

  #release(): void {
    for (const update of this.#held.splice(0)) this.push(update);
  }

  #repeat(origin: Update, events: Update['events'], replacesLog: boolean): Update {
    const update = { ...origin, events, replacesLog };
    this.#origins.set(update, origin);
    return update;
  }
}
