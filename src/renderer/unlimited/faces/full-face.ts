import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { box, inset, type Box, type Size } from '../../table/geometry.ts';
import {
  cover,
  downward,
  drawIcon,
  fill,
  isolated,
  letter,
  letterName,
  outline,
  rounded,
  type Pen,
} from '../../table/paint.ts';
import { signed, upgradeStats } from '../glossary.ts';
import * as icon from './icons.ts';
import { drawIllustration } from './illustration.ts';
import { COLOURS, shade, toneOf } from './palette.ts';
import { drawAspect, drawGem } from './symbols.ts';
import { drawTextBox } from './text-box.ts';

/** Faces are laid out on these grids and scaled to the width asked for. */
const UPRIGHT: Size = { width: 300, height: 420 };
const SIDEWAYS: Size = { width: 420, height: 300 };
/** Below this scale the subtitle gives way to a larger name. */
const SMALL_SCALE = 0.55;

/** Where an upright card's picture ends, by the most letters of text that it leaves room for. */
const ART_FEET = [
  [0, 384],
  [40, 296],
  [150, 240],
  [230, 204],
] as const;

export interface Face {
  readonly card: CardInfo;
  /** A leader's unit side. */
  readonly deployed?: boolean;
  /** What it really costs now, if that is known. */
  readonly cost?: number | undefined;
  /** What playing it as a Pilot costs, if that can be done now. */
  readonly pilotCost?: number | undefined;
  readonly picture: HTMLImageElement | null;
}

const liesSideways = (card: CardInfo, deployed = false): boolean =>
  card.type === 'base' || (card.type === 'leader' && !deployed);

export function faceSize(card: CardInfo, width: number, deployed = false): Size {
  const grid = liesSideways(card, deployed) ? SIDEWAYS : UPRIGHT;
  return { width, height: Math.round((width * grid.height) / grid.width) };
}

/** The dark card with its aspect-coloured rim. Whatever `draw` paints is clipped to it. */
export function framed(
  pen: Pen,
  card: CardInfo,
  area: Box,
  radius: number,
  rim: number,
  draw: () => void,
): void {
  const tone = toneOf(card);
  const edge = rounded(inset(area, rim / 2), radius);
  fill(pen, edge, downward(pen, area, shade(tone, 11), COLOURS.plate));
  isolated(pen, () => {
    pen.clip(edge);
    draw();
  });
  outline(pen, edge, downward(pen, area, shade(tone, 66), shade(tone, 42), shade(tone, 30)), rim);
}

export function drawNameBar(pen: Pen, card: CardInfo, area: Box): void {
  const tone = toneOf(card);
  fill(pen, rounded(area, 0), downward(pen, area, shade(tone, 25), shade(tone, 13)));
  fill(
    pen,
    rounded(box(area.x, area.y + area.height * 0.97, area.width, area.height * 0.03), 0),
    shade(tone, 55),
  );
}

function drawTitle(pen: Pen, card: CardInfo, area: Box, small: boolean): void {
  const name = card.unique && !small ? `◆ ${card.name}` : card.name;
  if (small || !card.subtitle) return letterName(pen, name, area, small ? 34 : 30, COLOURS.text);
  const [x, maxWidth] = [area.x + area.width / 2, area.width];
  letter(pen, name, x, area.y + area.height * 0.34, { size: 29, colour: COLOURS.text, maxWidth });
  letter(pen, card.subtitle, x, area.y + area.height * 0.76, {
    size: 20,
    colour: shade(toneOf(card), 80),
    maxWidth,
  });
}

function drawTypeLine(pen: Pen, card: CardInfo, area: Box, kind: string, small: boolean): void {
  const tone = toneOf(card);
  const y = area.y + area.height / 2;
  const size = small ? 24 : 18;
  fill(pen, rounded(area, 0), shade(tone, 18));
  const kindWidth = small ? area.width - 28 : kind.length * 8.4;
  letter(pen, kind.toUpperCase(), small ? area.x + area.width / 2 : area.x + 14, y, {
    size,
    weight: 700,
    colour: shade(tone, 80),
    align: small ? 'center' : 'left',
    maxWidth: kindWidth,
    spacing: small ? 2 : 0,
  });
  if (small) return;
  const traits = {
    size,
    colour: COLOURS.text,
    align: 'right',
    maxWidth: area.width - kindWidth - 38,
  } as const;
  letter(pen, card.traits.join(' · '), area.x + area.width - 14, y, traits);
}

const statsOf = (card: CardInfo): (string | undefined)[] =>
  card.type === 'upgrade'
    ? [signed(card.upgradePower), signed(card.upgradeHp)]
    : [card.power?.toString(), card.hp?.toString()];

function drawCost(pen: Pen, { card, cost }: Face, size: number): void {
  if (card.cost === null || card.token) return;
  const shown = cost ?? card.cost;
  drawGem(pen, 'cost', String(shown), 9 + size / 2, 9 + size / 2, size, shown - card.cost);
}

/** A steering wheel beside the cost of playing the card as a Pilot, centred on a point. */
function drawPilotCost(pen: Pen, { pilotCost }: Face, x: number, y: number, size: number): void {
  if (pilotCost === undefined) return;
  const plate = rounded(box(x - size * 1.1, y - size * 0.58, size * 2.2, size * 1.16), size * 0.3);
  fill(pen, plate, COLOURS.void);
  outline(pen, plate, COLOURS.cyan, size / 16);
  drawIcon(pen, icon.steeringWheel, x - size / 2, y, size * 0.9, COLOURS.cyan);
  drawGem(pen, 'cost', String(pilotCost), x + size / 2, y, size * 0.9);
}

function drawUpright(pen: Pen, face: Face, small: boolean): void {
  const { card, deployed } = face;
  const lines = deployed ? card.deployedLines : card.lines;
  const pilot =
    card.pilotLines.length > 0
      ? { heading: `As a Pilot: ${upgradeStats(card)}`, lines: card.pilotLines }
      : null;
  const letters = [...lines, ...card.pilotLines].join(' ').length + (pilot ? 50 : 0);
  const artFoot = small ? 232 : (ART_FEET.find(([most]) => letters <= most)?.[1] ?? 176);
  const kind = card.arena
    ? `${card.arena} ${deployed ? 'leader' : card.token ? 'token' : 'unit'}`
    : card.type;
  framed(pen, card, box(0, 0, 300, 420), 16, 5, () => {
    drawIllustration(pen, card, box(0, 74, 300, artFoot - 74));
    drawNameBar(pen, card, box(0, 0, 300, 74));
    drawTitle(pen, card, card.token ? box(14, 6, 272, 64) : box(74, 6, 216, 64), small);
    drawTypeLine(pen, card, box(0, artFoot, 300, 32), kind, small);
    drawTextBox(pen, lines, box(16, artFoot + 40, 270, 368 - artFoot), small ? 25 : 22, pilot);
  });
  drawCost(pen, face, 56);
  card.aspects.forEach((aspect, index) => drawAspect(pen, aspect, 30 + index * 39, 99, 32));
  const [power, hp] = statsOf(card);
  const gem = small ? 58 : 50;
  if (power !== undefined) drawGem(pen, 'power', power, 11 + gem / 2, artFoot - 7 - gem / 2, gem);
  if (hp !== undefined) drawGem(pen, 'hp', hp, 289 - gem / 2, artFoot - 7 - gem / 2, gem);
  drawPilotCost(pen, face, 150, artFoot - 34, 50);
}

function drawSideways(pen: Pen, { card }: Face, small: boolean): void {
  const letters = card.lines.join(' ').length;
  const artWidth = letters === 0 ? 420 : letters > 220 ? 76 : 140;
  framed(pen, card, box(0, 0, 420, 300), 16, 5, () => {
    drawIllustration(pen, card, box(0, 74, artWidth, 194));
    drawNameBar(pen, card, box(0, 0, 420, 74));
    drawTitle(pen, card, card.type === 'base' ? box(76, 6, 276, 64) : box(18, 6, 306, 64), small);
    drawTypeLine(pen, card, box(0, 264, 420, 34), card.type, small);
    if (artWidth < 420) drawTextBox(pen, card.lines, box(artWidth + 12, 84, 396 - artWidth, 174), 22);
  });
  if (card.type === 'base') drawGem(pen, 'hp', String(card.hp), 40, 36, 50);
  card.aspects.forEach((aspect, index, all) =>
    drawAspect(pen, aspect, 386 - (all.length - 1 - index) * 42, 38, 34),
  );
}

/** Paints a whole card with its top left corner at the pen's origin. */
export function drawFace(pen: Pen, face: Face, width: number): void {
  const sideways = liesSideways(face.card, face.deployed);
  const grid = sideways ? SIDEWAYS : UPRIGHT;
  const scale = width / grid.width;
  const { picture } = face;
  isolated(pen, () => {
    pen.scale(scale, scale);
    if (picture) {
      const area = box(0, 0, grid.width, grid.height);
      framed(pen, face.card, area, 16, 2, () => cover(pen, picture, area, 0));
      if (face.cost !== undefined && face.cost !== face.card.cost) drawCost(pen, face, 56);
      drawPilotCost(pen, face, 150, 198, 50);
    } else (sideways ? drawSideways : drawUpright)(pen, face, scale < SMALL_SCALE);
  });
}

/** For a full hand: a card's name, picture and numbers, without its text. */
export function drawNarrow(pen: Pen, face: Face, { width, height }: Size): void {
  const { card, picture } = face;
  const art = box(0, 34, width, 92);
  framed(pen, card, box(0, 0, width, height), 7, 2, () => {
    if (picture) cover(pen, picture, art, 0.28);
    else drawIllustration(pen, card, art);
    drawNameBar(pen, card, box(0, 0, width, art.y));
    letterName(pen, card.name, box(4, 3, width - 8, 29), 14, COLOURS.text);
    fill(pen, rounded(box(0, 126, width, 17), 0), shade(toneOf(card), 18));
    letter(pen, (card.arena ?? card.type).toUpperCase(), width / 2, 134.5, {
      size: 12,
      weight: 700,
      colour: shade(toneOf(card), 80),
    });
  });
  isolated(pen, () => {
    pen.translate(0, art.y - 1);
    pen.scale(0.44, 0.44);
    drawCost(pen, face, 56);
  });
  card.aspects.forEach((aspect, index) => drawAspect(pen, aspect, width - 12, art.y + 11 + index * 17, 14));
  const [power, hp] = statsOf(card);
  if (power !== undefined) drawGem(pen, 'power', power, 16, 111, 24);
  if (hp !== undefined) drawGem(pen, 'hp', hp, width - 16, 111, 24);
  drawPilotCost(pen, face, 25, 86, 19);
}

/** For a crowded hand, where only a card's left edge shows: its name runs up that edge, under its cost. */
export function drawSpine(pen: Pen, face: Face, size: Size, visibleHeight: number): void {
  const width = 29;
  const tone = toneOf(face.card);
  const strip = rounded(box(1, 1, width, size.height - 2), 6);
  fill(pen, strip, downward(pen, box(0, 0, width, size.height), shade(tone, 27), shade(tone, 12)));
  outline(pen, strip, shade(tone, 55), 1.5);
  isolated(pen, () => {
    pen.scale(0.42, 0.42);
    drawCost(pen, face, 56);
  });
  isolated(pen, () => {
    pen.rotate(-Math.PI / 2);
    const style = { size: 15, colour: COLOURS.text, align: 'right', maxWidth: visibleHeight - 38 } as const;
    letter(pen, face.card.name, -33, 1 + width / 2, style);
  });
}
