import type { GameTypes, Question } from '../games/game.ts';
import { CERTAIN, type Searcher } from './lookahead.ts';
import { chanceOf } from './network.ts';
import { atFirstSight, type Plan } from './plans.ts';
import { playOut, verdictOf, type Verdict } from './playout.ts';
import { sift } from './sift.ts';

export interface Effort {
  /** The most positions to judge in playouts, roughly. With none, plans are ranked at first sight. */
  readonly iterations: number;
  /** How many plans are played out, and how far behind the best, in log-odds, one may look at first sight. */
  readonly width: number;
  readonly margin: number;
  /** Playouts go on past the next lull, to the one after. */
  readonly deep?: boolean;
  /** Ends the search early, for a time cap. */
  readonly outOfTime?: () => boolean;
}

export interface RankedPlan<Choice> extends Plan<Choice> {
  readonly winChance: number;
}

/** A plan with its playouts. Those of the same index, in any two plans, were played in the same world. */
interface Runner<Choice> {
  readonly plan: Plan<Choice>;
  readonly playouts: Verdict[][];
}

/**
 * The further a playout goes, the more it sees and the more it owes to luck. For each lull: how many playouts to it
 * the nearer verdicts are worth, and how far two plans usually differ in one world when the game is even.
 */
const HORIZONS = [
  { trust: 0.7, spread: 0.08 },
  { trust: 5, spread: 0.18 },
] as const;
/** A deep search first thins its plans to so many, by short playouts in so many worlds. */
const HEAT = { kept: 5, worlds: 3 };
/** A plan is dropped when it trails by this many standard errors. The bar sinks to nothing as the budget is spent. */
const DOUBT = 2;
/** Fewer worlds than this tell nothing about luck. */
const FEWEST_WORLDS = 3;
/** The usual spread counts as so many worlds. */
const SPREAD_WEIGHT = 2;
/** A difference in utility that is not worth thinking about. */
const TRIFLE = 0.004;
/** A win or a loss has to be forced in this many worlds to count as certain. */
const WORLDS_FOR_PROOF = 3;

/**
 * First sight, corrected by the verdicts at each lull in turn, in the first `worlds` worlds. First sight helps to
 * choose, but has no part in a chance that playouts can give.
 */
function estimate({ plan, playouts }: Runner<unknown>, of: keyof Verdict, worlds = playouts.length): number {
  return HORIZONS.reduce((nearer, { trust }, lull) => {
    const verdicts = playouts.slice(0, worlds).flatMap((playout) => playout[lull] ?? []);
    if (verdicts.length === 0) return nearer;
    const weight = of === 'chance' && lull === 0 ? 0 : trust;
    return verdicts.reduce((sum, verdict) => sum + verdict[of], weight * nearer) / (weight + verdicts.length);
  }, verdictOf(plan.firstSight, 0)[of]);
}

/** The standard error of the leader's lead over another plan. */
function errorOfLead(leader: Runner<unknown>, other: Runner<unknown>, lull: 0 | 1): number {
  const leads = leader.playouts.flatMap((playout, world) =>
    playout[lull] ? playout[lull].utility - other.playouts[world]![lull]!.utility : [],
  );
  if (leads.length < FEWEST_WORLDS) return 1;
  const mean = leads.reduce((sum, lead) => sum + lead) / leads.length;
  const chance = estimate(leader, 'chance');
  const usual = HORIZONS[lull].spread * (0.2 + 3.2 * chance * (1 - chance));
  const squares = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, SPREAD_WEIGHT * usual ** 2);
  return Math.sqrt(squares / (SPREAD_WEIGHT + leads.length - 1) / (HORIZONS[lull].trust + leads.length));
}

/** Plays the plans out in the same worlds, so that luck cancels, dropping those that trail. Returns them best first. */
function race<T extends GameTypes>(
  searcher: Searcher<T>,
  { seat }: Question<T['choice']>,
  plans: readonly Plan<T['choice']>[],
  imagine: () => T['state'],
  { iterations, deep, outOfTime }: Effort,
): Runner<T['choice']>[] {
  let left = plans.map((plan): Runner<T['choice']> => ({ plan, playouts: [] }));
  const dropped: Runner<T['choice']>[] = [];
  const start = searcher.judged;
  for (let worlds = 1; (left.length > 1 || worlds === 1) && !outOfTime?.(); worlds++) {
    const isHeat = deep && worlds <= HEAT.worlds;
    const lull = deep && !isHeat ? 1 : 0;
    const world = imagine();
    searcher.knowledge.lighten(world);
    for (const { plan, playouts } of left)
      playouts.push(playOut(searcher, world, plan.choices, seat, lull + 1));
    const utilities = new Map(left.map((runner) => [runner, estimate(runner, 'utility')]));
    left.sort((a, b) => utilities.get(b)! - utilities.get(a)!);
    const leader = left[0]!;
    const doubt = DOUBT * Math.sqrt(Math.max(0, 1 - (searcher.judged - start) / iterations));
    const stays = (runner: Runner<unknown>, place: number): boolean =>
      isHeat
        ? worlds < HEAT.worlds || place < HEAT.kept
        : place === 0 ||
          utilities.get(leader)! - utilities.get(runner)! + TRIFLE <
            doubt * errorOfLead(leader, runner, lull);
    const kept = left.filter(stays);
    dropped.unshift(...left.filter((runner) => !kept.includes(runner)));
    left = kept;
  }
  return [...left, ...dropped];
}

/** A plan that dropped out early is placed by how far it then trailed the best, since both had the same luck. */
function withChances<Choice>(runners: readonly Runner<Choice>[]): RankedPlan<Choice>[] {
  const [best] = runners as [Runner<Choice>];
  return runners.map((runner) => {
    const lag = estimate(best, 'chance', runner.playouts.length) - estimate(runner, 'chance');
    return { ...runner.plan, winChance: Math.max(0, Math.min(1, estimate(best, 'chance') - lag)) };
  });
}

/** Ranks the asked seat's plans, best first. `imagine` samples a world from the seat's view. */
export function rankPlans<T extends GameTypes>(
  searcher: Searcher<T>,
  question: Question<T['choice']>,
  imagine: () => T['state'],
  effort: Effort,
): RankedPlan<T['choice']>[] {
  const plans = atFirstSight(searcher, question, imagine);
  const thinks = effort.iterations > 0 && plans[0]!.firstSight < CERTAIN;
  const isCritical = thinks && searcher.knowledge.isCritical(imagine());
  // Plans that look exactly alike are alike: two copies of a card, say.
  const distinct = plans.filter((plan, index) => plan.firstSight !== plans[index - 1]?.firstSight);
  const worlds = Array.from({ length: isCritical ? WORLDS_FOR_PROOF : 0 }, imagine);
  for (const world of worlds) searcher.knowledge.lighten(world);
  const { kept, won, lost } = isCritical
    ? sift(searcher, question.seat, distinct, worlds, effort.width + 2, effort.outOfTime)
    : { kept: distinct.slice(0, effort.width), won: undefined, lost: undefined };
  // Near the end, first sight is at its least sure.
  const least = kept[0]!.firstSight - effort.margin * (isCritical ? 2 : 1);
  const entrants = kept.filter((plan) => plan.firstSight >= least);
  const unplayed = (plan: Plan<T['choice']>): RankedPlan<T['choice']> => ({
    ...plan,
    winChance: chanceOf(plan === won ? CERTAIN : lost?.has(plan) ? -CERTAIN : plan.firstSight),
  });
  // Where every plan is lost, playouts would only reward stalling.
  const isOpen = thinks && !won && !lost?.has(kept[0]!);
  return [
    ...(isOpen ? withChances(race(searcher, question, entrants, imagine, effort)) : entrants.map(unplayed)),
    ...plans.filter((plan) => !entrants.includes(plan)).map(unplayed),
  ];
}
