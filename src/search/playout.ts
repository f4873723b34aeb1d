import type { GameTypes, Seat } from '../games/game.ts';
import { CERTAIN, bestStep, logOddsOfResult, type Searcher } from './lookahead.ts';
import { chanceOf } from './network.ts';
import { follow } from './plans.ts';
import { isForced } from './proof.ts';

const PLAYOUT_BREADTH = 12;
/** For each seat. */
const MOST_ACTIONS_TO_A_LULL = 12;

export interface Verdict {
  readonly chance: number;
  /** A chance of winning that still tells better from worse when far ahead or behind, and sooner from later. */
  readonly utility: number;
}

export function verdictOf(logOdds: number, actions: number): Verdict {
  const haste = Math.abs(logOdds) === CERTAIN ? -Math.sign(logOdds) * actions * 0.004 : 0;
  const chance = chanceOf(logOdds);
  return { chance, utility: chance + 0.02 * Math.max(-8, Math.min(8, logOdds)) + haste };
}

/** Whoever wins with their next action, so that a race is not left to the evaluation just short of its end. */
function nextToWin<T extends GameTypes>(searcher: Searcher<T>, state: T['state'], seat: Seat): Seat[] {
  const { knowledge } = searcher;
  return [seat, ...knowledge.rivalsOf(state, seat)].filter((winner) => {
    const claim = { winner, witness: winner, origin: state };
    return knowledge.mayWin(state, claim, 1) && isForced(searcher, state, claim, 1);
  });
}

/** Plays the plan, then lets every seat take its best-looking step. Gives a verdict at each of so many lulls. */
export function playOut<T extends GameTypes>(
  searcher: Searcher<T>,
  world: T['state'],
  choices: readonly T['choice'][],
  seat: Seat,
  lulls: number,
): Verdict[] {
  const { game, knowledge } = searcher;
  const verdicts: Verdict[] = [];
  let { state } = follow(searcher, world, choices, seat);
  let decision = game.decision(state);
  const seats = 1 + knowledge.rivalsOf(world, seat).length;
  let actions = 0;
  for (let lull = 1; lull <= lulls; lull++) {
    const until = knowledge.lulls(world) + lull;
    const most = MOST_ACTIONS_TO_A_LULL * seats * lull;
    for (; decision.kind === 'question' && knowledge.lulls(state) < until && actions < most; actions++) {
      state = bestStep(searcher, state, decision, PLAYOUT_BREADTH);
      decision = game.decision(state);
    }
    const result = decision.kind === 'over' ? decision : { winners: nextToWin(searcher, state, seat) };
    const logOdds = result.winners.length > 0 ? logOddsOfResult(result, seat) : knowledge.judge(state, seat);
    verdicts.push(verdictOf(logOdds, actions));
    searcher.judged++;
  }
  return verdicts;
}
