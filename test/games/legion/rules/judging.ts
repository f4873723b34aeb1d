import { describe, expect, test } from 'vitest';
import type { Choice } from '../../../../src/games/legion/contract/choice.ts';
import { legion } from '../../../../src/games/legion/game.ts';
import { distance } from '../../../../src/games/legion/geometry/index.ts';
import {
  at,
  type Entry,
  HAN,
  LEIA,
  LUKE,
  REBELS,
  reserve,
  SMALL,
  STORM,
  table,
  VADER,
  VEERS,
} from './table.ts';

describe('rules that meet', () => {
  test('the token of a defeated unit may be drawn while only ordered units are left, and allows a pass', () => {
    const game = table({
      priority: 1,
      me: [at(LEIA, 5, 30), at(REBELS, 10, 10, { minis: 1, order: 'pool' })],
      foe: [at(VEERS, 16, 10), at(STORM, 34, 30)],
    });
    game.pick(2).attack(1, 'crit').no();
    expect(game.question.choices).toEqual([{ kind: 'unit', unit: 0 }, { kind: 'draw' }]);
    expect(game.draw('corps').question.choices).toEqual([{ kind: 'unit', unit: 0 }, { kind: 'pass' }]);
  });

  test('a unit that has moved into melee cannot withdraw in the same activation', () => {
    const game = table({ me: [at(LEIA, 10, 10)], foe: [at(VADER, 15, 10)] }).pick(0);
    expect(game.move(15 - SMALL, 10).whyNot('move')).toMatch(/into melee and withdraw/);
  });

  test('both advantages are set up before any unit’s keyword', () => {
    const game = table({
      at: 'setup',
      me: [reserve('clone-commandos')],
      theirs: { advantage: 'fortified-position' },
    });
    const asked = () => [game.question.seat, legion.scene(game.state, 'referee').prompt!.title];
    expect(asked()).toEqual([1, 'Place a barricade.']);
    game.no();
    expect(asked()).toEqual([0, 'Place a priority mission token.']);
  });

  test('Up Close and Personal counts a near defender of the second pool, and only once', () => {
    const dodges = (x: number) =>
      table({
        me: [at(REBELS, 5, 18, { upgrades: ['z-6-trooper', 'up-close-and-personal'] })],
        foe: [at(VADER, x, 14), at(VEERS, 12, 22)],
      })
        .pick(0)
        .attack(1, '', { arms: [{ mini: 4, weapon: 'Z-6 Rotary Blaster' }] })
        .fireAt(2)
        .unit(0).dodge;
    expect([dodges(21), dodges(12)]).toEqual([1, 1]);
  });

  test('wounds put off in a unit’s own activation wait for the end of its next', () => {
    const game = table({
      me: [at(LUKE, 10, 10, { upgrades: ['emergency-stims'] })],
      foe: [at(STORM, 18, 10, { standby: 1 })],
    });
    game.pick(0).act('aim').act('attack').fireAt(0, '2crit').count(2).no();
    expect([game.unit(0).order, game.unit(0).held, game.hurt(0)]).toEqual(['down', 2, 0]);
    game.nextRound().nextRound();
    expect([game.unit(0).held, game.hurt(0)]).toEqual([0, 2]);
  });

  test('Ion burns no shield of a unit in Wheel Mode, which cannot spend them', () => {
    const shields = (tags: 'wheeling'[]) =>
      table({
        me: [at(REBELS, 5, 18, { upgrades: ['mpl-57-ion-trooper'] })],
        foe: [at('droidekas', 15, 18, { tags })],
      })
        .pick(0)
        .attack(1, 'crit')
        .unit(1).shield;
    expect([shields([]), shields(['wheeling'])]).toEqual([2, 4]);
  });

  test('a compulsory move is steered clear of the edge by default, though it may be steered into it', () => {
    const steering = () =>
      table({ me: [at('barc-speeder', 2, 33, { facing: Math.PI })] })
        .pick(0)
        .act('compulsory');
    expect(steering().choose({ kind: 'steer', bend: 0 }).about).toBe('turn');
    const near = table({
      objective: 'close-the-pocket',
      me: [at('barc-speeder', 8, 14, { facing: Math.PI })],
    });
    expect(near.pick(0).act('compulsory').usual().about).toBe('action');
  });
});

describe('the suggested move', () => {
  const end = (...me: Entry[]) =>
    table({ objective: 'close-the-pocket', me }).pick(0).act('move').usual().unit(0).minis[0]!;

  test('heads for an objective that no ally holds', () => {
    expect(end(at(LEIA, 11, 24)).x).toBeLessThan(11);
    expect(end(at(LEIA, 11, 24), at(HAN, 4, 16)).x).toBeGreaterThan(11);
  });

  test('goes somewhere, also for a unit that stands at its objective', () => {
    expect(distance(end(at(LEIA, 18, 20.03)), { x: 18, y: 20.03 })).toBeGreaterThan(0.7);
  });
});

describe('a draft of several pools', () => {
  const Z6 = { mini: 4, weapon: 'Z-6 Rotary Blaster' };
  const declared: Choice[] = [
    { kind: 'action', action: 'attack' },
    { kind: 'attack', target: 2, arms: [Z6] },
  ];
  const { state } = table({
    me: [at(REBELS, 5, 18, { upgrades: ['z-6-trooper'] }), at(HAN, 2, 2)],
    foe: [at(VADER, 15, 14), at(VEERS, 15, 22)],
  }).pick(0);

  test('gives the odds of those declared so far, with the weapons that each could hold', () => {
    const { prompt, pools } = legion.draft(state, declared);
    expect([prompt?.about, pools.map(({ dice }) => dice)]).toEqual([
      'split',
      [{ red: 0, black: 0, white: 6 }],
    ]);
    expect(pools[0]!.usable.map(({ minis }) => minis)).toEqual([[0, 1, 2, 3, 4], [4]]);
  });

  test('gives every pool at the roll', () => {
    const { stop, pools, attack } = legion.draft(state, [...declared, { kind: 'attack', target: 3 }]);
    expect([stop, attack]).toEqual(['chance', pools[0]]);
    // Four black dice hit or crit on four faces of eight, and Veers' red die blocks on three of six.
    expect(pools[1]).toMatchObject({ target: 3, dice: { black: 4 }, mean: expect.closeTo(1) });
    expect(pools[1]!.usable.map(({ minis }) => minis)).toEqual([[0, 1, 2, 3]]);
  });
});
