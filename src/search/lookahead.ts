import type { Game, GameTypes, Outcome, Question, Seat } from '../games/game.ts';
import type { Claim } from './proof.ts';

/** A choice, and the settled position that it is expected to lead to. */
export interface Step<T extends GameTypes> {
  readonly choice: T['choice'];
  readonly after: T['state'];
}

/** All that the search is told about a game besides its contract. */
export interface Knowledge<T extends GameTypes> {
  /** The log-odds that `seat` wins, from what it can see. Only asked of settled positions. */
  judge(state: T['state'], seat: Seat): number;
  /** Nothing is half-resolved. */
  isSettled(state: T['state']): boolean;
  /** A number that changes where a proof should stop. */
  period(state: T['state']): number;
  /** A count that goes up at each lull in the game, where positions are most fairly compared. */
  lulls(state: T['state']): number;
  /** Drops from a sampled world what no playout or proof will reach, so that it is quicker to copy. */
  lighten(state: T['state']): void;
  /** A whole number, the same for settled positions that differ only in the order in which things were done. */
  fingerprint(state: T['state']): number;
  /** The game may end soon, so that no choice is too odd to try. */
  isCritical(state: T['state']): boolean;
  /** Whether `seat` has seen anything hidden since the state was sampled. */
  hasLearned(state: T['state'], seat: Seat): boolean;
  sameChoice(one: T['choice'], other: T['choice']): boolean;
  /** The choices that are worth trying. Never none. */
  worthTrying(state: T['state'], question: Question<T['choice']>): readonly T['choice'][];
  /** A fair choice, made without looking ahead. */
  guess(state: T['state'], question: Question<T['choice']>): T['choice'];
  /** The action that began with `choice` gained nothing for what it cost. */
  isWasted(before: T['state'], choice: T['choice'], after: T['state'], seat: Seat): boolean;
  /** No player would take this step, given the `useful` ones that it is among. */
  isNeedless(before: T['state'], step: Step<T>, useful: readonly Step<T>[], seat: Seat): boolean;
  /** Of two ways to finish the action that `before` is in, `one` is worse in something and better in nothing. */
  isOutdone(before: T['state'], one: T['state'], other: T['state'], seat: Seat): boolean;
  /** The other seats that are still in the game. */
  rivalsOf(state: T['state'], seat: Seat): Seat[];
  /** False if the claimed win is out of reach in so many actions. */
  mayWin(state: T['state'], claim: Claim<T>, actions: number): boolean;
  /** The choices that a proof has to try, likeliest first. The winner has `left` more actions to begin. */
  forProof(
    state: T['state'],
    question: Question<T['choice']>,
    claim: Claim<T>,
    left: number,
  ): readonly T['choice'][];
}

export interface Searcher<T extends GameTypes> {
  readonly game: Game<T>;
  readonly knowledge: Knowledge<T>;
  /** Positions judged so far: the unit in which budgets are counted. */
  judged: number;
}

export interface Leaf<T extends GameTypes> {
  readonly state: T['state'];
  readonly logOdds: number;
  /** Another seat was asked on the way, whose answers may depend on cards that were only guessed. */
  readonly contested?: true;
}

/** The log-odds given to a game that is won. */
export const CERTAIN = 50;

/** A shared victory is all but as good as a sole one. */
const SHARED = 6;

export function logOddsOfResult(
  { winners, shared }: Pick<Outcome, 'winners' | 'shared'>,
  seat: Seat,
): number {
  if (!winners.includes(seat)) return -CERTAIN;
  return winners.length === 1 ? CERTAIN : shared ? SHARED : 0;
}

function leafAt<T extends GameTypes>(searcher: Searcher<T>, state: T['state'], seat: Seat): Leaf<T> {
  const decision = searcher.game.decision(state);
  searcher.judged++;
  if (decision.kind === 'question') return { state, logOdds: searcher.knowledge.judge(state, seat) };
  return { state, logOdds: logOddsOfResult(decision, seat) };
}

/**
 * Makes a choice on a copy and settles what follows from it, each seat choosing what is best for itself.
 * `breadth` is how many ways of settling it may be compared; beyond that, choices are guessed.
 */
export function settle<T extends GameTypes>(
  searcher: Searcher<T>,
  before: T['state'],
  choice: T['choice'],
  seat: Seat,
  breadth: number,
): Leaf<T> {
  return settleInPlace(searcher, searcher.game.clone(before), choice, seat, breadth);
}

function settleInPlace<T extends GameTypes>(
  searcher: Searcher<T>,
  state: T['state'],
  choice: T['choice'],
  seat: Seat,
  breadth: number,
): Leaf<T> {
  const { game, knowledge } = searcher;
  let contested = false;
  const marked = (leaf: Leaf<T>): Leaf<T> => (contested ? { ...leaf, contested } : leaf);
  for (let next = choice; ;) {
    game.apply(state, next);
    const question = game.decision(state);
    if (question.kind === 'over' || knowledge.isSettled(state)) return marked(leafAt(searcher, state, seat));
    contested ||= question.seat !== seat;
    const choices = knowledge.worthTrying(state, question);
    if (choices.length === 1 || choices.length > breadth) {
      next = choices.length === 1 ? choices[0] : knowledge.guess(state, question);
      continue;
    }
    const chooser = question.seat;
    // What is best for one of two players is worst for the other, which saves judging twice.
    const isThird = chooser !== seat && knowledge.rivalsOf(state, chooser).some((rival) => rival !== seat);
    const sign = chooser === seat ? 1 : -1;
    let best: Leaf<T> | null = null;
    let highest = -Infinity;
    for (let index = 0; index < choices.length; index++) {
      const own = index === choices.length - 1 ? state : game.clone(state);
      const leaf = settleInPlace(searcher, own, choices[index], seat, breadth / choices.length);
      const worth = isThird ? leafAt(searcher, leaf.state, chooser).logOdds : sign * leaf.logOdds;
      if (!best || worth > highest) [best, highest] = [leaf, worth];
    }
    return marked(best as Leaf<T>);
  }
}

/** Where the asked seat's best-looking choice leads. `noise` is added to each choice's log-odds. */
export function bestStep<T extends GameTypes>(
  searcher: Searcher<T>,
  state: T['state'],
  question: Question<T['choice']>,
  breadth: number,
  noise: () => number = () => 0,
): T['state'] {
  const { knowledge } = searcher;
  let best = state;
  let highest = -Infinity;
  for (const choice of knowledge.worthTrying(state, question)) {
    const leaf = settle(searcher, state, choice, question.seat, breadth);
    let worth = leaf.logOdds + noise();
    if (worth > highest && knowledge.isWasted(state, choice, leaf.state, question.seat)) worth -= CERTAIN / 2;
    if (worth > highest) [best, highest] = [leaf.state, worth];
  }
  return best;
}
