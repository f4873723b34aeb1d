import type { CardId, DeckList } from '../contract/basics.ts';

export const MAX_DECK_TEXT = 50_000;

export interface NamedDeck extends DeckList {
  readonly name: string;
}

/** A list as it was read, legal or not. */
export interface Deck extends NamedDeck {
  readonly sideboard: Readonly<Record<CardId, number>>;
  /** Codes in the sideboard that name no card of the catalogue. They do not keep the deck from being played. */
  readonly unknownInSideboard: readonly string[];
}

/** A list that cannot be read or played. The message is fit to show. */
export class DeckError extends Error {}

export function countCards(cards: Readonly<Record<CardId, number>>): number {
  return Object.values(cards).reduce((sum, copies) => sum + copies, 0);
}
