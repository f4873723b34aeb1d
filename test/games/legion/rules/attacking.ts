import { describe, expect, test } from 'vitest';
import { asAlwaysRecorded, type EventRecord } from '../../../../src/games/legion/contract/events.ts';
import { legion } from '../../../../src/games/legion/game.ts';
import { lineAt, namesAt } from '../../../../src/games/legion/log.ts';
import {
  at,
  B1,
  building,
  CHEWIE,
  CLONES,
  CODY,
  crates,
  DOOKU,
  type Entry,
  GRIEVOUS,
  HAN,
  type Layout,
  LEIA,
  LUKE,
  OBI_WAN,
  REBELS,
  REX,
  shoot,
  SMALL,
  SNOW,
  STORM,
  type Table,
  table,
  VADER,
  VEERS,
  wall,
  WEST,
  WOOKIEES,
} from './table.ts';

const droids = (more = {}) => at(B1, 5, 18, more);
const far = (id: string, more = {}) => at(id, 20, 18, more);
const near = (id: string, more = {}) => at(id, 10, 18, more);
const touching = (id: string, more = {}) => at(id, 5 + SMALL, 18, more);
const LIGHT = { terrain: [crates(18, 18, 1, 12)] };
const HEAVY = { terrain: [wall(18, 18, 1, 12)] };
const aiming = (me: Entry, foe: Entry[], more: Partial<Layout> = {}) =>
  table({ me: [me], foe, ...more })
    .pick(0)
    .act('attack');

describe('an attack', () => {
  test('a weapon needs its range, its bearer, and one miniature to each', () => {
    const game = aiming(at(STORM, 5, 18, { upgrades: ['hh-12-stormtrooper'] }), [near(REBELS)]);
    const why = (...arms: [number, string][]) =>
      game.why({ kind: 'attack', target: 1, arms: arms.map(([mini, weapon]) => ({ mini, weapon })) });
    expect(why([4, 'HH-12 Rocket Launcher'])).toMatch(/too close/);
    expect(why([0, 'Bludgeon'])).toMatch(/only in melee/);
    expect(why([0, 'E-11 Blaster Rifle'], [0, 'E-11 Blaster Rifle'])).toMatch(/only once/);
    expect([why(), why([9, 'E-11 Blaster Rifle']), why([0, 'Stick'])]).toEqual([
      'An attack pool needs at least one weapon.',
      'The unit has no such miniature.',
      'The unit has no weapon of that name.',
    ]);
    const heavy = aiming(at(STORM, 5, 18, { upgrades: ['hh-12-stormtrooper'] }), [far(REBELS)]);
    expect(
      heavy.why({ kind: 'attack', target: 1, arms: [{ mini: 0, weapon: 'HH-12 Rocket Launcher' }] }),
    ).toMatch(/does not have/);
  });

  test('a second aim may reroll the same dice, and the player may pick any', () => {
    const game = shoot(droids({ aim: 2 }), far(REBELS), '6blank hit blank', { manual: [0] });
    expect(game.why({ kind: 'reroll', token: 'aim', dice: [0, 1, 2] })).toMatch(/1 to 2 dice/);
    expect(game.why({ kind: 'reroll', token: 'aim', dice: [1, 1] })).toMatch(/only once/);
    game
      .choose({ kind: 'reroll', token: 'aim', dice: [4, 5] })
      .dice('crit')
      .choose({ kind: 'reroll', token: 'aim', dice: [5] });
    expect(game.results).toEqual(['surges: 1+1']);
  });

  test('a surge is a blank without a chart, unless a token is spent; so too in defence', () => {
    expect(shoot(droids(), far(STORM), '2surge').results).toEqual(['surges: 0+0']);
    const game = shoot(droids({ surge: 1 }), far(STORM, { surge: 1 }), '2surge 2hit 2blank 2surge blank');
    expect([game.results, game.hurt(1), game.unit(0).surge, game.unit(1).surge]).toEqual([
      ['surges: 0+3'],
      2,
      0,
      0,
    ]);
  });

  test('a dodge cancels a hit, never a crit, and may be spent for nothing', () => {
    const game = shoot(droids(), far(STORM, { dodge: 3 }), 'crit 2hit');
    expect([game.results.at(-1), game.unit(1).dodge]).toEqual(['dodge: 1+0', 1]);
    expect(
      shoot(droids(), far(STORM, { dodge: 2 }), '', { manual: [1] })
        .count(2)
        .unit(1).dodge,
    ).toBe(0);
  });

  test('being suppressed improves cover by one, up to heavy', () => {
    expect(
      [{}, LIGHT, HEAVY].map((more) => shoot(droids(), far(STORM, { suppression: 1 }), '', more).cover),
    ).toEqual([1, 2, 2]);
  });

  test('barricades shelter neither creatures nor vehicles', () => {
    expect(
      ['e-web-heavy-blaster-team', 'dewback-rider', 'at-rt-rebels'].map(
        (id) => shoot(droids(), far(id), '', HEAVY).cover,
      ),
    ).toEqual([2, 0, 0]);
  });

  test('a shot suppresses if it rolled a hit, even one that is cancelled', () => {
    expect(shoot(droids(), far(STORM, { dodge: 1 }), 'hit').unit(1).suppression).toBe(1);
    expect(shoot(droids(), far(STORM), '').unit(1).suppression).toBe(0);
  });

  test('the log counts the wounds that a miniature takes, where a save has recorded them', () => {
    const lines = (log: readonly EventRecord[], { state }: Table) => {
      const names = namesAt(legion.scene(state, 'spectator').table, [{ name: 'Ana' }, { name: 'Bo' }]);
      return log.flatMap((event, index) => (event.type === 'mini' && lineAt(log, index, names)?.text) || []);
    };
    const wookiees = shoot(at(B1, 5, 18), at(WOOKIEES, 15, 18), '5crit');
    expect(lines(wookiees.log, wookiees)).toEqual([
      'Wookiee Warriors lose a miniature',
      'Wookiee Warriors take 2 wounds',
    ]);
    const leia = shoot(at(B1, 5, 18), at(LEIA, 15, 18, { wounds: 3 }), 'crit');
    expect(lines(leia.log, leia)).toEqual(['Leia Organa takes 1 wound']);
    const older: EventRecord = { type: 'mini', unit: 1, mini: 0, change: 'wounded' };
    expect(leia.events('mini').map(asAlwaysRecorded)).toEqual([older]);
    expect(lines([older], leia)).toEqual(['Leia Organa is wounded']);
  });

  test('wounds are limited to the miniatures in sight', () => {
    const hidden = { id: STORM, at: [{ x: 20, y: 14 }, ...[17, 18.2, 19.4].map((y) => ({ x: 20, y }))] };
    expect(shoot(droids(), hidden, '6crit', { terrain: [building(18, 19, 1, 7)] }).size(1)).toBe(3);
  });

  test('the leader falls last, and by default the rank and file before a heavy weapon', () => {
    const game = shoot(droids(), far(STORM, { upgrades: ['dlt-19-stormtrooper'] }), '3crit');
    expect(game.unit(1).figures.map(({ from }) => from)).toEqual([-1, 0]);
    expect(shoot(droids(), far(STORM), 'crit', { manual: [1] }).why({ kind: 'mini', mini: 0 })).toMatch(
      /leader last/,
    );
  });

  test('backup cancels two hits on a commander near a steady Corps leader, beyond range 2', () => {
    const wounds = (x: number, ally: Entry) => shoot(at(B1, x, 18), [far(VEERS), ally], 'crit 3hit').hurt(1);
    expect(wounds(5, at(STORM, 24, 18))).toBe(2);
    expect([
      wounds(8, at(STORM, 24, 18)),
      wounds(5, at(STORM, 24.2, 18)),
      wounds(5, at(STORM, 24, 18, { suppression: 1 })),
    ]).toEqual([4, 4, 4]);
    expect(wounds(5, at('scout-troopers', 24, 18))).toBe(4);
  });

  test('Retinue, Entourage and Guardian give backup without being Corps; a guardian gets none', () => {
    const hits = (leader: string, ally: string) =>
      shoot(droids(), [far(leader), at(ally, 23, 18)], '2hit').results.at(-1);
    expect([
      hits(DOOKU, 'ig-100-magnaguard'),
      hits('director-orson-krennic', 'imperial-death-troopers'),
      hits(LEIA, CHEWIE),
    ]).toEqual(new Array(3).fill('armor: 0+0'));
    expect(hits(OBI_WAN, CLONES)).toBe('surges: 0+2');
  });

  test('a clone spends one token of another clone unit in range 2; an ally, one of an Exemplar’s', () => {
    const game = shoot([at(CLONES, 5, 18), at(CLONES, 5, 28, { aim: 2 })], far(B1));
    expect([game.rolls('reroll').length, game.unit(1).aim]).toEqual([1, 1]);
    expect(shoot(droids(), [far(REBELS), at(LEIA, 25, 25, { dodge: 2 })], '3hit').results.at(-1)).toBe(
      'dodge: 0+2',
    );
    expect(
      shoot(droids(), [far('pyke-syndicate-foot-soldiers'), at(LEIA, 25, 25, { dodge: 2 })], '3hit').unit(2)
        .dodge,
    ).toBe(2);
  });

  test('one miniature throws a grenade', () => {
    const game = shoot(at(STORM, 5, 18, { upgrades: ['fragmentation-grenades'] }), near(REBELS), '2surge');
    expect([game.rolls('attack'), game.results[0]]).toEqual([['1 red, 3 white'], 'surges: 2+0']);
  });
});

describe('keywords of the attacker', () => {
  test('Advanced Targeting gives an aim against its kind', () => {
    expect(
      [REBELS, 'at-rt-rebels'].map(
        (id) => shoot(at('range-troopers', 5, 18), far(id)).rolls('reroll').length,
      ),
    ).toEqual([1, 0]);
  });

  test('Arsenal adds several weapons, and Fixed ones need their arc', () => {
    const walker = (facing: number) =>
      at('at-st', 5, 18, {
        facing,
        upgrades: ['88i-twin-light-blaster', 'dw-3-concussion-grenade-launcher'],
      });
    expect(shoot(walker(0), at(REBELS, 15, 18)).events('attack')[0]!.weapons).toHaveLength(2);
    expect(table({ me: [walker(WEST)], foe: [at(REBELS, 15, 18)] }).pick(0).actions).not.toContain('attack');
  });

  test('Barrage makes two attacks if Arsenal is not used; Cycle readies a shell after an idle activation', () => {
    const tank = () =>
      aiming(at('aat-battle-tank', 5, 18, { upgrades: ['high-energy-shells'] }), [far(VADER)]);
    const game = tank()
      .fireAt(1, '', { arms: [{ mini: 0, weapon: 'High-Energy Shells' }] })
      .attack(1);
    expect(game.events('attack').map(({ weapons }) => weapons)).toEqual([
      ['High-Energy Shells'],
      ['Artillery Cannon'],
    ]);
    expect(game.seen(0).upgrades[0]!.turned).toBe(true);
    expect(game.nextRound().nextRound().seen(0).upgrades[0]!.turned).toBe(false);
    expect(tank().fireAt(1).whyNot('attack')).toMatch(/already made/);
  });

  test('a saboteur’s charge gives the other weapons Assault 1', () => {
    const charge = (upgrades: string[]) =>
      shoot(at('rebel-commandos', 5, 18, { upgrades }), near(VADER)).events('attack')[0]!.dice;
    expect(charge([]).black).toBe(4);
    expect(charge(['proton-charge-saboteur']).red).toBeGreaterThanOrEqual(4);
  });

  test('Beam runs on to two more units, each in range 1 of the last, beyond its own range', () => {
    const foe = [at(LEIA, 30, 18), at(HAN, 34, 22), at(LUKE, 34, 28), at(CHEWIE, 34, 34)];
    const game = aiming(
      at('infantry-support-platform', 5, 18, { upgrades: ['twin-beam-cannons'] }),
      foe,
    ).fireAt(1);
    expect(game.offered).toEqual([2]);
    game.fireAt(2, '', { via: 'beam' }).fireAt(3, '', { via: 'beam' });
    expect(game.rolls('attack')).toEqual(new Array(3).fill('2 red, 2 white'));
  });

  test('Gunslinger fires the same weapon at a second unit, once', () => {
    const game = aiming(at(HAN, 5, 18), [near(STORM), at(STORM, 10, 10), at(STORM, 10, 26)])
      .fireAt(1)
      .fireAt(2, '', { via: 'gunslinger' });
    expect(game.rolls('attack')).toEqual(['2 red', '2 red']);
  });

  test('Blast ignores cover, but not that of a unit immune to it; Spray fires at every miniature', () => {
    const flames = at(SNOW, 15, 18, { upgrades: ['flametrooper'] });
    const game = shoot(flames, far(B1), '', HEAVY);
    expect([game.cover, game.rolls('attack')]).toEqual([0, ['6 black, 4 white']]);
    const launcher = at('at-st', 10, 18, { upgrades: ['dw-3-concussion-grenade-launcher'] });
    expect([
      shoot(launcher, far('barc-speeder')).cover,
      shoot(launcher, far('t-47-airspeeder')).cover,
    ]).toEqual([0, 1]);
  });

  test('Sharpshooter lowers cover after the cap; Death From Above ignores it from higher ground', () => {
    expect(shoot(at(VEERS, 5, 18), far(REBELS, { suppression: 1 }), '', HEAVY).cover).toBe(1);
    const above = (terrain: Layout['terrain'] = []) =>
      shoot(at('geonosian-warriors', 10, 18), far(REBELS, { suppression: 1 }), '', { terrain }).cover;
    expect([above(), above([building(10, 18, 2, 8)])]).toEqual([1, 0]);
  });

  test('Critical turns surges into crits; Jedi Hunter all of them, against a Force user', () => {
    expect(shoot(at(OBI_WAN, 5, 18), touching(LEIA), '3surge').results[0]).toBe('surges: 2+0');
    expect([LUKE, LEIA].map((id) => shoot(at(GRIEVOUS, 5, 18), touching(id), '3surge').results[0])).toEqual([
      'surges: 3+0',
      'surges: 1+0',
    ]);
  });

  test('Cumbersome downgrades its dice after a move', () => {
    const team = () =>
      table({ me: [at(STORM, 5, 18, { upgrades: ['hh-12-stormtrooper'] })], foe: [at(REBELS, 28, 18)] }).pick(
        0,
      );
    expect([team().attack(1).rolls('attack'), team().move(6, 18).attack(1).rolls('attack')]).toEqual([
      ['3 black'],
      ['3 white'],
    ]);
  });

  test('Impact and Weak Point turn hits into crits against Armor, which cancels hits', () => {
    const rockets = at(STORM, 5, 18, { upgrades: ['dlt-19-stormtrooper'] });
    expect(shoot(rockets, far('at-rt-rebels'), '5hit').results).toEqual([
      'surges: 0+5',
      'impact: 1+4',
      'armor: 1+2',
    ]);
    expect(
      [0, WEST].map((facing) => shoot(rockets, far('at-st', { facing }), '5hit').results.at(-1)),
    ).toEqual(['armor: 2+0', 'armor: 1+0']);
    expect(shoot(rockets, far(LEIA), '5hit').results).toEqual(['surges: 0+5']);
  });

  test('Pierce cancels blocks; Impervious takes one from it, and immunity all', () => {
    const wounds = (id: string) => shoot(at(HAN, 5, 18), near(id), '2hit 2block').hurt(1);
    expect([STORM, 'arc-troopers', LUKE, 'ig-100-magnaguard'].map(wounds)).toEqual([2, 1, 0, 2]);
    expect(shoot(at(VADER, 5, 18), touching('ig-100-magnaguard'), '2hit 4blank 2block').hurt(1)).toBe(0);
  });

  test('Makashi Mastery trades 1 Pierce to get past immunity', () => {
    expect(shoot(at(DOOKU, 5, 18), touching(LUKE), '3hit 2blank 3block').hurt(1)).toBe(1);
  });

  test('Lethal spends an aim on Pierce', () => {
    const game = shoot(at(CODY, 5, 18, { aim: 1 }), far(STORM), '2hit 2blank 2block');
    expect([game.rolls('reroll'), game.hurt(1), game.unit(0).aim]).toEqual([[], 1, 0]);
  });

  test('Duelist gains Pierce by an aim, and immunity to it by a dodge', () => {
    expect(shoot(at(WOOKIEES, 5, 18, { aim: 1 }), touching(STORM), '6blank 2hit 2block').hurt(1)).toBe(1);
    expect(
      [0, 1].map((dodge) =>
        shoot(at(VADER, 5, 18), touching(WOOKIEES, { dodge }), '2crit 4blank 2block').hurt(1),
      ),
    ).toEqual([2, 0]);
  });

  test('Long Shot spends an aim for one more band', () => {
    const luke = (aim: number) => table({ me: [at(LUKE, 5, 18, { aim })], foe: [far(STORM)] }).pick(0);
    expect(luke(0).actions).not.toContain('attack');
    const game = luke(1).attack(1);
    expect([game.unit(0).aim, game.rolls('reroll')]).toEqual([0, []]);
  });

  test('Precise rerolls more dice; Marksman improves them in place of rerolling', () => {
    expect(shoot(at(STORM, 5, 18, { aim: 1 }), far(REBELS)).rolls('reroll')).toEqual(['3 white']);
    const game = shoot(at('imperial-special-forces', 5, 18, { aim: 2 }), far(STORM), '', { manual: [0] })
      .no()
      .option('hit')
      .option('crit');
    expect([game.results.at(-1), game.unit(0).aim]).toEqual(['marksman: 1+0', 0]);
  });

  test('Observe leaves tokens that each reroll one die', () => {
    const game = table({ me: [at(CODY, 5, 18)], foe: [far(STORM)] })
      .pick(0)
      .act('observe');
    expect([game.unit(1).observation, game.actionsLeft]).toEqual([2, 2]);
    expect([game.attack(1).rolls('reroll'), game.unit(1).observation]).toEqual([['1 red', '1 red'], 0]);
  });

  test('Ram makes crits after a full move', () => {
    const ram = (from: number) =>
      table({ me: [at('tauntaun-riders', from, 18, { minis: 1 })], foe: [far(LEIA)] })
        .pick(0)
        .move(20 - 38.5 / 25.4, 18)
        .no()
        .fireAt(1)
        .results.at(-1);
    expect([ram(20 - (38.5 + 219) / 25.4), ram(15)]).toEqual(['impact: 1+0', 'surges: 0+0']);
  });

  describe('a sniper team', () => {
    const team = (more = {}) =>
      table({
        me: [at('scout-troopers-strike-team', 5, 18, { upgrades: ['dlt-19x-sniper'], ...more })],
        foe: [at(STORM, 30, 18, { dodge: 1 })],
      })
        .pick(0)
        .no();

    test('is led by its gunner, and upgrades its dice unless it has moved', () => {
      expect(team().unit(0).figures[0]!.from).toBe(0);
      const [still, moved] = [team().attack(1), team().move(6, 18).attack(1)].map(
        (game) => game.events('attack')[0]!.dice,
      );
      expect(still).toEqual({ red: moved!.red + moved!.black, black: moved!.white, white: 0 });
    });

    test('may trade a crit for a wound that allows no defence', () => {
      const game = team().attack(1, 'crit').yes();
      expect([game.hurt(1), game.rolls('defense'), game.unit(1).suppression]).toEqual([1, [], 1]);
    });

    test('High Velocity allows no dodge, and Overwhelm suppresses again after an aim', () => {
      const game = team({ aim: 1 }).attack(1, 'hit');
      expect([game.hurt(1), game.unit(1).dodge, game.unit(1).suppression]).toEqual([1, 1, 2]);
    });
  });

  test('Suppressive adds a token; Scatter lets the attacker re-place the squad', () => {
    const game = shoot(at(DOOKU, 5, 18), near(WOOKIEES), 'hit 5blank');
    expect([game.unit(1).suppression, game.about, game.question.seat]).toEqual([2, 'arrange', 0]);
    const minis = [10, 12, 14].map((x) => ({ x, y: 18 }));
    expect(game.why({ kind: 'arrange', minis: minis.toReversed() })).toMatch(/must be the leader/);
    expect(game.choose({ kind: 'arrange', minis }).unit(1).minis).toMatchObject(minis);
  });

  test('Ion burns shields, and can cost a wounded droid an action', () => {
    const game = shoot(
      at(REBELS, 5, 18, { upgrades: ['mpl-57-ion-trooper'] }),
      far('droidekas', { shield: 2 }),
      '3crit',
    );
    expect([game.unit(1).shield, game.hurt(1), game.unit(1).ion]).toEqual([0, 2, 1]);
    expect(game.no().pick(1).no().actionsLeft).toBe(1);
    expect(game.no().unit(1).ion).toBe(0);
    expect(
      shoot(at(REBELS, 5, 18, { upgrades: ['mpl-57-ion-trooper'] }), far(LEIA), 'crit').unit(1).ion,
    ).toBe(0);
  });

  test('Poison wounds living troopers as their activation ends', () => {
    const poison = (id: string) =>
      shoot(droids({ upgrades: ['radiation-cannon-b1-battle-droid'] }), at(id, 15, 18), 'hit')
        .no()
        .pick(1)
        .no()
        .hurt(1);
    expect([poison(LEIA), poison('t-series-tactical-droid')]).toEqual([2, 1]);
  });

  test('Tow Cable pivots and immobilizes a wounded vehicle', () => {
    const game = shoot(
      at('t-47-airspeeder', 10, 18, { facing: WEST, upgrades: ['mo-dk-power-harpoon'] }),
      far('at-st'),
      'crit',
    );
    expect(game.question.seat).toBe(0);
    game.choose({ kind: 'move', how: 'pivot', to: { x: 20, y: 18, facing: 1.5 } });
    expect(game.unit(1)).toMatchObject({ immobilize: 1, minis: [{ facing: 1.5 }] });
  });

  test('Versatile shoots out of a melee', () => {
    expect(aiming(at(GRIEVOUS, 5, 18), [touching(LEIA), at(HAN, 5, 26)]).offered).toEqual([1, 2]);
  });

  test('Saber Throw has half the dice, rounded up, with the keywords', () => {
    const game = shoot(at(VADER, 5, 18, { upgrades: ['saber-throw'] }), at(STORM, 15, 18), '3hit 3block');
    expect([game.rolls('attack'), game.hurt(1)]).toEqual([['3 red'], 3]);
  });
});

describe('keywords of the defender', () => {
  test('Block makes surges block after a dodge; Nimble gives the dodge back', () => {
    expect(
      [0, 1].map((dodge) => shoot(droids(), far(LUKE, { dodge }), '2crit 4blank 2surge').hurt(1)),
    ).toEqual([2, 0]);
    expect([REBELS, STORM].map((id) => shoot(droids(), far(id, { dodge: 2 }), '2hit').unit(1).dodge)).toEqual(
      [1, 0],
    );
  });

  test('Cover adds cover; Low Profile swaps a cover die for a block; Unconcerned has none', () => {
    expect(shoot(droids(), far('barc-speeder')).cover).toBe(1);
    const game = shoot(droids(), far('scout-troopers'), '3hit', LIGHT);
    expect([game.rolls('cover'), game.results.at(-1)]).toEqual([['2 white'], 'cover: 0+2']);
    expect(shoot(droids(), far('aqua-droids'), '', LIGHT).cover).toBe(0);
  });

  test('Danger Sense rolls a die for each suppression token, and may keep them; Outmaneuver dodges crits', () => {
    const pykes = (more = {}) => far('pyke-syndicate-foot-soldiers', more);
    expect(shoot(droids(), pykes({ suppression: 3 }), 'crit').rolls('defense')).toEqual(['3 white']);
    expect(
      table({ me: [pykes({ suppression: 3 })], manual: [0] })
        .dice('3block')
        .pick(0)
        .count(2)
        .unit(0).suppression,
    ).toBe(2);
    expect(shoot(droids(), pykes({ dodge: 1 }), 'crit').hurt(1)).toBe(0);
  });

  test('Deflect blocks with surges and wounds a shooter once; not in melee, nor an immune one', () => {
    const game = shoot(droids(), far(VADER), '3hit 3blank 2surge blank');
    expect([game.hurt(0), game.hurt(1)]).toEqual([1, 1]);
    const melee = shoot(droids(), touching(VADER), '3hit 3blank 2surge blank');
    expect([melee.hurt(0), melee.hurt(1)]).toEqual([0, 3]);
    const immune = table({ me: [at('droidekas', 5, 18)], foe: [far(VADER)] })
      .pick(0)
      .no()
      .attack(1, 'hit 5blank surge');
    expect([immune.hurt(0), immune.hurt(1)]).toEqual([0, 0]);
  });

  test('an attack goes on after Deflect defeats the attacker', () => {
    const game = shoot([droids({ minis: 2, wounds: 1 }), at(B1, 5, 30)], far(VADER), 'hit surge');
    expect([game.size(0), game.about]).toEqual([0, 'turn']);
    const last = shoot([at(VEERS, 5, 18, { wounds: 4 }), at(STORM, 5, 30)], far(VADER), '3hit surge');
    expect([last.size(0), last.hurt(2)]).toEqual([0, 2]);
  });

  test('Uncanny Luck rerolls up to X dice; Soresu Mastery all of them', () => {
    const han = shoot(droids(), far(HAN), '4hit 2blank 4blank 3block');
    expect([han.rolls('reroll'), han.hurt(1)]).toEqual([['3 white'], 1]);
    const jedi = shoot(droids(), far(OBI_WAN), '4hit 2blank block 3blank 3block');
    expect([jedi.rolls('reroll'), jedi.hurt(1)]).toEqual([['4 red'], 1]);
  });

  test('shields cancel any results, until Generator or Recharge restores them', () => {
    const game = shoot(droids(), far('droidekas'), 'crit 2hit');
    expect([game.hurt(1), game.unit(1).shield, game.nextRound().unit(1).shield]).toEqual([0, 1, 2]);
    expect(
      table({ me: [far('clone-commandos', { shield: 0 })] })
        .pick(0)
        .act('recover')
        .unit(0).shield,
    ).toBe(1);
  });

  test('Guardian takes hits, a suppression token and a wound for each blank; Pierce cancels its blocks', () => {
    const guarded = (me: Entry, dice: string, more = {}) =>
      shoot(me, [at(STORM, 15, 18), at(CHEWIE, 19, 18, more)], dice);
    const game = guarded(droids(), 'crit 4hit blank block 2blank').pick(2);
    expect([game.rolls('guardian'), game.hurt(2), game.unit(2).suppression]).toEqual([['3 white'], 2, 1]);
    expect([game.hurt(1), game.unit(1).suppression]).toEqual([2, 1]);
    const pierced = guarded(at(HAN, 5, 18), 'crit hit block block').pick(2);
    expect([pierced.hurt(2), pierced.hurt(1)]).toEqual([1, 1]);
    expect(guarded(droids(), '2hit', { suppression: 2 }).hurt(1)).toBe(2);
  });

  test('a guardian of one rank guards no other; Soresu Mastery rerolls for a dodge; Protector takes crits', () => {
    const asks = (id: string) =>
      shoot(at(REBELS, 10, 18), [far(id), at('ig-100-magnaguard', 25, 18)], 'hit').about;
    expect([asks(DOOKU), asks(B1)]).toEqual(['guard', 'action']);
    const game = shoot(
      droids(),
      [far(CLONES), at(OBI_WAN, 25, 24, { dodge: 1, upgrades: ['protector'] })],
      '2crit 4blank 2blank 2block',
    ).pick(2);
    expect([game.hurt(1), game.hurt(2), game.unit(2).dodge, game.seen(2).upgrades[0]!.turned]).toEqual([
      0,
      0,
      0,
      true,
    ]);
    expect(game.nextRound().seen(2).upgrades[0]!.turned).toBe(false);
  });

  test('Immune: Melee is shot at from contact, and range 1 weapons cannot touch it', () => {
    const game = shoot(
      at(REX, 5, 18, { upgrades: ['impact-grenades'] }),
      at('t-47-airspeeder', 5 + 63.5 / 25.4, 18),
    );
    expect(game.events('attack')).toMatchObject([{ kind: 'ranged', weapons: ['DC-17 Hand Blasters'] }]);
    expect(
      table({ me: [at('b2-super-battle-droids', 5, 18)], foe: [near('t-47-airspeeder')] })
        .pick(0)
        .act('attack')
        .why({ kind: 'attack', target: 1, arms: [{ mini: 0, weapon: 'Wrist Rockets' }] }),
    ).toMatch(/immune/);
  });

  test('Incognito cannot be attacked beyond range 1, until it has fought', () => {
    const team = (x: number) => at('scout-troopers-strike-team', x, 18, { upgrades: ['dlt-19x-sniper'] });
    expect(aiming(droids(), [team(15), at(VEERS, 15, 28)]).why({ kind: 'attack', target: 1 })).toMatch(
      /Incognito/,
    );
    expect(shoot(droids(), team(10)).unit(1).tags).toEqual(['unmasked']);
    expect(
      table({ me: [team(20)], foe: [droids()] })
        .pick(0)
        .no()
        .attack(1)
        .no()
        .pick(1).actions,
    ).toContain('attack');
  });

  test('Enrage sheds suppression and gives Charge', () => {
    const game = shoot(droids(), near(CHEWIE, { wounds: 3, suppression: 1 }), 'crit').no();
    expect([game.unit(1).suppression, game.seen(1).courage]).toEqual([0, null]);
    expect(game.pick(1).move(5 + SMALL, 18).about).toBe('attack');
  });

  test('Complete the Mission helps near its token', () => {
    const game = table({
      at: 'setup',
      me: [at('clone-commandos', 10, 18, { shield: 0 })],
      foe: [at('b2-super-battle-droids', 15, 18)],
    });
    expect(game.why({ kind: 'place', at: { x: 12, y: 30 } })).toMatch(/contested/);
    game
      .dice('block')
      .place(12, 18)
      .draw('support')
      .attack(1, '3surge')
      .no()
      .draw('corps')
      .attack(0, '2crit 2blank 2surge');
    expect([game.results[0], game.hurt(0)]).toEqual(['surges: 2+0', 0]);
  });
});
