import { below, pickFrom, type Rng } from '../../src/games/random.ts';
import { allCards } from '../../src/games/unlimited/catalogue.ts';
import type { CardInfo, DeckList, Edition } from '../../src/games/unlimited/contract/basics.ts';

const DECK_SIZE = 50;
const MOST_COPIES = 3;
/** One pick in this many is made from the whole catalogue. */
const OFF_ASPECT_ODDS = 8;

function poolOf(cards: readonly CardInfo[]) {
  return {
    leaders: cards.filter((card) => card.type === 'leader'),
    bases: cards.filter((card) => card.type === 'base'),
    playable: cards.filter((card) => !card.token && card.type !== 'leader' && card.type !== 'base'),
  };
}

const POOLS = {
  current: poolOf(allCards()),
  '2.0': poolOf(allCards().filter((card) => card.set === 'SOR' || card.set === 'SHD')),
};

export function randomDeck(rng: Rng, edition: Edition = 'current'): DeckList {
  const { leaders, bases, playable } = POOLS[edition];
  const [leader, base] = [pickFrom(rng, leaders), pickFrom(rng, bases)];
  const provided = [...leader.aspects, ...base.aspects];
  const onAspect = playable.filter((card) => card.aspects.every((aspect) => provided.includes(aspect)));
  const cards: Record<string, number> = {};
  for (let size = 0; size < DECK_SIZE;) {
    const { id }: CardInfo = pickFrom(rng, below(rng, OFF_ASPECT_ODDS) === 0 ? playable : onAspect);
    const copies = Math.min(1 + below(rng, 2), MOST_COPIES - (cards[id] ?? 0), DECK_SIZE - size);
    cards[id] = (cards[id] ?? 0) + copies;
    size += copies;
  }
  return { leaders: [leader.id], base: base.id, cards };
}
