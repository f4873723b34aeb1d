import type { Terrain } from '../../../src/games/legion/geometry/index.ts';
import { box, disc } from '../../../src/games/legion/geometry/index.ts';
import type { PlacedUnit, Position } from '../../../src/games/legion/contract/setup.ts';

export const NORTH = -Math.PI / 2;

/** Six inches tall, so that it hides what is behind it and cannot be crossed. */
const SPIRE: Terrain = {
  name: 'Monolith',
  kind: 'obstacle',
  movement: 'impassable',
  cover: 2,
  height: 6,
  blocksSight: true,
  shape: disc({ x: 10, y: 22 }, 2),
};

const WALL: Terrain = {
  name: 'Barricade',
  kind: 'barricade',
  movement: 'open',
  cover: 2,
  height: 1,
  blocksSight: true,
  shape: box({ x: 24, y: 14, facing: 0 }, 8, 0.5),
};

const row = (x: number, y: number, count: number) =>
  Array.from({ length: count }, (_, mini) => ({ x: x + 1.2 * (mini % 2 ? -(mini + 1) / 2 : mini / 2), y }));

/** Four troopers in a row, the leader at the point. */
export const troopers = (id: string, x: number, y: number, more: Partial<PlacedUnit> = {}): PlacedUnit => ({
  id,
  at: row(x, y, 4),
  ...more,
});

/** Seat 0 is to activate its first unit, which has an order. Its second is in reserve. */
export function skirmish(mine: PlacedUnit, theirs: PlacedUnit[], more: Partial<Position> = {}): Position {
  return {
    mode: 'recon',
    round: 2,
    priority: 0,
    terrain: [SPIRE, WALL],
    sides: [
      {
        units: [
          { order: 'up', ...mine },
          { id: 'leia-organa', order: 'up' },
        ],
      },
      { units: theirs },
    ],
    ...more,
  };
}

/** Unit 0 faces unit 2 in the open at range 2, unit 3 behind the barricade, and unit 4 behind the monolith. */
export const FIREFIGHT = skirmish(troopers('rebel-troopers', 16, 26), [
  troopers('stormtroopers', 15, 16),
  troopers('snowtroopers', 24, 13),
  { id: 'general-veers', at: { x: 6, y: 21 } },
]);
