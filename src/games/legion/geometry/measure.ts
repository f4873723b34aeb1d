import { footprint, type Field, type Spot, type Squad, type Zone } from './field.ts';
import {
  ahead,
  clamp,
  closerThan,
  contains,
  corners,
  disc,
  distance,
  extent,
  gap,
  gapToPoint,
  box,
  type Point,
  type Pose,
  type Shape,
} from './shapes.ts';
import { BASES, CONTACT, HALF_ARC, POI, RANGE_BAND, SLACK, type BaseSize } from './sizes.ts';

export type Arc = 'front' | 'rear' | 'sides';

/** The band that a distance falls in. Exactly 6n inches is still band n. */
export const bandOf = (inches: number): number => Math.max(1, Math.ceil((inches - SLACK) / RANGE_BAND));

/** Half range is 0.5 bands. Nothing is within any range of a unit that is off the table. */
export const within = (inches: number, bands: number): boolean =>
  inches < Infinity && inches <= bands * RANGE_BAND + SLACK;

const isRound = (size: BaseSize): boolean => BASES[size].length === BASES[size].width;

/** From base edge to base edge, level. */
export function baseGap(aSize: BaseSize, a: Pose, bSize: BaseSize, b: Pose): number {
  if (isRound(aSize) && isRound(bSize)) return distance(a, b) - (BASES[aSize].width + BASES[bSize].width) / 2;
  return gap(footprint(aSize, a), footprint(bSize, b));
}

export function miniGap(size: BaseSize, mini: Pose, other: Squad): number {
  let least = Infinity;
  for (const spot of other.minis) least = Math.min(least, baseGap(size, mini, other.base, spot));
  return Math.max(0, least);
}

/** From a unit's leader to the nearest miniature of another. */
export function leaderGap(from: Squad, to: Squad): number {
  return from.minis[0] ? miniGap(from.base, from.minis[0], to) : Infinity;
}

export function squadGap(a: Squad, b: Squad): number {
  let least = Infinity;
  for (const mini of a.minis) least = Math.min(least, miniGap(a.base, mini, b));
  return least;
}

const counted = (squad: Squad, leaderOnly: boolean): readonly Spot[] =>
  leaderOnly ? squad.minis.slice(0, 1) : squad.minis;

export function gapToToken(
  squad: Squad,
  { x, y }: Point,
  radius: number,
  leaderOnly: boolean = false,
): number {
  let least = Infinity;
  for (const mini of counted(squad, leaderOnly))
    least = Math.min(least, gapToPoint(footprint(squad.base, mini), x, y));
  return Math.max(0, least - radius);
}

/** Base contact holds across a step that is no higher than either silhouette. */
export const levelEnough = (a: Squad, az: number, b: Squad, bz: number): boolean =>
  Math.abs(az - bz) <= Math.max(a.height, b.height) + SLACK;

export function miniTouches(squad: Squad, mini: Spot, other: Squad): boolean {
  return other.minis.some(
    (spot) =>
      baseGap(squad.base, mini, other.base, spot) <= CONTACT && levelEnough(squad, mini.z, other, spot.z),
  );
}

export const touching = (a: Squad, b: Squad): boolean => a.minis.some((mini) => miniTouches(a, mini, b));

/** Whether any part of the other unit's bases, or of its leader's, lies in an arc of a miniature. */
export function inArc(mini: Pose, arc: Arc, other: Squad, leaderOnly: boolean = false): boolean {
  const side = Math.PI / 2;
  const middles = { front: [0], rear: [Math.PI], sides: [side, -side] }[arc];
  const half = arc === 'sides' ? side - HALF_ARC : HALF_ARC;
  return counted(other, leaderOnly).some((spot) =>
    middles.some((middle) => inWedge(mini, mini.facing + middle, half, footprint(other.base, spot))),
  );
}

function inWedge(apex: Point, heading: number, half: number, shape: Shape): boolean {
  const length = distance(apex, shape);
  const forward = (shape.x - apex.x) * Math.cos(heading) + (shape.y - apex.y) * Math.sin(heading);
  if (forward >= length * Math.cos(half)) return true;
  const far = length + shape.reach;
  return [heading - half, heading + half].some(
    (facing) => gap(shape, box({ ...ahead(apex, facing, far / 2), facing }, far, 0)) < 0,
  );
}

export function onTable(field: Field, shape: Shape): boolean {
  return inZone({ x1: 0, x2: field.width, y1: 0, y2: field.depth }, shape);
}

function inZone(zone: Zone, shape: Shape): boolean {
  const [wide, deep] = [extent(shape, 1, 0) - SLACK, extent(shape, 0, 1) - SLACK];
  return (
    shape.x - wide >= zone.x1 &&
    shape.x + wide <= zone.x2 &&
    shape.y - deep >= zone.y1 &&
    shape.y + deep <= zone.y2
  );
}

export const zoneShape = ({ x1, x2, y1, y2 }: Zone): Shape =>
  box({ x: (x1 + x2) / 2, y: (y1 + y2) / 2, facing: 0 }, x2 - x1, y2 - y1);

export function pointInZones(zones: readonly Zone[], { x, y }: Point): boolean {
  return zones.some((zone) => x >= zone.x1 && x <= zone.x2 && y >= zone.y1 && y <= zone.y2);
}

/** A shape may straddle zones that abut: it is inside if it meets no cell of their grid that they leave out. */
export function whollyInZones(zones: readonly Zone[], shape: Shape): boolean {
  if (zones.some((zone) => inZone(zone, shape))) return true;
  if (zones.length < 2 || !corners(shape).every((corner) => pointInZones(zones, corner))) return false;
  const cuts = (middle: number, lines: number[]): number[] =>
    [...new Set([middle - shape.reach - 1, middle + shape.reach + 1, ...lines])].sort((a, b) => a - b);
  const xs = cuts(
    shape.x,
    zones.flatMap(({ x1, x2 }) => [x1, x2]),
  );
  const ys = cuts(
    shape.y,
    zones.flatMap(({ y1, y2 }) => [y1, y2]),
  );
  const cells = xs
    .slice(1)
    .flatMap((x2, i) => ys.slice(1).map((y2, j) => zoneShape({ x1: xs[i]!, x2, y1: ys[j]!, y2 })));
  return cells.every((cell) => pointInZones(zones, cell) || !closerThan(cell, shape, -SLACK));
}

export function inZones(
  zones: readonly Zone[],
  squad: Squad,
  how: 'partly' | 'wholly',
  leaderOnly: boolean = false,
): boolean {
  const shapes = counted(squad, leaderOnly).map((mini) => footprint(squad.base, mini));
  if (how === 'wholly') return shapes.length > 0 && shapes.every((shape) => whollyInZones(zones, shape));
  return shapes.some((shape) => zones.some((zone) => closerThan(zoneShape(zone), shape, -SLACK)));
}

/** A stretch of the table's edge. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  /** The heading that leads straight onto the table. */
  readonly inward: number;
}

/** The stretches of the table's edge that lie in the zones, joined where they meet. */
export function edgesOf({ width, depth }: Pick<Field, 'width' | 'depth'>, zones: readonly Zone[]): Edge[] {
  const across = (y: number, inward: number): Edge[] =>
    joined(zones.filter((zone) => zone.y1 === y || zone.y2 === y).map(({ x1, x2 }) => [x1, x2])).map(
      ([a, b]) => ({
        from: { x: a, y },
        to: { x: b, y },
        inward,
      }),
    );
  const down = (x: number, inward: number): Edge[] =>
    joined(zones.filter((zone) => zone.x1 === x || zone.x2 === x).map(({ y1, y2 }) => [y1, y2])).map(
      ([a, b]) => ({
        from: { x, y: a },
        to: { x, y: b },
        inward,
      }),
    );
  return [...across(0, Math.PI / 2), ...across(depth, -Math.PI / 2), ...down(0, 0), ...down(width, Math.PI)];
}

function joined(stretches: [number, number][]): [number, number][] {
  const result: [number, number][] = [];
  for (const [from, to] of stretches.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}

/**
 * Whether a token may lie there: on the table, off impassable terrain, barricades and obstacles of height 2,
 * and not partly on an obstacle. A token as large as a point of interest must also be clear of miniatures.
 */
export function tokenFits(field: Field, point: Point, radius: number): boolean {
  const token = disc(point, radius);
  const overlaps = (shape: Shape): boolean => closerThan(shape, token, -SLACK);
  const bears = ({ kind, movement, height, shape }: Field['terrain'][number]): boolean =>
    movement !== 'impassable' &&
    (kind === 'area' || (kind !== 'barricade' && height <= RANGE_BAND && contains(shape, token, SLACK)));
  return (
    onTable(field, token) &&
    field.terrain.every((piece) => !overlaps(piece.shape) || bears(piece)) &&
    !field.pois.some((poi) => overlaps(disc(poi, POI.radius))) &&
    (radius < POI.radius ||
      !field.squads.some(({ base, minis }) => minis.some((mini) => overlaps(footprint(base, mini)))))
  );
}

export function clampToTable(field: Field, { x, y }: Point, margin: number): Point {
  return { x: clamp(x, margin, field.width - margin), y: clamp(y, margin, field.depth - margin) };
}
