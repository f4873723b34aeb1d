export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const centreOf = (area: Box): Point => ({ x: area.x + area.width / 2, y: area.y + area.height / 2 });

export const inset = (area: Box, by: number): Box =>
  box(area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by);

export const sameBox = (a: Box, b: Box): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

export const contains = (area: Box, { x, y }: Point): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The item that an arrow key leads to: the nearest one ahead, with sideways distance counting triple. */
export function nextToward<T extends { readonly box: Box }>(
  from: Box,
  heading: Point,
  items: readonly T[],
): T | null {
  const origin = centreOf(from);
  let best: T | null = null;
  let bestScore = Infinity;
  for (const item of items) {
    const { x, y } = centreOf(item.box);
    const ahead = (x - origin.x) * heading.x + (y - origin.y) * heading.y;
    const aside = Math.abs((x - origin.x) * heading.y + (y - origin.y) * heading.x);
    if (ahead > 20 && ahead + 3 * aside < bestScore) [best, bestScore] = [item, ahead + 3 * aside];
  }
  return best;
}
