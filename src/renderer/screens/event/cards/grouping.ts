import {
  ASPECTS,
  type Aspect,
  type CardId,
  type CardInfo,
} from '../../../../games/unlimited/contract/basics.ts';
import { goesInDeck } from '../../../../games/unlimited/decks/codes.ts';
import { pileOf } from '../../../../games/unlimited/decks/deck.ts';
import { inListOrder } from '../../decks/card-words.ts';

export interface Column {
  readonly title: string;
  readonly aspect?: Aspect;
  readonly cards: readonly { readonly card: CardInfo; readonly copies: number }[];
  /** Cards that may yet join the column. */
  readonly offered?: Column['cards'];
}

const [CHEAPEST, DEAREST] = [1, 7];

function entriesOf(picks: readonly CardId[]): Column['cards'] {
  const pile = pileOf(picks.map((id) => [id, 1]));
  return inListOrder(pile).map((card) => ({ card, copies: pile[card.id]! }));
}

/** What goes in a draw deck, by printed cost. The first and last columns take all that lies beyond them. */
export function byCost(picks: readonly CardId[]): Column[] {
  const entries = entriesOf(picks).filter(({ card }) => goesInDeck(card));
  return Array.from({ length: DEAREST - CHEAPEST + 1 }, (_, step) => {
    const cost = CHEAPEST + step;
    return {
      title: `Cost ${cost === CHEAPEST ? `0–${cost}` : cost === DEAREST ? `${cost}+` : cost}`,
      cards: entries.filter(({ card }) => Math.min(Math.max(card.cost ?? 0, CHEAPEST), DEAREST) === cost),
    };
  });
}

/** Each card stands once, under its first aspect: Heroism or Villainy only if it has no other. */
export function byAspect(picks: readonly CardId[]): Column[] {
  const entries = entriesOf(picks).filter(({ card }) => goesInDeck(card));
  return [...ASPECTS, undefined].map((aspect) => ({
    title: aspect ?? 'No aspect',
    aspect,
    cards: entries.filter(({ card }) => ASPECTS.find((each) => card.aspects.includes(each)) === aspect),
  }));
}

export const columnOf = (title: string, cards: readonly CardId[], offered: readonly CardId[]): Column => ({
  title,
  cards: entriesOf(cards),
  offered: entriesOf(offered),
});
