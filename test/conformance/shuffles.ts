import type { Shuffle } from '../../src/games/unlimited/rig.ts';
import { without } from './position.ts';

/** The most cards drawn after one shuffle whose every order is tried. */
const MOST_PERMUTED = 4;

const permutations = (cards: readonly string[]): string[][] =>
  cards.length === 0
    ? [[]]
    : [...new Set(cards)].flatMap((first) =>
        permutations(without(cards, [first])).map((rest) => [first, ...rest]),
      );

/**
 * The outcomes of a shuffle that are worth a try when cards were drawn or seen after it. Those that have left
 * the deck by the end of the step come first, in each order; failing that, each card has a turn on top.
 */
export function shuffleOutcomes(
  { cards }: Shuffle,
  deck: readonly string[],
  deckAfter: readonly string[],
): string[][] {
  const mixed = cards.map(({ card }) => card);
  const stayed = without(mixed, without(deck, deckAfter));
  const gone = without(mixed, stayed);
  const rest = stayed.toSorted((a, b) => deckAfter.indexOf(a) - deckAfter.indexOf(b));
  const bottom = deckAfter.slice(-mixed.length);
  const tops = gone.length > MOST_PERMUTED ? [gone] : permutations(gone);
  return [
    ...(bottom.length === mixed.length && without(mixed, bottom).length === 0 ? [bottom] : []),
    ...tops.map((top) => [...top, ...rest]),
    ...[...new Set(rest)].map((seen) => [seen, ...gone, ...without(rest, [seen])]),
  ];
}
