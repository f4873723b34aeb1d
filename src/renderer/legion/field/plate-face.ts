import { inset } from '../../table/geometry.ts';
import {
  displayFont,
  drawIcon,
  fill,
  letter,
  outline,
  painted,
  rounded,
  type Pen,
} from '../../table/paint.ts';
import type { Badge } from '../hud/badges.tsx';
import { INKS, type Colour } from '../looks.ts';
import type { Lens } from './camera.ts';
import { PLATE_HEIGHT, type Label } from './plates.ts';

/** The same as in the rosters. */
const NAME_INKS: Readonly<Record<Colour, string>> = { blue: '#5fd4ff', red: '#ff8a80' };
const TONES: Readonly<Record<Badge['tone'], string>> = {
  good: INKS.good,
  bad: '#ff9d5c',
  mission: '#ffe9b8',
};
const ON_BADGE = '#04140c';

/** In rem. */
const TEXT = 0.75;
const PADDING = 0.3;
/** In CSS pixels. The bleed is the room for the rim of a plate that is lit. */
const GAP = 2;
const BLEED = 1;

let ruler: Pen | undefined;

function widthOf(text: string, size: number, weight: number): number {
  ruler ??= document.createElement('canvas').getContext('2d')!;
  ruler.font = displayFont(size, weight);
  return ruler.measureText(text).width;
}

/** All that `paintPlate` reads. */
export function plateKey(
  { name, isNamed, side, badges }: Label,
  isLit: boolean,
  { rem, density }: Lens,
): string {
  return [rem, density, side, isLit, isNamed && name, ...badges.map((badge) => badge.name)].join('\n');
}

/** It is laid out in device pixels, since letters that are spaced for one size and drawn at another run together. */
export function paintPlate(
  { name, isNamed, side, badges }: Label,
  isLit: boolean,
  { rem, density }: Lens,
): HTMLCanvasElement {
  const pixels = (length: number): number => Math.max(1, Math.round(length * density));
  const [size, padding, height] = [pixels(TEXT * rem), pixels(PADDING * rem), pixels(PLATE_HEIGHT * rem)];
  const [gap, bleed] = [pixels(GAP), pixels(BLEED)];
  const named = isNamed ? Math.ceil(widthOf(name, size, 600)) + gap : 0;
  const widths = badges.map(({ count }) =>
    Math.ceil(size + 2 * gap + (count > 1 ? widthOf(String(count), size, 700) : 0)),
  );
  const width = widths.reduce((sum, each) => sum + each + gap, named) - gap + 2 * padding;
  const plate = { x: bleed, y: bleed, width, height };
  return painted(inset(plate, -bleed), 1, (pen) => {
    const middle = bleed + height / 2;
    fill(pen, rounded(plate, height), 'rgb(5 8 15 / 0.88)');
    if (isLit) outline(pen, rounded(inset(plate, -bleed / 2), height), INKS.ask, bleed);
    let x = bleed + padding;
    if (isNamed) letter(pen, name, x, middle, { size, colour: NAME_INKS[side], align: 'left' });
    x += named;
    for (const [index, { icon, count, tone }] of badges.entries()) {
      fill(pen, rounded({ ...plate, x, width: widths[index]! }, tone === 'bad' ? gap : height), TONES[tone]);
      drawIcon(pen, icon, x + gap + size / 2, middle, size, ON_BADGE);
      if (count > 1)
        letter(pen, String(count), x + gap + size, middle, {
          size,
          colour: ON_BADGE,
          weight: 700,
          align: 'left',
        });
      x += widths[index]! + gap;
    }
  });
}
