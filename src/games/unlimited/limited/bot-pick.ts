import { cardInfo } from '../catalogue.ts';
import type { CardId } from '../contract/basics.ts';
import { goesInDeck } from '../decks/codes.ts';
import { FORMATS } from '../decks/formats.ts';
import { DraftError, type DraftView, type Ratings } from './contract.ts';
import { misshape, reshaped, shapeOf } from './curve.ts';
import { bestOf, fitter, laneWorth, lanesOf, ratingOf, worthOf, type Lane } from './lanes.ts';
import { basesFor, leadersIn } from './pool.ts';

/** The rating of the card that a pick would keep out of the deck. */
const FILLER = -6;
/** A lane that trails the best by this much is about a third as likely to be played. */
const OPENNESS = 25;
/** Of two cards that would not make the deck, the better is taken. */
const TIE_BREAK = 0.01;

interface Prospect {
  readonly strength: number;
  /** What one more card would add to the lane's deck. */
  gain(card: CardId): number;
}

function prospectOf(lane: Lane, picks: readonly CardId[], ratings: Ratings): Prospect {
  const fit = fitter(lane);
  const kept = picks
    .filter((id) => goesInDeck(cardInfo(id)))
    .map(fit)
    .filter((each) => worthOf(ratings, each) > FILLER)
    .sort((a, b) => worthOf(ratings, b) - worthOf(ratings, a))
    .slice(0, FORMATS.limited.minCards);
  const shape = shapeOf(kept);
  // The curve of a few cards says little about the deck's.
  const urgency = kept.length / FORMATS.limited.minCards;
  const size = kept.length + 1;
  return {
    strength: kept.reduce((sum, each) => sum + worthOf(ratings, each) - FILLER, laneWorth(ratings, lane)),
    gain(id) {
      const card = cardInfo(id);
      if (card.type === 'base') {
        const isAlike =
          card.aspects.join() === cardInfo(lane.base).aspects.join() && card.deckSizeChange <= 0;
        return isAlike ? Math.max(0, ratingOf(ratings, id) - ratingOf(ratings, lane.base)) : 0;
      }
      const mends = misshape(shape, size) - misshape(reshaped(shape, fit(id)), size);
      return Math.max(0, worthOf(ratings, fit(id)) - FILLER + urgency * mends);
    },
  };
}

/**
 * The best-rated leader; after that, the card that adds most to the decks that the seat may end up with, each counted
 * by how well it stands so far. Early picks therefore follow quality, and later ones aspects and the curve. The same
 * view gives the same pick.
 */
export function botPick({ set, step, offered, picks }: DraftView, ratings: Ratings): CardId {
  if (offered.length === 0) throw new DraftError('There is nothing to pick from.');
  if (step?.round === 0) {
    const isNew = (leader: CardId): boolean => !picks.includes(leader);
    return bestOf(offered.some(isNew) ? offered.filter(isNew) : offered, (id) => ratingOf(ratings, id));
  }
  const pool = { set, cards: picks };
  const prospects = lanesOf(leadersIn(pool), basesFor(pool), ratings)
    .filter(({ base }) => cardInfo(base).deckSizeChange <= 0)
    .map((lane) => prospectOf(lane, picks, ratings));
  const strongest = Math.max(...prospects.map(({ strength }) => strength));
  return bestOf(offered, (card) =>
    prospects.reduce(
      (sum, { strength, gain }) => sum + Math.exp((strength - strongest) / OPENNESS) * gain(card),
      TIE_BREAK * ratingOf(ratings, card),
    ),
  );
}
