import type { GameTypes, Seat } from '../games/game.ts';
import type { Searcher } from './lookahead.ts';

/** The most actions that a winner is given, the one in progress included. */
export const LONGEST_PROOF = 3;
/** A proof is given up after this many new positions: late where a player would see it, and otherwise soon. */
export const MOST_POSITIONS = { thorough: 5000, quick: 150 };
/** A position that is only played through costs about this share of one that is judged. */
const POSITION_COST = 0.3;

export interface Claim<T extends GameTypes> {
  readonly winner: Seat;
  /** The winner may use only what this seat can see at `origin`. The defence may use all that it has. */
  readonly witness: Seat;
  readonly origin: T['state'];
}

/**
 * Whether the winner is shown to win against any defence, beginning at most `actions` more actions. It owes
 * nothing to the evaluation. Past the end of the period, only the very first action counts. `known` holds what has
 * been settled about the same claim, since most positions can be reached in several orders.
 */
export function isForced<T extends GameTypes>(
  searcher: Searcher<T>,
  start: T['state'],
  claim: Claim<T>,
  actions: number,
  most = MOST_POSITIONS.quick,
  known = new Map<number, boolean>(),
): boolean {
  const { game, knowledge } = searcher;
  const period = knowledge.period(claim.origin);
  let positions = 0;
  const wins = (state: T['state'], allowed: number): boolean => {
    const question = game.decision(state);
    if (question.kind === 'over')
      return question.winners.length === 1 && question.winners[0] === claim.winner;
    const isWinner = question.seat === claim.winner;
    let left = allowed;
    let key: number | undefined;
    if (question.topLevel) {
      if (knowledge.period(state) !== period) left = isWinner ? Math.min(left, 1) : 0;
      if (left === 0 || !knowledge.mayWin(state, claim, left)) return false;
      key = knowledge.fingerprint(state) * (LONGEST_PROOF + 1) + left;
      const settled = known.get(key);
      if (settled !== undefined) return settled;
      if (isWinner) left--;
    }
    const leadsToWin = (choice: T['choice']): boolean => {
      if (positions >= most) return false;
      positions++;
      const next = game.clone(state);
      game.apply(next, choice);
      return wins(next, left);
    };
    const choices = knowledge.forProof(state, question, claim, left);
    const isWon = isWinner ? choices.some(leadsToWin) : choices.every(leadsToWin);
    if (key !== undefined && (isWon || positions < most)) known.set(key, isWon);
    return isWon;
  };
  const isProved = wins(start, actions);
  searcher.judged += positions * POSITION_COST;
  return isProved;
}
