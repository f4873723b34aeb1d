import type { Question, Seat } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import { evaluate } from '../bot/evaluate.ts';
import { unlimited } from '../game.ts';
import type { State } from '../rules/state.ts';
import { keyOf } from './position-key.ts';
import type { Prover } from './prover.ts';
import { DEFENDER, SOLVER } from './puzzle.ts';

/** One seat's choices up to the next action or the other seat's decision. */
export interface Move {
  readonly seat: Seat;
  readonly before: State;
  readonly choices: readonly Choice[];
  readonly after: State;
}

/** All that the asked seat can do, leaving out moves that end in the same position as an earlier one. */
export function movesFrom(prover: Prover, before: State): Move[] {
  const asked = prover.resultOf(before);
  if (typeof asked === 'boolean') return [];
  const { seat } = asked;
  const moves = new Map<number | string, Move>();
  const extend = (state: State, question: Question<Choice>, made: readonly Choice[]): void => {
    for (const choice of question.choices) {
      const [after, choices] = [prover.after(state, choice), [...made, choice]];
      const next = prover.resultOf(after);
      if (typeof next !== 'boolean' && !next.topLevel && next.seat === seat) extend(after, next, choices);
      else {
        const isHalfDone = typeof next !== 'boolean' && !next.topLevel;
        const key = isHalfDone ? JSON.stringify(choices) : keyOf(after);
        if (!moves.has(key)) moves.set(key, { seat, before, choices, after });
      }
    }
  };
  extend(before, asked, []);
  return [...moves.values()];
}

/** The solver's moves that win in the fewest actions. */
export function quickestWins(prover: Prover, state: State): Move[] {
  const distance = prover.distance(state);
  if (distance === Infinity) return [];
  const question = unlimited.decision(state);
  const left = distance - Number(question.kind === 'question' && question.topLevel);
  return movesFrom(prover, state).filter(({ after }) => prover.wins(after, left));
}

/** The defender's move that escapes or, failing that, holds out longest. Of equals, the one that keeps most material. */
export function stubbornest(prover: Prover, state: State): Move | undefined {
  // The cards that the regroup phase draws are no merit of the move that ends the phase.
  const worth = ({ after }: Move): number => evaluate(after.clock === state.clock ? after : state, DEFENDER);
  const moves = movesFrom(prover, state).sort((a, b) => worth(b) - worth(a));
  const distance = prover.distance(state);
  if (distance === Infinity) return moves.find(({ after }) => !prover.wins(after));
  return moves.find(({ after }) => distance === 0 || !prover.wins(after, distance - 1)) ?? moves[0];
}

export function askedSeat(prover: Prover, state: State): Seat | null {
  const question = prover.resultOf(state);
  return typeof question === 'boolean' ? null : question.seat;
}

/** A quickest win against the most stubborn defence; empty if there is no win. */
export function mainLine(prover: Prover, start: State): Move[] {
  const line: Move[] = [];
  if (prover.distance(start) === Infinity) return line;
  for (let state = start, seat = askedSeat(prover, state); seat !== null; seat = askedSeat(prover, state)) {
    const move = seat === SOLVER ? quickestWins(prover, state)[0] : stubbornest(prover, state);
    if (!move) break;
    line.push(move);
    state = move.after;
  }
  return line;
}
