import { footprint, type Field, type Spot, type Squad, type Terrain } from './field.ts';
import { levelEnough, onTable } from './measure.ts';
import type { Refusal } from './refusals.ts';
import {
  ahead,
  closerThan,
  contains,
  disc,
  distance,
  gap,
  type Point,
  type Pose,
  type Shape,
} from './shapes.ts';
import { BASES, CONTACT, POI, SLACK, type BaseSize } from './sizes.ts';

interface Neighbour {
  readonly shape: Shape;
  readonly z: number;
  readonly squad: Squad;
}

/** The part of the table that matters to one unit for one move. Its own miniatures are lifted off. */
export interface Ground {
  readonly field: Field;
  readonly squad: Squad;
  readonly terrain: readonly Terrain[];
  readonly pois: readonly Shape[];
  readonly neighbours: readonly Neighbour[];
}

export interface Footing {
  readonly spot: Spot;
  readonly difficult: boolean;
  /** The ids of the enemy units that it touches. */
  readonly contacts: readonly number[];
}

export function groundAround(field: Field, squad: Squad, centre: Point, reach: number): Ground {
  const near = (point: Point, size: number): boolean => distance(point, centre) <= reach + size + CONTACT;
  const neighbours: Neighbour[] = [];
  for (const other of field.squads) {
    if (other.id === squad.id) continue;
    for (const mini of other.minis) {
      if (near(mini, BASES[other.base].length / 2))
        neighbours.push({ shape: footprint(other.base, mini), z: mini.z, squad: other });
    }
  }
  return {
    field,
    squad,
    terrain: field.terrain.filter(({ shape }) => near(shape, shape.reach)),
    pois: field.pois.filter((poi) => near(poi, POI.radius)).map((poi) => disc(poi, POI.radius)),
    neighbours,
  };
}

export const overlap = (a: Shape, b: Shape): boolean => closerThan(a, b, -SLACK);

export function inDifficult(terrain: readonly Terrain[], shape: Shape): boolean {
  return terrain.some((piece) => piece.movement === 'difficult' && overlap(piece.shape, shape));
}

/** How one miniature would stand at a pose, or why it cannot. */
export function footing(ground: Ground, pose: Pose, onImpassable: boolean): Footing | Refusal {
  const { squad } = ground;
  const shape = footprint(squad.base, pose);
  if (!onTable(ground.field, shape)) return 'offTable';
  let support: Terrain | null = null;
  let difficult = false;
  for (const piece of ground.terrain) {
    if (!overlap(piece.shape, shape)) continue;
    if (piece.movement === 'impassable' && !onImpassable) return 'onImpassable';
    if (piece.kind === 'barricade' && !squad.vehicle) return 'onBarricade';
    if (piece.movement === 'difficult') difficult = true;
    if (piece.kind !== 'area' && piece.height > (support?.height ?? 0)) support = piece;
  }
  // A vehicle may tilt by up to 45°, which it does on a step as high as its base is wide.
  const tilts = squad.vehicle && (support?.height ?? 0) <= BASES[squad.base].width;
  if (support && !tilts && !contains(support.shape, shape, SLACK)) return 'onLedge';
  if (ground.pois.some((poi) => overlap(poi, shape))) return 'onObjective';
  const z = support?.height ?? 0;
  const contacts: number[] = [];
  for (const other of ground.neighbours) {
    if (!closerThan(other.shape, shape, CONTACT + SLACK)) continue;
    if (overlap(other.shape, shape)) return 'onMiniature';
    const enemy = other.squad.seat !== squad.seat && levelEnough(squad, z, other.squad, other.z);
    if (enemy && !contacts.includes(other.squad.id)) contacts.push(other.squad.id);
  }
  return { spot: { x: pose.x, y: pose.y, z, facing: pose.facing }, difficult, contacts };
}

const BISECTIONS = 24;

/** Where a base touches a shape, on the given side of that shape's centre. */
export function poseAgainst(size: BaseSize, target: Shape, side: number, facing: number): Pose {
  const at = (length: number): Pose => ({ ...ahead(target, side, length), facing });
  const { width, length } = BASES[size];
  let [near, far] = [0, target.reach + length / 2 + CONTACT / 2];
  if (target.halfLength === 0 && width === length) return at(far);
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (near + far) / 2;
    if (gap(target, footprint(size, at(middle))) < CONTACT / 2) near = middle;
    else far = middle;
  }
  return at(far);
}
