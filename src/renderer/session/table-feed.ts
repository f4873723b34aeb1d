import type { GameEvent } from '../../games/unlimited/contract/events.ts';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import type { Draft } from '../../games/unlimited/contract/table.ts';
import type { Hint } from '../../protocol/practice.ts';
import type { TableUpdate } from '../../protocol/table.ts';
import type { TableLink } from '../unlimited/table-props.ts';
import type { Session } from './session.ts';

type Host = Pick<Session, 'request' | 'send'>;

/** The table's link. It keeps the whole log, because the table loads after the first updates have come. */
export class TableFeed implements TableLink {
  readonly #host: Host;
  readonly #listeners = new Set<(update: TableUpdate) => void>();
  readonly #origins = new WeakMap<TableUpdate, TableUpdate>();
  #latest: TableUpdate | null = null;
  #log: GameEvent[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  get log(): readonly GameEvent[] {
    return this.#log;
  }

  push(update: TableUpdate): void {
    this.#latest = update;
    this.#log = update.replacesLog ? update.events : [...this.#log, ...update.events];
    for (const listener of this.#listeners) listener(update);
  }

  /** The host's update that one handed to the table stands for. */
  originOf(update: TableUpdate): TableUpdate {
    return this.#origins.get(update) ?? update;
  }

  subscribe(listener: (update: TableUpdate) => void): () => void {
    this.#listeners.add(listener);
    if (this.#latest) listener(this.#repeat(this.#latest, { events: this.#log, replacesLog: true }));
    return () => this.#listeners.delete(listener);
  }

  async draft(decision: number, choices: readonly Choice[]): Promise<Draft | null> {
    if (!this.#latest) return null;
    const answer = { gameId: this.#latest.gameId, decision, choices: [...choices] };
    const result = await this.#host.request('draft', answer).catch(() => null);
    return result?.draft ?? null;
  }

  choose(decision: number, choices: readonly Choice[]): void {
    if (!this.#latest) return;
    const answer = { gameId: this.#latest.gameId, decision, choices: [...choices] };
    void this.#host.send('choose', answer).then((result) => {
      if (result || !this.#latest) return;
      // The table waits for an update after every choice, and the host has sent none.
      const unchanged = this.#repeat(this.#latest, { events: [], replacesLog: false });
      for (const listener of this.#listeners) listener(unchanged);
    });
  }

  undo(): void {
    if (this.#latest) void this.#host.send('undo', { gameId: this.#latest.gameId });
  }

  async hint(decision: number): Promise<readonly Hint[]> {
    const result = this.#latest && (await this.#host.send('hint', { gameId: this.#latest.gameId, decision }));
    return result?.hints ?? [];
  }

  #repeat(origin: TableUpdate, log: Pick<TableUpdate, 'events' | 'replacesLog'>): TableUpdate {
    const update = { ...origin, ...log };
    this.#origins.set(update, origin);
    return update;
  }
}
