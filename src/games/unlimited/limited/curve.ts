import type { Fitted } from './lanes.ts';

interface Need {
  readonly counts: (each: Fitted) => boolean;
  /** Shares of the deck. */
  readonly least: number;
  readonly most: number;
  /** What each card too few or too many costs, in the ratings' measure. */
  readonly weight: number;
}

const isUnit = ({ card }: Fitted): boolean => card.type === 'unit';

/** The shape of a sound limited deck: mostly units, a play for the first round, few cards that wait for the last. */
const NEEDS: readonly Need[] = [
  { counts: isUnit, least: 21 / 30, most: 27 / 30, weight: 6 },
  { counts: (each) => isUnit(each) && each.cost <= 2, least: 7 / 30, most: 12 / 30, weight: 6 },
  { counts: (each) => isUnit(each) && each.cost <= 3, least: 12 / 30, most: 19 / 30, weight: 3 },
  { counts: ({ cost }) => cost >= 6, least: 2 / 30, most: 7 / 30, weight: 6 },
  { counts: ({ card }) => card.arena === 'space', least: 4 / 30, most: 18 / 30, weight: 3 },
];

/** How many cards of a deck meet each need. */
export type Shape = readonly number[];

export const shapeOf = (cards: readonly Fitted[]): Shape =>
  NEEDS.map(({ counts }) => cards.filter(counts).length);

/** The shape with one card more, or with `by` at -1 one fewer. */
export const reshaped = (shape: Shape, card: Fitted, by = 1): Shape =>
  NEEDS.map(({ counts }, need) => shape[need]! + (counts(card) ? by : 0));

/** What a deck of this size loses by its shape. */
export function misshape(shape: Shape, size: number): number {
  return NEEDS.reduce(
    (sum, { least, most, weight }, need) =>
      sum + weight * Math.max(0, least * size - shape[need]!, shape[need]! - most * size),
    0,
  );
}
