import { cardInfo } from '../catalogue.ts';
import type { CardId, DeckList, Edition } from '../contract/basics.ts';
import { minimumSize } from '../decks/check.ts';
import { goesInDeck } from '../decks/codes.ts';
import { DeckError, pileOf } from '../decks/deck.ts';
import { FORMATS } from '../decks/formats.ts';
import type { Pool, Ratings } from './contract.ts';
import { misshape, reshaped, shapeOf } from './curve.ts';
import { bestOf, fitter, laneWorth, lanesOf, worthOf, type Fitted, type Lane } from './lanes.ts';
import { basesFor, leadersIn } from './pool.ts';

/** Less than any real gain, and more than rounding. */
const LEAST_GAIN = 1e-6;

interface Build extends Lane {
  readonly cards: readonly Fitted[];
  readonly worth: number;
}

const sizeIn = ({ leader, base }: Lane): number =>
  minimumSize({ leaders: [leader], base, cards: {} }, 'limited');

/** Makes the one exchange between the two lists that helps the deck most. False if none helps. */
function exchange(deck: Fitted[], rest: Fitted[], ratings: Ratings): boolean {
  const shape = shapeOf(deck);
  const loss = misshape(shape, deck.length);
  let best: { gain: number; out: number; into: number } | null = null;
  for (const [out, leaving] of deck.entries()) {
    const without = reshaped(shape, leaving, -1);
    for (const [into, coming] of rest.entries()) {
      const most = worthOf(ratings, coming) - worthOf(ratings, leaving) + loss;
      const toBeat: number = best?.gain ?? LEAST_GAIN;
      if (most <= toBeat) continue;
      const gain = most - misshape(reshaped(without, coming), deck.length);
      if (gain > toBeat) best = { gain, out, into };
    }
  }
  if (best) [deck[best.out], rest[best.into]] = [rest[best.into]!, deck[best.out]!];
  return best !== null;
}

/** The best cards for the lane, and then exchanges for as long as they mend the curve by more than they cost. */
function buildIn(lane: Lane, playable: readonly CardId[], ratings: Ratings): Build {
  const rest = playable.map(fitter(lane)).sort((a, b) => worthOf(ratings, b) - worthOf(ratings, a));
  const cards = rest.splice(0, sizeIn(lane));
  while (exchange(cards, rest, ratings));
  const total = cards.reduce(
    (sum, each) => sum + worthOf(ratings, each),
    -misshape(shapeOf(cards), cards.length),
  );
  // A card of a larger deck is drawn less often.
  const worth = laneWorth(ratings, lane) + (total * FORMATS.limited.minCards) / cards.length;
  return { ...lane, cards, worth };
}

/**
 * The best deck found in the pool, of the least size: it tries each leader with each aspect of base. The same pool
 * gives the same deck. Throws `DeckError` for a pool that holds no legal deck, as in the middle of a draft.
 */
export function suggestDeck(pool: Pool, ratings: Ratings, edition?: Edition): DeckList {
  const playable = pool.cards.filter((id) => goesInDeck(cardInfo(id))).sort();
  const leaders = leadersIn(pool).sort();
  if (leaders.length === 0) throw new DeckError('The pool has no leader.');
  const lanes = lanesOf(leaders, basesFor(pool, edition), ratings).filter(
    (lane) => sizeIn(lane) <= playable.length,
  );
  if (lanes.length === 0)
    throw new DeckError(
      `A deck needs ${FORMATS.limited.minCards} cards, and the pool has ${playable.length}.`,
    );
  const { leader, base, cards } = bestOf(
    lanes.map((lane) => buildIn(lane, playable, ratings)),
    ({ worth }) => worth,
  );
  return { leaders: [leader], base, cards: pileOf(cards.map(({ card }) => [card.id, 1])) };
}
