import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import type { Bot, Question } from '../../../../src/games/game.ts';
import { playOut } from '../../../../src/games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../../../../src/games/random.ts';
import { BOTS, BOT_NAMES, createBot } from '../../../../src/games/unlimited/bot/bots.ts';
import { hint } from '../../../../src/games/unlimited/bot/hint.ts';
import { LEVELS, rank, type BotOptions } from '../../../../src/games/unlimited/bot/levels.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { BUILT_IN_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../../../src/games/unlimited/game.ts';
import { definitionOf } from '../../../../src/games/unlimited/rules/registry.ts';
import { cardAt, type State } from '../../../../src/games/unlimited/rules/state.ts';
import { WEIGHTS } from '../../../../src/host/weights.ts';
import { board, idOf, type SideSpec } from '../board.ts';

const rngOf = (seed: string) => createRng(seedFromText(seed));
const questionOf = (state: State) => unlimited.decision(state) as Question<Choice>;
const STARTERS = ['luke-sor', 'vader-sor'].map((id) => BUILT_IN_DECKS.find((deck) => deck.id === id)!);

function ask(name: (typeof BOT_NAMES)[number], state: State, seed = 'bot') {
  const question = questionOf(state);
  return createBot(name, { weights: WEIGHTS })(
    question,
    () => unlimited.view(state, question.seat),
    rngOf(seed),
  );
}

/** A choice by what it means, which outlasts any change in how handles are given out. */
function meaning(state: State, choice: Choice) {
  if (!('card' in choice)) return Object.values(choice).join(' ');
  const card = cardAt(state, choice.card);
  return [choice.kind, definitionOf(card).info.id, card.controller, card.zone].join(' ');
}

const plansOf = (state: State, options: Partial<BotOptions> = {}, seed = 'bot') =>
  rank(
    questionOf(state),
    unlimited.view(state, 0),
    LEVELS.normal,
    { weights: WEIGHTS, ...options },
    rngOf(seed),
  ).map((plan) => ({ ...plan, choices: plan.choices.map((choice) => meaning(state, choice)) }));

const midGame = (foe: SideSpec = {}, deck = ['Wampa', 'Repair', 'Vanquish', 'AT-ST']) =>
  board({
    me: { resources: 4, hand: ['Battlefield Marine', 'Alliance X-Wing'], ground: ['Rebel Pathfinder'], deck },
    foe: { resources: 5, hand: ['Open Fire', 'Wampa'], ground: ['Underworld Thug'], ...foe },
  }).state;

describe('hidden cards', () => {
  const swapped = () =>
    midGame({ hand: ['Vanquish', 'TIE/ln Fighter'], deck: ['Open Fire', 9], resources: ['Wampa', 4] }, [
      'AT-ST',
      'Vanquish',
      'Wampa',
      'Repair',
    ]);

  test.each(BOT_NAMES)('%s makes the same choice when they are swapped', (name) => {
    const [one, other] = [midGame(), swapped()];
    expect(meaning(other, ask(name, other))).toBe(meaning(one, ask(name, one)));
  });

  test('every plan gets the very same figures', () => {
    expect(plansOf(swapped())).toEqual(plansOf(midGame()));
  });

  test('an open list is used', () => {
    // Only the foe's one card can end the game, and only if it is a Ruthless Raider.
    const { state } = board({
      me: { base: { damage: 28 }, resources: 0, ground: ['AT-ST', 'AT-ST'] },
      foe: {
        base: { damage: 18 },
        leader: { card: 'Darth Vader, Dark Lord of the Sith', exhausted: true, epicUsed: true },
        resources: 6,
        hand: ['Repair'],
      },
    });
    const chanceAgainst = (card: string) =>
      plansOf(state, { lists: [null, { leaders: [], base: '', cards: { [idOf(card)]: 50 } }] })[0]!.winChance;
    expect(chanceAgainst('Ruthless Raider')).toBeLessThan(0.01);
    expect(chanceAgainst('Confiscate')).toBeGreaterThan(0.99);
  });
});

describe('thinking', () => {
  test('repeats for the same seed', () => {
    expect(plansOf(midGame(), {}, 'one')).toEqual(plansOf(midGame(), {}, 'one'));
    expect(plansOf(midGame(), {}, 'two')).not.toEqual(plansOf(midGame(), {}, 'one'));
  });

  test.each(BOT_NAMES)('%s answers a forced choice without looking', (name) => {
    const { state, me } = board({ me: { ground: ['Wampa'] } });
    me.attack('Wampa');
    const look = vi.fn<() => never>();
    const question = questionOf(state);
    expect([createBot(name, { weights: WEIGHTS })(question, look, rngOf('bot'))]).toEqual(question.choices);
    expect(look).not.toHaveBeenCalled();
    me.pick('Kestro City');
  });

  test('stops as soon as time is out, with a choice that is on offer', () => {
    const state = midGame();
    const endless = { ...LEVELS.hard, margin: Infinity, iterations: Infinity };
    let checks = 0;
    const options = { weights: WEIGHTS, outOfTime: () => ++checks > 3 };
    const [best] = rank(questionOf(state), unlimited.view(state, 0), endless, options, rngOf('bot'));
    expect(questionOf(state).choices).toContainEqual(best!.choices[0]);
    expect(checks).toBe(4);
  });

  test('a hint puts a win first, and never ranks a better chance lower', () => {
    const { state } = board({ me: { ground: ['Wampa'], hand: ['AT-ST'] }, foe: { base: { damage: 26 } } });
    const advice = hint(
      questionOf(state),
      unlimited.view(state, 0),
      'normal',
      { weights: WEIGHTS },
      rngOf('bot'),
    );
    const chances = advice.map(({ winChance }) => winChance);
    expect(advice[0]!.choices.map((choice) => meaning(state, choice))).toEqual([
      'attack wampa 0 ground',
      'card kestro-city 1 base',
    ]);
    expect(chances[0]).toBeCloseTo(1);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  });
});

describe('the opening hand', () => {
  test.each([
    ['keep', 'Battlefield Marine'],
    ['mulligan', 'Reinforcement Walker'],
  ])('%s: six of %s', (option, card) => {
    const deck = {
      leaders: [idOf('Leia Organa, Alliance General')],
      base: idOf('Echo Base'),
      cards: { [idOf(card)]: 50 },
    };
    const state = unlimited.start(
      { decks: [deck, deck], edition: 'current', first: 0 },
      seedFromText('hand'),
    );
    for (const seed of ['1', '2', '3', '4'])
      expect(ask('normal', state, seed)).toEqual({ kind: 'option', option });
  });
});

test('an Epic Action that plays a unit is not spent on nothing, even in a lost game', () => {
  const { state, me, game } = board({
    me: { base: { card: 'Energy Conversion Lab', damage: 24 }, hand: ['Alliance X-Wing'] },
    foe: { ground: ['AT-ST', 'AT-ST'] },
  });
  me.use(me.base);
  expect(plansOf(state).map(({ choices }) => choices[0])).not.toContain('done');
  game.leaveOpen();
});

test('of two copies of a unique unit, it does not give up the one that it has just paid for', () => {
  const worn = { card: 'Grogu, Irresistible', damage: 2, upgrades: ['Foundling'] };
  const { state, me, game } = board({ me: { hand: [worn.card], ground: [worn] } });
  const [old] = state.units;
  me.play(worn.card);
  const plans = rank(
    questionOf(state),
    unlimited.view(state, 0),
    LEVELS.normal,
    { weights: WEIGHTS },
    rngOf('bot'),
  );
  expect(plans.map(({ choices }) => choices[0])).toEqual([{ kind: 'card', card: old }]);
  game.leaveOpen();
});

test('greedy plays the starter decks as it always has', () => {
  const digests = ['1', '2', '3', '4'].map((seed) => {
    const rng = rngOf(seed);
    const state = unlimited.start(
      { decks: STARTERS, edition: 'current', first: Number(seed) % 2 },
      nextSeed(rng),
    );
    const digest = createHash('sha256');
    const recorded: Bot<Unlimited> = (question, look) => {
      const choice = BOTS.greedy(question, look, rng);
      if (question.choices.length > 1) digest.update(`${question.seat} ${meaning(state, choice)}\n`);
      return choice;
    };
    const { actions } = playOut(unlimited, state, [recorded, recorded], rng);
    return `${actions} actions, ${digest.digest('hex').slice(0, 12)}`;
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "41 actions, 5304f28093c7",
      "57 actions, f311996349e4",
      "63 actions, 0e78e394bec9",
      "52 actions, e78bb9ccbd7b",
    ]
  `);
});
