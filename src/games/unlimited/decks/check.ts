import { cardInfo } from '../catalogue.ts';
import type { DeckList } from '../contract/basics.ts';
import { fullName } from './codes.ts';
import { DeckError, countCards } from './deck.ts';

const FORMATS = {
  open: { minCards: 50, maxCopies: 3 },
  limited: { minCards: 30, maxCopies: Infinity },
} as const;

export type Format = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

const OPENING_HAND = 6;
const MAX_CARDS = 500;

/** The deck-building rules that the leader and the draw deck break, as sentences. */
export function deckProblems(deck: DeckList, format: Format = 'open'): string[] {
  const { minCards, maxCopies } = FORMATS[format];
  const size = countCards(deck.cards);
  const problems: string[] = [];
  if (deck.leaders.length !== 1)
    problems.push(`The deck has ${deck.leaders.length} leaders, and must have 1.`);
  if (size < minCards) problems.push(`The deck needs at least ${minCards} cards, and has ${size}.`);
  for (const [id, copies] of Object.entries(deck.cards)) {
    if (copies <= maxCopies) continue;
    problems.push(`The deck has ${copies} copies of ${fullName(cardInfo(id))}, and may have ${maxCopies}.`);
  }
  return problems;
}

/** Throws `DeckError` unless a game can start with the deck, legal or not. */
export function requirePlayable(deck: DeckList): void {
  if (deck.leaders.length !== 1) throw new DeckError('Only a deck with one leader can be played.');
  const size = countCards(deck.cards);
  if (size < OPENING_HAND || size > MAX_CARDS) {
    throw new DeckError(`A deck needs ${OPENING_HAND} to ${MAX_CARDS} cards to be played; this has ${size}.`);
  }
}
