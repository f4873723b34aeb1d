import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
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
import { CREDIT, plotsOf, readyResources, tokensOf } from '../showing.ts';
import { framed } from './full-face.ts';
import { drawIllustration } from './illustration.ts';
import { COLOURS } from './palette.ts';

const LABEL = { size: 13, colour: COLOURS.dim, align: 'left', spacing: 1 } as const;
const FIGURE = { size: 24, weight: 700, colour: COLOURS.text, align: 'left' } as const;

/** All that a pile shows of itself. */
export interface PileFace {
  readonly pile: Pile;
  readonly count: number;
  /** The cards that lie face up: those known in a hand, or the one on top. */
  readonly shown: readonly CardId[];
  /** How many of a hand's cards have been seen. */
  readonly seen: number;
  readonly ready: number;
  readonly credits: number;
  /** A Plot card waits among the resources, and a leader has yet to deploy. */
  readonly hasPlot: boolean;
}

export function pileFace(pile: Pile, side: SideView): PileFace {
  const { hand, remembered, resources, deck, discard, leaders } = side;
  const ids = (cards: readonly { card: CardId }[]): CardId[] => cards.map(({ card }) => card);
  const bare = { pile, shown: [], seen: 0, ready: 0, credits: 0, hasPlot: false };
  switch (pile) {
    case 'hand':
      return {
        ...bare,
        count: hand.count,
        shown: ids(hand.known),
        seen: hand.known.length + remembered.length,
      };
    case 'deck':
      return { ...bare, count: deck.count, shown: ids(deck.top.slice(0, 1)) };
    case 'discard':
      return { ...bare, count: discard.length, shown: ids(discard.slice(-1)) };
    case 'resources':
      return {
        ...bare,
        count: resources.length,
        ready: readyResources(side),
        credits: tokensOf(side, CREDIT),
        hasPlot: plotsOf(side).length > 0 && leaders.some(({ epicUsed }) => !epicUsed),
      };
  }
}

function drawBack(pen: Pen, area: Box): void {
  const edge = rounded(area, 3);
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  fill(pen, edge, downward(pen, area, '#173759', '#0a1729'));
  outline(pen, edge, '#3f8db8');
  outline(pen, disc(x, y, area.width * 0.27), 'rgb(95 212 255 / 0.7)');
  fill(pen, disc(x, y, area.width * 0.09), COLOURS.cyan);
}

function drawMiniature(pen: Pen, id: CardId, area: Box): void {
  const card = cardInfo(id);
  framed(pen, card, area, 3, 1.5, () => drawIllustration(pen, card, area));
}

function drawCount(pen: Pen, label: string, count: string, x: number, height: number): void {
  letter(pen, label, x, height / 2 - 11, LABEL);
  letter(pen, count, x, height / 2 + 8, FIGURE);
}

function drawStack(pen: Pen, { pile, count, shown: [top] }: PileFace, { height }: Size): void {
  const card = box(8, 6, Math.round((height - 12) * 0.72), height - 12);
  if (count > 1) drawBack(pen, { ...card, x: card.x + 3 });
  if (top) drawMiniature(pen, top, card);
  else if (count > 0) drawBack(pen, card);
  else outline(pen, rounded(card, 3), 'rgb(95 212 255 / 0.25)');
  drawCount(pen, pile.toUpperCase(), String(count), card.width + 20, height);
}

function drawHand(pen: Pen, { count, shown, seen }: PileFace, { width, height }: Size): void {
  const left = seen > 0 ? 92 : 54;
  drawCount(pen, seen > 0 ? `HAND, ${seen} SEEN` : 'HAND', String(count), 10, height);
  const step = Math.min(27, (width - left - 32) / Math.max(1, count - 1));
  for (let index = 0; index < count; index++) {
    const area = box(left + index * step, 6, 24, height - 12);
    const card = shown[index - count + shown.length];
    if (card) drawMiniature(pen, card, area);
    else drawBack(pen, area);
  }
}

function drawFlag(pen: Pen, text: string, area: Box, ground: string): void {
  fill(pen, rounded(area, 4), ground);
  const style = { size: 14, weight: 700, colour: COLOURS.void, maxWidth: area.width - 6 };
  letter(pen, text, area.x + area.width / 2, area.y + area.height / 2, style);
}

function drawResources(
  pen: Pen,
  { count, ready, credits, hasPlot }: PileFace,
  { width, height }: Size,
): void {
  const tall = height > 60;
  const figure = { ...FIGURE, size: tall ? 40 : 24, colour: ready > 0 ? '#ffdf94' : COLOURS.dim };
  const y = tall ? 43 : height / 2 + 8;
  letter(pen, 'RESOURCES', 10, tall ? 14 : height / 2 - 11, LABEL);
  letter(pen, String(ready), 10, y, figure);
  const rest = tall ? `of ${count} ready` : `of ${count}`;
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
  if (tall && hasPlot) drawFlag(pen, 'PLOT', box(width - 42, 27, 36, 16), COLOURS.violet);

  const top = credits > 0 ? 28 : 12;
  const pips = tall
    ? box(10, 67, width - 20, 16)
    : box(80, top, width - 88, height - top - (credits > 0 ? 6 : 12));
  const step = Math.min(tall ? 17 : 11, pips.width / Math.max(1, count));
  for (let index = 0; index < count; index++)
    isolated(pen, () => {
      const pip = rounded(box(pips.x + index * step, pips.y, step * 0.72, pips.height), 2);
      if (index >= ready) return outline(pen, pip, 'rgb(157 179 200 / 0.5)');
      glow(pen, '#f4b73a', 5);
      fill(pen, pip, downward(pen, pips, '#ffe7a8', '#e0a02a'));
    });
}

/** A pile with room for one line: its name and its count. */
function drawTally(pen: Pen, { pile, count, seen, ready, credits }: PileFace, { width, height }: Size): void {
  const text = pile === 'resources' ? `${ready}/${count}${credits > 0 ? `+${credits}` : ''}` : String(count);
  const colour = ready + credits > 0 ? '#ffdf94' : seen > 0 ? COLOURS.cyan : COLOURS.text;
  const label = { ...LABEL, size: 12.5, spacing: 0.4, maxWidth: width - 14 - text.length * 8 };
  letter(pen, pile.toUpperCase(), 6, height / 2, label);
  letter(pen, text, width - 6, height / 2, { ...FIGURE, size: 18, colour, align: 'right' });
}

export function drawPile(pen: Pen, face: PileFace, size: Size): void {
  const edge = rounded(inset(box(0, 0, size.width, size.height), 0.5), 7);
  fill(pen, edge, '#0a1423');
  outline(pen, edge, 'rgb(95 212 255 / 0.22)');
  if (size.height < 40) drawTally(pen, face, size);
  else if (face.pile === 'hand') drawHand(pen, face, size);
  else if (face.pile === 'resources') drawResources(pen, face, size);
  else drawStack(pen, face, size);
}
