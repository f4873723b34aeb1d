import {
  below,
  createRng,
  nextSeed,
  pickFrom,
  seedFromText,
  type Rng,
  type Seed,
} from '../../src/games/random.ts';
import type { Setup } from '../../src/games/unlimited/contract/basics.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import { seatsFrom } from '../../src/games/unlimited/rules/seats.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';
import { randomDeck } from './decks.ts';
import { difference } from './difference.ts';
import {
  deadEnd,
  divergence,
  leak,
  misplacedCard,
  stockOf,
  throughJson,
  undeadUnit,
  type Fault,
  type Rules,
} from './invariants.ts';

/** A random game takes a few hundred. */
const MOST_CHOICES = 5_000;

/** One game in this many is played under the 2.0 rules, with the cards that they cover. */
const OLD_EDITION_ODDS = 10;

export interface Table {
  /** With none, three or four. */
  readonly seats?: number;
  readonly twinSuns?: boolean;
}

const DUEL: Table = { seats: 2 };

/** With more than two players, one concedes at about one decision in this many. */
const CONCESSION_ODDS = 1_000;

type Move = Choice | { readonly kind: 'concede'; readonly seat: number };

function make(rules: Rules, state: State, move: Move): void {
  if (move.kind === 'concede') rules.concede(state, move.seat);
  else rules.apply(state, move);
}

function randomMove(state: State, choices: readonly Choice[], rng: Rng): Move {
  if (state.sides.length === 2 || below(rng, CONCESSION_ODDS) > 0) return pickFrom(rng, choices);
  return { kind: 'concede', seat: pickFrom(rng, seatsFrom(state, 0)) };
}

export type Invariant = 'places' | 'hp' | 'choice' | 'save' | 'secrecy' | 'end' | 'error';

export interface Failure {
  /** Plays this game again, as `--game`. */
  readonly seed: string;
  readonly invariant: Invariant;
  readonly why: string;
  readonly setup: Setup;
  readonly deal: Seed;
  /** Up to and including the one after which the invariant failed. */
  readonly choices: readonly Move[];
  /** The save from before the last choice, or null if none can be made. */
  readonly before: unknown;
}

export interface Played {
  readonly choices: number;
  readonly failure: Failure | null;
}

class Broken extends Error {
  readonly invariant: Invariant;

  constructor(invariant: Invariant, why: string) {
    super(why);
    this.invariant = invariant;
  }
}

function insist(invariant: Invariant, fault: Fault): void {
  if (fault !== null) throw new Broken(invariant, fault);
}

export function randomSetup(rng: Rng, { seats, twinSuns }: Table = DUEL): Setup {
  const edition = below(rng, OLD_EDITION_ODDS) === 0 ? '2.0' : 'current';
  const count = seats ?? 3 + below(rng, 2);
  return {
    decks: Array.from({ length: count }, () => randomDeck(rng, edition, twinSuns)),
    edition,
    first: pickFrom(rng, [...Array(count).keys(), null]),
    ...(twinSuns && { twinSuns }),
  };
}

function saveBefore(rules: Rules, setup: Setup, deal: Seed, choices: readonly Move[]): unknown {
  try {
    const state = rules.start(setup, deal);
    for (const choice of choices.slice(0, -1)) make(rules, state, choice);
    return rules.save(state);
  } catch {
    return null;
  }
}

/**
 * Plays one game at random, and checks every invariant at the start and after every choice. Saving and secrecy take
 * most of the time, and are checked at one decision in `every`.
 */
export function soakGame(rules: Rules, seed: string, every = 1, table = DUEL): Played {
  const rng = createRng(seedFromText(seed));
  const setup = randomSetup(rng, table);
  const stock = stockOf(setup);
  const deal = nextSeed(rng);
  const checking = createRng(nextSeed(rng));
  const choices: Move[] = [];
  try {
    const state: State = rules.start(setup, deal);
    for (;;) {
      insist('places', misplacedCard(state, stock));
      insist('hp', undeadUnit(state));
      insist('choice', deadEnd(rules, state));
      const decision = rules.decision(state);
      let restored: State | null = null;
      if (below(checking, every) === 0) {
        restored = throughJson(rules, state);
        insist('save', difference(decision, rules.decision(restored), 'the decision'));
        for (let seat = 0; seat < setup.decks.length; seat++)
          insist('secrecy', leak(rules, state, seat, checking));
      }
      if (decision.kind === 'over') return { choices: choices.length, failure: null };
      insist('end', choices.length < MOST_CHOICES ? null : `the game goes on after ${MOST_CHOICES} choices`);
      const choice = randomMove(state, decision.choices, rng);
      choices.push(choice);
      make(rules, state, choice);
      if (!restored) continue;
      make(rules, restored, choice);
      insist('save', divergence(state, restored));
    }
  } catch (error) {
    const [invariant, why] =
      error instanceof Broken
        ? [error.invariant, error.message]
        : ['error' as const, String((error as Error).stack)];
    const before = saveBefore(rules, setup, deal, choices);
    return { choices: choices.length, failure: { seed, invariant, why, setup, deal, choices, before } };
  }
}
