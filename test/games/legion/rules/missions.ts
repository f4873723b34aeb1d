import { describe, expect, test } from 'vitest';
import {
  at,
  B1,
  CLONES,
  type Entry,
  HAN,
  type Layout,
  LEIA,
  LUKE,
  REBELS,
  reserve,
  shoot,
  SNOW,
  STORM,
  type Table,
  table,
  VADER,
  VEERS,
} from './table.ts';

// Seat 0 is blue, on the south edge, where y is 36.

const HOME = at(LEIA, 1, 35);
const AWAY = at(VEERS, 35, 1);
/** The End Phase of round 2, with a commander on each side that is far from everything. */
const ending = (more: Partial<Layout>, me: Entry[], foe: Entry[] = []) =>
  table({ at: 'end', round: 2, ...more, me: [...me, HOME], foe: [...foe, AWAY] });
const setUp = (more: Partial<Layout>, me: Entry[], foe: Entry[] = [reserve(VEERS)]) =>
  table({ at: 'setup', ...more, me, foe });
const markers = (game: Table, kind: string) => game.state.markers.filter((marker) => marker.kind === kind);
const action = (game: Table, name: string) => game.actions.find((id) => id.startsWith(name))!;
const until = (game: Table, unit: number) =>
  game.idleUntil(({ about, question }) => about === 'action' && question.unit === unit);

describe('objectives', () => {
  const POCKET = { objective: 'close-the-pocket' };

  test('a leader contests within half range, unless panicked or Incognito; more units secure', () => {
    const edge = 18 + 1 + 3 + 13.5 / 25.4;
    expect([edge, edge + 0.05].map((x) => ending(POCKET, [at(HAN, x, 18)]).scores[0])).toEqual([2, 0]);
    expect(ending(POCKET, [at(HAN, 20, 18, { suppression: 4 })]).scores).toEqual([0, 0]);
    expect(ending(POCKET, [at('rebel-commandos-strike-team', 20, 18)]).scores).toEqual([0, 0]);
    expect(ending(POCKET, [at(HAN, 20, 18)], [at(VADER, 16, 18)]).scores).toEqual([0, 0]);
    expect(
      ending(POCKET, [at(HAN, 20, 18), at(LUKE, 18, 21)], [at(VADER, 16, 18), at(STORM, 8, 18)]).scores,
    ).toEqual([2, 1]);
  });

  test('nothing scores in round 1', () => {
    expect(ending({ ...POCKET, round: 1 }, [at(HAN, 20, 18)]).scores).toEqual([0, 0]);
  });

  test('Breakthrough: 1 for each of one’s own that no enemy contests, 2 for each of the enemy’s secured', () => {
    expect(ending({ objective: 'breakthrough', mode: 'standard' }, [at(HAN, 48, 9)]).scores).toEqual([4, 1]);
  });

  test('Recover the Research counts the labs contested', () => {
    const labs = [
      at(HAN, 12, 15),
      at(LUKE, 30, 15),
      at(REBELS, 57, 12),
      at(REBELS, 21, 24),
      at(REBELS, 45, 24),
    ];
    const points = (count: number) =>
      ending({ objective: 'recover-the-research', mode: 'standard' }, labs.slice(0, count), [
        at(VADER, 12, 9),
      ]).scores[0];
    expect([1, 2, 3, 4, 5].map(points)).toEqual([0, 1, 2, 3, 3]);
  });

  test('Bunker Assault wears down enemy bunkers, twice as fast with a character, and pays 3 for each', () => {
    const game = ending({ objective: 'bunker-assault' }, [
      at(HAN, 6, 15),
      at(REBELS, 27, 12),
      at(LUKE, 9, 24),
    ]);
    expect([markers(game, 'objective').map(({ count }) => count), game.scores]).toEqual([
      [2, 1, 0, 0],
      [3, 0],
    ]);
    game.nextRound();
    expect([
      markers(game, 'objective').map(({ count }) => count),
      game.scores,
      game.state.pois.length,
    ]).toEqual([[2, 0, 0], [3 + 3 + 2, 0], 3]);
  });

  test('Intercept Signals: the opponent picks intel from three, which scores a tower without securing it', () => {
    const game = setUp(
      { objective: 'intercept-signals' },
      [LEIA, HAN, LUKE, REBELS].map((id) => reserve(id)),
    ).pick(0, 1, 3);
    expect([game.question.seat, game.offered]).toEqual([1, [0, 1, 3]]);
    expect(game.pick(1, 3).state.units.map(({ tags }) => tags)).toEqual([
      [],
      ['intel'],
      [],
      ['intel'],
      ['intel'],
    ]);
    const contested = (tags: Entry['tags']) =>
      ending(
        { objective: 'intercept-signals' },
        [at(HAN, 9, 18, { tags }), at(LUKE, 15, 30)],
        [at(VADER, 3, 18)],
      ).scores;
    expect([contested([]), contested(['intel'])]).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  test('Intercept Signals: a unit at a secured tower may gain intel, but only two hold it', () => {
    const game = ending({ objective: 'intercept-signals' }, [
      at(HAN, 9, 18),
      at(LUKE, 15, 12, { tags: ['intel'] }),
      at(REBELS, 20, 18, { tags: ['intel'] }),
    ]);
    expect(game.pick(0).offered).toEqual([1, 2]);
    expect(game.pick(2).state.units.flatMap(({ id, tags }) => (tags.length ? id : []))).toEqual([0, 1]);
  });

  test('Shifting Priorities: the opponent shifts a secured target by half range', () => {
    const game = ending({ objective: 'shifting-priorities', mode: 'standard' }, [at(HAN, 36, 21)]);
    expect([game.scores, game.question.seat]).toEqual([[1, 0], 1]);
    expect([12.9, 20.5].map((y) => game.why({ kind: 'place', at: { x: 36, y } }))).toEqual([
      expect.stringMatching(/half range/),
      'A token cannot lie there.',
    ]);
    expect([game.place(36, 13).state.pois[2], game.state.round]).toEqual([{ x: 36, y: 13 }, 3]);
  });
});

describe('secondary objectives', () => {
  test('Bring Them to Heel scores for more shaken enemies, and each box once', () => {
    const HEEL = { secondary: 'bring-them-to-heel' };
    expect(ending(HEEL, [], [at(STORM, 20, 18, { suppression: 1 })]).scores).toEqual([1, 0]);
    expect(shoot(at(B1, 5, 18), [at(STORM, 15, 18), at(SNOW, 25, 18)], 'hit', HEEL).scores).toEqual([0, 0]);
    expect(
      shoot(at(B1, 5, 18), [at(STORM, 15, 18, { suppression: 1 }), at(SNOW, 25, 18)], 'hit', HEEL).scores,
    ).toEqual([2, 0]);
    const game = shoot(
      [at(B1, 5, 18), at(B1, 5, 28)],
      [at(STORM, 15, 18, { order: 'down' }), at('at-st', 30, 5, { order: 'down' })],
      'hit',
      HEEL,
    );
    expect(game.no().pick(1).attack(2, 'hit').side(0)).toMatchObject({ score: 2, boxes: ['allSuppressed'] });
  });

  test('Recon Mission: a scanner observes enemies in range 2, and scores for two of them from round 2', () => {
    const scan = (round: number) =>
      table({
        secondary: 'recon-mission',
        round,
        me: [at(HAN, 5, 18, { carries: 'scanner' })],
        foe: [at(STORM, 10, 18), at(SNOW, 15, 18), AWAY],
      })
        .pick(0)
        .no();
    expect([
      scan(1).scores,
      scan(2).scores,
      scan(1).state.units.map(({ observation }) => observation),
    ]).toEqual([
      [0, 0],
      [1, 0],
      [0, 1, 1, 0],
    ]);
    expect(
      markers(setUp({ secondary: 'recon-mission' }, [reserve(LEIA), reserve(HAN)]).pick(1), 'scanner').map(
        ({ holder }) => holder,
      ),
    ).toEqual([1, 2]);
  });

  test('Surface Scan scores for two scanners outside one’s territory', () => {
    const scan = (y: number) =>
      ending({ secondary: 'surface-scan' }, [
        at(HAN, 5, 18, { carries: 'scanner' }),
        at(LUKE, 10, y, { carries: 'scanner' }),
      ]).scores[0];
    expect([scan(26), scan(27)]).toEqual([1, 0]);
  });

  test('a defeated carrier’s scanner is placed by the opponent, who can score it once; only its side claims it', () => {
    const foe = [at(STORM, 12, 18, { minis: 1, carries: 'scanner' }), at(VEERS, 14, 24)];
    const game = table({
      secondary: 'surface-scan',
      me: [at(HAN, 5, 18, { carries: 'scanner' })],
      foe,
      manual: [0],
    })
      .pick(0)
      .attack(1, 'crit')
      .no();
    expect([game.about, game.question.seat, game.why({ kind: 'place', at: { x: 7, y: 18 } })]).toEqual([
      'place',
      0,
      expect.stringMatching(/half range/),
    ]);
    game.place(8.2, 18);
    expect(action(game, 'claim')).toBeUndefined();
    expect(game.nextRound().scores).toEqual([2, 0]);
    until(game, 2).move(10, 20);
    expect(game.act(action(game, 'claim')).state.markers.map(({ holder }) => holder)).toEqual([0, 2]);
  });

  test('a carrier that panics drops its asset', () => {
    const game = shoot(at(B1, 5, 18), at(STORM, 15, 18, { suppression: 1, carries: 'bomb' }), 'hit');
    expect(markers(game, 'bomb')).toMatchObject([{ holder: null }]);
  });

  test('Destroy Enemy Base pays 4 for a bomb at a secured base', () => {
    const game = setUp({ secondary: 'destroy-enemy-base' }, [at(LEIA, 18, 13)], [AWAY]);
    expect(game.why({ kind: 'place', at: { x: 18, y: 29 } })).toMatch(/beyond range 1/);
    game.place(18, 28).place(18, 10).nextRound();
    expect([game.scores, markers(game, 'base').length, markers(game, 'bomb').length]).toEqual([[4, 0], 1, 1]);
  });

  test('Marked Targets: each marks two of each side, and a marked unit’s defeat pays its enemy', () => {
    const four = (id: string) => new Array(4).fill(reserve(id));
    const game = setUp({ secondary: 'marked-targets' }, [...four(REBELS), reserve(LEIA)], four(STORM)).pick(
      0,
      1,
      5,
      6,
    );
    expect(game.offered).toEqual([7, 8]);
    expect(
      shoot(at(B1, 5, 18), [at(STORM, 15, 18, { tags: ['marked'] }), AWAY], '4crit', {
        secondary: 'marked-targets',
      }).scores,
    ).toEqual([1, 0]);
  });

  test('Sweep and Clear pays by the territory of the attacker’s leader', () => {
    const sweep = (y: number) =>
      shoot(at(HAN, 5, y), [at(STORM, 12, y, { minis: 1 }), AWAY], 'crit', {
        secondary: 'sweep-and-clear',
      }).side(0);
    expect([5, 18, 30].map(sweep)).toMatchObject([
      { score: 2, boxes: ['enemy'] },
      { score: 1, boxes: ['contested'] },
      { score: 1, boxes: ['allied'] },
    ]);
  });

  test('Supply Run: caches lie in the middle, and are given up at a point of interest', () => {
    const game = setUp({ secondary: 'supply-run', mode: 'standard' }, [reserve(LEIA)]).place(20, 18);
    expect(
      [
        [24, 18],
        [30, 12],
        [30, 18],
      ].map(([x, y]) => game.why({ kind: 'place', at: { x: x!, y: y! } })),
    ).toEqual([
      expect.stringMatching(/range 1 of the others/),
      expect.stringMatching(/range 2 of every edge/),
      null,
    ]);
    const deliver = (round: number) =>
      table({
        objective: 'close-the-pocket',
        secondary: 'supply-run',
        round,
        me: [at(HAN, 20, 18, { carries: 'cache' })],
      }).pick(0);
    expect([deliver(1).about, deliver(3).yes().scores[0], deliver(4).yes().scores[0]]).toEqual([
      'action',
      1,
      2,
    ]);
  });

  test('Retrieve the Data: two actions on a secured core score it, and it goes', () => {
    const game = setUp({ secondary: 'retrieve-the-data', mode: 'standard' }, [at(LEIA, 36, 21)], [AWAY]);
    until(game, 0).act(action(game, 'tap'));
    expect([action(game, 'tap'), markers(game, 'core').length]).toEqual([undefined, 5]);
    until(game.nextRound(), 0).act(action(game, 'tap')).nextRound();
    expect([game.scores, markers(game, 'core').length]).toEqual([[1, 0], 4]);
  });

  test('Align the Relay scores for two relays under control', () => {
    const game = setUp(
      { secondary: 'align-the-relay', mode: 'standard' },
      [at(LEIA, 36, 21), at(HAN, 26, 21)],
      [AWAY],
    );
    expect(game.why({ kind: 'place', at: { x: 26, y: 20 } })).toMatch(/both long edges/);
    game.place(26, 18);
    for (const unit of [1, 0]) until(game, unit).act(action(game, 'control'));
    expect(game.nextRound().nextRound().scores).toEqual([1, 0]);
  });

  test('Failed Negotiations: an escort has +1 courage, is Incognito in round 1, and scores near the exchange', () => {
    const game = setUp({ secondary: 'failed-negotiations' }, [HOME, at(REBELS, 25, 18)], [AWAY]);
    expect([game.seen(1).courage, game.keywords(1).includes('incognito')]).toEqual([2, true]);
    expect(game.nextRound().keywords(1)).not.toContain('incognito');
    expect(game.nextRound().scores).toEqual([1, 0]);
  });
});

describe('advantages', () => {
  const first = (advantage: string, ...me: Entry[]) => table({ at: 'activation', me, mine: { advantage } });
  const prepared = (advantage: string, ...me: Entry[]) =>
    setUp({ mine: { advantage, hand: ['ambush'] } }, [reserve(LEIA), ...me]);

  test('those of the first Activation Phase', () => {
    expect(first('advanced-intel', HOME).side(0).passes).toBe(1);
    expect(
      table({ at: 'activation', round: 2, me: [HOME], mine: { advantage: 'advanced-intel' } }).side(0).passes,
    ).toBe(0);
    expect(
      first('cunning-deployment', ...new Array(4).fill(reserve(STORM)))
        .pick(0, 2, 3)
        .state.units.map(({ dodge }) => dodge),
    ).toEqual([1, 0, 1, 1, 0]);
    expect(
      first('armored-assault', reserve('stap-riders'), reserve(B1)).state.units.map(({ aim }) => aim),
    ).toEqual([1, 0, 0]);
    expect(first('rapid-deployment', reserve(CLONES)).keywords(0)).toContain('reinforcements');
    expect(
      first('black-ops', reserve(STORM), reserve(STORM, { upgrades: ['stormtrooper-squad'] })).keywords(0),
    ).toContain('infiltrate');
    expect(first('black-ops', reserve('imperial-special-forces')).unit(0)).toMatchObject({
      aim: 1,
      dodge: 1,
    });
  });

  test('Fortified Position places up to three barricades, apart and outside enemy territory', () => {
    const game = prepared('fortified-position').place(10, 18);
    expect(
      [
        [10, 5],
        [16, 18],
      ].map(([x, y]) => game.why({ kind: 'place', at: { x: x!, y: y! } })),
    ).toEqual([expect.stringMatching(/enemy territory/), expect.stringMatching(/range 1/)]);
    expect([game.place(20, 18).place(30, 30).state.terrain.length, game.about]).toEqual([3, 'command']);
  });

  test('Garrison prepares a Corps unit’s position', () => {
    expect(prepared('garrison', reserve(REBELS)).question).toMatchObject({ about: 'move', unit: 1 });
  });

  test('Ordnance wounds armour and suppresses the rest, once', () => {
    const game = table({
      at: 'command',
      me: [HOME],
      foe: [at(VEERS, 16, 10), at('at-st', 22, 10), at(STORM, 33, 20)],
      mine: { advantage: 'ordnance' },
    })
      .yes()
      .place(18, 13);
    game.idleUntil(
      ({ state, about }) =>
        about === 'action' && state.units.filter(({ order }) => order !== 'down').length === 1,
    );
    game.dice('crit 2hit  crit hit surge').no();
    expect([game.unit(1).suppression, game.hurt(2), game.unit(3).suppression, game.about]).toEqual([
      3 - 1,
      3,
      0,
      'turn',
    ]);
  });

  test('Strafing Run suppresses the units under a line', () => {
    const game = table({
      at: 'command',
      me: [HOME],
      foe: [at(VEERS, 16, 10), at(SNOW, 20, 10), at(STORM, 16, 20)],
      mine: { advantage: 'strafing-run' },
    })
      .yes()
      .place(10, 10);
    game.idleUntil(({ about }) => about === 'place');
    expect(game.why({ kind: 'place', at: { x: 23, y: 10 } })).toMatch(/range 2/);
    expect(
      game
        .dice('crit 2hit surge')
        .place(22, 10)
        .state.units.map(({ suppression }) => suppression),
    ).toEqual([0, 2, 2, 0]);
  });

  test('No Time to Lose spends a pass; Extreme Discipline trades suppression for a wound', () => {
    const game = table({ me: [HOME], mine: { advantage: 'no-time-to-lose', passes: 1 } })
      .pick(0)
      .yes()
      .option('0');
    expect([game.unit(0).aim, game.unit(0).dodge, game.side(0).passes]).toEqual([1, 1, 0]);
    const strict = shoot(at(B1, 5, 18), at(STORM, 15, 18, { dodge: 1 }), 'hit', {
      theirs: { advantage: 'extreme-discipline' },
    }).yes();
    expect([strict.unit(1).suppression, strict.size(1)]).toEqual([0, 3]);
  });

  test('Scrambled Orders denies orders in range 1, until an enemy removes the scrambler', () => {
    const game = setUp(
      { mine: { advantage: 'scrambled-orders' }, theirs: { hand: ['assault'] } },
      [HOME],
      [AWAY, at(STORM, 12, 10)],
    )
      .place(10, 10)
      .card('assault');
    expect([game.unit(1).order, game.unit(2).order]).toEqual(['up', 'none']);
    expect(game.draw('corps').act(action(game, 'scrap')).state.markers).toEqual([]);
  });

  test('Coordinated Strike and Command Override add orders', () => {
    const ordering = (advantage: string, ...me: Entry[]) =>
      table({ at: 'command', me: [HOME, ...me], mine: { advantage, hand: ['ambush'] } })
        .card('ambush')
        .yes();
    expect(
      ordering('coordinated-strike', at(CLONES, 10, 18), at(CLONES, 15, 18))
        .pick(1)
        .unit(2).order,
    ).toBe('up');
    expect(
      ordering('command-override', at('b2-super-battle-droids', 10, 18)).state.units.map(
        ({ order }) => order,
      ),
    ).toEqual(['up', 'up', 'none']);
  });
});
