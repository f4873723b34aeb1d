import { cardInfo } from '../catalogue.ts';
import type { CardId, CardInfo } from '../contract/basics.ts';
import { PENALTY_PER_ICON, costIn } from '../decks/stats.ts';
import type { Ratings } from './contract.ts';

// A lane is a leader with a base: the aspects that a deck is drafted and built in.

export interface Lane {
  readonly leader: CardId;
  readonly base: CardId;
}

/** A card as it would play in one lane. */
export interface Fitted {
  readonly card: CardInfo;
  /** With the aspect penalty. */
  readonly cost: number;
  /** Icons that the lane does not provide. */
  readonly missing: number;
}

const fits = new Map<string, Map<CardId, Fitted>>();

export function fitter({ leader, base }: Lane): (card: CardId) => Fitted {
  const key = `${leader} ${cardInfo(base).aspects.join()}`;
  const known = fits.get(key) ?? new Map<CardId, Fitted>();
  fits.set(key, known);
  return (id) => {
    if (!known.has(id)) {
      const card = cardInfo(id);
      const { cost, penalty } = costIn({ leaders: [leader], base, cards: {} }, card);
      known.set(id, { card, cost, missing: penalty / PENALTY_PER_ICON });
    }
    return known.get(id)!;
  };
}

/** A card that self-play has not rated counts as average. */
export const ratingOf = (ratings: Ratings, card: CardId): number => ratings.cards[card] ?? 0;

/** Self-play's decks have so few cards off their aspects that most become resources. More of them cost more each. */
const OFF_ASPECT_FACTOR = 2;

export const worthOf = (ratings: Ratings, { card, missing }: Fitted): number =>
  ratingOf(ratings, card.id) - missing * OFF_ASPECT_FACTOR * ratings.offAspect;

export const laneWorth = (ratings: Ratings, { leader, base }: Lane): number =>
  ratingOf(ratings, leader) + ratingOf(ratings, base);

/** Every leader with the best base of each aspect and deck size. */
export function lanesOf(leaders: readonly CardId[], bases: readonly CardId[], ratings: Ratings): Lane[] {
  const kindOf = (base: CardId): string =>
    `${cardInfo(base).aspects.join()} ${cardInfo(base).deckSizeChange}`;
  const best = bases
    .toSorted((a, b) => ratingOf(ratings, b) - ratingOf(ratings, a))
    .filter((base, at, sorted) => sorted.findIndex((each) => kindOf(each) === kindOf(base)) === at);
  return leaders.flatMap((leader) => best.map((base) => ({ leader, base })));
}

/** The first of those that score highest. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))]!;
}
