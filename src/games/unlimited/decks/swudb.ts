import type { Deck } from './deck.ts';
import { importDeck, wholeDeck } from './import.ts';

/** Reads a whole deck from SWUDB's JSON, or from any other layout. Throws `DeckError`. */
export function readSwudbDeck(text: string): Deck {
  return wholeDeck(importDeck(text));
}

/** A list copied from a chat message comes with the marks of a code block around it. */
export function withoutFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```(json)?|```$/gi, '').trim() : text;
}
