import { createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../src/games/random.ts';
import type { Setup } from '../../src/games/unlimited/contract/basics.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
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

export type Invariant = 'places' | 'hp' | 'choice' | 'save' | 'secrecy' | 'end' | 'error';

export interface Failure {
  /** Plays this game again, as `--game`. */
  readonly seed: string;
  readonly invariant: Invariant;
  readonly why: string;
  readonly setup: Setup;
  /** Up to and including the one after which the invariant failed. */
  readonly choices: readonly Choice[];
  /** The save from before the last choice. */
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

export function randomSetup(rng: Rng): Setup {
  return {
    decks: [randomDeck(rng), randomDeck(rng)],
    edition: pickFrom(rng, ['current', '2.0'] as const),
    first: pickFrom(rng, [0, 1, null]),
  };
}

/** Plays one game at random, and checks every invariant at the start and after every choice. */
export function soakGame(rules: Rules, seed: string): Played {
  const rng = createRng(seedFromText(seed));
  const setup = randomSetup(rng);
  const stock = stockOf(setup);
  const permuting = createRng(nextSeed(rng));
  const choices: Choice[] = [];
  let before: unknown = null;
  try {
    const state: State = rules.start(setup, nextSeed(rng));
    for (;;) {
      insist('places', misplacedCard(state, stock));
      insist('hp', undeadUnit(state));
      insist('choice', deadEnd(rules, state));
      const saved = rules.save(state);
      const restored = throughJson(rules, saved);
      insist('save', difference(rules.decision(state), rules.decision(restored), 'the decision'));
      for (let seat = 0; seat < setup.decks.length; seat++)
        insist('secrecy', leak(rules, state, seat, permuting));
      const decision = rules.decision(state);
      if (decision.kind === 'over') return { choices: choices.length, failure: null };
      insist('end', choices.length < MOST_CHOICES ? null : `the game goes on after ${MOST_CHOICES} choices`);
      const choice = pickFrom(rng, decision.choices);
      choices.push(choice);
      before = saved;
      rules.apply(state, choice);
      rules.apply(restored, choice);
      insist('save', divergence(state, restored));
    }
  } catch (error) {
    const [invariant, why] =
      error instanceof Broken
        ? [error.invariant, error.message]
        : ['error' as const, String((error as Error).stack)];
    return { choices: choices.length, failure: { seed, invariant, why, setup, choices, before } };
  }
}
