import { seedFromText } from '../../../src/games/random.ts';
import type { EventRecord } from '../../../src/games/unlimited/contract/events.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../../src/games/unlimited/game.ts';
import type { TableUpdate } from '../../../src/protocol/table.ts';
import type { TableLink } from '../../../src/renderer/unlimited/table-props.ts';
import { positionOf, type Board } from './boards.ts';

function freshGame() {
  for (let seed = 1; ; seed++) {
    const setup = { decks: BUILT_IN_DECKS.slice(0, 2), edition: 'current', first: null } as const;
    const state = unlimited.start(setup, seedFromText(`fresh ${seed}`));
    if (unlimited.scene(state, 0).prompt) return state;
  }
}

/** A table's link straight to the engine, for seat 0. The others move only when a test tells them to. */
export class EngineLink implements TableLink {
  /** Every series of choices that the table has committed. */
  readonly committed: (readonly Choice[])[] = [];
  readonly #state: Unlimited['state'];
  #listener: (update: TableUpdate) => void = () => {};
  #decision = 1;

  constructor(board: Board) {
    this.#state = board.fresh ? freshGame() : unlimited.load(positionOf(board), [1, 2, 3, 4]);
  }

  subscribe(listener: (update: TableUpdate) => void) {
    this.#listener = listener;
    listener(this.#update([], true));
    return () => {};
  }

  async draft(decision: number, choices: readonly Choice[]) {
    try {
      return decision === this.#decision ? unlimited.draft(this.#state, choices) : null;
    } catch {
      return null;
    }
  }

  choose(_decision: number, choices: readonly Choice[]) {
    this.committed.push(choices);
    unlimited.draft(this.#state, choices);
    setTimeout(() => this.#apply(choices));
  }

  undo() {}

  async hint() {
    return [];
  }

  /** The opponent who is asked takes the first option whose label matches. */
  foe(label: string) {
    const asked = unlimited.scene(this.#state, 0).table.waiting?.seat || 1;
    const options = unlimited.scene(this.#state, asked).prompt?.options ?? [];
    const option = options.find((each) => new RegExp(label, 'i').test(each.label));
    if (!option) throw new Error(`No "${label}" among: ${options.map((each) => each.label).join(' | ')}`);
    this.#apply([option.choice]);
  }

  #apply(choices: readonly Choice[]) {
    const log: EventRecord[] = [];
    for (const choice of choices)
      for (let next: Choice | null = choice; next; next = unlimited.automatic(this.#state))
        unlimited.apply(this.#state, next, log);
    this.#decision++;
    this.#listener(this.#update(log, false));
  }

  #update(log: EventRecord[], replacesLog: boolean): TableUpdate {
    const scene = unlimited.scene(this.#state, 0);
    const seats = scene.table.seats.length;
    const names = seats === 2 ? ['Player', 'Opponent'] : ['Player', 'Han', 'Lando', 'Padmé'].slice(0, seats);
    return {
      gameId: 'test',
      seat: 0,
      players: names.map((name) => ({ name, kind: 'person' })),
      scene,
      decision: scene.prompt && this.#decision,
      events: unlimited.viewEvents(log, 0),
      replacesLog,
      canUndo: false,
    };
  }
}
