import { ARENAS, type Arena } from '../../../games/unlimited/contract/basics.ts';
import { box, centreOf, inset, type Box, type Point } from '../../table/geometry.ts';
import {
  disc,
  downward,
  fill,
  glow,
  isolated,
  letter,
  noiseFrom,
  outline,
  outward,
  rounded,
  type Pen,
} from '../../table/paint.ts';
import type { Regions } from '../layout.ts';
import { drawStars, ridge } from './illustration.ts';
import { COLOURS, seatColour } from './palette.ts';

const ACCENTS: Readonly<Record<Arena, string>> = { space: '120 170 255', ground: '226 164 104' };

function line(x1: number, y1: number, x2: number, y2: number): Path2D {
  return new Path2D(`M${x1} ${y1}L${x2} ${y2}`);
}

function drawSpace(pen: Pen, area: Box): void {
  const whole = rounded(area, 0);
  const { x, y, width, height } = area;
  fill(pen, whole, downward(pen, area, '#070b1c', '#081226'));
  fill(
    pen,
    whole,
    outward(
      pen,
      x + width * 0.8,
      y + height * 0.22,
      width * 0.7,
      'rgb(104 66 190 / 0.24)',
      'rgb(104 66 190 / 0)',
    ),
  );
  fill(
    pen,
    whole,
    outward(
      pen,
      x + width * 0.25,
      y + height * 0.6,
      width * 0.7,
      'rgb(30 110 190 / 0.2)',
      'rgb(30 110 190 / 0)',
    ),
  );
  drawStars(pen, area, 260, 1.1, noiseFrom('stars'));
  const [planetX, planetY, radius] = [x + width * 0.06, y + height * 1.14, width * 0.56];
  for (const ring of [1.3, 1.65, 2.05])
    outline(pen, disc(planetX, planetY, radius * ring), 'rgb(120 170 255 / 0.08)');
  glow(pen, 'rgb(80 170 255 / 0.7)', 30);
  fill(
    pen,
    disc(planetX, planetY, radius),
    outward(pen, planetX, planetY, radius, '#040711', '#050a16', '#060d1c', '#08152b', '#153a63'),
  );
}

function drawGround(pen: Pen, area: Box): void {
  const { x, y, width, height } = area;
  const noise = noiseFrom('dunes');
  const sky = box(x, y, width, height / 2);
  const floor = box(x, y + height / 2, width, height / 2);
  fill(pen, rounded(sky, 0), downward(pen, sky, '#0b0c18', '#1d1420', '#4a2a1f'));
  drawStars(pen, box(x, y, width, height / 4), 40, 0.8, noise);
  isolated(pen, () => {
    glow(pen, 'rgb(255 160 80 / 0.8)', 36);
    fill(pen, disc(x + width * 0.72, y + height * 0.33, 22), 'rgb(235 160 100 / 0.4)');
    fill(pen, disc(x + width * 0.84, y + height * 0.27, 11), 'rgb(245 200 150 / 0.4)');
  });
  fill(pen, ridge(sky, 0.9, 0.2, 17, noise), '#241719');
  fill(pen, ridge(sky, 0.99, 0.13, 11, noise), '#161013');
  fill(pen, rounded(floor, 0), downward(pen, floor, '#1e1514', '#0d0b0f'));
  const grid = `rgb(${ACCENTS.ground} / 0.09)`;
  for (let column = -12; column <= 12; column++)
    outline(pen, line(x + width / 2 + column * 22, floor.y, x + width / 2 + column * 96, y + height), grid);
  for (let row = 1; row < 8; row++) {
    const rowY = floor.y + floor.height * (row / 8) ** 1.8;
    outline(pen, line(x, rowY, x + width, rowY), grid);
  }
}

function drawScenery(pen: Pen, arena: Arena, area: Box, within: Path2D): void {
  isolated(pen, () => {
    pen.clip(within);
    (arena === 'space' ? drawSpace : drawGround)(pen, area);
  });
}

function drawName(pen: Pen, arena: Arena, { x, y }: Point): void {
  letter(pen, arena.toUpperCase(), x + 2, y, {
    size: 13,
    colour: `rgb(${ACCENTS[arena]} / 0.95)`,
    spacing: 5,
  });
}

function drawArena(pen: Pen, arena: Arena, area: Box): void {
  const edge = rounded(area, 10);
  const accent = (alpha: number): string => `rgb(${ACCENTS[arena]} / ${alpha})`;
  const { x, y } = centreOf(area);
  drawScenery(pen, arena, area, edge);
  outline(pen, edge, accent(0.32));
  outline(pen, line(area.x + 12, y, x - 48, y), accent(0.35));
  outline(pen, line(x + 48, y, area.x + area.width - 12, y), accent(0.35));
  drawName(pen, arena, { x, y });
  isolated(pen, () => {
    const corners = new Path2D();
    for (const left of [area.x - 2, area.x + area.width - 24])
      for (const top of [area.y - 2, area.y + area.height - 24]) corners.rect(left, top, 26, 26);
    pen.clip(corners);
    outline(pen, edge, accent(0.85), 2);
  });
}

/** One scenery behind all the lanes. Each seat's part is edged in its colour, which tells whose a unit is. */
function drawArenaInLanes(pen: Pen, arena: Arena, area: Box, { lanes, quarters }: Regions): void {
  const parts = lanes.flatMap(({ seat, isEmpty }) =>
    isEmpty
      ? []
      : [{ part: quarters[seat]![arena], colour: seatColour(seat, lanes.at(-1)!.seat, lanes.length) }],
  );
  const windows = new Path2D();
  for (const { part } of parts) windows.addPath(rounded(part, 9));
  drawScenery(pen, arena, area, windows);
  for (const { part, colour } of parts) {
    fill(pen, rounded(part, 9), `${colour}0d`);
    outline(pen, rounded(inset(part, 0.5), 9), `${colour}99`, 1.5);
    const x = arena === 'space' ? part.x - 5 : part.x + part.width + 2;
    fill(pen, rounded(box(x, part.y + 10, 3, part.height - 20), 1.5), colour);
  }
  drawName(pen, arena, { x: centreOf(area).x, y: parts.at(-1)!.part.y - 9 });
}

/** The empty table: both arenas with their own scenery, and the glow of the projector between them. */
export function drawBackdrop(pen: Pen, regions: Regions): void {
  const { size, field, bar, quarters, lanes } = regions;
  const whole = rounded(box(0, 0, size.width, size.height), 0);
  const { x, y } = centreOf(field);
  fill(pen, whole, COLOURS.void);
  fill(pen, whole, outward(pen, x, y, field.height * 0.8, 'rgb(40 130 190 / 0.3)', 'rgb(40 130 190 / 0)'));
  fill(pen, whole, outward(pen, x, size.height + 260, 620, 'rgb(40 130 190 / 0.34)', 'rgb(40 130 190 / 0)'));
  const near = quarters.find((quarter) => quarter.near);
  if (near)
    for (const arena of ARENAS) {
      const area = box(near[arena].x, field.y, near[arena].width, field.height);
      if (lanes.length > 0) drawArenaInLanes(pen, arena, area, regions);
      else drawArena(pen, arena, area);
    }
  fill(pen, rounded(bar, 8), 'rgb(10 20 35 / 0.9)');
}
