import { below, pickFrom, type Rng } from '../../src/games/random.ts';
import { allCards } from '../../src/games/unlimited/catalogue.ts';
import type { CardInfo, DeckList, Edition } from '../../src/games/unlimited/contract/basics.ts';

const PREMIER = { size: 50, mostCopies: 3 };
const TWIN_SUNS = { current: { size: 80, mostCopies: 1 }, '2.0': { size: 50, mostCopies: 1 } };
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

/** Another leader of the same side. */
function partnerOf(leader: CardInfo, leaders: readonly CardInfo[], rng: Rng): CardInfo {
  const sides = leader.aspects.filter((aspect) => aspect === 'heroism' || aspect === 'villainy');
  const isAlly = (other: CardInfo) => other !== leader && sides.every((side) => other.aspects.includes(side));
  const allies = leaders.filter(isAlly);
  return pickFrom(rng, allies.length > 0 ? allies : leaders.filter((other) => other !== leader));
}

export function randomDeck(rng: Rng, edition: Edition = 'current', twinSuns = false): DeckList {
  const { leaders, bases, playable } = POOLS[edition];
  const { size: deckSize, mostCopies } = twinSuns ? TWIN_SUNS[edition] : PREMIER;
  const [leader, base] = [pickFrom(rng, leaders), pickFrom(rng, bases)];
  const chosen = twinSuns ? [leader, partnerOf(leader, leaders, rng)] : [leader];
  const provided = [...chosen, base].flatMap(({ aspects }) => aspects);
  const onAspect = playable.filter((card) => card.aspects.every((aspect) => provided.includes(aspect)));
  const cards: Record<string, number> = {};
  for (let size = 0; size < deckSize;) {
    const { id }: CardInfo = pickFrom(rng, below(rng, OFF_ASPECT_ODDS) === 0 ? playable : onAspect);
    const copies = Math.min(1 + below(rng, 2), mostCopies - (cards[id] ?? 0), deckSize - size);
    cards[id] = (cards[id] ?? 0) + copies;
    size += copies;
  }
  return { leaders: chosen.map(({ id }) => id), base: base.id, cards };
}
