export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `facing` is in radians: 0 looks along x, and a quarter turn more looks along y. */
export interface Pose extends Point {
  readonly facing: number;
}

/**
 * All points within `radius` of a turned rectangle. Three kinds are used: a disc (no rectangle), a box (no
 * radius) and a capsule (no width).
 */
export interface Shape extends Point {
  /** The direction of its length. */
  readonly cos: number;
  readonly sin: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly radius: number;
  /** No part of it is further than this from the centre. */
  readonly reach: number;
}

export function disc({ x, y }: Point, radius: number): Shape {
  return { x, y, cos: 1, sin: 0, halfLength: 0, halfWidth: 0, radius, reach: radius };
}

export function box({ x, y, facing }: Pose, length: number, width: number): Shape {
  const [cos, sin, reach] = [Math.cos(facing), Math.sin(facing), norm(length, width) / 2];
  return { x, y, cos, sin, halfLength: length / 2, halfWidth: width / 2, radius: 0, reach };
}

export function capsule(from: Point, to: Point, radius: number): Shape {
  const length = distance(from, to);
  if (length === 0) return disc(from, radius);
  return {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    cos: (to.x - from.x) / length,
    sin: (to.y - from.y) / length,
    halfLength: length / 2,
    halfWidth: 0,
    radius,
    reach: length / 2 + radius,
  };
}

/** Several times quicker than `Math.hypot`. */
export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point): number => norm(a.x - b.x, a.y - b.y);
export const pathLength = (path: readonly Point[]): number =>
  path.slice(1).reduce((sum, point, leg) => sum + distance(path[leg]!, point), 0);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export function ahead(from: Point, heading: number, length: number): Point {
  return { x: from.x + Math.cos(heading) * length, y: from.y + Math.sin(heading) * length };
}

/** The shorter turn from one heading to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}

/** From a point to the shape's outline; negative inside. */
export function gapToPoint(shape: Shape, x: number, y: number): number {
  const dx = x - shape.x;
  const dy = y - shape.y;
  const along = Math.abs(dx * shape.cos + dy * shape.sin) - shape.halfLength;
  const across = Math.abs(dy * shape.cos - dx * shape.sin) - shape.halfWidth;
  return (along > 0 && across > 0 ? norm(along, across) : Math.max(along, across)) - shape.radius;
}

/** The corners of the rectangle inside: one for a disc, two for a capsule, four for a box. */
export function corners({ x, y, cos, sin, halfLength, halfWidth }: Shape): Point[] {
  if (halfLength === 0) return [{ x, y }];
  const at = (along: number, across: number): Point => ({
    x: x + along * cos - across * sin,
    y: y + along * sin + across * cos,
  });
  const side = [at(halfLength, halfWidth), at(-halfLength, halfWidth)];
  return halfWidth === 0 ? side : [...side, at(-halfLength, -halfWidth), at(halfLength, -halfWidth)];
}

/** The shortest way between two outlines; negative if the shapes overlap. */
export function gap(a: Shape, b: Shape): number {
  if (a.halfLength === 0) return gapToPoint(b, a.x, a.y) - a.radius;
  if (b.halfLength === 0) return gapToPoint(a, b.x, b.y) - b.radius;
  const apart = Math.max(separation(a, b), separation(b, a));
  if (apart <= 0) return apart - a.radius - b.radius;
  return Math.min(nearestCorner(a, b), nearestCorner(b, a));
}

/** As `gap(a, b) < limit`, but quick for shapes that are far apart. */
export function closerThan(a: Shape, b: Shape, limit: number): boolean {
  const far = a.reach + b.reach + limit;
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= far * far && gap(a, b) < limit;
}

/** How far apart the inner rectangles lie along the axes of the first. */
function separation(a: Shape, b: Shape): number {
  const cos = Math.abs(a.cos * b.cos + a.sin * b.sin);
  const sin = Math.abs(a.cos * b.sin - a.sin * b.cos);
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.max(
    Math.abs(dx * a.cos + dy * a.sin) - a.halfLength - b.halfLength * cos - b.halfWidth * sin,
    Math.abs(dy * a.cos - dx * a.sin) - a.halfWidth - b.halfLength * sin - b.halfWidth * cos,
  );
}

function nearestCorner(of: Shape, to: Shape): number {
  let least = Infinity;
  for (const { x, y } of corners(of)) least = Math.min(least, gapToPoint(to, x, y));
  return least - of.radius;
}

/** Whether a disc or capsule lies wholly inside a shape. */
export function contains(outer: Shape, inner: Shape, slack: number): boolean {
  return corners(inner).every(({ x, y }) => gapToPoint(outer, x, y) + inner.radius <= slack);
}

/** The point of the inner rectangle that is nearest to a point. */
export function nearestCore(shape: Shape, { x, y }: Point): Point {
  const { cos, sin, halfLength, halfWidth } = shape;
  const along = clamp((x - shape.x) * cos + (y - shape.y) * sin, -halfLength, halfLength);
  const across = clamp((y - shape.y) * cos - (x - shape.x) * sin, -halfWidth, halfWidth);
  return { x: shape.x + along * cos - across * sin, y: shape.y + along * sin + across * cos };
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** How far the shape extends from its centre in the direction of a unit vector. */
export function extent(shape: Shape, x: number, y: number): number {
  const along = Math.abs(x * shape.cos + y * shape.sin);
  const across = Math.abs(y * shape.cos - x * shape.sin);
  return shape.halfLength * along + shape.halfWidth * across + shape.radius;
}

/** An endless line through a point, with a unit direction. */
export interface Line extends Point {
  readonly dx: number;
  readonly dy: number;
}

/** Where a line enters and leaves a shape, as distances along it. */
export interface Span {
  enter: number;
  leave: number;
}

/** Writes the stretch of the line that lies in the shape to `span`. False if the line misses. */
export function clip(shape: Shape, line: Line, span: Span): boolean {
  const { cos, sin, halfLength, halfWidth, radius } = shape;
  const x = (line.x - shape.x) * cos + (line.y - shape.y) * sin;
  const y = (line.y - shape.y) * cos - (line.x - shape.x) * sin;
  const dx = line.dx * cos + line.dy * sin;
  const dy = line.dy * cos - line.dx * sin;
  span.enter = Infinity;
  span.leave = -Infinity;
  if (halfLength > 0) {
    const half = halfWidth + radius;
    const x1 = (-halfLength - x) / dx;
    const x2 = (halfLength - x) / dx;
    const y1 = (-half - y) / dy;
    const y2 = (half - y) / dy;
    widen(span, Math.max(Math.min(x1, x2), Math.min(y1, y2)), Math.min(Math.max(x1, x2), Math.max(y1, y2)));
  }
  if (radius > 0) {
    widenByCircle(span, x - halfLength, y, dx, dy, radius);
    if (halfLength > 0) widenByCircle(span, x + halfLength, y, dx, dy, radius);
  }
  return span.enter < span.leave;
}

function widenByCircle(span: Span, x: number, y: number, dx: number, dy: number, radius: number): void {
  const aside = x * dy - y * dx;
  if (Math.abs(aside) >= radius) return;
  const half = Math.sqrt(radius * radius - aside * aside);
  const middle = -(x * dx + y * dy);
  widen(span, middle - half, middle + half);
}

function widen(span: Span, enter: number, leave: number): void {
  if (!(enter < leave)) return;
  span.enter = Math.min(span.enter, enter);
  span.leave = Math.max(span.leave, leave);
}
