import type { GameTypes, Question, Seat } from '../games/game.ts';
import { CERTAIN, bestStep, logOddsOfResult, settle, type Leaf, type Searcher } from './lookahead.ts';
import { chanceOf } from './network.ts';
import { LONGEST_PROOF, isForced } from './proof.ts';

export interface Effort {
  /** Positions to judge, roughly. With none, plans are ranked at first sight. */
  readonly iterations: number;
  /** How many plans are played out, and how far behind the best, in log-odds, one may look at first sight. */
  readonly width: number;
  readonly margin: number;
  /** Ends the search early, for a time cap. */
  readonly outOfTime?: () => boolean;
}

export interface RankedPlan<Choice> {
  /** A choice on offer and, where one follows it at once, the next. */
  readonly choices: readonly Choice[];
  /** In log-odds, without playing on. */
  readonly firstSight: number;
  readonly winChance: number;
}

interface Plan<Choice> {
  readonly choices: readonly Choice[];
  firstSight: number;
  playouts: number;
  utility: number;
  chance: number;
  /** The log-odds of a result that is forced. */
  proved?: number;
}

const ROOT_BREADTH = 40;
const PLAYOUT_BREADTH = 12;
const MOST_PLAYOUT_ACTIONS = 12;
/** First sight counts as this many playouts. */
const FIRST_SIGHT_WEIGHT = 1;
/** Plans that draw or reveal cards are first seen in this many worlds. */
const WORLDS_FOR_CHANCE = 6;
/** A win or a loss has to be forced in this many worlds to count as certain. */
const WORLDS_FOR_PROOF = 3;

/** A chance of winning that still tells better from worse when far ahead or behind, and sooner from later. */
function utilityOf(logOdds: number, actions: number): number {
  const haste = Math.abs(logOdds) === CERTAIN ? -Math.sign(logOdds) * actions * 0.01 : 0;
  return chanceOf(logOdds) + 0.02 * Math.max(-12, Math.min(12, logOdds)) + haste;
}

/** A plan's last choice that this world offers, and the state in which to make it. */
function lastStep<T extends GameTypes>(
  { game }: Searcher<T>,
  world: T['state'],
  [first, second]: readonly T['choice'][],
): [T['state'], T['choice']] {
  if (second === undefined) return [world, first];
  const state = game.clone(world);
  game.apply(state, first);
  const next = game.decision(state);
  const wanted = JSON.stringify(second);
  const offered =
    next.kind === 'question' && next.choices.find((choice) => JSON.stringify(choice) === wanted);
  return offered ? [state, offered] : [world, first];
}

function follow<T extends GameTypes>(
  searcher: Searcher<T>,
  world: T['state'],
  choices: readonly T['choice'][],
  seat: Seat,
): Leaf<T> {
  return settle(searcher, ...lastStep(searcher, world, choices), seat, ROOT_BREADTH);
}

function plansFor<T extends GameTypes>(
  { game, knowledge }: Searcher<T>,
  world: T['state'],
  question: Question<T['choice']>,
): T['choice'][][] {
  return knowledge.worthTrying(world, question).flatMap((first) => {
    const state = game.clone(world);
    game.apply(state, first);
    const next = game.decision(state);
    const goesOn = next.kind === 'question' && next.seat === question.seat && !knowledge.isSettled(state);
    if (!goesOn || knowledge.hasLearned(state, question.seat)) return [[first]];
    return knowledge.worthTrying(state, next).map((second) => [first, second]);
  });
}

function atFirstSight<T extends GameTypes>(
  searcher: Searcher<T>,
  question: Question<T['choice']>,
  imagine: () => T['state'],
): Plan<T['choice']>[] {
  const { knowledge } = searcher;
  const { seat } = question;
  const worlds = [imagine()];
  const [world] = worlds;
  const seen = plansFor(searcher, world, question).map((choices) => {
    const leaf = follow(searcher, world, choices, seat);
    let total = leaf.logOdds;
    const looks = knowledge.hasLearned(leaf.state, seat) ? WORLDS_FOR_CHANCE : 1;
    for (let look = 1; look < looks; look++)
      total += follow(searcher, (worlds[look] ??= imagine()), choices, seat).logOdds;
    const plan = { choices, firstSight: total / looks, playouts: 0, utility: 0, chance: 0 };
    return {
      plan,
      leaf,
      wasted: leaf.logOdds < CERTAIN && knowledge.isWasted(world, choices[0], leaf.state, seat),
    };
  });
  const useful = seen.filter(({ wasted }) => !wasted);
  const steps = useful.map(({ plan, leaf }) => ({ choice: plan.choices[0], after: leaf.state }));
  const isOutdone = (leaf: Leaf<T>): boolean =>
    !question.topLevel &&
    useful.some(
      (other) =>
        other.leaf.logOdds > -CERTAIN &&
        (leaf.logOdds < CERTAIN || other.leaf.logOdds === CERTAIN) &&
        knowledge.isOutdone(world, leaf.state, other.leaf.state, seat),
    );
  const sensible = useful.filter(
    ({ leaf }, index) =>
      !isOutdone(leaf) &&
      (leaf.logOdds === CERTAIN || !knowledge.isNeedless(world, steps[index]!, steps, seat)),
  );
  return (sensible.length > 0 ? sensible : seen)
    .map(({ plan }) => plan)
    .sort((a, b) => b.firstSight - a.firstSight);
}

/**
 * Settles what needs no judgement: finds the quickest forced win or, failing that, up to `wanted` of the plans that
 * put off a forced loss the longest.
 */
function sift<T extends GameTypes>(
  searcher: Searcher<T>,
  question: Question<T['choice']>,
  plans: Plan<T['choice']>[],
  worlds: readonly T['state'][],
  wanted: number,
  outOfTime?: () => boolean,
): Plan<T['choice']>[] {
  const { game, knowledge } = searcher;
  const isProved = (plan: Plan<T['choice']>, winner: Seat, actions: number): boolean =>
    !outOfTime?.() &&
    worlds.every((origin) => {
      const [before, choice] = lastStep(searcher, origin, plan.choices);
      const state = game.clone(before);
      game.apply(state, choice);
      return isForced(searcher, state, { winner, witness: question.seat, origin }, actions);
    });
  for (let actions = 0; actions < LONGEST_PROOF; actions++) {
    const won = plans.find((plan) => isProved(plan, question.seat, actions));
    if (won) return [Object.assign(won, { proved: CERTAIN })];
  }
  const rivals = knowledge.rivalsOf(worlds[0], question.seat);
  const lasts = new Map<Plan<T['choice']>, number>();
  const lasting = (actions: number): Plan<T['choice']>[] =>
    plans.filter((plan) => lasts.get(plan) === actions);
  for (const plan of plans) {
    let actions = 0;
    while (actions <= LONGEST_PROOF && !rivals.some((rival) => isProved(plan, rival, actions))) actions++;
    lasts.set(plan, actions);
    if (actions <= LONGEST_PROOF) plan.proved = -CERTAIN;
    if (lasting(LONGEST_PROOF + 1).length === wanted) break;
  }
  return lasting(Math.max(...lasts.values())).slice(0, wanted);
}

/** Whoever wins with their next action, so that a race is not left to the evaluation just short of its end. */
function nextToWin<T extends GameTypes>(searcher: Searcher<T>, state: T['state'], seat: Seat): Seat[] {
  const { knowledge } = searcher;
  return [seat, ...knowledge.rivalsOf(state, seat)].filter((winner) => {
    const claim = { winner, witness: winner, origin: state };
    return knowledge.mayWin(state, claim, 1) && isForced(searcher, state, claim, 1);
  });
}

/** Plays the plan, then lets every seat take its best-looking step until the period ends. */
function playOut<T extends GameTypes>(
  searcher: Searcher<T>,
  world: T['state'],
  plan: Plan<T['choice']>,
  seat: Seat,
): void {
  const { game, knowledge } = searcher;
  const period = knowledge.period(world);
  let { state } = follow(searcher, world, plan.choices, seat);
  let decision = game.decision(state);
  let actions = 0;
  for (
    ;
    decision.kind === 'question' && knowledge.period(state) === period && actions < MOST_PLAYOUT_ACTIONS;
    actions++
  ) {
    state = bestStep(searcher, state, decision, PLAYOUT_BREADTH);
    decision = game.decision(state);
  }
  const winners = decision.kind === 'over' ? decision.winners : nextToWin(searcher, state, seat);
  const logOdds = winners.length > 0 ? logOddsOfResult(winners, seat) : knowledge.judge(state, seat);
  plan.playouts++;
  plan.utility += utilityOf(logOdds, actions);
  plan.chance += chanceOf(logOdds);
}

const meanUtility = ({ firstSight, playouts, utility }: Plan<unknown>): number =>
  (utility + FIRST_SIGHT_WEIGHT * utilityOf(firstSight, 0)) / (playouts + FIRST_SIGHT_WEIGHT);

/**
 * Ranks the asked seat's plans, best first. Each round plays every plan that is left out in the same sampled
 * worlds, so that luck cancels, and drops the worse half. `imagine` samples a world from the seat's view.
 */
export function rankPlans<T extends GameTypes>(
  searcher: Searcher<T>,
  question: Question<T['choice']>,
  imagine: () => T['state'],
  effort: Effort,
): RankedPlan<T['choice']>[] {
  const plans = atFirstSight(searcher, question, imagine);
  const best = plans[0]?.firstSight ?? 0;
  const isCritical = best < CERTAIN && searcher.knowledge.isCritical(imagine());
  // Plans that look exactly alike are alike: two copies of a card, say.
  const distinct = plans.filter((plan, index) => plan.firstSight !== plans[index - 1]?.firstSight);
  let left = distinct.filter((plan) => plan.firstSight >= best - effort.margin).slice(0, effort.width);
  const judgedBefore = searcher.judged;
  if (isCritical && effort.iterations > 0) {
    const worlds = Array.from({ length: WORLDS_FOR_PROOF }, imagine);
    left = sift(searcher, question, distinct, worlds, effort.width * 3, effort.outOfTime);
  }
  // Proofs are paid for out of the same budget.
  const iterations = effort.iterations - (searcher.judged - judgedBefore);
  const dropped = plans.filter((plan) => !left.includes(plan));
  // Where every plan is lost, playouts would only reward stalling.
  const rounds = effort.iterations > 0 && !left[0]?.proved ? Math.ceil(Math.log2(left.length)) : 0;
  for (let round = 0; round < rounds && !effort.outOfTime?.(); round++) {
    const until = searcher.judged + iterations / rounds;
    do {
      const world = imagine();
      for (const plan of left) playOut(searcher, world, plan, question.seat);
      searcher.judged += left.length;
    } while (searcher.judged < until && !effort.outOfTime?.());
    left.sort((a, b) => meanUtility(b) - meanUtility(a));
    const kept = Math.ceil(left.length / 2);
    dropped.unshift(...left.slice(kept));
    left = left.slice(0, kept);
  }
  return [...left, ...dropped].map(({ choices, firstSight, playouts, chance, proved }) => ({
    choices,
    firstSight,
    winChance: playouts > 0 && !proved ? chance / playouts : chanceOf(proved ?? firstSight),
  }));
}
