import { describe, expect, test } from 'vitest';
import { miniTouches } from '../../../../src/games/legion/geometry/index.ts';
import {
  at,
  B1,
  building,
  chasm,
  CHEWIE,
  CLONES,
  type Entry,
  HAN,
  type Layout,
  LEIA,
  LUKE,
  mud,
  REBELS,
  reserve,
  REX,
  shoot,
  SMALL,
  SNOW,
  STORM,
  table,
  VADER,
  wall,
  WEST,
  WOOKIEES,
} from './table.ts';

/** The longest straight moves of a small base, at speeds 1 to 3. */
const [SLOW, STEADY, FAST] = [4.01, 5.98, 7.95];
const moving = (unit: Entry, more: Partial<Layout> = {}) =>
  table({ me: [unit], ...more })
    .pick(0)
    .act('move');
const pivot = (x: number, y: number, facing: number) =>
  ({ kind: 'move', how: 'pivot', to: { x, y, facing } }) as const;
const engaged = (id: string, more = {}) =>
  table({ me: [at(id, 10, 18, more)], foe: [at(B1, 10 + SMALL, 18), at(B1, 20, 8)] }).pick(0);

describe('movement', () => {
  test('each refused spot says why', () => {
    const terrain = [chasm(5, 9, 2, 2), wall(1, 8, 1, 2)];
    const game = moving(at(LEIA, 3, 5), { me: [at(LEIA, 3, 5), at(HAN, 6, 5)], terrain });
    expect(game.whyNotMove(0.2, 5)).toMatch(/edge of the table/);
    expect(game.whyNotMove(6.5, 5)).toMatch(/overlap another miniature/);
    expect(game.whyNotMove(5, 9)).toMatch(/impassable/);
    expect(game.whyNotMove(1, 8)).toMatch(/barricade/);
    expect(game.whyNotMove(3, 5, { how: 'reverse' })).toMatch(/cannot reverse/);
    expect(game.why(pivot(3, 5, 1))).toMatch(/notched/);
    expect(game.whyNotMove(8.5, 5)).toBeNull();
  });

  test('a player may place the squad, in cohesion', () => {
    const game = moving(at(WOOKIEES, 10, 18));
    const squad = (far: number) => ({
      minis: [
        { x: 12, y: 18 },
        { x: 12, y: 20 },
        { x: 12 + SMALL + far, y: 18 },
      ],
    });
    expect(game.whyNotMove(12, 18, squad(3.1))).toMatch(/too far from the unit’s leader/);
    expect(game.whyNotMove(13, 18, squad(3))).toMatch(/must be the leader/);
    expect(game.to(12, 18, squad(3)).unit(0).minis).toMatchObject(squad(3).minis);
  });

  test('a squad upgrade widens cohesion to range 1', () => {
    const minis = [0, 1.1, 2.2, 3.3, 4.4, 5.5, 7, -1.1, -2.2].map((by) => ({ x: 12, y: 18 + by }));
    expect(
      moving(at(REBELS, 10, 18, { upgrades: ['rebel-trooper-squad'] })).whyNotMove(12, 18, { minis }),
    ).toBeNull();
  });

  test('a notched base pivots up to 90°, reverses at speed -1, and cannot climb', () => {
    const game = moving(at('at-st', 18, 18));
    expect([game.why(pivot(18, 18, 1.57)), game.why(pivot(18, 18, 1.6))]).toEqual([
      null,
      expect.stringMatching(/turn/),
    ]);
    const speedOne = (75 + 100 - 6) / 25.4;
    expect(
      [
        game.whyNotMove(18 - speedOne, 18, { how: 'reverse' }),
        game.whyNotMove(17.9 - speedOne, 18, { how: 'reverse' }),
      ].map(Boolean),
    ).toEqual([false, true]);
    expect(game.whyNotMove(20, 18, { how: 'climb' })).toMatch(/cannot climb/);
    expect(game.to(14, 18, { how: 'reverse' }).unit(0).minis[0]!.facing).toBeCloseTo(0);
  });

  test('a repulsor vehicle may stop on impassable terrain', () => {
    expect(
      moving(at('barc-speeder', 5, 18), { terrain: [chasm(10, 18, 5, 5)] }).whyNotMove(10, 18),
    ).toBeNull();
  });

  test('only a unit with a melee weapon may touch an enemy', () => {
    expect(
      moving(at('barc-speeder', 5, 18), { foe: [at(LEIA, 10, 18)] }).whyNotMove(10 - 48.5 / 25.4, 18),
    ).toMatch(/may not engage/);
  });
});

describe('melee', () => {
  test('an engaged unit attacks only its foe, with every miniature, and deals no suppression', () => {
    const game = table({
      me: [{ id: REBELS, at: [10, 8.8, 7.6].map((x) => ({ x, y: 18 })) }],
      foe: [at(B1, 10 + SMALL, 18), at(B1, 20, 8)],
    })
      .pick(0)
      .act('attack');
    expect(game.why({ kind: 'attack', target: 2 })).toMatch(/engaged unit cannot make ranged/);
    game.fireAt(1, 'hit');
    expect([game.rolls('attack'), game.rolls('cover'), game.unit(1).suppression]).toEqual([
      ['3 black'],
      [],
      0,
    ]);
    expect(game.unit(0).minis.every((mini) => miniTouches(game.unit(0), mini, game.unit(1)))).toBe(true);
  });

  test('a defender may place its own miniatures, its leader in contact', () => {
    const foe = [{ id: STORM, at: [18, 15].map((x) => ({ x, y: 18 })) }];
    const game = table({ me: [at(LEIA, 10, 18)], foe, manual: [1] })
      .pick(0)
      .move(15 - SMALL, 18);
    const leaderAt = (y: number) =>
      ({
        kind: 'arrange',
        minis: [
          { x: 15 - SMALL, y },
          { x: 15, y: 18 },
        ],
      }) as const;
    expect([game.question.seat, game.why(leaderAt(20))]).toEqual([1, 'The leader must touch the enemy.']);
    expect(game.choose(leaderAt(18 + SMALL)).unit(1).minis).toMatchObject(leaderAt(18 + SMALL).minis);
  });

  test('engaged units cannot be shot, but a vehicle in melee can be, and may drive off', () => {
    const game = table({ me: [at(STORM, 20, 26), at(SNOW, 10, 18)], foe: [at(REBELS, 10 + SMALL, 18)] }).pick(
      0,
    );
    expect(game.whyNot('attack')).toMatch(/No enemy/);
    const walker = {
      me: [at(STORM, 20, 26), at(VADER, 10, 18)],
      foe: [at('at-rt-rebels', 10 + 48.5 / 25.4, 18)],
    };
    expect(table(walker).pick(0).act('attack').offered).toEqual([2]);
    expect(
      table({ ...walker, priority: 1 })
        .pick(2)
        .act('move')
        .whyNotMove(19, 18),
    ).toBeNull();
  });

  test('withdrawing is at speed 1, and rules out attacking, standby and another melee', () => {
    const game = engaged(STORM).act('move');
    expect(game.whyNotMove(10 - SLOW - 0.1, 18)).toMatch(/does not reach/);
    game.to(10 - SLOW, 18);
    expect([game.whyNot('attack'), game.whyNot('standby')]).toEqual([
      expect.stringMatching(/withdraw/),
      expect.stringMatching(/withdraw/),
    ]);
    expect(game.act('move').whyNotMove(10, 18)).toMatch(/may not engage/);
    expect(engaged(STORM).attack(1).whyNot('move')).toMatch(/cannot attack and withdraw/);
  });

  test('a creature may withdraw and attack; an emplacement may pivot while engaged', () => {
    const touch = 38.5 / 25.4;
    const fight = (id: string) =>
      table({ me: [at(id, 10, 18, { facing: WEST, minis: 1 })], foe: [at(LEIA, 10 + touch, 18)] }).pick(0);
    expect(fight('tauntaun-riders').move(7, 18).no().offered).toEqual([1]);
    expect(
      fight('df-90-mortar-trooper')
        .act('move')
        .choose(pivot(10, 18, 0))
        .whyNot('attack'),
    ).toBeNull();
  });
});

describe('keywords of movement', () => {
  test('Agile and Tactical reward a standard move, but not a climb', () => {
    expect(
      moving(at(REBELS, 5, 18))
        .to(8, 18)
        .unit(0).dodge,
    ).toBe(1);
    expect(
      moving(at(REX, 5, 18))
        .to(8, 18)
        .move(10, 18)
        .unit(0).aim,
    ).toBe(2);
    expect(
      moving(at(REBELS, 5, 18))
        .to(8, 18, { how: 'climb' })
        .unit(0).dodge,
    ).toBe(0);
  });

  test('Charge gives a free melee attack, which is the unit’s one Attack action', () => {
    const game = moving(at(LUKE, 5, 18), { foe: [at(STORM, 10, 18), at(STORM, 10, 8)] }).to(10 - SMALL, 18);
    expect([game.about, game.offered]).toEqual(['attack', [1]]);
    game.fireAt(1);
    expect([game.actionsLeft, game.whyNot('attack')]).toEqual([1, expect.stringMatching(/already made/)]);
    expect(moving(at(LUKE, 5, 18), { foe: [at(STORM, 12, 18)] }).to(8, 18).about).toBe('action');
  });

  test('Steady gives a ranged attack after a move, and Relentless any attack', () => {
    const foe = [at(REBELS, 10, 18)];
    expect(moving(at(SNOW, 5, 18), { foe }).to(6, 18).about).toBe('attack');
    expect(moving(at(SNOW, 5, 18), { foe }).to(10 - SMALL, 18).about).toBe('action');
    expect(
      moving(at(VADER, 5, 18), { foe })
        .to(10 - SMALL, 18)
        .fireAt(1)
        .rolls('attack'),
    ).toEqual(['6 red']);
  });

  test('Unhindered and Scale ignore difficult terrain', () => {
    const slowed = (id: string) =>
      moving(at(id, 5, 18), { terrain: [mud(8, 18, 10, 10)] }).whyNotMove(5 + STEADY, 18) !== null;
    expect([STORM, 'arf-troopers', CHEWIE].map(slowed)).toEqual([true, false, false]);
  });

  test('Expert Climber and Scale climb height 2, and a Climbing Vehicle climbs', () => {
    const climbs = (unit: Entry) =>
      moving(unit, { terrain: [building(13, 18, 10, 12, 10)] }).whyNotMove(9.8, 18, { how: 'climb' }) ===
      null;
    const units = [
      at(STORM, 6, 18),
      at(STORM, 6, 18, { upgrades: ['grappling-hooks'] }),
      at(CHEWIE, 6, 18),
      at('at-rt-rebels', 6, 18),
    ];
    expect(units.map(climbs)).toEqual([false, true, true, true]);
  });

  test('Jump crosses or lands on height 1, and crosses impassable terrain; Weighed Down forbids it', () => {
    const jump = (terrain: Layout['terrain']) =>
      table({ me: [at(LUKE, 5, 18)], terrain })
        .pick(0)
        .act('jump');
    expect(
      jump([building(10, 18, 4, 12, 6)])
        .to(10.9, 18)
        .unit(0).minis[0]!.z,
    ).toBe(6);
    expect(jump([building(10, 18, 4, 12, 7)]).whyNotMove(10.9, 18)).toMatch(/height/);
    expect([8, 10.9].map((x) => jump([chasm(8, 18, 2, 30)]).whyNotMove(x, 18) === null)).toEqual([
      false,
      true,
    ]);
    const wings = (more = {}) => table({ me: [at('geonosian-warriors', 5, 18, more)] }).pick(0);
    expect(wings().act('jump').to(9, 18).actionsLeft).toBe(2);
    expect(jump([]).to(9, 18).whyNot('jump')).toMatch(/already made/);
    expect(wings({ carries: 'scanner' }).actions).not.toContain('jump');
  });

  test('Spur buys a speed for a suppression token', () => {
    const game = moving(at('range-troopers', 5, 18));
    expect(game.whyNotMove(5 + STEADY, 18)).not.toBeNull();
    expect(game.to(5 + STEADY, 18, { spur: true }).unit(0).suppression).toBe(1);
    expect(moving(at(STORM, 5, 18)).whyNotMove(6, 18, { spur: true })).toMatch(/Spur/);
  });

  test('Stationary only pivots, and Full Pivot turns right round', () => {
    const game = moving(at('1-4-fd-laser-cannon-team', 10, 18));
    expect(game.whyNotMove(11, 18)).toMatch(/Stationary/);
    expect(game.choose(pivot(10, 18, WEST)).unit(0).minis[0]!.facing).toBe(WEST);
  });

  test('Reposition pivots after a move or before it, but not both', () => {
    const game = moving(at('e-web-heavy-blaster-team', 10, 18))
      .to(12, 18)
      .choose(pivot(12, 18, 1.5));
    expect([game.unit(0).minis[0]!.facing, game.actionsLeft]).toEqual([1.5, 1]);
    expect(moving(at('e-web-heavy-blaster-team', 10, 18)).to(6, 18).about).toBe('action');
    expect(moving(at('at-rt-rebels', 10, 18)).whyNotMove(6, 18)).toMatch(/turn/);
  });

  test('Speeder makes one full compulsory move, first or last, and passes over low terrain', () => {
    const start = () =>
      table({ me: [at('barc-speeder', 5, 18)], terrain: [building(9, 18, 1, 10, 5)] }).pick(0);
    const last = start().act('aim');
    expect(last.actions).not.toContain('compulsory');
    last.act('dodge');
    expect([last.why({ kind: 'done' }), last.whyNotMove(12, 18)]).toEqual([
      'This move must be made.',
      expect.stringMatching(/full move/),
    ]);
    expect(last.choose({ kind: 'steer', bend: 0 }).unit(0).minis[0]!.x).toBeCloseTo(
      5 + (175 + 70 - 6) / 25.4,
    );
    expect(start().act('compulsory').choose({ kind: 'steer', bend: 0 }).act('aim').act('dodge').about).toBe(
      'turn',
    );
  });

  test('a compulsory move halts at the edge, and ends the unit’s actions', () => {
    const game = table({ me: [at('barc-speeder', 31, 18)] })
      .pick(0)
      .act('compulsory')
      .choose({ kind: 'steer', bend: 0 });
    expect(game.unit(0).minis[0]!.x).toBeCloseTo(36 - 35 / 25.4);
    expect(game.about).toBe('turn');
  });

  test('a speeder with an asset makes only one Move action of its own', () => {
    expect(
      moving(at('barc-speeder', 5, 18, { carries: 'scanner' }))
        .to(8, 18)
        .whyNot('move'),
    ).toMatch(/asset/);
  });

  test('Hover: Ground may reverse and go on standby, and blocks sight', () => {
    const game = table({ me: [at('saber-class-tank', 18, 18)] }).pick(0);
    expect(game.actions).toContain('standby');
    expect(game.act('move').whyNotMove(15, 18, { how: 'reverse' })).toBeNull();
    const behind = (id: string) =>
      table({ me: [at(LEIA, 8, 18), at(id, 15, 18)], foe: [at(VADER, 22, 18)] })
        .pick(0)
        .actions.includes('attack');
    expect(['saber-class-tank', 'at-st', 't-47-airspeeder'].map(behind)).toEqual([false, false, true]);
  });

  test('Immobilize takes a speed until the end of the unit’s activation', () => {
    const game = shoot(
      at('ig-100-magnaguard', 5, 18, { upgrades: ['electro-whip-magnaguard'] }),
      at(LUKE, 10, 18),
      'hit',
    ).no();
    expect(game.unit(1).immobilize).toBe(1);
    expect(
      game
        .pick(1)
        .act('move')
        .whyNotMove(10 + SLOW + 0.1, 18),
    ).toMatch(/does not reach/);
    expect(
      table({ me: [at(SNOW, 5, 18, { immobilize: 1 })] })
        .pick(0)
        .whyNot('move'),
    ).toMatch(/immobilized/);
    expect(
      table({ me: [at(SNOW, 5, 18, { immobilize: 1 })] })
        .pick(0)
        .no()
        .unit(0).immobilize,
    ).toBe(0);
  });

  test('Wheel Mode gives speed 3 and cover 2 for the loss of attacks and shields', () => {
    const game = table({ me: [at('droidekas', 5, 18)], foe: [at(REBELS, 20, 18)] })
      .pick(0)
      .yes();
    expect([game.seen(0).speed, game.whyNot('attack')]).toEqual([3, expect.stringMatching(/Wheel Mode/)]);
    game.no().pick(1).attack(0, 'hit');
    expect([game.cover, game.unit(0).shield, game.hurt(0), game.seen(0).speed]).toEqual([2, 4, 1, 2]);
  });

  test('Overrun attacks a unit that a move passed over, with the weapon added once', () => {
    const game = moving(at('swoop-bike-riders', 5, 18), { foe: [at(LEIA, 9, 18), at(HAN, 9, 25)] }).to(
      13,
      18,
    );
    expect(game.offered).toEqual([1]);
    game.fireAt(1, 'hit');
    expect([game.rolls('attack'), game.unit(1).suppression, game.whyNot('attack')]).toEqual([
      ['1 red, 2 white'],
      0,
      null,
    ]);
  });

  test('Burst of Speed gives speed 3 for a round, and then an immobilize token', () => {
    const game = table({ me: [at(VADER, 5, 18, { upgrades: ['burst-of-speed'] })] })
      .pick(0)
      .yes()
      .move(5 + FAST, 18)
      .nextRound();
    expect([game.unit(0).immobilize, game.seen(0).speed]).toEqual([1, 0]);
  });
});

describe('ways onto the table', () => {
  test('Prepared Position places a unit wholly in its territory, with a dodge token', () => {
    const game = table({
      at: 'setup',
      me: [reserve('rebel-veterans'), reserve(LEIA)],
      mine: { hand: ['ambush'] },
    });
    expect(game.whyNotMove(18, 27.2)).toMatch(/wholly inside/);
    game.to(18, 27.6);
    expect(game.unit(0).dodge).toBe(1);
    expect(Math.min(...game.unit(0).minis.map(({ y }) => y))).toBeGreaterThanOrEqual(27 + SMALL / 2);
  });

  test('a Stationary unit must take its prepared position', () => {
    expect(
      table({ at: 'setup', me: [reserve('1-4-fd-laser-cannon-team')] }).why({ kind: 'done' }),
    ).not.toBeNull();
  });

  test('Infiltrate places a unit in its territory, for no action', () => {
    const game = table({ me: [reserve('imperial-special-forces')] }).pick(0);
    expect(game.whyNotMove(18, 20)).toMatch(/territory/);
    expect(game.to(18, 28).actionsLeft).toBe(2);
  });

  test('Scout deploys at its own speed, for free and through difficult terrain', () => {
    const game = table({ me: [reserve('scout-troopers')], terrain: [mud(18, 32, 30, 8)] }).pick(0);
    expect(game.to(18, 36 - 7.5).actionsLeft).toBe(2);
  });

  test('Scouting Party gives Scout to troopers that lack it', () => {
    const game = table({
      at: 'setup',
      me: [REX, CLONES, CLONES, CLONES, 'arc-troopers', 'barc-speeder'].map((id) => reserve(id)),
    });
    expect(game.offered).toEqual([1, 2, 3]);
    game.pick(1, 3);
    expect([1, 2, 3].map((id) => game.keywords(id).includes('scout'))).toEqual([true, false, true]);
  });

  test('Transport orders its passenger in round 1, who deploys from its base', () => {
    const me = [
      reserve('tx-225-gavw-occupier-tank'),
      reserve(STORM),
      reserve(STORM, { upgrades: ['stormtrooper-squad'] }),
    ];
    const game = table({ at: 'setup', me }).dice('block');
    expect(game.offered).toEqual([1]);
    game.pick(1);
    expect(game.unit(1).order).toBe('up');
    game.draw('heavy').act('move').usual().no();
    expect([game.question.unit, game.whyNotMove(35, 35)]).toEqual([
      1,
      expect.stringMatching(/does not reach/),
    ]);
    expect(game.usual().unit(1)).toMatchObject({ order: 'up', minis: { length: 4 } });
  });

  test('Reinforcements moves at speed 1 as the first round ends', () => {
    const end = (round: number) => table({ at: 'end', round, me: [at('swoop-bike-riders', 5, 18)] });
    expect(end(1).whyNotMove(10, 18)).toMatch(/does not reach/);
    expect([end(1).about, end(2).state.round]).toEqual(['move', 3]);
  });
});
