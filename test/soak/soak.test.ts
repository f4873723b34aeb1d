import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { createRng, seedFromText } from '../../src/games/random.ts';
import { cardInfo } from '../../src/games/unlimited/catalogue.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';
import { watchedAbilities } from './coverage.ts';
import { randomDeck } from './decks.ts';
import { difference } from './difference.ts';
import type { Rules } from './invariants.ts';
import { randomSetup, soakGame } from './play.ts';

const soak = (...args: string[]) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'test/soak/main.ts', ...args]);

test('a seeded run is clean', () => {
  const games = Array.from({ length: 25 }, (_, number) => soakGame(unlimited, `quick/${number}`));
  expect(games.flatMap(({ failure }) => (failure ? `${failure.seed}: ${failure.why}` : []))).toEqual([]);
  expect(games.reduce((sum, game) => sum + game.choices, 0)).toBeGreaterThan(1_000);
}, 120_000);

test.each([{ seats: 3 }, { seats: 4 }, { twinSuns: true }])('a seeded game of %o is clean', (table) => {
  const { failure, choices } = soakGame(unlimited, 'many', 4, table);
  expect(failure?.why).toBeUndefined();
  expect(choices).toBeGreaterThan(100);
});

test('Twin Suns decks have two leaders and no card twice, at tables of three and four', () => {
  const rng = createRng(seedFromText('twin suns'));
  const setups = Array.from({ length: 10 }, () => randomSetup(rng, { twinSuns: true }));
  expect(new Set(setups.map(({ decks }) => decks.length))).toEqual(new Set([3, 4]));
  for (const { leaders, cards } of setups.flatMap(({ decks }) => decks)) {
    expect(new Set(leaders).size).toBe(2);
    expect(Math.max(...Object.values(cards))).toBe(1);
  }
});

describe('the command', () => {
  test('reports its games, and the abilities that did not resolve in them', async () => {
    const result = JSON.parse((await soak('--games', '2', '--json')).stdout);
    expect(result).toMatchObject({ games: 2, failures: [], every: 1 });
    expect(result.neverResolved.length).toBeGreaterThan(watchedAbilities().length / 2);
    expect(result.neverResolved.length).toBeLessThan(watchedAbilities().length);
  }, 120_000);

  test('refuses a number of games that is not one', async () => {
    await expect(soak('--games', 'many')).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining('whole number'),
    });
  });
});

test('decks have 50 cards, at most 3 of each, and most of them on aspect', () => {
  const rng = createRng(seedFromText('decks'));
  let [onAspect, offAspect] = [0, 0];
  for (let count = 0; count < 100; count++) {
    const { leaders, base, cards } = randomDeck(rng);
    expect(Object.values(cards).reduce((sum, copies) => sum + copies)).toBe(50);
    expect(Math.max(...Object.values(cards))).toBeLessThanOrEqual(3);
    const provided = [...leaders, base].flatMap((id) => cardInfo(id).aspects);
    for (const [id, copies] of Object.entries(cards)) {
      if (cardInfo(id).aspects.every((aspect) => provided.includes(aspect))) onAspect += copies;
      else offAspect += copies;
    }
  }
  expect(offAspect).toBeGreaterThan(0);
  expect(onAspect).toBeGreaterThan(offAspect * 5);
});

test('both editions are played', () => {
  const rng = createRng(seedFromText('editions'));
  expect(new Set(Array.from({ length: 20 }, () => randomSetup(rng).edition))).toEqual(
    new Set(['current', '2.0']),
  );
});

test('a change to any field of a card is a difference', () => {
  const { cards } = unlimited.start(randomSetup(createRng(seedFromText('fields'))), seedFromText('fields'));
  const card = cards[0]!;
  expect(difference([card], structuredClone([card]), 'cards')).toBeNull();
  for (const field of Object.keys(card)) {
    expect(difference([card], [{ ...card, [field]: -7 }], 'cards')).toContain(`cards.0.${field}`);
  }
  expect(difference({ a: 1 }, { a: 1, b: 2 }, 'it')).toContain('it.b');
});

describe('a faulty engine is caught', () => {
  /** An engine that spoils the state whenever a unit is in play. */
  const spoiling = (spoil: (state: State) => unknown): Partial<Rules> => ({
    apply(state, choice) {
      unlimited.apply(state, choice);
      if (state.units.length > 0) spoil(state);
    },
  });
  const restoring = (spoil: (state: State) => unknown): Partial<Rules> => ({
    restore(data) {
      const state = unlimited.restore(data);
      spoil(state);
      return state;
    },
  });
  const showing = (secret: (state: State, seat: number) => unknown): Partial<Rules> => ({
    view: (state, seat) =>
      Object.assign(unlimited.view(state, seat), { secret: secret(state, seat as number) }),
  });
  const first = (state: State, handles: readonly number[]) => state.cards[handles[0]!];
  const faults: [string, string, RegExp, Partial<Rules>][] = [
    ['a lost card', 'places', /in no place/, spoiling((state) => state.sides[0]!.deck.pop())],
    ['a card listed twice', 'places', /listed twice/, spoiling((state) => state.units.push(state.units[0]!))],
    [
      'a card in two zones',
      'places',
      /is not there/,
      spoiling(({ sides }) => sides[0]!.discard.push(sides[0]!.deck[0]!)),
    ],
    [
      'a card that became another',
      'places',
      /brought/,
      spoiling((state) => first(state, state.sides[0]!.deck)!.def++),
    ],
    ['a unit past its HP', 'hp', /99 damage/, spoiling((state) => (first(state, state.units)!.damage = 99))],
    [
      'a question with no answer',
      'choice',
      /no choice/,
      { decision: () => ({ kind: 'question', seat: 0, about: 'action', topLevel: true, choices: [] }) },
    ],
    ['a save that forgets the generator', 'save', /rng/, restoring((state) => (state.rng = [1, 2, 3, 4]))],
    [
      'a save that forgets the order of a deck',
      'save',
      /state\./,
      restoring((state) => state.sides[1]!.deck.reverse()),
    ],
    [
      'a view of the other hand',
      'secrecy',
      /view\.secret/,
      showing((state, seat) => first(state, state.sides[1 - seat]!.hand)?.def),
    ],
    [
      'a view of the other resources',
      'secrecy',
      /view\.secret/,
      showing((state, seat) => first(state, state.sides[1 - seat]!.resources)?.def),
    ],
    [
      "a view of the seat's own deck",
      'secrecy',
      /view\.secret/,
      showing((state, seat) => first(state, state.sides[seat]!.deck)?.def),
    ],
    ['a view of the generator', 'secrecy', /view\.secret/, showing((state) => [...state.rng])],
    [
      'choices that tell of a deck',
      'secrecy',
      /decision\.choices/,
      {
        decision(state) {
          const decision = unlimited.decision(state);
          if (decision.kind === 'over' || first(state, state.sides[0]!.deck)!.def % 2 === 0) return decision;
          return { ...decision, choices: decision.choices.toReversed() };
        },
      },
    ],
    [
      'an engine that throws',
      'error',
      /jammed/,
      spoiling(() => {
        throw new Error('jammed');
      }),
    ],
  ];

  test.each(faults)('%s', (_, invariant, why, fault) => {
    const { failure } = soakGame({ ...unlimited, ...fault }, 'faulty');
    expect(failure).toMatchObject({ seed: 'faulty', invariant, why: expect.stringMatching(why) });
  });

  test('a game that never ends', () => {
    const { failure } = soakGame({ ...unlimited, apply: () => {} }, 'faulty', 1_000);
    expect(failure?.invariant).toBe('end');
  });

  test('the failure holds a save from which its last choice can be made again', () => {
    const { failure } = soakGame(
      { ...unlimited, ...spoiling((state) => state.sides[0]!.deck.pop()) },
      'faulty',
    );
    const state = unlimited.restore(JSON.parse(JSON.stringify(failure!.before)));
    expect(state.units).toEqual([]);
    unlimited.apply(state, failure!.choices.at(-1)!);
    expect(state.units).toHaveLength(1);
  });
});
