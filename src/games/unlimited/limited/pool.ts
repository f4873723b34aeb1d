import type { Rng } from '../../random.ts';
import { cardInfo } from '../catalogue.ts';
import type { CardId, Edition } from '../contract/basics.ts';
import { deckProblems } from '../decks/check.ts';
import { fullName, goesInDeck } from '../decks/codes.ts';
import { draftOf, pileOf, type AnyDeck, type Pile } from '../decks/deck.ts';
import { upToDate } from '../decks/edit.ts';
import { openPacks } from './boosters.ts';
import { SEALED_PACKS, type Booster, type BoosterSet, type Pool } from './contract.ts';
import { freeBases } from './sets.ts';

/** One player's packs (10.2.1a), and all that is in them. */
export function openSealed(set: BoosterSet, rng: Rng): { packs: Booster[]; pool: Pool } {
  const packs = openPacks(set, SEALED_PACKS, rng);
  return { packs, pool: poolOfPacks(set, packs) };
}

export function poolOfPacks(set: BoosterSet, packs: readonly Booster[]): Pool {
  return { set, cards: packs.flatMap(({ leader, base, cards }) => [leader, base, ...cards]) };
}

const ofType = ({ cards }: Pool, type: 'leader' | 'base'): CardId[] =>
  cards.filter((id) => cardInfo(id).type === type);

export function leadersIn(pool: Pool): CardId[] {
  return [...new Set(ofType(pool, 'leader'))];
}

/** The free bases, then the pool's others. */
export function basesFor(pool: Pool, edition?: Edition): CardId[] {
  return [...new Set([...freeBases(pool.set, edition), ...ofType(pool, 'base')])];
}

/** The pool's units, events and upgrades, less those in `used`. */
export function cardsLeft(pool: Pool, used: Pile = {}): Pile {
  return pileOf([
    ...pool.cards.filter((id) => goesInDeck(cardInfo(id))).map((id) => [id, 1] as const),
    ...Object.entries(used).map(([id, copies]) => [id, -copies] as const),
  ]);
}

/**
 * Why the deck cannot be played from this pool (10.2.2, 10.3.4), as sentences. The deck may name any ids at all. Its
 * sideboard is not looked at: in a limited format, that is the rest of the pool.
 */
export function poolProblems(given: AnyDeck, pool: Pool, edition: Edition = 'current'): string[] {
  const deck = upToDate({ ...draftOf(given), sideboard: {} });
  const named = (id: CardId): string => fullName(cardInfo(id));
  const owned = cardsLeft(pool);
  const free = edition === 'current' ? `a common base of ${pool.set}` : 'a common with 30 HP and no ability';
  return [
    ...deckProblems(deck, 'limited'),
    ...deck.leaders
      .filter((id) => !pool.cards.includes(id))
      .map((id) => `${named(id)} is not one of the pool's leaders.`),
    ...(deck.base === null || basesFor(pool, edition).includes(deck.base)
      ? []
      : [`${named(deck.base)} is neither in the pool nor ${free}.`]),
    ...Object.entries(deck.cards).flatMap(([id, copies]) => {
      if (!owned[id]) return [`${named(id)} is not in the pool.`];
      return copies > owned[id]
        ? [`The deck has ${copies} copies of ${named(id)}, and the pool has ${owned[id]}.`]
        : [];
    }),
  ];
}
