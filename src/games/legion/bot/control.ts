import { has } from '../rules/profile.ts';
import { FIRST_SCORING_ROUND } from '../rules/scoring.ts';
import { alive, LAST_ROUND, type State, type Unit } from '../rules/state.ts';
import { isIncognito } from '../rules/units.ts';
import { shortfall, strideOf, type Prize } from './prizes.ts';

// Foresees who will hold each prize at the end of this round and of the next two.

const HORIZON_WEIGHTS = [1, 0.65, 0.4];
/** The lead in units at a prize is followed from this many behind to this many ahead. */
const MOST = 3;

/** One unit's part in the race. */
export interface Runner {
  readonly seat: number;
  /** By prize, how many moves it needs to get there. */
  readonly needs: readonly number[];
  /** The moves that it has left in this round, and has in each later one. */
  readonly movesLeft: number;
  readonly movesARound: number;
  /** How likely it is to count at all. */
  readonly presence: number;
}

/** `actions` are those that it has left in this round. */
export function runnerOf(
  state: State,
  unit: Unit,
  prizes: readonly Prize[],
  actions: number,
  engaged: boolean,
): Runner {
  const stride = 0.92 * strideOf(unit);
  const free = has(unit, 'speeder') ? 1 : 0;
  const needs = prizes.map((prize) => {
    const short = shortfall(state, unit, prize);
    return short <= 0 ? 0 : 0.15 + short / stride + (engaged ? 0.5 : 0);
  });
  const presence = alive(unit) ? (isIncognito(unit) ? 0.4 : 1) : 0;
  return {
    seat: unit.seat,
    needs,
    movesLeft: actions > 0 ? actions + free : 0,
    movesARound: 2 + free,
    presence,
  };
}

/** The more of its moves a journey takes, the less likely the unit is to make it: it has other things to do. */
function arrivalChance(needs: number, moves: number): number {
  if (needs === 0) return 1;
  if (moves === 0) return 0;
  return needs <= moves ? 0.85 - (0.5 * needs) / moves : 0.3 * Math.exp(2 * (moves - needs));
}

/** Seat 0's victory points less seat 1's at the end of one round. Each unit in turn goes where it adds the most. */
function marginAfter(
  prizes: readonly Prize[],
  runners: readonly Runner[],
  rounds: number,
  survival: readonly number[],
): number {
  // By prize: the chances of each lead of seat 0, and for a shared prize that each seat is absent.
  const leads = prizes.map(() =>
    Array.from({ length: 2 * MOST + 1 }, (_, at): number => (at === MOST ? 1 : 0)),
  );
  const absent = prizes.map(() => [1, 1]);
  let margin = 0;
  const place = (runner: Runner, id: number): void => {
    const { seat, needs } = runner;
    const sign = seat === 0 ? 1 : -1;
    const moves = runner.movesLeft + rounds * runner.movesARound;
    let [best, bestGain, bestChance] = [-1, 0, 0];
    prizes.forEach(({ worth, shared }, at) => {
      const chance = runner.presence * survival[id]! * arrivalChance(needs[at]!, moves);
      const lead = leads[at]!;
      const gain =
        chance *
        (shared
          ? absent[at]![seat]! * worth[seat]!
          : lead[MOST]! * worth[seat]! + lead[MOST - sign]! * worth[1 - seat]!);
      // A unit that adds nothing yet still makes a prize harder to take.
      if (gain + chance / 20 > bestGain + bestChance / 20) [best, bestGain, bestChance] = [at, gain, chance];
    });
    if (best < 0) return;
    margin += sign * bestGain;
    absent[best]![seat]! *= 1 - bestChance;
    const before = leads[best]!;
    const next = before.map((chance) => chance * (1 - bestChance));
    before.forEach(
      (chance, at) => (next[Math.max(0, Math.min(2 * MOST, at + sign))]! += chance * bestChance),
    );
    leads[best] = next;
  };
  // Those who are nearest to a prize settle first, and the rest answer them.
  const nearness = runners.map(
    ({ needs, movesLeft }) => Math.min(...needs) + (rounds === 0 && movesLeft > 0 ? 1 : 0),
  );
  const order = runners
    .map((_, id) => id)
    .filter((id) => runners[id]!.presence > 0)
    .sort((a, b) => nearness[a]! - nearness[b]! || a - b);
  for (const id of order) place(runners[id]!, id);
  return margin;
}

/** Seat 0's foreseen victory points less seat 1's. `survival` is by unit, for this round. */
export function foreseenMargin(
  round: number,
  prizes: readonly Prize[],
  runners: readonly Runner[],
  survival: readonly number[],
): number {
  return HORIZON_WEIGHTS.reduce((sum, weight, rounds) => {
    const scores = round + rounds >= FIRST_SCORING_ROUND && round + rounds <= LAST_ROUND;
    return scores ? sum + weight * marginAfter(prizes, runners, rounds, survival) : sum;
  }, 0);
}
