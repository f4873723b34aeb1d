import { layout } from '../../../src/games/legion/content/index.ts';
import {
  placeSquad,
  planPlacement,
  type Field,
  type Shape,
  type Squad,
  type Terrain,
} from '../../../src/games/legion/geometry/index.ts';
import { below, type Rng } from '../../../src/games/random.ts';

export const between = (rng: Rng, low: number, high: number) => low + ((high - low) * below(rng, 1e6)) / 1e6;

export function squad(id: number, spots: readonly (readonly number[])[], more: Partial<Squad> = {}): Squad {
  const minis = spots.map(([x = 0, y = 0, z = 0, facing = 0]) => ({ x, y, z, facing }));
  return { id, seat: id % 2, base: 'small', height: 1.65, vehicle: false, screens: false, minis, ...more };
}

export function piece(shape: Shape, height: number, more: Partial<Terrain> = {}): Terrain {
  return {
    name: 'Piece',
    kind: 'obstacle',
    movement: 'open',
    cover: 2,
    blocksSight: true,
    shape,
    height,
    ...more,
  };
}

export function table(terrain: readonly Terrain[] = [], squads: readonly Squad[] = []): Field {
  return { width: 72, depth: 36, terrain, pois: [], squads };
}

const KINDS: readonly (readonly [number, Partial<Squad>])[] = [
  [10, {}],
  [10, {}],
  [10, {}],
  [10, {}],
  [6, {}],
  [14, {}],
  [1, {}],
  [1, {}],
  [2, { base: 'medium', height: 1.56, vehicle: true }],
  [3, { base: 'medium', height: 2.7 }],
  [1, { base: 'huge', height: 8.84, vehicle: true, screens: true }],
  [1, { base: 'long', height: 2, vehicle: true, screens: true }],
];

/** A standard layout with two armies of twelve units strewn over it, some of them on roofs. */
export function fullTable(layoutId: string, rng: Rng): Field {
  const squads: Squad[] = [];
  const field = { ...table(layout(layoutId).terrain, squads), pois: [18, 36, 54].map((x) => ({ x, y: 18 })) };
  while (squads.length < 2 * KINDS.length) {
    const [count, kind] = KINDS[squads.length >> 1]!;
    const unit = squad(squads.length, [], kind);
    const placed = planPlacement(field, unit, {
      x: between(rng, 0, 72),
      y: between(rng, 0, 36),
      facing: between(rng, -3, 3),
    });
    if (placed.ok)
      squads.push({
        ...unit,
        minis: placeSquad(field, unit, placed.move.end, { count, reach: count > 9 ? 6 : 3 }),
      });
  }
  return field;
}
