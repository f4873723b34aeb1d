import { describe, expect, test } from 'vitest';
import { box, inset, type Box } from '../../../src/renderer/table/geometry.ts';
import { roomFor } from '../../../src/renderer/unlimited/lanes.ts';
import { LEAST_SIZE, frameFor, gridIn, regionsFor } from '../../../src/renderer/unlimited/layout.ts';

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const within = (a: Box, b: Box) =>
  a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;

describe.each([
  [0, 1],
  [1, 1],
  [null, 1],
  [0, 1.5],
])('at 1366×768, seen from seat %s with text × %s', (viewer, textScale) => {
  const regions = regionsFor({ width: 1366, height: 768 }, 2, viewer, false, undefined, frameFor(textScale));

  test('no two parts of the table overlap', () => {
    const parts = [
      regions.bar,
      regions.sidebar,
      ...regions.quarters.flatMap(({ seat: _seat, near: _near, ...boxes }) => Object.values(boxes)),
    ];
    for (const part of parts) expect(parts.filter((other) => overlap(part, other))).toEqual([part]);
  });

  test('any number of units up to 40 lie apart inside their arena', () => {
    for (const { ground, near } of regions.quarters)
      for (let count = 1; count <= 40; count++) {
        const tiles = gridIn(inset(ground, 8), count, near);
        expect(tiles.filter((tile) => within(tile, ground))).toHaveLength(count);
        for (const tile of tiles) expect(tiles.filter((other) => overlap(tile, other))).toEqual([tile]);
      }
  });
});

describe.each([3, 4])('with %i seats', (seats) => {
  const sizes = [
    LEAST_SIZE,
    { width: 1366, height: 768 },
    { width: 1766, height: 740 },
    { width: 1366, height: 1024 },
  ];
  const viewers = [null, ...Array(seats).keys()];
  const tables = sizes.flatMap((size) =>
    viewers.flatMap((viewer) =>
      [[], [0], [seats - 1], [0, 1].slice(0, seats - 2)].flatMap((emptied) =>
        [
          { settingUp: true },
          { settingUp: false },
          { settingUp: false, crowded: emptied.includes(1) ? [] : [1] },
          { settingUp: false, shift: 3 },
          { settingUp: false, shift: -3 },
        ].map(({ settingUp, crowded, shift }) => ({
          about: JSON.stringify({ size, viewer, emptied, settingUp, crowded, shift }),
          regions: regionsFor(size, seats, viewer, settingUp, { emptied, crowded, shift, leaders: 2 }),
        })),
      ),
    ),
  );

  test('nothing overlaps or leaves the window, whoever looks and whoever is out', () => {
    for (const { about, regions } of tables) {
      const parts = [
        regions.bar,
        regions.sidebar,
        ...(regions.tray ? [regions.tray] : []),
        ...regions.quarters.flatMap(({ seat: _seat, near: _near, ...boxes }) => Object.values(boxes)),
      ].filter(({ width }) => width > 0);
      const window = box(0, 0, regions.size.width, regions.size.height);
      const misplaced = parts.filter(
        (part) => !within(part, window) || parts.some((other) => other !== part && overlap(part, other)),
      );
      expect(misplaced, about).toEqual([]);
    }
  });

  test('every seat in the game has a readable base, leaders and piles', () => {
    for (const { about, regions } of tables)
      for (const { seat } of regions.lanes.filter(({ isEmpty }) => !isEmpty)) {
        const { base, leader, resources, hand, deck, discard, plate } = regions.quarters[seat]!;
        const isReadable =
          base.width >= 110 &&
          leader.width >= 190 &&
          Math.min(base.height, leader.height) >= 54 &&
          [resources, hand, deck, discard, plate].every(({ width, height }) => width >= 60 && height >= 22);
        expect(isReadable, `${about} seat ${seat}`).toBe(true);
      }
  });

  test('the lanes run down in the order of play, and end with the viewer’s', () => {
    const { lanes } = regionsFor(sizes[1]!, seats, 1, false);
    expect(lanes.map(({ seat }) => seat)).toEqual(seats === 3 ? [2, 0, 1] : [2, 3, 0, 1]);
    const tops = lanes.map(({ area }) => area.y);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  });

  test('a crowded lane borrows the height to keep 15 units as large as 10 were', () => {
    const company = { emptied: [], crowded: [1], leaders: 2 };
    const { ground } = regionsFor(sizes[1]!, seats, 0, false, company).quarters[1]!;
    for (let count = 11; count <= 15; count++) {
      const [{ width, height }] = gridIn(inset(ground, 5), count, true, true);
      const isReadable = width >= 56 && height >= 50 && width * height >= 68 * 50;
      expect(isReadable, `${count} units are ${width} by ${height}`).toBe(true);
    }
  });

  test.each([
    [15, 4],
    [13, 6],
    [2, 16],
  ])('%i ground and %i space units in every lane are as large as 10 were', (ground, space) => {
    const units = { ground, space };
    const company = { emptied: [], leaders: 2, ...roomFor(Array(seats).fill(units)) };
    for (const quarter of regionsFor(sizes[1]!, seats, 0, false, company).quarters)
      for (const arena of ['ground', 'space'] as const) {
        const [{ width, height }] = gridIn(inset(quarter[arena], 5), units[arena], true, true);
        const isReadable = width >= 56 && height >= 50 && width * height >= 68 * 50;
        expect(isReadable, `${arena} units are ${width} by ${height}`).toBe(true);
      }
  });

  test('up to 40 units lie apart inside a lane’s arena, and 10 are each at least 68 by 50', () => {
    const { ground } = regionsFor(sizes[1]!, seats, 0, false).quarters[1]!;
    for (let count = 1; count <= 40; count++) {
      const tiles = gridIn(inset(ground, 5), count, true, true);
      expect(tiles.filter((tile) => within(tile, ground))).toHaveLength(count);
      expect(tiles.filter((tile) => tiles.some((other) => other !== tile && overlap(tile, other)))).toEqual(
        [],
      );
      if (count <= 10) expect(tiles[0]!.width >= 68 && tiles[0]!.height >= 50, `${count} units`).toBe(true);
    }
  });
});
