import { cardsOf, parseCase, type CaseLine } from './case.ts';
import { checkCase, type Verdict } from './check.ts';

/** A case is checked if it has one of the ids and one of the cards. An empty list lets every case through. */
export interface Filter {
  readonly ids: readonly string[];
  /** A card id, or the part of one before its `#`. */
  readonly cards: readonly string[];
}

export interface Batch {
  readonly lines: readonly CaseLine[];
  readonly filter: Filter;
}

export default function checkBatch({ lines, filter: { ids, cards } }: Batch): Verdict[] {
  const isWanted = (card: string): boolean => cards.includes(card) || cards.includes(card.split('#')[0]!);
  return lines
    .map(parseCase)
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .filter((recorded) => cards.length === 0 || [...cardsOf(recorded)].some(isWanted))
    .map((recorded) => checkCase(recorded));
}
