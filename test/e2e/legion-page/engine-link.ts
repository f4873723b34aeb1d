import { IllegalChoice, type Bot } from '../../../src/games/game.ts';
import type { Choice } from '../../../src/games/legion/contract/choice.ts';
import type { EventRecord } from '../../../src/games/legion/contract/events.ts';
import type { Position, Setup } from '../../../src/games/legion/contract/setup.ts';
import { legion, type Legion } from '../../../src/games/legion/game.ts';
import { createRng, seedFromText, type Rng } from '../../../src/games/random.ts';
import type { LegionLink, Update } from '../../../src/renderer/legion/link.ts';

const PLAYERS = [
  { name: 'Player', kind: 'person' },
  { name: 'Opponent', kind: 'bot' },
] as const;

/** A table's link straight to the engine, for seat 0. Unless it is given a bot, the opponent takes every default. */
export class EngineLink implements LegionLink {
  /** Every series of choices that the table has committed. */
  readonly committed: (readonly Choice[])[] = [];
  readonly log: EventRecord[] = [];
  readonly #state: Legion['state'];
  #listener: (update: Update) => void = () => {};
  readonly #opponent: Bot<Legion>;
  readonly #rng: Rng;
  #decision = 1;
  #seat: 0 | null = 0;

  constructor(start: Position | Setup, seed = 'table', opponent: Bot<Legion> = ({ choices }) => choices[0]!) {
    this.#opponent = opponent;
    this.#rng = createRng(seedFromText(seed));
    this.#state =
      'armies' in start
        ? legion.start(start, seedFromText(seed), this.log)
        : legion.load(start, seedFromText(seed));
    this.#runOn();
  }

  get scene() {
    return legion.scene(this.#state, this.#seat ?? 'spectator');
  }

  subscribe(listener: (update: Update) => void) {
    this.#listener = listener;
    this.announce(0, true);
    return () => {};
  }

  async draft(_decision: number, choices: readonly Choice[]) {
    try {
      return { draft: legion.draft(this.#state, choices) };
    } catch (error) {
      if (error instanceof IllegalChoice) return { refused: error.message };
      throw error;
    }
  }

  choose(_decision: number, choices: readonly Choice[]) {
    this.committed.push(choices);
    const from = this.log.length;
    for (const choice of choices)
      for (let next: Choice | null = choice; next; next = legion.automatic(this.#state))
        legion.apply(this.#state, next, this.log);
    this.#runOn();
    this.#decision++;
    queueMicrotask(() => this.announce(from));
  }

  undo() {}

  /** From now on the table is a spectator's. */
  watch() {
    this.#seat = null;
    this.announce(0, true);
  }

  /** Sends the table as it is, with the events from some place in the log on. */
  announce(from = this.log.length, replacesLog = false) {
    const { scene } = this;
    const events = legion.viewEvents(this.log.slice(from), this.#seat ?? 'spectator');
    const decision = scene.prompt && this.#decision;
    const seat = this.#seat;
    this.#listener({ seat, players: PLAYERS, scene, decision, events, replacesLog, canUndo: false });
  }

  #runOn() {
    for (;;) {
      const asked = legion.decision(this.#state);
      if (asked.kind === 'over') return;
      const choice =
        asked.seat === 0
          ? legion.automatic(this.#state)
          : this.#opponent(asked, () => legion.view(this.#state, 1), this.#rng);
      if (!choice) return;
      legion.apply(this.#state, choice, this.log);
    }
  }
}
