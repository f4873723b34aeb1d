import type { Question } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited } from '../game.ts';
import { cardAt, isCurrent, type State } from '../rules/state.ts';
import { keyOf } from './position-key.ts';
import { SOLVER } from './puzzle.ts';

/** Stands for any number of actions: no phase of a puzzle's size has as many. */
const ANY_LENGTH = 30;

/** Why a search was given up: it grew too large, or a line came to a deck, a resource's face or chance. */
export class Unprovable extends Error {
  readonly why: 'size' | 'hidden';

  constructor(why: 'size' | 'hidden') {
    super(why === 'size' ? 'The search is too large.' : 'A line depends on hidden cards or on chance.');
    this.why = why;
  }
}

export interface ProverOptions {
  /** The most positions to visit, in all. */
  readonly most: number;
  /** A line that comes to hidden cards or chance is counted as no win, instead of ending the search. */
  readonly lenient?: boolean;
}

/** The fewest actions that are known to win a position, and the most that are known not to. */
interface Bounds {
  enough: number;
  tooFew: number;
}

const codeOf = (state: State, choice: Choice): number =>
  choice.kind.length + 16 * ('card' in choice ? 1 + cardAt(state, choice.card).def : 0);

/** Plain minimax on the rules, over every choice of both seats, to the end of the round. It knows no evaluation. */
export class Prover {
  positions = 0;
  readonly #origin: State;
  readonly #options: ProverOptions;
  readonly #known = new Map<number, Bounds>();
  /** For each seat, how often a choice has settled a position. Such choices are tried first. */
  readonly #merit = [new Map<number, number>(), new Map<number, number>()] as const;
  /** Whether the search has stopped anywhere for want of actions. */
  #wasCutShort = false;

  constructor(origin: State, options: ProverOptions) {
    this.#origin = origin;
    this.#options = options;
  }

  after(state: State, choice: Choice): State {
    if (++this.positions > this.#options.most) throw new Unprovable('size');
    const next = unlimited.clone(state);
    next.informed = 0;
    unlimited.apply(next, choice);
    return next;
  }

  /** The result, if the puzzle ends here. It does when the regroup phase has drawn its cards. */
  resultOf(state: State): boolean | Question<Choice> {
    const decision = unlimited.decision(state);
    const isWon = decision.kind === 'over' && decision.winners.join() === String(SOLVER);
    if (state !== this.#origin && this.#hasMetHidden(state)) {
      const hasRunOut = state.clock !== this.#origin.clock && !isWon;
      if (hasRunOut || this.#options.lenient) return false;
      throw new Unprovable('hidden');
    }
    return decision.kind === 'over' ? isWon : decision;
  }

  /** Whether the solver wins against every defence, beginning at most so many more actions. */
  wins(state: State, actions = ANY_LENGTH): boolean {
    const question = this.resultOf(state);
    if (typeof question === 'boolean') return question;
    if (!question.topLevel) return this.#tryChoices(state, question, actions);
    const isSolver = question.seat === SOLVER;
    if (actions === 0 && isSolver) {
      this.#wasCutShort = true;
      return false;
    }
    const key = keyOf(state);
    const bounds = this.#known.get(key) ?? { enough: Infinity, tooFew: -1 };
    if (actions >= bounds.enough) return true;
    if (actions <= bounds.tooFew) {
      this.#wasCutShort ||= bounds.tooFew !== Infinity;
      return false;
    }
    const wasCutShort = this.#wasCutShort;
    this.#wasCutShort = false;
    const isWon = this.#tryChoices(state, question, actions - Number(isSolver));
    if (isWon) bounds.enough = actions;
    else bounds.tooFew = this.#wasCutShort ? actions : Infinity;
    this.#known.set(key, bounds);
    this.#wasCutShort = wasCutShort || (!isWon && this.#wasCutShort);
    return isWon;
  }

  /** The fewest actions that force the win; Infinity if `most` do not. */
  distance(state: State, most = ANY_LENGTH): number {
    for (let actions = 0; actions <= most; actions++) {
      this.#wasCutShort = false;
      if (this.wins(state, actions)) return actions;
      if (!this.#wasCutShort) break;
    }
    return Infinity;
  }

  #tryChoices(state: State, { seat, choices }: Question<Choice>, actions: number): boolean {
    const aim = seat === SOLVER;
    const merit = this.#merit[aim ? 0 : 1];
    const meritOf = (choice: Choice): number => merit.get(codeOf(state, choice)) ?? 0;
    for (const choice of choices.length > 1 ? choices.toSorted((a, b) => meritOf(b) - meritOf(a)) : choices) {
      if (this.wins(this.after(state, choice), actions) !== aim) continue;
      merit.set(codeOf(state, choice), meritOf(choice) + 1);
      return aim;
    }
    return !aim;
  }

  /** Since the origin, somebody has seen a new card, chance has been used, or a deck or a resource has been touched. */
  #hasMetHidden(state: State): boolean {
    const origin = this.#origin;
    const stays = (handle: number): boolean => isCurrent(cardAt(state, handle));
    return (
      state.informed !== 0 ||
      state.rng[3] !== origin.rng[3] ||
      !origin.sides.every(({ deck, resources }) => deck.every(stays) && resources.every(stays))
    );
  }
}
