import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardInfo, Keyword } from '../../../games/unlimited/contract/basics.ts';
import type { LeaderView, SideView, UnitView } from '../../../games/unlimited/contract/table.ts';
import { box, clamp, inset, type Box, type Size } from '../../table/geometry.ts';
import {
  cover,
  downward,
  drawIcon,
  fill,
  glow,
  isolated,
  letter,
  letterName,
  outline,
  rounded,
  type Icon,
  type Pen,
} from '../../table/paint.ts';
import { keywordName } from '../glossary.ts';
import { FORCE, hasKeyword, infoOf, isPilot, tokensOf } from '../showing.ts';
import { baseChips, drawChips, unitChips } from './chips.ts';
import { drawNameBar, framed } from './full-face.ts';
import * as icon from './icons.ts';
import { drawIllustration } from './illustration.ts';
import { COLOURS, shade, toneOf } from './palette.ts';
import { drawAspect, drawExhaust, drawGem } from './symbols.ts';

export type Picture = HTMLImageElement | null;

interface Strip {
  readonly text: string;
  readonly colour: string;
  readonly ground: string;
  readonly icon?: Icon;
}

const STRIP_HEIGHT = 15;

export function drawPicture(pen: Pen, card: CardInfo, picture: Picture, area: Box, focus: Box = area): void {
  if (picture) cover(pen, picture, area, 0.28);
  else drawIllustration(pen, card, area, focus);
}

function drawHeading(pen: Pen, card: CardInfo, area: Box, size: number): void {
  drawNameBar(pen, card, area);
  letterName(pen, card.name, box(5, 2.5, area.width - 10, area.height - 3.5), size, COLOURS.text);
}

function upgradeStrips(unit: UnitView): Strip[] {
  return unit.upgrades
    .map(({ card }) => cardInfo(card))
    .filter((card) => !card.token)
    .sort((a, b) => Number(isPilot(b.id)) - Number(isPilot(a.id)))
    .map((card) => ({
      text: card.name,
      colour: COLOURS.text,
      ground: shade(toneOf(card), 24),
      ...(isPilot(card.id) && { icon: icon.steeringWheel }),
    }));
}

function drawStrips(pen: Pen, strips: readonly Strip[], top: number, width: number): void {
  strips.forEach(({ text, colour, ground, icon: mark }, index) => {
    const y = top + index * STRIP_HEIGHT;
    fill(pen, rounded(box(0, y + 1, width, STRIP_HEIGHT + 3), 0), ground);
    fill(pen, rounded(box(0, y, width, 1), 0), COLOURS.void);
    const indent = mark ? 14 : 0;
    if (mark) drawIcon(pen, mark, 12, y + 8, 12, COLOURS.cyan);
    letter(pen, text, (width + indent) / 2, y + 8, { size: 12.5, colour, maxWidth: width - 10 - indent });
  });
}

/** These are ways to play a card, and mean nothing once it is in an arena. */
const SPENT_KEYWORDS: readonly Keyword[] = ['exploit', 'piloting', 'plot', 'smuggle'];

const keywordLine = ({ keywords, badges }: UnitView): string =>
  keywords
    .filter(({ keyword }) => !SPENT_KEYWORDS.includes(keyword))
    .map(({ keyword, value }) => {
      if (keyword === 'coordinate') return `Coordinate ${badges.includes('coordinated') ? 'on' : 'off'}`;
      return keyword === 'hidden' && !badges.includes('hidden') ? 'Hidden off' : keywordName(keyword, value);
    })
    .join(' · ');

/** A unit in an arena: its name, picture and present numbers, with as many upgrades by name as fit. */
export function drawUnit(pen: Pen, unit: UnitView, size: Size, picture: Picture): void {
  const card = infoOf(unit);
  const { width, height } = size;
  const head = height < 100 ? 27 : 32;
  const room = Math.max(0, Math.floor((height - head - 50) / STRIP_HEIGHT));
  const upgrades = upgradeStrips(unit);
  const strips = upgrades.slice(0, room);
  const hiddenUpgrades = upgrades.length - strips.length;
  const text = keywordLine(unit);
  if (text && strips.length < room) strips.unshift({ text, colour: '#ffb48a', ground: COLOURS.plate });
  const foot = height - strips.length * STRIP_HEIGHT - (strips.length > 0 ? 2 : 0);
  const art = box(0, head, width, foot - head);

  framed(pen, card, box(0, 0, width, height), 7, 2, () => {
    drawPicture(pen, card, picture, art);
    drawHeading(pen, card, box(0, 0, width, head), width < 100 ? 13 : 15);
    drawStrips(pen, strips, foot, width);
    if (unit.exhausted) fill(pen, rounded(art, 0), 'rgb(6 10 18 / 0.62)');
  });
  if (hasKeyword(unit, 'sentinel'))
    outline(pen, rounded(inset(box(0, 0, width, height), 1), 7), '#dfe9f5', 3.5);
  if (unit.badges.includes('hidden') && art.height > 70)
    drawTag(
      pen,
      'IN HIDING',
      width / 2,
      art.y + art.height / 2 - 25 * Number(unit.exhausted),
      62,
      COLOURS.cyan,
      COLOURS.shadow,
    );
  // On a tall, narrow tile, the numbers would cover a mark that lay between them.
  if (unit.exhausted && width < 84 && height > 85) drawExhaust(pen, width - 13, art.y + 12, 18);
  else if (unit.exhausted)
    drawExhaust(
      pen,
      width / 2,
      art.y + art.height * (art.height > 70 ? 0.5 : 0.68),
      art.height > 70 ? 30 : 18,
    );
  drawChips(pen, unitChips(unit, hiddenUpgrades), art);

  const gem = clamp(art.height * 0.36, 22, 31);
  const y = foot - gem / 2 - 4;
  drawNumbers(pen, unit, box(4, y - gem / 2, width - 8, gem));
  if (unit.damage > 0 && width >= 100)
    drawTag(pen, `−${unit.damage}`, width - gem - 19, foot - 13, 26, '#fff', '#b3241d');
}

export function drawTag(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  width: number,
  colour: string,
  ground: string,
): void {
  fill(pen, rounded(box(x - width / 2, y - 8.5, width, 17), 4), ground);
  letter(pen, text, x, y, { size: 13.5, weight: 700, colour, maxWidth: width - 4 });
}

function drawAspects(pen: Pen, card: CardInfo, right: number, top: number): void {
  card.aspects.forEach((aspect, index) => drawAspect(pen, aspect, right - 14, top + 13 + index * 21, 17));
}

/** A unit's power and the HP that it has left, at the two ends of a row. */
export function drawNumbers(pen: Pen, unit: UnitView, { x, y, width, height: gem }: Box): void {
  const { power, hp } = infoOf(unit);
  const hpChange = unit.damage > 0 ? -1 : unit.hp - (hp ?? 0);
  drawGem(pen, 'power', String(unit.power), x + gem / 2, y + gem / 2, gem, unit.power - (power ?? 0));
  drawGem(pen, 'hp', String(unit.hp - unit.damage), x + width - gem / 2, y + gem / 2, gem, hpChange);
}

export const healthColour = (share: number): string =>
  share > 0.5 ? COLOURS.cyan : share > 0.25 ? COLOURS.amber : COLOURS.red;

/** A base, with what bears on its player as a whole: lasting effects, and the Force. */
export function drawBase(pen: Pen, side: SideView, size: Size, picture: Picture): void {
  const { base } = side;
  const card = cardInfo(base.card);
  const { width, height } = size;
  const art = box(0, 26, width, height - 26);
  const left = Math.max(0, base.hp - base.damage);
  const share = left / base.hp;
  const colour = healthColour(share);
  framed(pen, card, box(0, 0, width, height), 8, 2, () => {
    drawPicture(pen, card, picture, art, box(0, 28, width * 0.46, art.height - 12));
    drawHeading(pen, card, box(0, 0, width, 26), 16);
    if (picture) fill(pen, rounded(art, 0), 'rgb(4 8 15 / 0.4)');
    fill(pen, rounded(box(0, height - 9, width, 9), 0), COLOURS.void);
    fill(pen, rounded(box(0, height - 8, width * share, 8), 0), colour);
  });
  const y = art.y + (art.height - 26) / 2;
  const x = width * 0.64;
  letter(pen, String(left), x, y, {
    size: Math.min(52, art.height * 0.62),
    weight: 700,
    colour: share > 0.25 ? '#fff' : colour,
    edged: true,
  });
  letter(pen, `of ${base.hp} HP`, x, height - 20, { size: 14, colour: COLOURS.text, edged: true });
  drawAspects(pen, card, width, art.y);
  drawChips(pen, baseChips(side), art);
  const spent = base.epicUsed ? 'EPIC SPENT' : base.uses ? `USED ${base.uses}×` : null;
  if (spent) drawTag(pen, spent, 39, height - 21, 68, COLOURS.dim, COLOURS.shadow);
  if (tokensOf(side, FORCE) > 0)
    isolated(pen, () => {
      glow(pen, COLOURS.cyan, 8);
      drawTag(pen, 'THE FORCE', 39, height - (spent ? 40 : 21), 68, COLOURS.void, '#bdeeff');
    });
}

/** The place that a deployed leader has left. */
export function drawVacancy(pen: Pen, leader: LeaderView, { width, height }: Size, isSmall: boolean): void {
  const card = infoOf(leader);
  const edge = rounded(inset(box(0, 0, width, height), 1), 8);
  fill(pen, edge, '#0a1422');
  pen.setLineDash([5, 4]);
  outline(pen, edge, shade(toneOf(card), 45));
  letterName(pen, card.name, box(5, height / 2 - 23, width - 10, 27), isSmall ? 14 : 17, COLOURS.dim);
  const caption = { size: isSmall ? 12 : 13, colour: COLOURS.dim, spacing: 1.5 };
  letter(pen, leader.pilot ? 'PILOTING' : 'DEPLOYED', width / 2, height / 2 + 13, caption);
}

export function drawLeader(pen: Pen, leader: LeaderView, size: Size, picture: Picture): void {
  const card = infoOf(leader);
  const { width, height } = size;
  const art = box(0, 26, width, height - 26);
  framed(pen, card, box(0, 0, width, height), 8, 2, () => {
    drawPicture(pen, card, picture, art, box(0, 26, width, art.height - 14));
    drawHeading(pen, card, box(0, 0, width, 26), 16);
    const foot = box(0, height - 26, width, 26);
    fill(pen, rounded(foot, 0), downward(pen, foot, 'rgb(4 8 15 / 0)', COLOURS.shadow, COLOURS.shadow));
    if (leader.exhausted) fill(pen, rounded(art, 0), 'rgb(6 10 18 / 0.62)');
  });
  const caption = leader.epicUsed ? 'LEADER · EPIC SPENT' : leader.flipped ? 'LEADER · FLIPPED' : 'LEADER';
  letter(pen, caption, width / 2, height - 11, {
    size: 13,
    colour: leader.epicUsed ? COLOURS.dim : COLOURS.text,
    spacing: 1.5,
    maxWidth: width - 10,
  });
  if (leader.exhausted) drawExhaust(pen, width / 2, art.y + art.height / 2 - 7, 30);
  if (!leader.epicUsed && card.cost !== null) drawGem(pen, 'cost', String(card.cost), 17, art.y + 16, 22);
  drawAspects(pen, card, width, art.y);
}
