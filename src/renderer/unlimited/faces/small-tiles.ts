import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import type { LeaderView, SideView, UnitView } from '../../../games/unlimited/contract/table.ts';
import { box, clamp, inset, type Box, type Size } from '../../table/geometry.ts';
import { fill, letter, letterName, outline, rounded, type Pen } from '../../table/paint.ts';
import type { Spot } from '../layout.ts';
import { FORCE, hasKeyword, infoOf, tokensOf } from '../showing.ts';
import { baseChips, drawChip, unitChips, type Chip } from './chips.ts';
import { drawNameBar, framed } from './full-face.ts';
import { shield } from './icons.ts';
import { COLOURS } from './palette.ts';
import { drawAspect, drawExhaust, drawGem } from './symbols.ts';
import { drawNumbers, drawPicture, drawTag, healthColour, type Picture } from './tiles.ts';

const CHIP = 14;
const SHADE = 'rgb(6 10 18 / 0.66)';

/** Whether a tile has no room for its usual face. With two seats, that is only so for two leaders side by side. */
export function isSmall({ kind, frame: { width, height }, inLane }: Spot): boolean {
  if (!inLane) return kind === 'leader' && width < 130;
  if (kind === 'unit') return height < 78 || width < 66;
  return (kind === 'base' || kind === 'leader') && (height < 84 || width < 130);
}

function drawName(pen: Pen, card: CardInfo, width: number, height: number, size: number): void {
  const area = box(4, 2, width - 8, height - 2.5);
  drawNameBar(pen, card, box(0, 0, width, height));
  if (height > 20) letterName(pen, card.name, area, size, COLOURS.text);
  else
    letter(pen, card.name, width / 2, height / 2 + 1, { size, colour: COLOURS.text, maxWidth: area.width });
}

/** As many chips as fit in one row, the first ones first. */
function drawRow(pen: Pen, chips: readonly Chip[], row: Box): void {
  let { x } = row;
  for (const chip of chips) {
    if (x + row.height > row.x + row.width) return;
    x += drawChip(pen, chip, x, row.y, row.height) + 1;
  }
}

/** A unit in a crowded lane: its name, its present numbers and what marks fit. */
export function drawSmallUnit(pen: Pen, unit: UnitView, { width, height }: Size, picture: Picture): void {
  const card = infoOf(unit);
  // Its white edge already shows a Sentinel, so that chip is the first to give way.
  const chips = unitChips(unit, Infinity).sort(
    (a, b) => Number(a.icon === shield) - Number(b.icon === shield),
  );
  const gem = clamp(Math.min(height - 20, width * 0.29), 15, 23);
  const between = Math.max(CHIP + 7, width - 2 * gem - 8);
  const needsRow = chips.length * (CHIP + 1) > between && width >= 60 && height < gem + CHIP + 30;
  const head = height < gem + 31 || needsRow ? 16 : width >= 100 ? 19 : 26;
  const art = box(0, head, width, height - head);
  const y = height - gem / 2 - 3.5;
  framed(pen, card, box(0, 0, width, height), 6, 2, () => {
    drawPicture(pen, card, picture, art);
    drawName(pen, card, width, head, width >= 100 ? 14 : 12.5);
    if (unit.exhausted) fill(pen, rounded(art, 0), SHADE);
  });
  if (hasKeyword(unit, 'sentinel'))
    outline(pen, rounded(inset(box(0, 0, width, height), 1), 6), '#dfe9f5', 3);

  drawNumbers(pen, unit, box(3, y - gem / 2, width - 6, gem));

  // The chips lie above the numbers if there is room, and otherwise between them.
  const isTall = art.height >= gem + CHIP;
  const isTwoRows = art.height >= 24;
  const rowWidth = Math.min(between, chips.length * (CHIP + 7));
  if (isTall) drawRow(pen, chips, box(3, head, width - 6, CHIP));
  else drawRow(pen, chips, box((width - rowWidth) / 2, isTwoRows ? head - 1 : y - CHIP / 2, rowWidth, CHIP));
  if (unit.exhausted && (isTwoRows || chips.length === 0)) drawExhaust(pen, width / 2, height - 9, 13);
}

export function drawSmallBase(pen: Pen, side: SideView, { width, height }: Size, picture: Picture): void {
  const { base } = side;
  const card = cardInfo(base.card);
  const head = height < 84 ? 18 : 28;
  const art = box(0, head, width, height - head - 6);
  const left = Math.max(0, base.hp - base.damage);
  const colour = healthColour(left / base.hp);
  framed(pen, card, box(0, 0, width, height), 7, 2, () => {
    drawPicture(pen, card, picture, art, box(0, head, width * 0.36, art.height));
    drawName(pen, card, width, head, 14);
    fill(pen, rounded(art, 0), 'rgb(4 8 15 / 0.35)');
    fill(pen, rounded(box(0, height - 8, width, 8), 0), COLOURS.void);
    fill(pen, rounded(box(0, height - 7, (width * left) / base.hp, 7), 0), colour);
  });
  const y = art.y + art.height / 2 - 0.5;
  const size = Math.min(44, art.height * 0.98);
  const figure = { size, weight: 700, colour: colour === COLOURS.red ? colour : '#fff', edged: true };
  letter(pen, String(left), width - 33, y, { ...figure, align: 'right' });
  letter(pen, `/${base.hp}`, width - 31, y + size * 0.16, {
    size: 16,
    colour: COLOURS.text,
    align: 'left',
    edged: true,
  });
  drawRow(pen, baseChips(side), box(3, head + 1, width * 0.4, 14));
  const spent = base.epicUsed ? 'SPENT' : base.uses ? `${base.uses}×` : null;
  if (tokensOf(side, FORCE) > 0) drawTag(pen, 'FORCE', 23, height - 17, 40, COLOURS.void, '#bdeeff');
  else if (spent) drawTag(pen, spent, 23, height - 17, 40, COLOURS.dim, COLOURS.shadow);
}

export function drawSmallLeader(
  pen: Pen,
  leader: LeaderView,
  { width, height }: Size,
  picture: Picture,
): void {
  const card = infoOf(leader);
  const head = height < 84 && width >= 130 ? 18 : 28;
  const art = box(0, head, width, height - head);
  framed(pen, card, box(0, 0, width, height), 7, 2, () => {
    drawPicture(pen, card, picture, art);
    drawName(pen, card, width, head, 14);
    if (leader.exhausted) fill(pen, rounded(art, 0), SHADE);
  });
  const y = art.y + Math.min(15, art.height / 2 - 1);
  if (leader.exhausted) drawExhaust(pen, width / 2, art.y + art.height / 2 - 1, Math.min(28, art.height - 8));
  if (leader.epicUsed) drawTag(pen, 'SPENT', 21, height - 12, 36, COLOURS.dim, COLOURS.shadow);
  else if (card.cost !== null) drawGem(pen, 'cost', String(card.cost), 15, y, 20);
  const isColumn = art.height > 44;
  card.aspects.forEach((aspect, index) =>
    drawAspect(pen, aspect, width - 12 - (isColumn ? 0 : index * 15), y + (isColumn ? index * 18 : 0), 13),
  );
}
