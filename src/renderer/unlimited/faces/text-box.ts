import { box, type Box } from '../../table/geometry.ts';
import { bodyFont, fill, rounded, type Pen } from '../../table/paint.ts';
import { parseRulesText, type TextPart } from '../rules-text.ts';
import { drawAspect, drawExhaust, drawGem } from './symbols.ts';

const INKS = { plain: '#dbe7f2', timing: '#ffffff', keyword: '#ffb48a' } as const;
const SMALLEST = 11;
const LEADING = 1.18;
const ICON_WIDTH = 1.15;

interface Placed {
  readonly part: TextPart;
  readonly x: number;
  readonly y: number;
  readonly paragraph: number;
}

/** A card's text as an upgrade, which is set on a band of its own. */
export interface PilotBox {
  readonly heading: string;
  readonly lines: readonly string[];
}

const fontOf = (part: TextPart, size: number): string => bodyFont(size, part.kind === 'plain' ? 500 : 700);

function widthOf(pen: Pen, part: TextPart, size: number): number {
  if (!('text' in part) || part.kind === 'resources') return size * ICON_WIDTH;
  pen.font = fontOf(part, size);
  return pen.measureText(part.text).width;
}

function flow(pen: Pen, paragraphs: readonly TextPart[][], width: number, size: number): Placed[] {
  const placed: Placed[] = [];
  let y = (size * LEADING) / 2;
  for (const [paragraph, parts] of paragraphs.entries()) {
    const widths = parts.map((part) => widthOf(pen, part, size));
    let x = 0;
    parts.forEach((part, index) => {
      if (part.spaced) {
        let run = widths[index] ?? 0;
        for (let next = index + 1; parts[next]?.spaced === false; next++) run += widths[next] ?? 0;
        x += size * 0.24;
        if (x + run > width) [x, y] = [0, y + size * LEADING];
      }
      placed.push({ part, x, y, paragraph });
      x += widths[index] ?? 0;
    });
    y += size * (LEADING + 0.3);
  }
  return placed;
}

const paragraphsOf = (lines: readonly string[]): TextPart[][] =>
  lines.flatMap((line) => line.split('\n')).map(parseRulesText);

/** Sets a card's abilities in the largest type, up to `largest`, at which they fit the box. */
export function drawTextBox(
  pen: Pen,
  lines: readonly string[],
  area: Box,
  largest: number,
  pilot: PilotBox | null = null,
): void {
  const own = paragraphsOf(lines);
  const paragraphs: TextPart[][] = pilot
    ? [...own, [{ kind: 'timing', text: pilot.heading, spaced: false }], ...paragraphsOf(pilot.lines)]
    : own;
  let size = largest;
  let placed = flow(pen, paragraphs, area.width, size);
  while (size > SMALLEST && (placed.at(-1)?.y ?? 0) + size / 2 > area.height)
    placed = flow(pen, paragraphs, area.width, --size);

  const heading = placed.find(({ paragraph }) => paragraph === own.length);
  if (heading) {
    // The band runs to the card's edges, which clip it.
    const top = area.y + heading.y - size * 0.76;
    fill(pen, rounded(box(0, top, area.width * 2, area.height * 2), 0), 'rgb(95 212 255 / 0.15)');
    fill(pen, rounded(box(0, top, area.width * 2, 1.5), 0), 'rgb(95 212 255 / 0.7)');
  }
  for (const { part, ...at } of placed) {
    const [x, y] = [area.x + at.x, area.y + at.y];
    const iconX = x + (size * ICON_WIDTH) / 2;
    if (part.kind === 'aspect') drawAspect(pen, part.aspect, iconX, y, size * 0.92);
    else if (part.kind === 'exhaust') drawExhaust(pen, iconX, y, size);
    else if (part.kind === 'resources') drawGem(pen, 'cost', part.text, iconX, y, size * 1.05);
    else {
      pen.font = fontOf(part, size);
      pen.fillStyle = INKS[part.kind];
      pen.fillText(part.text, x, y + size * 0.34);
    }
  }
}
