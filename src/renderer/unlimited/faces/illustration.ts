import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { centreOf, type Box } from '../../table/geometry.ts';
import {
  disc,
  downward,
  drawIcon,
  fill,
  glow,
  isolated,
  noiseFrom,
  outline,
  outward,
  rounded,
  type Pen,
} from '../../table/paint.ts';
import { emblemOf } from './emblems.ts';
import { shade, toneOf, type Tone } from './palette.ts';

type Scenery = (pen: Pen, area: Box, tone: Tone, noise: () => number) => void;

export function drawStars(pen: Pen, area: Box, count: number, radius: number, noise: () => number): void {
  for (let star = 0; star < count; star++) {
    const dot = disc(
      area.x + noise() * area.width,
      area.y + noise() * area.height,
      radius * (0.35 + noise() ** 3),
    );
    fill(pen, dot, `rgb(225 240 255 / ${0.15 + noise() * 0.6})`);
  }
}

/** A jagged skyline, filled to the foot of the box. `level` and `rise` are shares of the box's height. */
export function ridge(area: Box, level: number, rise: number, peaks: number, noise: () => number): Path2D {
  const path = new Path2D();
  path.moveTo(area.x, area.y + area.height);
  for (let peak = 0; peak <= peaks; peak++)
    path.lineTo(area.x + (area.width * peak) / peaks, area.y + area.height * (level - noise() * rise));
  path.lineTo(area.x + area.width, area.y + area.height);
  return path;
}

const orbit: Scenery = (pen, area, tone, noise) => {
  fill(pen, rounded(area, 0), downward(pen, area, shade(tone, 5), shade(tone, 17)));
  drawStars(pen, area, 46, area.width / 190, noise);
  const radius = area.width * (0.28 + noise() * 0.4);
  const [x, y] = [
    area.x + area.width * (noise() < 0.5 ? 0.05 : 0.95),
    area.y + area.height * (0.75 + noise() * 0.4),
  ];
  glow(pen, shade(tone, 60), area.width / 14);
  fill(pen, disc(x, y, radius), outward(pen, x, y - radius, radius * 1.5, shade(tone, 44), shade(tone, 7)));
};

const landscape: Scenery = (pen, area, tone, noise) => {
  fill(pen, rounded(area, 0), downward(pen, area, shade(tone, 8), shade(tone, 24), shade(tone, 46)));
  const sunX = area.x + area.width * (noise() < 0.5 ? 0.08 + noise() * 0.14 : 0.78 + noise() * 0.14);
  fill(
    pen,
    disc(sunX, area.y + area.height * (0.25 + noise() * 0.3), area.width * (0.04 + noise() * 0.08)),
    shade(tone, 78, 0.45),
  );
  fill(pen, ridge(area, 0.8, 0.24, 9, noise), shade(tone, 17));
  fill(pen, ridge(area, 0.95, 0.16, 6, noise), shade(tone, 8));
};

const burst: Scenery = (pen, area, tone, noise) => {
  const { x, y } = centreOf(area);
  fill(pen, rounded(area, 0), outward(pen, x, y, area.width * 0.7, shade(tone, 30), shade(tone, 7)));
  for (let ray = 0; ray < 22; ray++) {
    const angle = noise() * 2 * Math.PI;
    const wedge = new Path2D();
    wedge.moveTo(x, y);
    wedge.arc(x, y, area.width, angle, angle + 0.03 + noise() * 0.12);
    fill(pen, wedge, shade(tone, 65, 0.12));
  }
};

const blueprint: Scenery = (pen, area, tone, noise) => {
  const { x, y } = centreOf(area);
  fill(pen, rounded(area, 0), downward(pen, area, shade(tone, 19), shade(tone, 8)));
  for (let ring = 2; ring < 8; ring++) {
    const start = noise() * 2 * Math.PI;
    const arc = new Path2D();
    arc.arc(x, y, area.width * ring * 0.085, start, start + 2.5 + noise() * 3);
    outline(pen, arc, shade(tone, 62, 0.22), area.width * (0.004 + noise() * 0.022));
  }
};

function sceneryOf(card: CardInfo): Scenery {
  if (card.type === 'event') return burst;
  if (card.type === 'upgrade') return blueprint;
  return card.arena === 'space' ? orbit : landscape;
}

/** A card's picture: scenery that suits its type, varied by its id, behind an emblem that fills `focus`. */
export function drawIllustration(pen: Pen, card: CardInfo, area: Box, focus: Box = area): void {
  const noise = noiseFrom(`scene ${card.id}`);
  const frame = toneOf(card);
  const tone = { hue: frame.hue + (noise() - 0.5) * 36, saturation: Math.max(24, frame.saturation * 0.85) };
  const { x, y } = centreOf(focus);
  const size = Math.min(focus.width * 0.72, focus.height * 0.84);
  isolated(pen, () => {
    pen.clip(rounded(area, 0));
    isolated(pen, () => sceneryOf(card)(pen, area, tone, noise));
    fill(pen, disc(x, y, size), outward(pen, x, y, size * 0.8, shade(tone, 4, 0.55), shade(tone, 4, 0)));
    if (card.arena === 'space') {
      // Ships bank, each at its own angle.
      pen.translate(x, y);
      pen.rotate((noise() - 0.5) * 1.1);
      pen.translate(-x, -y);
    }
    glow(pen, shade(frame, 60, 0.9), size / 7);
    drawIcon(
      pen,
      emblemOf(card),
      x,
      y,
      size,
      downward(pen, focus, '#fff', shade(frame, 84), shade(frame, 58)),
    );
  });
}
