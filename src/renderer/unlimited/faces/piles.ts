import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { SideView } from '../../../games/unlimited/contract/table.ts';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { box, inset, type Box, type Size } from '../../table/geometry.ts';
import {
  disc,
  downward,
  fill,
  glow,
  isolated,
  letter,
  outline,
  rounded,
  type Pen,
} from '../../table/paint.ts';
import type { Pile } from '../layout.ts';
import { CREDIT, plotsOf, tokensOf } from '../showing.ts';
import { framed } from './full-face.ts';
import { drawIllustration } from './illustration.ts';
import { COLOURS } from './palette.ts';

const LABEL = { size: 13, colour: COLOURS.dim, align: 'left', spacing: 1 } as const;
const FIGURE = { size: 24, weight: 700, colour: COLOURS.text, align: 'left' } as const;

function drawBack(pen: Pen, area: Box): void {
  const edge = rounded(area, 3);
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  fill(pen, edge, downward(pen, area, '#173759', '#0a1729'));
  outline(pen, edge, '#3f8db8');
  outline(pen, disc(x, y, area.width * 0.27), 'rgb(95 212 255 / 0.7)');
  fill(pen, disc(x, y, area.width * 0.09), COLOURS.cyan);
}

function drawMiniature(pen: Pen, id: string, area: Box): void {
  const card = cardInfo(id);
  framed(pen, card, area, 3, 1.5, () => drawIllustration(pen, card, area));
}

function drawCount(pen: Pen, label: string, count: string, x: number, height: number): void {
  letter(pen, label, x, height / 2 - 11, LABEL);
  letter(pen, count, x, height / 2 + 8, FIGURE);
}

function drawStack(pen: Pen, label: string, count: number, top: string | undefined, { height }: Size): void {
  const card = box(8, 6, Math.round((height - 12) * 0.72), height - 12);
  if (count > 1) drawBack(pen, { ...card, x: card.x + 3 });
  if (top) drawMiniature(pen, top, card);
  else if (count > 0) drawBack(pen, card);
  else outline(pen, rounded(card, 3), 'rgb(95 212 255 / 0.25)');
  drawCount(pen, label, String(count), card.width + 20, height);
}

function drawHand(pen: Pen, { hand, remembered }: SideView, { width, height }: Size): void {
  const known = hand.known.length + remembered.length;
  const left = known > 0 ? 92 : 54;
  drawCount(pen, known > 0 ? `HAND, ${known} SEEN` : 'HAND', String(hand.count), 10, height);
  const step = Math.min(27, (width - left - 32) / Math.max(1, hand.count - 1));
  for (let index = 0; index < hand.count; index++) {
    const area = box(left + index * step, 6, 24, height - 12);
    const card = hand.known[index - hand.count + hand.known.length];
    if (card) drawMiniature(pen, card.card, area);
    else drawBack(pen, area);
  }
}

function drawFlag(pen: Pen, text: string, area: Box, ground: string): void {
  fill(pen, rounded(area, 4), ground);
  const style = { size: 14, weight: 700, colour: COLOURS.void, maxWidth: area.width - 6 };
  letter(pen, text, area.x + area.width / 2, area.y + area.height / 2, style);
}

function drawResources(pen: Pen, side: SideView, { width, height }: Size): void {
  const { resources } = side;
  const credits = tokensOf(side, CREDIT);
  const ready = resources.filter(({ exhausted }) => !exhausted).length;
  const tall = height > 60;
  const figure = { ...FIGURE, size: tall ? 40 : 24, colour: ready > 0 ? '#ffdf94' : COLOURS.dim };
  const y = tall ? 43 : height / 2 + 8;
  letter(pen, 'RESOURCES', 10, tall ? 14 : height / 2 - 11, LABEL);
  letter(pen, String(ready), 10, y, figure);
  const rest = tall ? `of ${resources.length} ready` : `of ${resources.length}`;
  letter(pen, rest, 15 + String(ready).length * figure.size * 0.47, y + (tall ? 8 : 3), {
    ...LABEL,
    size: 16,
    spacing: 0,
  });

  if (credits > 0)
    drawFlag(
      pen,
      `+${counted(credits, 'Credit')}`.toUpperCase(),
      box(tall ? width - 78 : 80, 5, 72, 18),
      '#ffdf94',
    );
  if (tall && plotsOf(side).length > 0 && side.leaders.some(({ epicUsed }) => !epicUsed))
    drawFlag(pen, 'PLOT', box(width - 42, 27, 36, 16), COLOURS.violet);

  const top = credits > 0 ? 28 : 12;
  const pips = tall
    ? box(10, 67, width - 20, 16)
    : box(80, top, width - 88, height - top - (credits > 0 ? 6 : 12));
  const step = Math.min(tall ? 17 : 11, pips.width / Math.max(1, resources.length));
  resources.forEach((_, index) =>
    isolated(pen, () => {
      const pip = rounded(box(pips.x + index * step, pips.y, step * 0.72, pips.height), 2);
      if (index >= ready) return outline(pen, pip, 'rgb(157 179 200 / 0.5)');
      glow(pen, '#f4b73a', 5);
      fill(pen, pip, downward(pen, pips, '#ffe7a8', '#e0a02a'));
    }),
  );
}

/** A pile with room for one line: its name and its count. */
function drawTally(pen: Pen, pile: Pile, side: SideView, { width, height }: Size): void {
  const ready = side.resources.filter(({ exhausted }) => !exhausted).length;
  const credits = tokensOf(side, CREDIT);
  const count = {
    resources: `${ready}/${side.resources.length}${credits > 0 ? `+${credits}` : ''}`,
    hand: String(side.hand.count),
    deck: String(side.deck.count),
    discard: String(side.discard.length),
  }[pile];
  const isSeen = pile === 'hand' && side.hand.known.length + side.remembered.length > 0;
  const colour =
    pile === 'resources' && ready + credits > 0 ? '#ffdf94' : isSeen ? COLOURS.cyan : COLOURS.text;
  const label = { ...LABEL, size: 12.5, spacing: 0.4, maxWidth: width - 14 - count.length * 8 };
  letter(pen, pile.toUpperCase(), 6, height / 2, label);
  letter(pen, count, width - 6, height / 2, { ...FIGURE, size: 18, colour, align: 'right' });
}

export function drawPile(pen: Pen, pile: Pile, side: SideView, size: Size): void {
  const edge = rounded(inset(box(0, 0, size.width, size.height), 0.5), 7);
  fill(pen, edge, '#0a1423');
  outline(pen, edge, 'rgb(95 212 255 / 0.22)');
  if (size.height < 40) drawTally(pen, pile, side, size);
  else if (pile === 'hand') drawHand(pen, side, size);
  else if (pile === 'resources') drawResources(pen, side, size);
  else if (pile === 'deck') drawStack(pen, 'DECK', side.deck.count, side.deck.top[0]?.card, size);
  else drawStack(pen, 'DISCARD', side.discard.length, side.discard.at(-1)?.card, size);
}
