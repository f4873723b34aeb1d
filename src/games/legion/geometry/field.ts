import type { Point, Pose, Shape } from './shapes.ts';
import { BASES, type BaseSize } from './sizes.ts';

/** None, light or heavy. */
export type Cover = 0 | 1 | 2;

/** An upright prism that stands on the table. Plain data. */
export interface Terrain {
  readonly name: string;
  /** Miniatures stand in an area, on an obstacle or scatter, and beside a barricade. */
  readonly kind: 'area' | 'obstacle' | 'barricade' | 'scatter';
  readonly movement: 'open' | 'difficult' | 'impassable';
  readonly cover: Cover;
  readonly height: number;
  readonly blocksSight: boolean;
  readonly shape: Shape;
}

/** Where one miniature stands. `z` is the height of the underside of its base. */
export interface Spot extends Pose {
  readonly z: number;
}

/** A unit, as far as measuring goes. */
export interface Squad {
  readonly id: number;
  /** Squads of different seats are enemies. */
  readonly seat: number;
  readonly base: BaseSize;
  /** Of the silhouette. */
  readonly height: number;
  /** Vehicles are never obscured, and may stand partly on terrain. */
  readonly vehicle: boolean;
  /** Whether its silhouettes block sight and give cover, as a ground vehicle's do. */
  readonly screens: boolean;
  /** The leader comes first. Empty while the unit is off the table. */
  readonly minis: readonly Spot[];
}

/**
 * All that is on the table. A function that takes a squad as well uses the squad that it is handed and passes
 * over the field's squad of the same id, so `{ ...squad, minis }` measures from a planned position.
 */
export interface Field {
  /** Along x. */
  readonly width: number;
  /** Along y. */
  readonly depth: number;
  readonly terrain: readonly Terrain[];
  readonly pois: readonly Point[];
  readonly squads: readonly Squad[];
}

/** A rectangle that is square to the table. */
export interface Zone {
  readonly x1: number;
  readonly x2: number;
  readonly y1: number;
  readonly y2: number;
}

export const centreOf = ({ width, depth }: Pick<Field, 'width' | 'depth'>): Point => ({
  x: width / 2,
  y: depth / 2,
});

export function footprint(size: BaseSize, { x, y, facing }: Pose): Shape {
  const { width, length } = BASES[size];
  const halfLength = (length - width) / 2;
  const cos = halfLength > 0 ? Math.cos(facing) : 1;
  const sin = halfLength > 0 ? Math.sin(facing) : 0;
  return { x, y, cos, sin, halfLength, halfWidth: 0, radius: width / 2, reach: length / 2 };
}
