import type { Prompt, TableView } from '../../../games/legion/contract/table.ts';
import {
  BASES,
  planPlacement,
  pointInZones,
  reachOf,
  type Point,
} from '../../../games/legion/geometry/index.ts';
import { isSteered, pivotsNow, waysOf, wayTo, zonesFor, type Manner } from './moves.ts';

/** Where the centre of a leader's base can end. */
export interface Reach {
  /** Polygons that tile the area. */
  readonly patches: readonly (readonly Point[])[];
  readonly outline: readonly (readonly [Point, Point])[];
}

interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const CELL = 0.5;
const HALVINGS = 4;

/** Marching squares, with each crossing found by halving. It pauses after every row. */
export function* trace(bounds: Bounds, inside: (point: Point) => boolean): Generator<void, Reach> {
  const columns = Math.ceil((bounds.right - bounds.left) / CELL) + 1;
  const patches: Point[][] = [];
  const outline: [Point, Point][] = [];
  const crossings = new Map<string, Point>();
  const crossing = (within: Point, without: Point): Point => {
    const key = `${within.x + without.x} ${within.y + without.y}`;
    let middle = crossings.get(key);
    if (middle) return middle;
    for (let round = 0; ; round++) {
      middle = { x: (within.x + without.x) / 2, y: (within.y + without.y) / 2 };
      if (round === HALVINGS) break;
      if (inside(middle)) within = middle;
      else without = middle;
    }
    crossings.set(key, middle);
    return middle;
  };
  const rowAt = (y: number): (Point & { inside: boolean })[] =>
    Array.from({ length: columns }, (_, column) => {
      const point = { x: bounds.left + column * CELL, y };
      return { ...point, inside: inside(point) };
    });

  let above = rowAt(bounds.top);
  for (let y = bounds.top + CELL; y < bounds.bottom + CELL; y += CELL) {
    const below = rowAt(y);
    for (let column = 0; column + 1 < columns; column++) {
      const corners = [above[column]!, above[column + 1]!, below[column + 1]!, below[column]!];
      const first = corners.findIndex((corner) => corner.inside);
      if (first < 0) continue;
      const patch: Point[] = [];
      for (let side = first; side < first + 4; side++) {
        const [from, to] = [corners[side % 4]!, corners[(side + 1) % 4]!];
        if (from.inside) patch.push(from);
        if (from.inside === to.inside) continue;
        const point = from.inside ? crossing(from, to) : crossing(to, from);
        if (to.inside) outline.push([patch.at(-1)!, point]);
        patch.push(point);
      }
      patches.push(patch);
    }
    above = below;
    yield;
  }
  return { patches, outline };
}

/** Null for a move that is no free choice of a spot. */
export function reachFor(table: TableView, prompt: Prompt, manner: Manner): Generator<void, Reach> | null {
  const unit = table.squads[prompt.unit!]!;
  const zones = zonesFor(table, prompt);
  if (zones) {
    const fits = (point: Point): boolean =>
      pointInZones(zones, point) && planPlacement(table, unit, { ...point, facing: 0 }, { zones }).ok;
    return trace({ left: 0, top: 0, right: table.width, bottom: table.depth }, fits);
  }
  const ways = isSteered(prompt) || pivotsNow(prompt, manner) ? [] : waysOf(table, prompt, manner);
  if (!ways[0] || ways[0].full) return null;
  const { from } = ways[0].gait;
  const transport = from && 'transport' in from ? from.transport : null;
  const starts =
    from && 'edges' in from
      ? from.edges.flatMap((edge) => [edge.from, edge.to])
      : (transport ?? unit).minis.slice(0, 1);
  const margin =
    Math.max(...ways.map(({ gait }) => reachOf(unit.base, gait.speed))) +
    (transport ? BASES[transport.base].length / 2 : 0) +
    CELL;
  const [xs, ys] = [starts.map(({ x }) => x), starts.map(({ y }) => y)];
  const bounds = {
    left: Math.max(0, Math.min(...xs) - margin),
    right: Math.min(table.width, Math.max(...xs) + margin),
    top: Math.max(0, Math.min(...ys) - margin),
    bottom: Math.min(table.depth, Math.max(...ys) + margin),
  };
  return trace(bounds, (point) => typeof wayTo(ways, point) !== 'string');
}
