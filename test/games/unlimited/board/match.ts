import type { EventRecord, GameEvent } from '../../../../src/games/unlimited/contract/events.ts';
import type { Choice, Prompt } from '../../../../src/games/unlimited/contract/prompt.ts';
import type { TableView } from '../../../../src/games/unlimited/contract/table.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import type { State } from '../../../../src/games/unlimited/rules/state.ts';
import { described } from './offers.ts';
import { Player } from './player.ts';
import { whoIs, type Who } from './position.ts';

const ORDERINGS = ['triggerOrder', 'triggerSeat'];

/** A game under test. Every question is left to the test, even one with a single answer, but for routine orderings. */
export class Match {
  readonly me = new Player(this, 'me');
  readonly foe = new Player(this, 'foe');
  readonly third = new Player(this, 'third');
  readonly fourth = new Player(this, 'fourth');
  /** For taking apart: `const { game, me, foe } = board(...)`. */
  readonly game = this;
  readonly state: State;
  readonly log: EventRecord[] = [];
  readonly #askOrder: boolean;
  #prompts = new Map<number, Prompt | null>();
  #mayStayOpen = false;

  constructor(state: State, askOrder = false) {
    this.state = state;
    this.#askOrder = askOrder;
  }

  /** The whole table, with nothing hidden. */
  get table(): TableView {
    return unlimited.scene(this.state, 'referee').table;
  }
  get winners(): Who[] | null {
    return this.table.outcome?.winners.map(whoIs) ?? null;
  }
  get #asked(): Player | undefined {
    return [this.me, this.foe, this.third, this.fourth].find((player) => player.asked);
  }
  /** Who is being asked. */
  get waitsFor(): Who | undefined {
    return this.#asked?.who;
  }
  get situation(): string {
    const player = this.#asked;
    if (!player) return 'The game is over.';
    const question = `${player.who} is asked (${player.asked}): ${this.promptFor(player.seat)?.title}`;
    return [question, ...player.offers.map(described)].join('\n  ');
  }

  events<Type extends GameEvent['type']>(type: Type): Extract<GameEvent, { type: Type }>[] {
    return this.log
      .map(({ event }) => event)
      .filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  }

  promptFor(seat: number): Prompt | null {
    if (!this.#prompts.has(seat)) this.#prompts.set(seat, unlimited.scene(this.state, seat).prompt);
    return this.#prompts.get(seat) ?? null;
  }

  apply(choice: Choice): void {
    this.#prompts.clear();
    unlimited.apply(this.state, choice, this.log);
    const isOrdering = ORDERINGS.includes(this.#asked?.asked ?? '');
    const routine = isOrdering && !this.#askOrder && unlimited.automatic(this.state);
    if (routine) this.apply(routine);
  }

  concede(seat: number): void {
    this.#prompts.clear();
    unlimited.concede(this.state, seat, this.log);
  }

  /** All the players pass. Stops at the first question of the regroup phase. */
  endPhase(): void {
    do (this.#asked ?? this.me).pass();
    while (this.#asked?.asked === 'action' && this.state.passes > 0);
  }

  /** Passes, if it is still the action phase, and resources nothing. Stops at any other question. */
  nextRound(): void {
    if (this.#asked?.asked === 'action') this.endPhase();
    while (this.#asked?.asked === 'resource') this.#asked.done();
  }

  /** For a test that is about a question, and has no need of its answer. */
  leaveOpen(): void {
    this.#mayStayOpen = true;
  }

  checkSettled(): void {
    const asked = this.#asked?.asked;
    if (this.#mayStayOpen || !asked || asked === 'action' || asked === 'resource') return;
    throw new Error(`The test ends with a question unanswered.\n${this.situation}`);
  }
}
