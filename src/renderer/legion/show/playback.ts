import type { GameEvent } from '../../../games/legion/contract/events.ts';
import type { Draft, TableView } from '../../../games/legion/contract/table.ts';
import type { Update } from '../link.ts';
import { Store } from '../store.ts';
import { after } from './interim.ts';

export interface Showing<U extends Update> {
  /** The update that is being played, or was last. */
  readonly update: U | null;
  readonly table: TableView | null;
  readonly log: readonly GameEvent[];
  /** The event that is being dwelt on. */
  readonly beat: GameEvent | null;
  /** All that has come has been shown. */
  readonly settled: boolean;
}

/** In milliseconds. Other events take no time. */
const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  phase: 800,
  activated: 350,
  drew: 350,
  moved: 650,
  attack: 600,
  rolled: 750,
  compared: 550,
  mini: 200,
  defeated: 600,
  panicked: 700,
  priority: 2200,
  scored: 1100,
};

/** With more updates than this waiting, as in a hidden window, they are shown without pauses. */
const MOST_BEHIND = 6;

/** Shows the host's updates one event at a time. */
export class Playback<U extends Update> extends Store<Showing<U>> {
  #speed = 1;
  #waiting: U[] = [];
  #events: GameEvent[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Events that the player has watched in their own draft. */
  #watched = 0;

  constructor() {
    super({ update: null, table: null, log: [], beat: null, settled: false });
  }

  /** 1 is normal; at 0 an update is shown at once. */
  setSpeed(speed: number): void {
    this.#speed = speed;
  }

  push(update: U): void {
    if (update.replacesLog) {
      this.stop();
      return this.set({ update, table: update.scene.table, log: update.events, beat: null, settled: true });
    }
    this.#waiting.push(update);
    if (this.#timer === undefined) this.#play(false);
  }

  /** The player commits a draft: the show goes on from where that left the table. */
  continueFrom({ table, events }: Draft): void {
    this.#watched = events.length;
    this.set({ table });
  }

  skip(): void {
    if (this.#timer !== undefined) this.#play(true);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
    this.#events = [];
    this.#watched = 0;
  }

  #play(hurried: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    let { update, table } = this.get();
    const log = [...this.get().log];
    let midway = !this.get().settled;
    for (;;) {
      const event = this.#events.shift();
      if (!event) {
        if (midway && update) [table, this.#watched] = [update.scene.table, 0];
        const next = this.#waiting.shift();
        if (!next) return this.set({ update, table, log, beat: null, settled: true });
        [update, this.#events, midway] = [next, [...next.events], true];
        continue;
      }
      log.push(event);
      if (this.#watched-- > 0) continue;
      table &&= after(table, event);
      const pause = PAUSES[event.type];
      if (!pause || hurried || this.#speed === 0 || this.#waiting.length > MOST_BEHIND) continue;
      this.#timer = setTimeout(() => this.#play(false), pause / this.#speed);
      return this.set({ update, table, log, beat: event, settled: false });
    }
  }
}
