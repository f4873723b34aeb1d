import type { Box, Size } from './geometry.ts';

export type Pen = CanvasRenderingContext2D;
export type Ink = string | CanvasGradient;

export const displayFont = (size: number, weight = 600): string =>
  `${weight} ${size}px 'Barlow Condensed', sans-serif`;
export const bodyFont = (size: number, weight = 500): string => `${weight} ${size}px Barlow, sans-serif`;

/** Clears the canvas, and sizes it for `density` device pixels to each unit that the pen draws. */
export function penFor(canvas: HTMLCanvasElement, size: Size, density: number): Pen {
  canvas.width = Math.max(1, Math.round(size.width * density));
  canvas.height = Math.max(1, Math.round(size.height * density));
  // Each face is painted once and then uploaded, which is quicker from main memory than from the GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This window cannot draw on a 2D canvas.');
  pen.scale(density, density);
  return pen;
}

export function painted(size: Size, density: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  draw(penFor(canvas, size, density));
  return canvas;
}

export function isolated(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path, 'evenodd');
}

export function outline(pen: Pen, path: Path2D, ink: Ink, width = 1): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.stroke(path);
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export const downward = (pen: Pen, area: Box, ...colours: string[]): CanvasGradient =>
  withStops(pen.createLinearGradient(0, area.y, 0, area.y + area.height), colours);

export const outward = (
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  ...colours: string[]
): CanvasGradient => withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colours);

/** Shadows ignore the pen's transform, so the blur is scaled by hand. */
export function glow(pen: Pen, colour: string, blur: number): void {
  const { a, b } = pen.getTransform();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * Math.hypot(a, b);
}

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly weight?: number;
  readonly align?: CanvasTextAlign;
  readonly maxWidth?: number;
  readonly spacing?: number;
  /** A dark edge, for text that lies on a picture. */
  readonly edged?: boolean;
}

/** One line in the display face, with its capitals centred on `y`. */
export function letter(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  isolated(pen, () => {
    pen.font = displayFont(style.size, style.weight);
    pen.textAlign = style.align ?? 'center';
    pen.letterSpacing = `${style.spacing ?? 0}px`;
    const baseline = y + style.size * 0.35;
    if (style.edged) {
      pen.strokeStyle = 'rgb(3 6 12 / 0.9)';
      pen.lineWidth = style.size / 6;
      pen.lineJoin = 'round';
      pen.strokeText(text, x, baseline, style.maxWidth);
    }
    pen.fillStyle = style.colour;
    pen.fillText(text, x, baseline, style.maxWidth);
  });
}

/** A name centred in a box: on one line if it nearly fits, else on the two most even lines. */
export function letterName(pen: Pen, name: string, area: Box, size: number, colour: string): void {
  pen.font = displayFont(size);
  const widthOf = (text: string): number => pen.measureText(text).width;
  const words = name.split(' ');
  let lines = [name];
  if (widthOf(name) > area.width * 1.08) {
    for (let cut = 1; cut < words.length; cut++) {
      const pair = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
      if (Math.max(...pair.map(widthOf)) < Math.max(...lines.map(widthOf))) lines = pair;
    }
  }
  const fitted = Math.min(size, area.height / lines.length);
  lines.forEach((line, index) => {
    const y = area.y + area.height / 2 + (index - (lines.length - 1) / 2) * fitted * 0.98;
    letter(pen, line, area.x + area.width / 2, y, { size: fitted, colour, maxWidth: area.width });
  });
}

/** Fills the box with the image, cropping it; `focus` is how far down the kept part lies, from 0 to 1. */
export function cover(pen: Pen, image: HTMLImageElement, area: Box, focus: number): void {
  const scale = Math.max(area.width / image.naturalWidth, area.height / image.naturalHeight);
  const [width, height] = [area.width / scale, area.height / scale];
  const [x, y] = [(image.naturalWidth - width) / 2, (image.naturalHeight - height) * focus];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, x, y, width, height, area.x, area.y, area.width, area.height);
}

export interface Icon {
  readonly body: string;
}

const ICON_GRID = 512;
const iconPaths = new WeakMap<Icon, Path2D>();

/** Draws a single-path Iconify icon, centred on a point. */
export function drawIcon(pen: Pen, icon: Icon, x: number, y: number, size: number, ink: Ink): void {
  const path = iconPaths.get(icon) ?? new Path2D(/ d="([^"]+)"/.exec(icon.body)?.[1]);
  iconPaths.set(icon, path);
  const placed = new Path2D();
  placed.addPath(path, new DOMMatrix().translate(x - size / 2, y - size / 2).scale(size / ICON_GRID));
  pen.fillStyle = ink;
  pen.fill(placed);
}

/** Numbers from 0 to 1 that depend only on the text, so that a picture is the same each time. */
export function noiseFrom(text: string): () => number {
  let state = 2166136261;
  for (const character of text) state = Math.imul(state ^ character.charCodeAt(0), 16777619);
  return (): number => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 374761393;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
}
