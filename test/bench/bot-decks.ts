import { BUILT_IN_DECKS, type BuiltInDeck } from '../../src/games/unlimited/decks/built-in.ts';

/** A prime, so that even a short run is spread over the whole list. */
const STRIDE = 37;

/** The two decks of a deal. They are near each other in the list, and so mostly of one era. */
export function decksFor(deal: number): BuiltInDeck[] {
  const count = BUILT_IN_DECKS.length;
  const offset = 1 + (Math.floor(deal / count) % (count - 1));
  return [0, offset].map((step) => BUILT_IN_DECKS[(deal * STRIDE + step) % count]!);
}
