import { cardInfo } from '../catalogue.ts';
import { copyLimit } from './check.ts';
import { fullName, goesInDeck } from './codes.ts';
import { pileOf, type AnyDeck } from './deck.ts';
import { TRILOGY_DECKS } from './formats.ts';
import { leadersAndBase } from './standing-rules.ts';

/**
 * Where the decks break the limit that they share, as sentences: a leader or a base once, and any other card as often
 * as one deck may have it. Sideboards are not played, and do not count.
 */
export function trilogyProblems(decks: readonly AnyDeck[]): string[] {
  const copies = pileOf(
    decks.flatMap((deck) => [
      ...leadersAndBase(deck).map((id) => [id, 1] as const),
      ...Object.entries(deck.cards),
    ]),
  );
  return Object.entries(copies).flatMap(([id, count]) => {
    const card = cardInfo(id);
    const limit = goesInDeck(card) ? copyLimit(card, 'open') : 1;
    return count > limit
      ? [`The decks have ${count} copies of ${fullName(card)} between them, and may have ${limit}.`]
      : [];
  });
}

/** The first three decks that go together, beginning with those `chosen`; null if there are none. */
export function trilogyAmong<Deck extends AnyDeck>(
  decks: readonly Deck[],
  chosen: readonly Deck[] = [],
): Deck[] | null {
  if (chosen.length === TRILOGY_DECKS) return trilogyProblems(chosen).length === 0 ? [...chosen] : null;
  const fitting = decks.filter((deck) => trilogyProblems([...chosen, deck]).length === 0);
  for (const [index, deck] of fitting.entries()) {
    const found = trilogyAmong(fitting.slice(index + 1), [...chosen, deck]);
    if (found) return found;
  }
  return null;
}
