import { cardInfo } from '../../src/games/unlimited/catalogue.ts';
import type { CardId } from '../../src/games/unlimited/contract/basics.ts';
import { goesInDeck } from '../../src/games/unlimited/decks/codes.ts';
import { FORMATS } from '../../src/games/unlimited/decks/formats.ts';
import type { Ratings } from '../../src/games/unlimited/limited/contract.ts';
import { fitter } from '../../src/games/unlimited/limited/lanes.ts';
import { chanceOf } from '../../src/search/network.ts';
import { dot, ridge, type Sparse } from './ridge.ts';
import { CARDS_IN_REACH, type Played } from './self-play.ts';
import { traitsOf, usageIn } from './traits.ts';

/** A lead in HP says more than the bare result does, so a game's score counts both: so many HP are worth a win. */
const HP_PER_WIN = 10;
/** How hard each kind of part is drawn to 0. A card's own part takes the best of its list, on games held out. */
const PENALTIES = { trait: 300, leader: 30, base: 3000, card: [300, 1000, 3000, Infinity] };
const HELD_OUT_ONE_IN = 5;
const FIRST_PLAYER = 'first player';
const OFF_ASPECT = 'off aspect';

/** Gives each name a number, in order of appearance. */
class Numbering extends Map<string, number> {
  of(name: string): number {
    return this.get(name) ?? this.set(name, this.size).size - 1;
  }
}

const isCard = (thing: string): boolean => thing !== FIRST_PLAYER && thing !== OFF_ASPECT;
const kindOf = (id: CardId): string => (goesInDeck(cardInfo(id)) ? 'card' : cardInfo(id).type);
const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each) / values.length;

function rowOf({ sides }: Played, things: Numbering): Sparse {
  const entries = sides.flatMap((side, seat) => {
    const sign = seat === 0 ? 1 : -1;
    const missing = side.inReach.map(fitter(side)).reduce((sum, each) => sum + each.missing, 0);
    return [
      ...[side.leader, side.base, ...side.inReach].map((id) => [things.of(id), sign] as const),
      [things.of(OFF_ASPECT), sign * missing] as const,
    ];
  });
  return [[things.of(FIRST_PLAYER), 1], ...entries];
}

/** The log-odds of winning that one point of foretold score is worth, by Newton's method. */
function logOddsPerPoint(scores: readonly number[], results: readonly number[]): number {
  let slope = 0;
  for (let step = 0; step < 20; step++) {
    const chances = scores.map((score) => chanceOf(slope * score));
    slope +=
      mean(scores.map((score, at) => score * ((1 + results[at]!) / 2 - chances[at]!))) /
      mean(scores.map((score, at) => score ** 2 * chances[at]! * (1 - chances[at]!)));
  }
  return slope;
}

/** Each card's worth is what its traits foretell, and a part of its own as far as the games bear one out. */
export function fit(games: readonly Played[], report: (line: string) => void): Ratings {
  const things = new Numbering();
  const rows = games.map((game) => rowOf(game, things));
  const targets = games.map(({ result, margin }) => result + margin / HP_PER_WIN);
  const names = [...things.keys()];
  const usageOf = usageIn(games.filter((_, game) => game % HELD_OUT_ONE_IN !== 0));
  const partNames = new Numbering(things);
  const parts = names.map((name, own): Sparse => {
    const traits = isCard(name) ? traitsOf(name, usageOf(name)).filter(([, amount]) => amount !== 0) : [];
    return [[own, 1], ...traits.map(([trait, amount]) => [partNames.of(`trait ${trait}`), amount] as const)];
  });
  const solve = (cardPenalty: number, isUsed: (game: number) => boolean): Float64Array => {
    const isDeckCard = (name: string | undefined): boolean =>
      !!name && isCard(name) && kindOf(name) === 'card';
    const hasOwnPart = (own: number): boolean => cardPenalty < Infinity || !isDeckCard(names[own]);
    return ridge({
      rows: rows.filter((_, game) => isUsed(game)),
      targets: targets.filter((_, game) => isUsed(game)),
      parts: parts.map((each, own) => (hasOwnPart(own) ? each : each.slice(1))),
      penalties: Float64Array.from({ length: partNames.size }, (_, part) => {
        if (part >= names.length || !hasOwnPart(part)) return PENALTIES.trait;
        if (isDeckCard(names[part])) return cardPenalty;
        return isCard(names[part]!) && kindOf(names[part]!) === 'base' ? PENALTIES.base : PENALTIES.leader;
      }),
    });
  };

  const heldOut = games.flatMap((_, game) => (game % HELD_OUT_ONE_IN === 0 ? [game] : []));
  const results = heldOut.map((game) => games[game]!.result);
  const trials = PENALTIES.card.map((penalty) => {
    const worths = solve(penalty, (game) => game % HELD_OUT_ONE_IN !== 0);
    const scores = heldOut.map((game) => dot(rows[game]!, worths));
    const error = mean(scores.map((score, at) => (score - targets[heldOut[at]!]!) ** 2));
    const named = mean(scores.map((score, at) => Number(score * results[at]! > 0)));
    report(
      `${penalty < Infinity ? `Penalty ${penalty}` : 'Traits alone'}: squared error ${error.toFixed(3)}, ` +
        `names the winner of ${(100 * named).toFixed(1)}% of ${heldOut.length} games held out`,
    );
    return { penalty, error, slope: logOddsPerPoint(scores, results) };
  });
  const best = trials.reduce((one, other) => (other.error < one.error ? other : one));

  const worths = solve(best.penalty, () => true);
  const inReach = CARDS_IN_REACH / FORMATS.limited.minCards;
  const worthOf = (name: string): number => 100 * best.slope * worths[things.get(name)!]!;
  const ids = names.filter(isCard).sort();
  const averages = new Map(
    ['card', 'leader', 'base'].map((kind) => [
      kind,
      mean(ids.filter((id) => kindOf(id) === kind).map(worthOf)),
    ]),
  );
  const rating = (id: CardId): number =>
    Math.round((worthOf(id) - averages.get(kindOf(id))!) * (kindOf(id) === 'card' ? inReach : 1));
  return {
    version: 1,
    games: games.length,
    offAspect: Math.round(-worthOf(OFF_ASPECT) * inReach),
    cards: Object.fromEntries(ids.map((id) => [id, rating(id)])),
  };
}
