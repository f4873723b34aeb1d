import type { Seat } from '../../games/game.ts';
import type { Aid } from '../../protocol/practice.ts';
import type { GameName, Games } from '../game-types.ts';
import type { Entry, Step } from '../saves/format.ts';

/** The steps that stand once a journal's rewinds are taken into account. */
export class History<G extends GameName = 'unlimited'> {
  readonly steps: Step<G>[] = [];
  rewinds = 0;
  /** No rewind takes these back. */
  readonly aids = new Set<Aid>();
  /** The seats that have changed hands, each with the bot that now plays it, or null for a person. */
  readonly handOvers = new Map<Seat, string | null>();
  readonly #stepsEverBy = new Map<Seat | null, number>();
  /** One seat's concession may change what another is being asked. */
  #concessions = 0;

  add(entry: Entry<G>): void {
    if (entry.type === 'step') {
      this.steps.push(entry);
      if (entry.seat !== null && entry.choices.length === 0) this.#concessions++;
      this.#stepsEverBy.set(entry.seat, (this.#stepsEverBy.get(entry.seat) ?? 0) + 1);
    } else if (entry.type === 'hint') {
      this.aids.add('hints');
    } else if (entry.type === 'handOver') {
      this.handOvers.set(entry.seat, entry.bot);
    } else {
      if (entry.why === 'undo') this.aids.add('undo');
      this.steps.length = Math.min(entry.keep, this.steps.length);
      this.rewinds++;
    }
  }

  /** It never repeats, not after a rewind or a restart, and tells nothing of other seats' choices. */
  decisionNumber(seat: Seat): number {
    return 1 + (this.#stepsEverBy.get(seat) ?? 0) + this.rewinds + this.#concessions;
  }

  recordsFrom(firstStep: number): Games[G]['record'][] {
    return this.steps.slice(firstStep).flatMap(({ events }) => events);
  }
}
