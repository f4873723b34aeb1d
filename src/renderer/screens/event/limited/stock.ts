import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import type { Edition } from '../../../../games/unlimited/contract/basics.ts';
import { pileOf, type DeckDraft, type Pile } from '../../../../games/unlimited/decks/deck.ts';
import type { Pool } from '../../../../games/unlimited/limited/contract.ts';
import { freeBases } from '../../../../games/unlimited/limited/sets.ts';
import type { EventPlan } from '../../../../protocol/events.ts';

/** All that a deck may be built from: the pool, and the bases that are free. */
export function stockOf(pool: Pool, edition: Edition): Pile {
  return pileOf([...pool.cards, ...freeBases(pool.set, edition)].map((id) => [id, 1]));
}

/** The deck under a name such as "Leia Organa, SOR sealed". */
export function named(deck: DeckDraft, { decks }: EventPlan): DeckDraft {
  if (!('set' in decks)) return deck;
  const parts = [...deck.leaders.map((id) => cardInfo(id).name), `${decks.set} ${decks.kind}`];
  return { ...deck, name: parts.join(', ') };
}
