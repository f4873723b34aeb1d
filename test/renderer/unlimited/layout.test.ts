import { describe, expect, test } from 'vitest';
import { inset, type Box } from '../../../src/renderer/table/geometry.ts';
import { gridIn, regionsFor } from '../../../src/renderer/unlimited/layout.ts';

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const within = (a: Box, b: Box) =>
  a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;

describe.each([0, 1, null])('at 1366×768, seen from seat %s', (viewer) => {
  const regions = regionsFor({ width: 1366, height: 768 }, 2, viewer, false);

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
