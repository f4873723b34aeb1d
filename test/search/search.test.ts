import { describe, expect, test } from 'vitest';
import type { Game, GameTypes, Question } from '../../src/games/game.ts';
import { CERTAIN, bestStep, settle, type Knowledge } from '../../src/search/lookahead.ts';
import { isForced } from '../../src/search/proof.ts';
import { rankPlans } from '../../src/search/search.ts';

/** A game that is its own tree. A leaf names the winner; `worth` is how a node looks to seat 0. */
interface Node {
  seat?: number;
  worth?: number;
  midAction?: boolean;
  period?: number;
  winner?: number;
  next?: Record<string, Node>;
}
interface Toy extends GameTypes {
  state: { at: Node };
  choice: string;
}

const game = {
  decision: ({ at }) =>
    at.winner === undefined
      ? {
          kind: 'question',
          seat: at.seat ?? 0,
          about: '',
          topLevel: !at.midAction,
          choices: Object.keys(at.next ?? {}),
        }
      : { kind: 'over', winners: [at.winner], reason: 'rules' },
  apply: (state, choice) => void (state.at = state.at.next![choice]!),
  clone: ({ at }) => ({ at }),
} as Game<Toy>;

function searcherWith(changes: Partial<Knowledge<Toy>> = {}) {
  const numbers = new Map<Node, number>();
  const knowledge: Knowledge<Toy> = {
    judge: ({ at }, seat) => (at.worth ?? 0) * (seat === 0 ? 1 : -1),
    isSettled: ({ at }) => !at.midAction,
    period: ({ at }) => at.period ?? 0,
    lulls: ({ at }) => at.period ?? 0,
    lighten: () => {},
    fingerprint: ({ at }) => numbers.get(at) ?? numbers.set(at, numbers.size).size - 1,
    isCritical: () => false,
    hasLearned: () => false,
    sameChoice: Object.is,
    worthTrying: (_, { choices }) => choices,
    guess: (_, { choices }) => choices[0]!,
    isWasted: () => false,
    isNeedless: () => false,
    isOutdone: () => false,
    rivalsOf: (_, seat) => [1 - seat],
    mayWin: ({ at }) => !at.period,
    forProof: (_, { choices }) => choices,
    ...changes,
  };
  return { game, knowledge, judged: 0 };
}

/** The period is over here, and play goes on for ever. */
function rest(worth: number): Node {
  const node: Node = { worth, period: 1 };
  return Object.assign(node, { next: { on: node } });
}
const turn = (seat: number, worth: number, next: Record<string, Node>): Node => ({ seat, worth, next });
const pick = (seat: number, next: Record<string, Node>): Node => ({ seat, midAction: true, next });
const questionAt = (at: Node) => game.decision({ at }) as Question<string>;
const EFFORT = { iterations: 60, width: 4, margin: 5 };
const ranked = (at: Node, effort = {}, searcher = searcherWith()) =>
  rankPlans(searcher, questionAt(at), () => ({ at }), { ...EFFORT, ...effort });
const order = (...given: Parameters<typeof ranked>) =>
  ranked(...given).map(({ choices }) => choices.join(' '));

describe('settling an action', () => {
  const root = turn(0, 0, {
    go: pick(0, { left: pick(1, { a: rest(5), b: rest(-2) }), right: pick(1, { a: rest(3), b: rest(1) }) }),
  });

  test('takes the best for the seat and the worst from its rival', () => {
    expect(settle(searcherWith(), { at: root }, 'go', 0, 4).logOdds).toBe(1);
  });

  test('guesses where there are more ways than it may compare', () => {
    const searcher = searcherWith();
    expect(settle(searcher, { at: root }, 'go', 0, 1).logOdds).toBe(5);
    expect(searcher.judged).toBe(1);
  });

  test('scores the end of the game as certain', () => {
    const at = turn(0, 0, { end: { winner: 1 } });
    expect([0, 1].map((seat) => settle(searcherWith(), { at }, 'end', seat, 1).logOdds)).toEqual([
      -CERTAIN,
      CERTAIN,
    ]);
  });

  test('steps past a wasted choice, however good it looks', () => {
    const at = turn(0, 0, { waste: rest(3), plain: rest(1) });
    const searcher = searcherWith({ isWasted: (_, choice) => choice === 'waste' });
    expect(bestStep(searcher, { at }, questionAt(at), 4).at.worth).toBe(1);
  });
});

describe('ranking plans', () => {
  const trap = turn(0, 0, {
    bait: turn(1, 1, { punish: rest(-3), miss: rest(2) }),
    sound: turn(1, 0.5, { on: rest(0.5) }),
  });

  test('falls for a trap at first sight, and sees it by playing on', () => {
    expect(order(trap, { iterations: 0 })).toEqual(['bait', 'sound']);
    expect(order(trap)).toEqual(['sound', 'bait']);
    expect(ranked(trap)[0]!.winChance).toBeCloseTo(1 / (1 + Math.exp(-0.5)));
  });

  test('plays out nothing beyond the margin, or once out of time', () => {
    expect(order(trap, { margin: 0.1 })[0]).toBe('bait');
    expect(order(trap, { outOfTime: () => true })[0]).toBe('bait');
  });

  test('spends about its budget on a close call, and little on a clear one', () => {
    const spent = (worlds: Node[]) => {
      const searcher = searcherWith();
      let dealt = 0;
      const imagine = () => ({ at: worlds[dealt++ % worlds.length]! });
      rankPlans(searcher, questionAt(worlds[0]!), imagine, { ...EFFORT, iterations: 500 });
      return searcher.judged;
    };
    const toss = (luck: number) => turn(0, 0, { toss: turn(1, 0.1, { on: rest(luck) }), safe: rest(0) });
    expect(spent([toss(3), toss(-3)])).toBeGreaterThan(450);
    expect(spent([toss(3), toss(-3)])).toBeLessThan(520);
    expect(spent([trap])).toBeLessThan(30);
  });

  test('sees past the next lull only if it is deep', () => {
    const later = (now: number, then: number): Node => ({
      worth: now,
      period: 1,
      next: { on: Object.assign(rest(then), { period: 2 }) },
    });
    const at = turn(0, 0, { spend: later(0.5, -2), save: later(0, 1) });
    expect(order(at, { iterations: 200 })).toEqual(['spend', 'save']);
    expect(order(at, { iterations: 200, deep: true })).toEqual(['save', 'spend']);
  });

  test('plans a choice together with the one that follows it', () => {
    const at = turn(0, 0, { aim: pick(0, { high: rest(2), low: rest(-1) }), wait: rest(0) });
    expect(order(at)).toEqual(['aim high', 'wait', 'aim low']);
  });

  test('averages a gamble over worlds', () => {
    const worlds = [4, -4, -4].map((luck) => turn(0, 0, { gamble: rest(luck), safe: rest(0) }));
    let dealt = 0;
    const imagine = () => ({ at: worlds[dealt++ % worlds.length]! });
    const searcher = searcherWith({ hasLearned: ({ at }) => at.worth !== 0 });
    expect(rankPlans(searcher, questionAt(worlds[0]!), imagine, EFFORT)[0]!.choices).toEqual(['safe']);
  });

  test('drops needless plans, unless there are no others', () => {
    expect(order(trap, {}, searcherWith({ isNeedless: (_, { choice }) => choice === 'sound' }))).toEqual([
      'bait',
    ]);
    expect(order(trap, {}, searcherWith({ isNeedless: () => true }))).toHaveLength(2);
  });
});

describe('proofs', () => {
  /** The winner has to find a move that looks bad, and then the last one. */
  const combination = (winner: number, worth: number): Node => {
    const looks = winner === 0 ? 1 : -1;
    const finish = turn(1 - winner, -4 * looks, { on: turn(winner, 0, { strike: { winner } }) });
    return turn(winner, worth, { quiet: rest(worth), sacrifice: finish });
  };
  const forced = (at: Node, actions: number) =>
    isForced(searcherWith(), { at }, { winner: 0, witness: 0, origin: { at } }, actions);
  const critical = () => searcherWith({ isCritical: () => true });

  test('count the winner’s actions', () => {
    expect([1, 2].map((actions) => forced(combination(0, 0), actions))).toEqual([false, true]);
  });

  test('fail if there is one defence', () => {
    expect(forced(turn(1, 0, { err: combination(0, 0), defend: rest(0) }), 3)).toBe(false);
  });

  test('look once at a position that is reached in many orders', () => {
    // The defence has 4 ** 10 ways to spend its time, and all of them lose.
    let at = turn(0, 0, { strike: { winner: 0 } });
    for (let step = 0; step < 10; step++) at = turn(1, 0, { a: at, b: at, c: at, d: at });
    expect(forced(at, 1)).toBe(true);
  });

  test('find a win that the evaluation dislikes', () => {
    const [best] = ranked(combination(0, 3), { margin: 0.1 }, critical());
    expect(best).toMatchObject({ choices: ['sacrifice'], winChance: expect.closeTo(1) });
  });

  test('avoid a loss that playouts do not find', () => {
    const at = turn(0, 0, { greedy: combination(1, 2), careful: rest(-1) });
    expect(order(at)[0]).toBe('greedy');
    expect(ranked(at, {}, critical())).toMatchObject([
      { choices: ['careful'] },
      { winChance: expect.closeTo(0) },
    ]);
  });
});
