import { describe, expect, test } from 'vitest';
import { barricadeAt } from '../../../src/games/legion/content/index.ts';
import {
  ahead,
  bandOf,
  BASES,
  baseGap,
  box,
  checkSquad,
  closeUp,
  coverOf,
  crossed,
  disc,
  distance,
  edgesOf,
  footprint,
  gap,
  gapToPoint,
  inArc,
  inZones,
  leaderGap,
  miniTouches,
  movesIntoMelee,
  moveToward,
  placeSquad,
  planMove,
  planPivot,
  planPlacement,
  sampleMoves,
  sees,
  sightBetween,
  sightLine,
  steer,
  tokenFits,
  touching,
  type Field,
  type Gait,
  type Planned,
  type Point3,
  type Shape,
  type Squad,
} from '../../../src/games/legion/geometry/index.ts';
import { below, createRng, pickFrom, seedFromText, type Rng } from '../../../src/games/random.ts';
import { between, fullTable, piece, squad, table } from './scenery.ts';

const mm = (length: number) => length / 25.4;
const RADIUS = mm(13.5);
const WALK: Gait = { speed: 2, rise: 1.65 };
const BIKE = { base: 'medium', height: 1.56, vehicle: true } as const;
const WALKER = { base: 'huge', height: 8.84, vehicle: true, screens: true } as const;
const WOODS = { kind: 'area', movement: 'difficult', cover: 1 } as const;
const block = (x: number, y: number, length: number, width: number) =>
  box({ x, y, facing: 0 }, length, width);
const verdict = (planned: Planned | ReturnType<typeof checkSquad>) => (planned.ok ? 'ok' : planned.why);
const rngFor = (name: string) => createRng(seedFromText(name));

describe('measuring', () => {
  test('range runs from base edge to base edge, and exactly 6 inches is range 1', () => {
    expect(
      leaderGap(
        squad(0, [
          [10, 10],
          [15, 10],
        ]),
        squad(1, [
          [30, 10],
          [20, 10],
        ]),
      ),
    ).toBeCloseTo(10 - 2 * RADIUS);
    expect([0, 6, 6.001, 12, 30].map(bandOf)).toEqual([1, 1, 2, 2, 5]);
    expect(leaderGap(squad(0, []), squad(1, [[1, 1]]))).toBe(Infinity);
  });

  test('an oblong base is 175 mm long and 100 mm wide', () => {
    const tank = squad(0, [[20, 20]], { base: 'long' });
    expect(leaderGap(tank, squad(1, [[30, 20]]))).toBeCloseTo(10 - mm(87.5) - RADIUS);
    expect(leaderGap(tank, squad(1, [[21, 30]]))).toBeCloseTo(10 - mm(50) - RADIUS);
    expect(leaderGap(tank, squad(1, [[20, 30, 0, Math.PI / 2]], { base: 'long' }))).toBeCloseTo(
      10 - mm(137.5),
    );
    expect(gap(footprint('snail', tank.minis[0]!), block(20, 20, 0.2, 20))).toBeLessThan(0);
  });

  test('a base is in every arc that any part of it reaches', () => {
    const arcs = (x: number, y: number) =>
      (['front', 'sides', 'rear'] as const).filter((arc) =>
        inArc({ x: 10, y: 10, facing: 0 }, arc, squad(1, [[x, y]])),
      );
    expect([arcs(20, 10), arcs(15, 15.5), arcs(15, 16), arcs(10, 2), arcs(2, 11)]).toEqual([
      ['front'],
      ['front', 'sides'],
      ['sides'],
      ['sides'],
      ['rear'],
    ]);
  });

  test('a territory of two rectangles is one region, with one stretch of each edge', () => {
    const zones = [
      { x1: 0, x2: 54, y1: 0, y2: 9 },
      { x1: 0, x2: 9, y1: 9, y2: 21 },
    ];
    expect(inZones(zones, squad(0, [[4, 9]]), 'wholly')).toBe(true);
    expect(inZones(zones, squad(0, [[8.8, 8.8]]), 'wholly')).toBe(false);
    expect(inZones(zones, squad(0, [[20, 9.4]]), 'partly')).toBe(true);
    expect(edgesOf(table(), zones).map(({ from, to }) => [from.x, from.y, to.x, to.y])).toEqual([
      [0, 0, 54, 0],
      [0, 0, 0, 21],
    ]);
  });

  test('a token lies wholly on a low obstacle or off it', () => {
    const field = table([piece(block(10, 10, 4, 4), 3), piece(block(20, 10, 4, 4), 7)]);
    expect([10, 12, 15, 20, 71.9].map((x) => tokenFits(field, { x, y: 10 }, 0.5))).toEqual([
      true,
      false,
      true,
      false,
      false,
    ]);
  });
});

describe('moving', () => {
  const trooper = squad(0, [[10, 10]]);
  const to = (field: Field, x: number, y: number, gait: Partial<Gait> = {}, unit = trooper) =>
    planMove(field, unit, { ...WALK, ...gait }, { x, y });

  test.each([
    [1, 102],
    [2, 152],
    [3, 202],
  ] as const)('speed %i carries a small base %i mm', (speed, length) => {
    expect(to(table(), 10 + mm(length), 10, { speed })).toMatchObject({ move: { full: true, tool: speed } });
    expect(verdict(to(table(), 10 + mm(length + 1), 10, { speed }))).toBe('tooFar');
  });

  test('the tool bends round a tall obstacle, but does not cross one', () => {
    const pillar = table([piece(disc({ x: 12.5, y: 10 }, 0.7), 5)]);
    expect(to(pillar, 15, 10)).toMatchObject({ move: { path: { length: 3 } } });
    expect(verdict(to(pillar, 15.95, 10))).toBe('blocked');
    expect(verdict(to(table([piece(block(12.5, 10, 1, 20), 1.6)]), 15.95, 10))).toBe('ok');
  });

  test('difficult terrain costs 1 speed at the start, on the way or at the end', () => {
    for (const x of [10, 12.5, 15.5]) {
      const field = table([piece(block(x, 10, 0.5, 20), 1, WOODS)]);
      expect(verdict(to(field, 15.5, 10))).toBe('slowed');
      expect(verdict(to(field, 14, 10))).toBe('ok');
      expect(verdict(to(field, 15.5, 10, { ignoresDifficult: true }))).toBe('ok');
    }
  });

  test('impassable terrain stops all but those who may cross it or land on it', () => {
    const field = table([piece(block(13, 10, 2, 20), 0, { kind: 'area', movement: 'impassable' })]);
    const gaits = [undefined, 'crosses', 'lands'] as const;
    expect(gaits.map((impassable) => verdict(to(field, 15.5, 10, { impassable })))).toEqual([
      'acrossImpassable',
      'ok',
      'ok',
    ]);
    expect(gaits.map((impassable) => verdict(to(field, 13, 10, { impassable })))).toEqual([
      'onImpassable',
      'onImpassable',
      'ok',
    ]);
  });

  test('a roof takes a climb, up or down, and a trooper stands wholly on it', () => {
    const field = table([piece(block(14, 10, 4, 4), 3), barricadeAt({ x: 10, y: 13, facing: 0 })]);
    const climb = { speed: 1, rise: 6 } as const;
    expect(verdict(to(field, 13, 10))).toBe('tooHigh');
    expect(to(field, 13, 10, climb)).toMatchObject({ move: { end: { z: 3 } } });
    expect(verdict(to(field, 12, 10, climb))).toBe('onLedge');
    expect(verdict(to(field, 10, 10, {}, squad(0, [[13, 10, 3]])))).toBe('tooHigh');
    expect([13, 15].map((y) => verdict(to(field, 10, y)))).toEqual(['onBarricade', 'ok']);
  });

  test('a unit passes through others, and touches an enemy only to start a melee with one', () => {
    const enemy = squad(1, [[13, 10]]);
    const field = table([], [trooper, enemy]);
    const past = to(field, 15, 10);
    expect(past.ok && crossed(field, trooper, past.move)).toEqual([enemy]);
    expect(verdict(to(field, 13.5, 10))).toBe('onMiniature');
    expect(verdict(to(field, 13 - 2 * RADIUS, 10))).toBe('touchesEnemy');
    expect(to(field, 13 - 2 * RADIUS, 10, { melee: true })).toMatchObject({ move: { contact: 1 } });
    const two = table([], [enemy, squad(3, [[13 - 4 * RADIUS, 10]])]);
    expect(verdict(to(two, 13 - 2 * RADIUS, 10, { melee: true }, squad(0, [[12, 7]])))).toBe('touchesTwo');
  });

  test('a deploying unit measures from its own stretch of the edge', () => {
    const from = { edges: edgesOf(table(), [{ x1: 12, x2: 60, y1: 0, y2: 9 }]) };
    const enter = (x: number, y: number) => verdict(to(table(), x, y, { from }, squad(0, [])));
    const deepest = mm(2.2 + 125 + 13.5);
    expect([
      enter(30, deepest),
      enter(30, deepest + 0.05),
      enter(10, 3),
      enter(8, 3),
      enter(30, 0.2),
    ]).toEqual(['ok', 'tooFar', 'ok', 'tooFar', 'offTable']);
  });

  describe('a notched base', () => {
    const bike = squad(0, [[10, 10]], BIKE);
    const speeder: Gait = { speed: 3, rise: 6, turn: 0 };

    test('goes 219 mm in a full move at speed 3, and ends along the second arm', () => {
      expect(steer(table(), bike, speeder, { turn: 0, bend: 0 }).end.x).toBeCloseTo(10 + mm(219));
      const { end, full } = steer(table(), bike, speeder, { turn: 1, bend: 2 });
      expect([end.x, end.y, end.facing, full]).toEqual([
        expect.closeTo(10 + mm(109.5)),
        expect.closeTo(10 + mm(109.5)),
        expect.closeTo(Math.PI / 2),
        true,
      ]);
    });

    test('turns up to 90° first, unless it is a speeder', () => {
      expect(to(table(), 10, 13, {}, bike)).toMatchObject({
        move: { end: { facing: Math.PI / 2 }, full: false },
      });
      expect(verdict(to(table(), 10, 13, speeder, bike))).toBe('tooSharp');
      expect(verdict(to(table(), 7, 10, {}, bike))).toBe('tooSharp');
      expect(to(table(), 7, 10, { reverse: true }, bike)).toMatchObject({
        move: { end: { facing: expect.closeTo(0) } },
      });
      expect([1.5, 1.6].map((facing) => verdict(planPivot(table(), bike, facing, Math.PI / 2)))).toEqual([
        'ok',
        'tooSharp',
      ]);
    });

    test('halts against a tower or the edge of the table', () => {
      const halt = (field: Field) => steer(field, bike, speeder, { turn: 0, bend: 0 });
      expect(halt(table([piece(block(16, 10, 2, 2), 7)]))).toMatchObject({
        halted: 'terrain',
        full: false,
        end: { x: expect.closeTo(15 - mm(25)) },
      });
      expect(halt({ ...table(), width: 15 })).toMatchObject({
        halted: 'edge',
        end: { x: expect.closeTo(15 - mm(25)) },
      });
      expect(halt(table([piece(block(14, 10, 2, 2), 5)])).full).toBe(true);
    });
  });
});

describe('cohesion', () => {
  const formation = { count: 2, reach: 3 };

  test('a follower is within half range, in sight, level, and on this side of impassable terrain', () => {
    const follower = (field: Field, x: number) =>
      verdict(
        checkSquad(
          field,
          squad(0, []),
          squad(0, [
            [10, 10],
            [x, 10],
          ]).minis,
          formation,
        ),
      );
    expect([14, 14.1, 10.5].map((x) => follower(table(), x))).toEqual(['ok', 'farFromLeader', 'onMiniature']);
    expect(follower(table([piece(block(12, 10, 0.5, 9), 3)]), 14)).toBe('hiddenFromLeader');
    expect(follower(table([piece(block(14, 10, 3, 3), 2)]), 14)).toBe('belowLeader');
    expect(follower(table([piece(block(12, 10, 0.5, 9), 0, { movement: 'impassable' })]), 14)).toBe(
      'acrossImpassable',
    );
  });

  test('those for whom a roof has no room stand at its foot', () => {
    const field = table([piece(disc({ x: 10, y: 10 }, 0.8), 4)]);
    const minis = placeSquad(field, squad(0, []), { x: 10, y: 10, z: 4, facing: 0 }, formation);
    expect(minis[1]!.z).toBe(0);
    expect(distance(minis[0]!, minis[1]!)).toBeLessThan(1.8);
    expect(verdict(checkSquad(field, squad(0, []), minis, formation))).toBe('ok');
  });

  test('followers take cover from a threat', () => {
    const [enemy, unit] = [squad(1, [[10, 25]]), squad(0, [])];
    const field = table([barricadeAt({ x: 12.5, y: 11, facing: 0 })], [enemy]);
    const minis = placeSquad(
      field,
      unit,
      { x: 10, y: 10, z: 0, facing: 0 },
      { count: 5, reach: 3, threat: enemy.minis[0]! },
    );
    expect(coverOf(field, enemy, { ...unit, minis }).obscured.slice(1)).toEqual([2, 2, 2, 2]);
  });

  test('after a charge both units close up', () => {
    const enemy = squad(1, [
      [18, 10],
      [15, 10],
      [17, 12],
    ]);
    const unit = squad(0, [[10, 10]]);
    const [move] = movesIntoMelee(table([], [enemy]), unit, WALK, enemy);
    const charged = {
      ...unit,
      minis: placeSquad(table([], [enemy]), unit, move!.end, { count: 4, reach: 3, engage: [enemy] }),
    };
    const closed = { ...enemy, minis: closeUp(table([], [charged, enemy]), enemy, [charged], 3) };
    expect(charged.minis.map((mini) => miniTouches(charged, mini, enemy))).toEqual([true, true, true, true]);
    expect(closed.minis.map((mini) => miniTouches(closed, mini, charged))).toEqual([true, true, true]);
    expect(closed.minis[1]).toEqual(enemy.minis[1]);
  });
});

describe('sight and cover', () => {
  const [shooter, target] = [squad(0, [[10, 10]]), squad(1, [[20, 10]])];
  const seen = (field: Field, from = shooter, to = target) => sees(field, from, 0, to, 0);
  const cover = (field: Field, from = shooter, to = target) => coverOf(field, from, to).cover;

  test('a wall blocks sight if it is taller than the line over it', () => {
    const wall = (height: number) => table([piece(block(15, 10, 0.2, 10), height)]);
    expect([seen(wall(1.6)), seen(wall(1.7))]).toEqual([true, false]);
    // From the walker's near edge at 8.84 to the trooper's far edge at 1.65, the line passes the wall at 6.21.
    const walker = squad(0, [[10, 10]], WALKER);
    expect([seen(wall(6.15), walker), seen(wall(6.3), walker)]).toEqual([true, false]);
  });

  test('a slit is enough, and so is the edge of a base', () => {
    expect(seen(table([piece(block(15, 7.3, 1, 6), 5), piece(block(15, 13.31, 1, 6), 5)]))).toBe(true);
    expect([1.05, 1.07].map((width) => seen(table([piece(block(15, 10, 1, width), 5)])))).toEqual([
      true,
      false,
    ]);
  });

  test('ground vehicles block sight and troopers and speeders do not', () => {
    const past = (kind: Partial<Squad>) => seen(table([], [squad(2, [[15, 10]], kind)]));
    expect([past(WALKER), past({ ...WALKER, screens: false }), past({})]).toEqual([false, true, true]);
  });

  test('woods block sight through them, but not into them, where they always give cover', () => {
    const woods = (x: number) => table([piece(disc({ x, y: 10 }, 3), 7, WOODS)]);
    expect([
      seen(woods(15)),
      seen(woods(18)),
      cover(woods(18)),
      cover(woods(23.2)),
      cover(woods(23.6)),
    ]).toEqual([false, true, 1, 1, 0]);
  });

  test('a barricade covers only within half range, and not against a leader who touches it', () => {
    const barricade = (x: number) => table([barricadeAt({ x, y: 10, facing: Math.PI / 2 })]);
    expect([16.3, 16.1, 22].map((x) => cover(barricade(x)))).toEqual([2, 0, 0]);
    expect(cover(barricade(18), squad(0, [[17.75 - RADIUS, 10]]))).toBe(0);
    expect(coverOf(barricade(18), shooter, target, { barricades: false }).cover).toBe(0);
    expect(cover(barricade(18), shooter, squad(1, [[20, 10]], BIKE))).toBe(0);
  });

  test('height looks over cover, and a roof covers those on it', () => {
    const crates = table([piece(block(17, 10, 0.5, 3), 1, { cover: 1 })]);
    expect([cover(crates, squad(0, [[10, 10, 2]])), cover(crates, squad(0, [[10, 10, 6]]))]).toEqual([1, 0]);
    expect(cover(table([piece(block(21, 10, 4, 4), 3)]), shooter, squad(1, [[20, 10, 3]]))).toBe(2);
  });

  test('a unit has cover if half of it is obscured, and heavy cover if any of it has', () => {
    const field = { ...table([piece(block(18, 10, 0.5, 1), 1, { cover: 1 })]), pois: [{ x: 18, y: 14 }] };
    const unit = (...ys: number[]) =>
      squad(
        1,
        ys.map((y) => [20, y]),
      );
    expect(
      [unit(10, 5), unit(10, 5, 3), unit(10, 15, 5, 3)].map((each) => cover(field, shooter, each)),
    ).toEqual([1, 0, 2]);
  });

  test('a miniature that is out of sight is obscured, however far off the wall', () => {
    const field = table([piece(block(13, 10, 0.5, 2), 5)]);
    const unit = squad(1, [
      [20, 10],
      [20, 16],
    ]);
    expect(sightBetween(field, shooter, unit)).toEqual({ attackers: [true], defenders: [false, true] });
    expect(coverOf(field, shooter, unit)).toEqual({ cover: 2, obscured: [2, 0] });
  });
});

describe('on random tables', () => {
  interface Prism {
    shape: Shape;
    top: number;
  }

  /** Marches along the part of the ray that is under the prism's top. A prism is grown by `margin` all round. */
  function stops({ shape, top }: Prism, a: Point3, b: Point3, margin: number) {
    const level = (top + margin - a.z) / (b.z - a.z);
    if (Math.min(a.z, b.z) >= top + margin) return false;
    const [first, last] = [a.z >= top + margin ? level : 0, b.z >= top + margin ? level : 1];
    for (let t = first; t <= last;) {
      const clear = gapToPoint(shape, a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t) - margin;
      if (clear < 0) return true;
      t += Math.max(clear, 0.002) / distance(a, b);
    }
    return false;
  }

  function rim({ base, minis: [mini] }: Squad, z: number, count: number): Point3[] {
    const { halfLength, radius } = footprint(base, mini!);
    return Array.from({ length: count }, (_, step) => {
      const turn = (2 * Math.PI * step) / count;
      return {
        ...ahead(
          ahead(mini!, mini!.facing, Math.sign(Math.cos(turn)) * halfLength),
          mini!.facing + turn,
          radius,
        ),
        z,
      };
    });
  }

  /** Two miniatures, perhaps on roofs, with a few prisms strewn between them. */
  function duel(rng: Rng) {
    const prisms: Prism[] = [];
    const [a, b] = [8, 24].map((x, id) => {
      const kind = pickFrom<Partial<Squad>>(rng, [
        {},
        {},
        {},
        { base: 'large', height: 2.7 },
        WALKER,
        { base: 'long', height: 2 },
      ]);
      const spot = [
        x + between(rng, -2, 2),
        between(rng, 16, 20),
        below(rng, 4) === 0 ? between(rng, 1, 5) : 0,
        between(rng, -3, 3),
      ];
      if (spot[2]! > 0) prisms.push({ shape: block(spot[0]!, spot[1]!, 7, 7), top: spot[2]! });
      return squad(id, [spot], kind);
    }) as [Squad, Squad];
    for (let left = 2 + below(rng, 4); left > 0; left--) {
      const at = { x: between(rng, 9, 23), y: between(rng, 15, 21), facing: between(rng, 0, 3) };
      const shape =
        below(rng, 3) === 0
          ? disc(at, between(rng, 0.3, 1.5))
          : box(at, between(rng, 1, 5), between(rng, 0.3, 2));
      if ([a, b].every((unit) => gap(shape, footprint(unit.base, unit.minis[0]!)) > 0))
        prisms.push({ shape, top: between(rng, 1, 8) });
    }
    return {
      a,
      b,
      prisms,
      field: table(
        prisms.map(({ shape, top }) => piece(shape, top)),
        [a, b],
      ),
    };
  }

  test('sight is symmetric, and agrees with dense ray sampling', () => {
    const rng = rngFor('sight');
    const counts = { seen: 0, hidden: 0 };
    for (let round = 0; round < 400; round++) {
      const { a, b, prisms, field } = duel(rng);
      const line = sightLine(field, a, 0, b, 0);
      expect([sees(field, a, 0, b, 0), sees(field, b, 0, a, 0)]).toEqual([line !== null, line !== null]);
      counts[line ? 'seen' : 'hidden']++;
      if (line) {
        for (const [
          {
            base,
            height,
            minis: [mini],
          },
          { x, y, z },
        ] of [
          [a, line.from],
          [b, line.to],
        ] as const) {
          expect(
            gapToPoint(footprint(base, mini!), x, y) < 1e-6 && z >= mini!.z && z <= mini!.z + height,
          ).toBe(true);
        }
        expect(
          prisms.some((prism) => stops(prism, line.from, line.to, -1e-4)),
          `scene ${round}`,
        ).toBe(false);
      } else {
        const points = (unit: Squad) => [
          ...rim(unit, unit.minis[0]!.z + unit.height, 40),
          ...rim(unit, unit.minis[0]!.z + 0.5, 6),
        ];
        const ends = points(b);
        const open = points(a).some((from) =>
          ends.some((to) => !prisms.some((prism) => stops(prism, from, to, 0.01))),
        );
        expect(open, `scene ${round}`).toBe(false);
      }
    }
    expect(Math.min(counts.seen, counts.hidden)).toBeGreaterThan(60);
  });

  test('a miniature in sight is obscured just when terrain near it stops a sampled ray', () => {
    const rng = rngFor('cover');
    const counts = [0, 0, 0];
    for (let round = 0; round < 400; round++) {
      const { a, b, prisms, field } = duel(rng);
      if (b.vehicle || b.base === 'long' || !sees(field, a, 0, b, 0)) continue;
      const [from, to] = [a, b].map((unit) => footprint(unit.base, unit.minis[0]!)) as [Shape, Shape];
      const near = prisms.filter(({ shape }) => gap(shape, to) <= 3 && gap(shape, from) > 0.01);
      const [starts, ends] = [a, b].map((unit) => rim(unit, unit.minis[0]!.z, 24)) as [Point3[], Point3[]];
      const stopped = (margin: number) =>
        near.some((prism) => starts.some((start) => ends.some((end) => stops(prism, start, end, margin))));
      const { cover } = coverOf(field, a, b);
      expect(cover === 2 ? stopped(0.03) : !stopped(-0.001), `scene ${round}`).toBe(true);
      counts[cover]!++;
    }
    expect(Math.min(counts[0]!, counts[2]!)).toBeGreaterThan(30);
  });

  test.each(['desert-town', 'jungle-temple', 'frozen-front'])('bases never overlap or leave %s', (layout) => {
    const rng = rngFor(layout);
    const start = fullTable(layout, rng);
    const squads = [...start.squads];
    const field = { ...start, squads };
    let melees = 0;
    for (let round = 0; round < 100; round++) {
      const unit = pickFrom(rng, squads);
      const enemy = squads
        .filter(({ seat }) => seat !== unit.seat)
        .sort((a, b) => leaderGap(unit, a) - leaderGap(unit, b))[0]!;
      const gait: Gait = { speed: pickFrom(rng, [1, 2, 3] as const), rise: pickFrom(rng, [unit.height, 6]) };
      const steered = BASES[unit.base].notched
        ? [steer(field, unit, gait, { turn: between(rng, -2, 2), bend: between(rng, -2, 2) })]
        : [];
      const moves = [
        ...steered.filter(({ contact }) => contact === null),
        ...sampleMoves(field, unit, gait, 3),
        ...movesIntoMelee(field, unit, gait, enemy),
        moveToward(field, unit, gait, enemy.minis[0]!),
      ].filter((move) => move !== null);
      if (moves.length === 0) continue;
      const move = pickFrom(rng, moves);
      expect(planMove(field, unit, { ...gait, melee: true }, move.end)).toMatchObject({
        move: { end: move.end },
      });
      const formation = {
        count: unit.minis.length,
        reach: 3,
        avoidDifficult: move.avoidDifficult,
        engage: move.contact === null ? [] : [enemy],
      };
      const moved = (squads[unit.id] = { ...unit, minis: placeSquad(field, unit, move.end, formation) });
      expect(verdict(checkSquad(field, unit, moved.minis, formation))).toBe('ok');
      expect(squads.filter((other) => other.seat !== unit.seat && touching(moved, other))).toEqual(
        formation.engage,
      );
      if (move.contact !== null) {
        squads[enemy.id] = { ...enemy, minis: closeUp(field, enemy, [moved], 3) };
        melees++;
      }
      const all = squads.flatMap(({ base, minis }) => minis.map((mini) => ({ base, mini })));
      for (const { base, minis } of [moved, squads[enemy.id]!]) {
        const clashes = minis.filter((mini) =>
          all.some((other) => other.mini !== mini && baseGap(base, mini, other.base, other.mini) < -1e-5),
        );
        const outline = minis.flatMap((mini) => rim({ ...unit, base, minis: [mini] }, 0, 12));
        expect([clashes, outline.filter(({ x, y }) => Math.min(x, y, 72 - x, 36 - y) < -1e-5)]).toEqual([
          [],
          [],
        ]);
      }
    }
    expect(melees).toBeGreaterThan(3);
    expect(verdict(planPlacement(field, squad(99, []), squads[0]!.minis[0]!))).toBe('onMiniature');
  });
});
