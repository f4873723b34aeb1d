import { footprint, type Cover, type Field, type Spot, type Squad } from './field.ts';
import {
  clamp,
  clip,
  closerThan,
  corners,
  distance,
  extent,
  norm,
  type Line,
  type Point,
  type Shape,
  type Span,
} from './shapes.ts';
import { SLACK } from './sizes.ts';

// Everything that blocks sight rises from the table, so the best line over any line on the table runs from the
// near edge of the taller silhouette's top to the far edge of the other's. That leaves a search among lines on
// the table. If one passes between blockers, so does one that is tangent to two of the outlines involved.

export interface Point3 extends Point {
  readonly z: number;
}

export interface SightLine {
  readonly from: Point3;
  readonly to: Point3;
}

export interface Silhouette {
  readonly shape: Shape;
  readonly bottom: number;
  readonly top: number;
}

export interface Blocker {
  readonly shape: Shape;
  readonly top: number;
  readonly cover: Cover;
}

interface Circle extends Point {
  readonly radius: number;
}

/** Tangents pass this far outside blockers and inside bases. */
const GRAZE = 1e-5;
/** Lines over blockers are tried between these offsets across each base, and the best is then refined. */
const OFFSETS = [-0.98, -0.5, 0, 0.5, 0.98];
const REFINEMENTS = [0.25, 0.12, 0.06, 0.03, 0.015];
/** A line that is short of height by more than this many inches is not worth refining. */
const NEAR_MISS = 0.75;

export function silhouette({ base, height }: Pick<Squad, 'base' | 'height'>, mini: Spot): Silhouette {
  return { shape: footprint(base, mini), bottom: mini.z, top: mini.z + height };
}

/** From a point to the segment between two others. */
function offSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return norm(point.x - a.x - along * dx, point.y - a.y - along * dy);
}

export const nearCorridor = (shape: Shape, a: Shape, b: Shape): boolean =>
  offSegment(shape, a, b) < shape.reach + Math.max(a.reach, b.reach);

/** The terrain and vehicles that might stand between two silhouettes of the given units. */
export function blockersBetween(
  field: Field,
  a: Silhouette,
  b: Silhouette,
  aId: number,
  bId: number,
): Blocker[] {
  const blockers: Blocker[] = [];
  const lower = Math.min(a.top, b.top);
  for (const { shape, height, blocksSight, kind, cover } of field.terrain) {
    if (!blocksSight || height <= lower || !nearCorridor(shape, a.shape, b.shape)) continue;
    if (kind === 'area' && (closerThan(shape, a.shape, -SLACK) || closerThan(shape, b.shape, -SLACK)))
      continue;
    blockers.push({ shape, top: height, cover });
  }
  for (const squad of field.squads) {
    if (!squad.screens || squad.id === aId || squad.id === bId) continue;
    for (const mini of squad.minis) {
      const { shape, top } = silhouette(squad, mini);
      if (top > lower && nearCorridor(shape, a.shape, b.shape)) blockers.push({ shape, top, cover: 2 });
    }
  }
  return blockers;
}

const highSpan: Span = { enter: 0, leave: 0 };
const lowSpan: Span = { enter: 0, leave: 0 };
const span: Span = { enter: 0, leave: 0 };

const reversed = ({ x, y, dx, dy }: Line): Line => ({ x, y, dx: -dx, dy: -dy });

/** By how much the best line of sight above a line on the table clears the blockers; negative if it does not. */
function clearance(line: Line, high: Silhouette, low: Silhouette, blockers: readonly Blocker[]): number {
  if (!clip(high.shape, line, highSpan) || !clip(low.shape, line, lowSpan)) return -Infinity;
  if (lowSpan.enter + lowSpan.leave < highSpan.enter + highSpan.leave)
    return clearance(reversed(line), high, low, blockers);
  const start = highSpan.leave;
  const end = lowSpan.leave;
  let least = Infinity;
  for (const { shape, top } of blockers) {
    if (!clip(shape, line, span) || span.leave <= start + SLACK || span.enter >= end) continue;
    if (top > high.top) return -Infinity;
    const share = (Math.min(span.leave, end) - start) / (end - start);
    least = Math.min(least, high.top + (low.top - high.top) * share - top);
  }
  return least;
}

function lineThrough(from: Point, to: Point): Line {
  const length = distance(from, to);
  if (length === 0) return { x: from.x, y: from.y, dx: 1, dy: 0 };
  return { x: from.x, y: from.y, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length };
}

/** The line that touches both circles, each on the given side (1 or -1), starting where it touches the first. */
function tangent(a: Circle, aSide: number, b: Circle, bSide: number): Line | null {
  const length = distance(a, b);
  const along = (aSide * a.radius - bSide * b.radius) / length;
  if (!(Math.abs(along) < 1)) return null;
  const across = Math.sqrt(1 - along * along);
  const ux = (b.x - a.x) / length;
  const uy = (b.y - a.y) / length;
  const nx = ux * along - uy * across;
  const ny = uy * along + ux * across;
  return { x: a.x + aSide * a.radius * nx, y: a.y + aSide * a.radius * ny, dx: ny, dy: -nx };
}

const circlesOf = (shape: Shape, grown: number): Circle[] =>
  corners(shape).map(({ x, y }) => ({ x, y, radius: shape.radius + grown }));

/** Whether one blocker, taller than both, cuts right across the way between two round bases. */
function walledOff(high: Silhouette, low: Silhouette, blockers: readonly Blocker[]): boolean {
  if (high.shape.halfLength > 0 || low.shape.halfLength > 0) return false;
  const flanks = [tangent(high.shape, 1, low.shape, 1), tangent(high.shape, -1, low.shape, -1)];
  const cuts = (shape: Shape, flank: Line | null): boolean =>
    flank !== null &&
    clip(shape, flank, span) &&
    span.leave > 0 &&
    span.enter < (low.shape.x - flank.x) * flank.dx + (low.shape.y - flank.y) * flank.dy;
  return blockers.some(({ shape, top }) => top > high.top && flanks.every((flank) => cuts(shape, flank)));
}

function lineBetweenBlockers(high: Silhouette, low: Silhouette, blockers: readonly Blocker[]): Line | null {
  const circles = [...circlesOf(high.shape, -GRAZE), ...circlesOf(low.shape, -GRAZE)];
  const reach = Math.max(high.shape.reach, low.shape.reach);
  for (const { shape } of blockers) {
    for (const circle of circlesOf(shape, GRAZE)) {
      if (offSegment(circle, high.shape, low.shape) < reach + circle.radius) circles.push(circle);
    }
  }
  for (let first = 0; first < circles.length; first++) {
    for (let second = first + 1; second < circles.length; second++) {
      for (let sides = 0; sides < 4; sides++) {
        const line = tangent(circles[first]!, sides & 1 ? 1 : -1, circles[second]!, sides & 2 ? 1 : -1);
        if (line && clearance(line, high, low, blockers) >= 0) return line;
      }
    }
  }
  return null;
}

/** The bound on a line that passes over a blocker is curved, so this part is searched and not solved. */
function lineOverBlockers(high: Silhouette, low: Silhouette, blockers: readonly Blocker[]): Line | null {
  const { dx, dy } = lineThrough(high.shape, low.shape);
  const aside = (shape: Shape, offset: number): Point => {
    const length = offset * extent(shape, -dy, dx);
    return { x: shape.x - dy * length, y: shape.y + dx * length };
  };
  const lineAt = (u: number, v: number): Line => lineThrough(aside(high.shape, u), aside(low.shape, v));
  let best = { u: 0, v: 0, margin: -Infinity };
  const attempt = (u: number, v: number): void => {
    if (best.margin >= 0) return;
    const margin = clearance(lineAt(u, v), high, low, blockers);
    if (margin > best.margin) best = { u, v, margin };
  };
  for (const u of OFFSETS) for (const v of OFFSETS) attempt(u, v);
  if (best.margin < -NEAR_MISS) return null;
  for (const step of REFINEMENTS) {
    const { u, v } = best;
    for (const du of [-step, 0, step]) for (const dv of [-step, 0, step]) attempt(u + du, v + dv);
  }
  return best.margin >= 0 ? lineAt(best.u, best.v) : null;
}

/** The same order whichever way round they come, which makes sight symmetric. */
const leads = (a: Silhouette, b: Silhouette): boolean =>
  (a.top - b.top || a.shape.x - b.shape.x || a.shape.y - b.shape.y) >= 0;

function clearLine(high: Silhouette, low: Silhouette, blockers: readonly Blocker[]): Line | null {
  const middle = lineThrough(high.shape, low.shape);
  if (clearance(middle, high, low, blockers) >= 0) return middle;
  if (walledOff(high, low, blockers)) return null;
  const between = lineBetweenBlockers(high, low, blockers);
  if (between || blockers.every(({ top }) => top > high.top)) return between;
  return lineOverBlockers(high, low, blockers);
}

export function inSight(a: Silhouette, b: Silhouette, blockers: readonly Blocker[]): boolean {
  return (
    blockers.length === 0 || (leads(a, b) ? clearLine(a, b, blockers) : clearLine(b, a, blockers)) !== null
  );
}

/** Whether miniature `i` of one unit and miniature `j` of another see each other. */
export function sees(field: Field, a: Squad, i: number, b: Squad, j: number): boolean {
  const [one, other] = [a.minis[i], b.minis[j]];
  if (!one || !other) return false;
  const [from, to] = [silhouette(a, one), silhouette(b, other)];
  return inSight(from, to, blockersBetween(field, from, to, a.id, b.id));
}

/** An unobstructed line from the first miniature to the second, to draw. */
export function sightLine(field: Field, a: Squad, i: number, b: Squad, j: number): SightLine | null {
  const [one, other] = [a.minis[i], b.minis[j]];
  if (!one || !other) return null;
  const [from, to] = [silhouette(a, one), silhouette(b, other)];
  const [high, low] = leads(from, to) ? [from, to] : [to, from];
  const found = clearLine(high, low, blockersBetween(field, from, to, a.id, b.id));
  if (!found) return null;
  clip(high.shape, found, highSpan);
  clip(low.shape, found, lowSpan);
  const end = lowSpan.enter + lowSpan.leave < highSpan.enter + highSpan.leave ? 'enter' : 'leave';
  const at = (along: number, z: number): Point3 => ({
    x: found.x + found.dx * along,
    y: found.y + found.dy * along,
    z,
  });
  const [top, foot] = [at(highSpan[end], high.top), at(lowSpan[end], low.top)];
  return high === from ? { from: top, to: foot } : { from: foot, to: top };
}

export const seesSquad = (field: Field, a: Squad, i: number, b: Squad): boolean =>
  b.minis.some((_, j) => sees(field, a, i, b, j));

export const squadsSee = (field: Field, a: Squad, b: Squad): boolean =>
  a.minis.some((_, i) => seesSquad(field, a, i, b));

export interface Sight {
  /** By miniature: whether it sees any of the other unit. */
  readonly attackers: readonly boolean[];
  readonly defenders: readonly boolean[];
}

export function sightBetween(field: Field, attacker: Squad, defender: Squad): Sight {
  const attackers = attacker.minis.map(() => false);
  const defenders = defender.minis.map(() => false);
  for (let i = 0; i < attackers.length; i++) {
    for (let j = 0; j < defenders.length; j++) {
      if (!(attackers[i] && defenders[j]) && sees(field, attacker, i, defender, j))
        attackers[i] = defenders[j] = true;
    }
  }
  return { attackers, defenders };
}
