import { shuffle, type Rng } from '../../games/random.ts';
import type { EventPlan, Standing } from '../../protocol/events.ts';
import { isBye, seatIn, winsIn } from './match.ts';
import type { Match } from './state.ts';

const WIN_POINTS = 3;
const DRAW_POINTS = 1;
/** An opponent's rates count as at least this, so that meeting a very weak one costs little. */
const LEAST_RATE = 1 / 3;
const TIE_BREAKS = ['points', 'opponentsMatchRate', 'gameRate', 'opponentsGameRate'] as const;

/** All that standings and pairings are worked out from. */
export interface Results {
  readonly plan: EventPlan;
  readonly entrants: readonly unknown[];
  readonly rounds: readonly (readonly Match[])[];
}

interface Tally extends Pick<Standing, 'points' | 'wins' | 'losses' | 'draws' | 'byes' | 'gameRate'> {
  readonly matchRate: number;
  readonly opponents: readonly number[];
}

const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);
const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
/** Equal rates must compare as equal, in whatever order they were added up. */
const rounded = (rate: number): number => Math.round(rate * 1e6) / 1e6;

function tallyOf({ plan, rounds }: Results, entrant: number): Tally {
  const matches = rounds.flat().filter((match) => match.winners && seatIn(match, entrant) !== null);
  const wins = matches.filter(({ winners }) => winners!.includes(entrant)).length;
  const draws = matches.filter(
    ({ winners, sides, games }) =>
      winners!.length === 0 && (sides.length === 2 || games[0]?.drew.includes(entrant)),
  ).length;
  const points = wins * WIN_POINTS + draws * DRAW_POINTS;
  const gamesWon = sum(matches.map((match) => winsIn(plan, match)[seatIn(match, entrant)!]!));
  return {
    points,
    wins,
    losses: matches.length - wins - draws,
    draws,
    byes: matches.filter(isBye).length,
    gameRate: share(gamesWon, sum(matches.flatMap((match) => winsIn(plan, match)))),
    matchRate: share(points, matches.length * WIN_POINTS),
    opponents: matches.flatMap(({ sides }) =>
      sides.map((side) => side.entrant).filter((each) => each !== entrant),
    ),
  };
}

function byStanding(a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number {
  return TIE_BREAKS.map((key) => b[key] - a[key]).find((lead) => lead !== 0) ?? 0;
}

/** Best first, by the matches that are over. */
export function standingsOf(results: Results): Standing[] {
  const tallies = results.entrants.map((_, entrant) => tallyOf(results, entrant));
  const rows = tallies.map(({ opponents, matchRate: _, gameRate, ...record }, entrant) => {
    const mean = (rate: 'matchRate' | 'gameRate'): number =>
      share(sum(opponents.map((each) => Math.max(LEAST_RATE, tallies[each]![rate]))), opponents.length);
    return {
      entrant,
      ...record,
      opponentsMatchRate: rounded(mean('matchRate')),
      gameRate: rounded(gameRate),
      opponentsGameRate: rounded(mean('gameRate')),
    };
  });
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => byStanding(other, row) < 0).length }))
    .sort(byStanding);
}

/** Every way to pair an even number of entrants, those that pair neighbours first. */
function waysToPair([first, ...rest]: readonly Standing[]): (readonly [Standing, Standing])[][] {
  if (!first) return [[]];
  return rest.flatMap((other) =>
    waysToPair(rest.filter((each) => each !== other)).map((pairs) => [[first, other] as const, ...pairs]),
  );
}

/**
 * The next round's tables, the leaders' first and the bye last. Of all pairings, it takes the one with the fewest
 * rematches, then with the bye lowest among those who have had none, then with the closest points.
 */
export function pairRound(results: Results, rng: Rng): number[][] {
  const ranked = shuffle(rng, standingsOf(results)).sort(byStanding);
  const met = results.entrants.map((_, entrant) => tallyOf(results, entrant).opponents);
  const byes = ranked.length % 2 === 0 ? [null] : ranked.toReversed().sort((a, b) => a.byes - b.byes);
  const ways = byes.flatMap((bye, order) =>
    waysToPair(ranked.filter((each) => each !== bye)).map((pairs) => ({
      tables: [...pairs, ...(bye ? [[bye]] : [])].map((table) => table.map(({ entrant }) => entrant)),
      rematches: pairs.filter(([a, b]) => met[a.entrant]!.includes(b.entrant)).length,
      order,
      gaps: sum(pairs.map(([a, b]) => (a.points - b.points) ** 2)),
    })),
  );
  return ways.sort((a, b) => a.rematches - b.rematches || a.order - b.order || a.gaps - b.gaps)[0]!.tables;
}
