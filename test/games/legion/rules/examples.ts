import { describe, expect, test } from 'vitest';
import { baseGap, leaderGap, miniTouches } from '../../../../src/games/legion/geometry/index.ts';
import {
  at,
  B1,
  building,
  CLONES,
  CODY,
  command,
  crates,
  LEIA,
  LUKE,
  mud,
  OBI_WAN,
  REBELS,
  reserve,
  shoot,
  SMALL,
  SNOW,
  STORM,
  table,
  VEERS,
  WOOKIEES,
} from './table.ts';

const spots = (...points: [number, number][]) => points.map(([x, y]) => ({ x, y }));

describe('the worked examples of the rulebook', () => {
  test('priority goes to the card with fewer pips', () => {
    const game = command('assault', [at(LEIA, 5, 30)], [at(VEERS, 5, 5)], { against: 'ambush' });
    expect(game.state.priority).toBe(1);
    expect(game.rolls('priority')).toEqual([]);
  });

  test.each([
    ['blank', 1],
    ['surge', 1],
    ['block', 0],
  ])('with equal pips, a %s on the red die gives priority to seat %i', (face, seat) => {
    const hand = { hand: ['standing-orders'] };
    const game = table({
      at: 'command',
      me: [at(LEIA, 5, 30)],
      foe: [at(VEERS, 5, 5)],
      mine: hand,
      theirs: hand,
    });
    game.card('standing-orders').dice(face).card('standing-orders');
    expect(game.rolls('priority')).toEqual(['1 red']);
    expect(game.state.priority).toBe(seat);
  });

  test('8 units against 12 make a pass pool of 3', () => {
    const army = (count: number) => new Array(count).fill(reserve(REBELS));
    const game = table({ at: 'command', me: army(8), foe: army(12) });
    expect(game.state.sides.map(({ passes }) => passes)).toEqual([3, 0]);
  });

  test('courage 1 with 2 suppression fails to rally, panics, and then sheds 1', () => {
    const game = table({ me: [at(REBELS, 10, 18, { suppression: 2 })] })
      .dice('2blank')
      .pick(0);
    expect(game.rolls('rally')).toEqual(['2 white']);
    expect(game.events('action')).toEqual([]);
    expect(game.question).toMatchObject({ seat: 1, about: 'turn' });
    expect(game.unit(0)).toMatchObject({ suppression: 1, order: 'down' });
  });

  test('droids deploy with the speed 2 tool from their edge, and then move again', () => {
    const game = table({ me: [reserve(B1)] })
      .pick(0)
      .act('move');
    // From the edge: 2.2 mm of prong, 125 mm of tool and half a base come to 5.54 inches.
    expect(game.whyNotMove(18, 36 - 5.6)).toMatch(/does not reach/);
    game.to(18, 36 - 5.5).act('move');
    // On the table the tool lies between two bases: 152 mm, or 5.98 inches.
    expect(game.whyNotMove(18, 30.5 - 6)).toMatch(/does not reach/);
    game.to(18, 30.5 - 5.98);
    const { minis } = game.unit(0);
    expect(minis).toHaveLength(6);
    expect(minis[0]!.y).toBeCloseTo(24.52);
    for (const mini of minis) expect(baseGap('small', minis[0]!, 'small', mini)).toBeLessThanOrEqual(3);
  });

  test('swoop bikes cannot turn first, and make a full move, a partial one, or stop at a tower', () => {
    const bikes = (terrain = [building(30, 30, 2, 2)]) =>
      table({ me: [at('swoop-bike-riders', 5, 18)], terrain }).pick(0);
    const game = bikes().act('move');
    expect(game.whyNotMove(5, 12)).toMatch(/cannot turn/);
    game.to(5 + 219 / 25.4, 18).move(17, 18);
    expect(game.unit(0).minis.map(({ facing }) => facing)).toEqual([expect.closeTo(0), expect.closeTo(0)]);
    expect(game.unit(0).minis[0]!.x).toBeCloseTo(17);

    const stopped = bikes([building(12, 18, 2, 4, 9)])
      .act('compulsory')
      .choose({ kind: 'steer', bend: 0 });
    expect(stopped.unit(0).minis[0]!.x).toBeCloseTo(11 - 25 / 25.4, 1);
  });

  test('difficult terrain slows clones that start in it, and a Jedi who moves into it', () => {
    const terrain = [mud(10, 18, 4, 8)];
    const clones = table({ me: [at(CLONES, 11, 18)], terrain })
      .pick(0)
      .act('move');
    expect([clones.whyNotMove(15, 18), clones.whyNotMove(15.1, 18)]).toEqual([
      null,
      expect.stringMatching(/Difficult/),
    ]);
    const jedi = table({ me: [at(OBI_WAN, 5, 18)], terrain })
      .pick(0)
      .act('move');
    expect([jedi.whyNotMove(9, 18), jedi.whyNotMove(10, 18)]).toEqual([
      null,
      expect.stringMatching(/Difficult/),
    ]);
    expect(jedi.whyNotMove(5, 12.1)).toBeNull();
  });

  test('clones reach a roof only by a climb, at speed 1', () => {
    const game = table({ me: [at(CLONES, 7, 18)], terrain: [building(12, 18, 8, 8, 4)] })
      .pick(0)
      .act('move');
    expect(game.whyNotMove(10.5, 18)).toMatch(/height/);
    expect(game.whyNotMove(11.5, 18, { how: 'climb' })).toMatch(/does not reach/);
    game.to(10.5, 18, { how: 'climb' });
    expect(game.unit(0).minis.map(({ z }) => z)).toEqual([4, 4, 4, 4]);
  });

  test('clones move into melee, both units close up, and the touched leader stays put', () => {
    const game = table({ me: [at(CLONES, 10, 18)], foe: [at(B1, 15, 18)] })
      .pick(0)
      .move(15 - SMALL, 18);
    const [clones, droids] = [game.unit(0), game.unit(1)];
    expect(clones.minis.every((mini) => miniTouches(clones, mini, droids))).toBe(true);
    expect(droids.minis.every((mini) => miniTouches(droids, mini, clones))).toBe(true);
    expect(droids.minis[0]).toMatchObject({ x: 15, y: 18 });
    expect(game.seen(0).inMeleeWith).toEqual([1]);
  });

  test('troopers hide nobody from sight, but a building does', () => {
    const foe = [at(CLONES, 14, 10), at(CODY, 18, 10), at(OBI_WAN, 16, 24)];
    const game = table({ me: [at(B1, 5, 10)], foe, terrain: [building(13, 20.5, 4, 4)] })
      .pick(0)
      .act('attack');
    expect(game.offered).toEqual([1, 2]);
    expect(game.why({ kind: 'attack', target: 3 })).toMatch(/cannot see/);
  });

  test('any unit in range 3 and in sight of the droids’ leader may be the defender', () => {
    const foe = [at(CLONES, 14, 10), at(OBI_WAN, 5 + SMALL + 18, 16), at(CODY, 5, 35.4)];
    const game = table({ me: [at(B1, 5, 16)], foe })
      .pick(0)
      .act('attack');
    expect(game.offered).toEqual([1, 2]);
    expect(game.why({ kind: 'attack', target: 3 })).toMatch(/range 4, too far/);
  });

  test('of five droids, the one that sees nothing adds no rifle', () => {
    const droids = { id: B1, at: spots([5, 18], [5, 16.8], [6.2, 16.8], [6.2, 18], [5, 21.5]) };
    const game = shoot(droids, at(CLONES, 15, 17), '', { terrain: [building(7, 22, 2, 4)] });
    expect(game.rolls('attack')).toEqual(['4 white']);
  });

  test('the heavy weapon is left out of the first pool, and forms a second against another unit', () => {
    const game = table({
      me: [at(CLONES, 5, 18, { upgrades: ['z-6-clone-trooper'] })],
      foe: [at(B1, 15, 12), at(B1, 15, 26)],
    });
    const arms = [0, 1, 2, 3].map((mini) => ({ mini, weapon: 'DC-15A Blaster Carbine' }));
    game.pick(0).attack(1, '', { arms });
    expect([game.about, game.offered]).toEqual(['split', [2]]);
    expect(
      game.why({ kind: 'attack', target: 2, arms: [{ mini: 4, weapon: 'DC-15A Blaster Carbine' }] }),
    ).toMatch(/same pool/);
    game.fireAt(2);
    expect(game.rolls('attack')).toEqual(['4 black', '6 white']);
    expect(game.events('attack').map(({ target }) => target)).toEqual([1, 2]);
  });

  test('an aim rerolls the two blanks together, and the surges become hits', () => {
    const game = shoot(
      at(SNOW, 5, 18, { upgrades: ['snowtrooper'], aim: 1 }),
      at(REBELS, 15, 18),
      'crit hit surge 2blank surge blank',
    );
    expect([game.rolls('attack'), game.rolls('reroll')]).toEqual([['5 white'], ['2 white']]);
    expect(game.results).toEqual(['surges: 1+3']);
    expect(game.unit(0).aim).toBe(0);
  });

  describe('clones shoot seven droids, of whom three are near crates and one near a building', () => {
    const play = () => {
      const droids = {
        id: B1,
        upgrades: ['b1-battle-droid'],
        at: spots([18, 18], [18, 16.9], [18, 15.8], [18, 22], [21.5, 17.5], [18, 12], [19.2, 12]),
      };
      const terrain = [crates(16, 17, 1, 3.4), building(16, 22.6, 1.5, 2)];
      return shoot(at(CLONES, 5, 18), droids, 'crit 3hit  blank 2surge  block surge', { terrain });
    };

    test('they have heavy cover, and two surges cancel two of three hits', () => {
      const game = play();
      expect([game.cover, game.rolls('cover')]).toEqual([2, ['3 white']]);
      expect(game.results).toEqual(['surges: 1+3', 'cover: 1+1']);
    });

    test('they roll two white dice, of which the surge is wasted', () => {
      const game = play();
      expect(game.rolls('defense')).toEqual(['2 white']);
      expect(game.events('compared')).toMatchObject([{ blocks: 1 }]);
    });

    test('two results less one block is one wound', () => {
      const game = play();
      expect(game.events('compared')).toMatchObject([{ results: 2, wounds: 1 }]);
      expect(game.size(1)).toBe(6);
    });
  });

  test('three wounds defeat three of five clones', () => {
    expect(
      shoot(at(B1, 5, 18), at(CLONES, 15, 18, { upgrades: ['z-6-clone-trooper'] }), '3hit').size(1),
    ).toBe(2);
  });

  test('four wounds defeat one Wookiee and wound another, who must take the next', () => {
    const game = table({
      me: [at(B1, 5, 10), at(B1, 5, 24)],
      foe: [at(WOOKIEES, 15, 18, { order: 'down' })],
      manual: [1],
    });
    game.pick(0).attack(2, '4hit');
    expect(game.question.choices).toEqual([
      { kind: 'mini', mini: 2 },
      { kind: 'mini', mini: 1 },
    ]);
    game.choose({ kind: 'mini', mini: 1 });
    expect(game.unit(2).figures.map(({ wounds }) => wounds)).toEqual([0, 1]);
    game.no().pick(1).attack(2, 'hit');
    expect(game.unit(2).figures.map(({ wounds }) => wounds)).toEqual([0, 2]);
  });

  test('the full attack: five of six snowtroopers defeat two of five rebels behind crates', () => {
    const snow = {
      id: SNOW,
      upgrades: ['snowtrooper', 'flametrooper'],
      aim: 1,
      at: spots([5, 18], [5, 16.8], [6.2, 16.8], [6.2, 18], [3.8, 17], [5, 21.8]),
    };
    const foe = [at(REBELS, 20, 17, { upgrades: ['rebel-trooper'] }), at(LUKE, 11, 27)];
    const game = table({ me: [snow], foe, terrain: [crates(18, 17, 1, 7), building(7.5, 22.5, 3, 4)] })
      .pick(0)
      .act('attack');
    expect(game.offered).toEqual([1]);
    game.fireAt(1, 'crit hit surge 2blank  2surge  2blank surge block  block surge 2blank');
    expect(game.rolls('attack')).toEqual(['5 white']);
    expect([game.cover, game.rolls('cover'), game.rolls('defense')]).toEqual([1, ['4 white'], ['4 white']]);
    expect(game.results).toEqual(['surges: 1+4', 'cover: 1+3']);
    expect(game.events('compared')).toMatchObject([{ results: 4, blocks: 2, wounds: 2 }]);
    expect([game.size(1), game.unit(1).suppression]).toEqual([3, 1]);
  });

  test('droids on standby answer an action of clones in range 2 and in sight', () => {
    const game = table({ me: [at(B1, 5, 18)], foe: [at(CLONES, 16, 18)] })
      .pick(0)
      .act('standby')
      .no();
    expect(leaderGap(game.unit(0), game.unit(1))).toBeLessThan(12);
    game.pick(1).act('aim');
    expect([game.question.seat, game.about, game.actions, game.unit(1).aim]).toEqual([
      0,
      'standby',
      ['attack', 'move'],
      1,
    ]);
    game.attack(1, 'hit');
    expect([game.unit(0).standby, game.size(1), game.question.seat, game.about]).toEqual([0, 3, 1, 'action']);
  });

  test('a side without a commander promotes a trooper unit, or with none plays no more cards', () => {
    const game = table({
      at: 'end',
      me: [at(STORM, 5, 18), at(SNOW, 10, 18), at('at-st', 20, 18)],
      foe: [at(LEIA, 30, 4)],
      mine: { hand: ['ambush'] },
    });
    expect([game.about, game.offered]).toEqual(['promote', [0, 1]]);
    game.pick(1).card('ambush').pick(0);
    expect([game.unit(1).rank, game.side(0).pool]).toEqual(['commander', ['commander', 'heavy']]);

    const leaderless = table({
      at: 'end',
      me: [at('at-st', 20, 18)],
      foe: [at(LEIA, 30, 4)],
      mine: { hand: ['ambush'] },
      theirs: { hand: ['assault'] },
    });
    expect(leaderless.question).toMatchObject({ seat: 1, about: 'command' });
    expect(leaderless.card('assault').state.priority).toBe(1);
  });
});
