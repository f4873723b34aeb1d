import type { CardQuery } from '../../../games/unlimited/decks/search.ts';

type Lists = 'aspects' | 'types' | 'arenas' | 'costs' | 'traits' | 'keywords' | 'sets' | 'rarities';

export type Filters = Required<Pick<CardQuery, Lists>> & {
  readonly onlyLegal: boolean;
  /** Leaves out the cards that would have an aspect penalty in this deck. */
  readonly noPenalty: boolean;
  /** Leaves out the cards of a stock whose every copy is in the deck. */
  readonly onlyLeft: boolean;
};

export const NO_FILTERS: Filters = {
  aspects: [],
  types: [],
  arenas: [],
  costs: [],
  traits: [],
  keywords: [],
  sets: [],
  rarities: [],
  onlyLegal: false,
  noPenalty: false,
  onlyLeft: false,
};

/** What a deck is being searched for. */
export type Need = 'leader' | 'base' | 'cards';

export function filtersFor(need: Need, onlyLegal: boolean): Filters {
  return need === 'cards'
    ? { ...NO_FILTERS, onlyLegal, types: ['unit', 'event', 'upgrade'], noPenalty: true }
    : { ...NO_FILTERS, onlyLegal, types: [need] };
}
