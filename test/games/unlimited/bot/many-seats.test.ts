import { describe, expect, test } from 'vitest';
import type { Question } from '../../../../src/games/game.ts';
import { playOut } from '../../../../src/games/play-out.ts';
import { createRng, seedFromText } from '../../../../src/games/random.ts';
import { believe } from '../../../../src/games/unlimited/bot/beliefs.ts';
import { BOTS, createBot, type BotName } from '../../../../src/games/unlimited/bot/bots.ts';
import { hint } from '../../../../src/games/unlimited/bot/hint.ts';
import { knowledgeWith } from '../../../../src/games/unlimited/bot/knowledge.ts';
import type { Position, PositionSide } from '../../../../src/games/unlimited/contract/position.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { SHAPE } from '../../../../src/games/unlimited/bot/features.ts';
import { BUILT_IN_DECKS, TWIN_SUNS_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { definitionOf } from '../../../../src/games/unlimited/rules/registry.ts';
import { cardAt, remainingHp, type State } from '../../../../src/games/unlimited/rules/state.ts';
import { WEIGHTS } from '../../../../src/host/weights.ts';
import { settle } from '../../../../src/search/lookahead.ts';
import { Network } from '../../../../src/search/network.ts';

const rngOf = (seed: string) => createRng(seedFromText(seed));
const questionOf = (state: State) => unlimited.decision(state) as Question<Choice>;
const botOf = (name: BotName) => createBot(name, { weights: WEIGHTS });
const spent = (card: string) => ({ card, exhausted: true, epicUsed: true });
const ready = (...cards: string[]) => cards.map((card) => ({ card }));
const resources = (count: number) => ready(...new Array<string>(count).fill('underworld-thug'));
const WAMPA = { ground: ready('wampa') }; // 4/5

/** A base with so much HP left of 30, spent leaders and no resources. */
const side = (hp: number, rest: Partial<PositionSide> = {}): PositionSide => ({
  base: { card: 'echo-base', damage: 30 - hp },
  leader: spent('sabine-wren#galvanized-revolutionary'),
  deck: new Array<string>(12).fill('battlefield-marine'),
  ...rest,
});
const table = (seats: PositionSide[], rest: Partial<Position> = {}) =>
  unlimited.load({ active: 0, initiative: { holder: 0 }, seats, ...rest }, seedFromText('table'));
const twinSuns = (seats: PositionSide[], rest: Partial<Position> = {}) =>
  table(
    seats.map((each) => ({ ...each, secondLeader: spent('leia-organa#alliance-general') })),
    { twinSuns: true, ...rest },
  );

/** The bot plays seat 0, and `greedy` the others, for as long as `goesOn`. */
function play(name: BotName, state: State, goesOn: (asked: Question<Choice>, made: number) => boolean) {
  const rng = rngOf(name);
  for (let made = 0; state.decision?.kind === 'question' && goesOn(questionOf(state), made); made++) {
    const asked = questionOf(state);
    const bot = asked.seat === 0 ? botOf(name) : BOTS.greedy;
    unlimited.apply(
      state,
      bot(asked, () => unlimited.view(state, asked.seat), rng),
    );
  }
  return state;
}
const action = (name: BotName, state: State) =>
  play(name, state, ({ topLevel, about }, made) => made === 0 || (!topLevel && about !== 'resource'));
const phase = (name: BotName, state: State) => play(name, state, () => state.phase === 'action');
const lives = (state: State) => state.sides.map(({ base }) => remainingHp(cardAt(state, base)));
const handOf = (state: State) =>
  state.sides[0]!.hand.map((card) => definitionOf(cardAt(state, card)).info.id);

describe.each(['greedy', 'easy', 'normal'] as const)('in Twin Suns, %s', (name) => {
  test('eliminates a player when the 5 that it heals put it ahead', () => {
    const state = phase(name, twinSuns([side(18, WAMPA), side(3), side(20)]));
    expect(state.decision).toMatchObject({ kind: 'over', winners: [0] });
  });

  test('does not eliminate a player when that hands the win to a third', () => {
    const state = phase(name, twinSuns([side(10, WAMPA), side(3), side(28)]));
    expect([state.decision?.kind, state.eliminated]).toEqual(['question', 0]);
  });

  test('takes the blast counter when it wins the game, and leaves it when it loses it', () => {
    const blasts = (own: number, third: number) =>
      action(name, twinSuns([side(own), side(1), side(third)])).blast;
    expect([blasts(20, 15), blasts(8, 28)]).toEqual([0, -1]);
  });

  test('in the last phase hits the player who is ahead, not one that is far behind', () => {
    const state = twinSuns([side(14, WAMPA), side(5), side(16), side(30)]);
    unlimited.concede(state, 3);
    expect(phase(name, state).decision).toMatchObject({ kind: 'over', winners: [0] });
  });

  test('plays a unit before it takes a counter', () => {
    const state = twinSuns([
      side(30, { hand: ['wampa'], resources: resources(4) }),
      side(30),
      side(30),
      side(30),
    ]);
    expect(handOf(action(name, state))).toEqual([]);
  });

  test('with the plan counter, puts back a card that it cannot play for a long time', () => {
    const state = twinSuns([
      side(30, { hand: ['devastator#inescapable'], resources: resources(2) }),
      side(30),
      side(30),
    ]);
    unlimited.apply(state, { kind: 'counter', counter: 'plan' });
    expect(handOf(action(name, state))).toEqual(['battlefield-marine']);
  });
});

describe('the search, in Twin Suns', () => {
  test('does not eliminate a player while a third still has the attacks to overtake it', () => {
    const third = side(20, { space: ready('ruthless-raider', 'ruthless-raider', 'ruthless-raider') });
    expect(action('normal', twinSuns([side(17, WAMPA), side(3), third])).eliminated).toBe(0);
  });

  test('declines optional damage that would hand the win to a third', () => {
    const state = twinSuns([side(8, { ground: ready('sabine-wren#explosives-artist') }), side(1), side(28)]);
    expect(phase('normal', state).eliminated).toBe(0);
  });

  test('hints, at `hard`, by the seat’s own chance to win', () => {
    const chanceOfFinishing = (own: number) => {
      const state = twinSuns([side(own, WAMPA), side(3), side(20)]);
      const advice = hint(
        questionOf(state),
        unlimited.view(state, 0),
        'hard',
        { weights: WEIGHTS, outOfTime: countdown(3) },
        rngOf('hint'),
      );
      return advice.find(({ choices: [, aim] }) => aim?.kind === 'card' && aim.card === state.sides[1]!.base)!
        .winChance;
    };
    const countdown = (worlds: number) => () => worlds-- <= 0;
    expect(chanceOfFinishing(22)).toBeGreaterThan(0.9);
    expect(chanceOfFinishing(8)).toBeLessThan(0.05);
  });

  test('takes every opponent’s deck to be 80 single cards', () => {
    const state = unlimited.start(
      { decks: TWIN_SUNS_DECKS, edition: 'current', first: 0, twinSuns: true },
      seedFromText('1'),
    );
    const copies = believe(unlimited.view(state, 0), [], rngOf('1')).map(
      (deck) => deck && Object.values(deck.cards),
    );
    expect(copies).toEqual([undefined, ...new Array(3).fill(new Array(80).fill(1))]);
  });
});

describe('with three or four players, the search', () => {
  test('eliminates the player who is about to eliminate it', () => {
    const state = table([side(4, WAMPA), side(4), side(4, { space: ready('ruthless-raider') })]);
    expect(lives(action('normal', state))).toEqual([4, 4, 0]);
  });

  test('finds a forced win against the last opponent', () => {
    const state = table([
      side(9, { ground: ready('wampa', 'wampa') }),
      side(30),
      side(8, { ground: [{ card: 'atst', damage: 6, exhausted: true }] }),
    ]);
    unlimited.concede(state, 1);
    expect(phase('normal', state).decision).toMatchObject({ kind: 'over', winners: [0] });
  });

  test('names the opponent whom an ability hurts most', () => {
    const me = side(30, { hand: ['power-of-the-dark-side'], resources: resources(9) });
    const state = action(
      'normal',
      table([me, side(30, { ground: ready('moisture-farmer') }), side(30, { ground: ready('atst') })]),
    );
    expect(state.units.map((unit) => definitionOf(cardAt(state, unit)).info.id)).toEqual(['moisture-farmer']);
  });

  test('expects an opponent to choose for itself, even where that suits the seat that is searching', () => {
    // Worst for seat 0 would be a hit on its own base, or the end of seat 2. Seat 1 gains most by hitting the leader.
    const state = twinSuns([side(25), side(8, WAMPA), side(3), side(28)], { active: 1 });
    const searcher = {
      game: unlimited,
      knowledge: knowledgeWith(new Network(SHAPE, WEIGHTS.parameters)),
      judged: 0,
    };
    const attack = questionOf(state).choices.find(({ kind }) => kind === 'attack')!;
    expect(lives(settle(searcher, state, attack, 0, 12).state)).toEqual([25, 8, 3, 24]);
  });

  test('tries only a few of the ways to pick among a crowd, and hits every enemy', () => {
    const horde = side(30, { ground: ready(...new Array<string>(2).fill('death-star-stormtrooper')) }); // 3/1
    const state = table([
      side(30, { ...WAMPA, hand: ['war-juggernaut'], resources: resources(12) }),
      horde,
      horde,
      horde,
    ]);
    unlimited.apply(
      state,
      questionOf(state).choices.find(({ kind }) => kind === 'play')!,
    );
    expect(questionOf(state).choices).toHaveLength(9);
    const plans = hint(
      questionOf(state),
      unlimited.view(state, 0),
      'normal',
      { weights: WEIGHTS },
      rngOf('1'),
    );
    expect(plans.length).toBeLessThanOrEqual(9);
    expect(action('easy', state).units.map((unit) => cardAt(state, unit).controller)).toEqual([0, 0]);
  });

  test('does not look at any opponent’s hand', () => {
    const advice = (card: string) => {
      const foe = side(20, { hand: [card], resources: resources(5) });
      const state = table([side(20, WAMPA), foe, foe, foe]);
      return hint(questionOf(state), unlimited.view(state, 0), 'easy', { weights: WEIGHTS }, rngOf('1'));
    };
    expect(advice('vanquish')).toEqual(advice('wampa'));
  });

  test.each([
    ['section 11', BUILT_IN_DECKS.slice(0, 3), false],
    ['Twin Suns', TWIN_SUNS_DECKS, true],
  ])('answers every question of a short game of %s', (_, lists, isTwinSuns) => {
    const decks = lists.map((deck) => ({
      ...deck,
      cards: Object.fromEntries(
        Object.keys(deck.cards)
          .slice(0, 8)
          .map((id) => [id, 1]),
      ),
    }));
    const state = unlimited.start(
      { decks, twinSuns: isTwinSuns, edition: 'current', first: null },
      seedFromText('whole'),
    );
    const bots = [botOf('easy'), BOTS.greedy, BOTS.random, BOTS.random].slice(0, decks.length);
    expect(playOut(unlimited, state, bots, rngOf('whole')).outcome.reason).toBe('rules');
    expect(state.eliminated).not.toBe(0);
  });
});
