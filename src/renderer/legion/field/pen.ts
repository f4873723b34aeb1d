import type { Point, Shape } from '../../../games/legion/geometry/index.ts';
import { isolated, letter, outline, type Ink, type Lettering, type Pen } from '../../table/paint.ts';

// The battlefield is drawn with a pen whose unit is the inch. `pixel` is one CSS pixel in inches.

export interface Brush {
  readonly pen: Pen;
  readonly pixel: number;
  /** The size of ordinary text, in CSS pixels. */
  readonly rem: number;
}

export function shapePath(
  { x, y, cos, sin, halfLength, halfWidth, radius }: Shape,
  grown: number = 0,
): Path2D {
  const round = radius + grown;
  const [long, wide] = [halfLength + round, halfWidth + round];
  const plain = new Path2D();
  plain.roundRect(-long, -wide, 2 * long, 2 * wide, Math.max(0, round));
  const placed = new Path2D();
  placed.addPath(plain, new DOMMatrix([cos, sin, -sin, cos, x, y]));
  return placed;
}

export function polyline(points: readonly Point[], path: Path2D = new Path2D()): Path2D {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}

/** `width` and `dashes` are in pixels. */
export function stroke(
  { pen, pixel }: Brush,
  path: Path2D,
  ink: Ink,
  width: number,
  dashes: number[] = [],
): void {
  pen.setLineDash(dashes.map((dash) => dash * pixel));
  outline(pen, path, ink, width * pixel);
  pen.setLineDash([]);
}

/** The size is in rem. */
export function write({ pen, pixel, rem }: Brush, text: string, { x, y }: Point, style: Lettering): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.scale(pixel, pixel);
    letter(pen, text, 0, 0, { edged: true, ...style, size: style.size * rem });
  });
}

export const faded = (colour: string, alpha: number): string =>
  `${colour}${Math.round(alpha * 255)
    .toString(16)
    .padStart(2, '0')}`;
