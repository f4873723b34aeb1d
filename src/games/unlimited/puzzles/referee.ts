import type { Seat } from '../../game.ts';
import { createRng, seedFromText } from '../../random.ts';
import { describeAction } from '../bot/action-words.ts';
import type { Explained } from '../bot/explain.ts';
import { greedy } from '../bot/greedy.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited } from '../game.ts';
import { countsAsPass } from '../rules/counters.ts';
import type { Ask, State } from '../rules/state.ts';
import { mainLine, stubbornest } from './lines.ts';
import { Prover, Unprovable } from './prover.ts';
import { DEFENDER, stateOf, type Board } from './puzzle.ts';

/** Far more than a puzzle's proof takes, since a player may stray from it. */
const MOST_POSITIONS = 150_000;

export interface Outlook {
  /** `unknown` if the position is too large to search. */
  readonly win: 'forced' | 'gone' | 'unknown';
  /** The quickest win against the most stubborn defence. */
  readonly line: readonly (Explained & { readonly seat: Seat })[];
}

/** Searches a position that has come about in a puzzle; null if it is too large. */
function searching<Result>(
  board: Board,
  state: State,
  work: (prover: Prover, state: State) => Result,
): Result | null {
  try {
    const prover = new Prover(stateOf(board), { most: MOST_POSITIONS, lenient: true });
    return work(prover, { ...state, informed: 0 });
  } catch (error) {
    if (error instanceof Unprovable) return null;
    throw error;
  }
}

export function outlookAt(board: Board, state: State): Outlook {
  const outlook = searching(board, state, (prover, now): Outlook => {
    const line = mainLine(prover, now).map(({ seat, before, choices }) => ({
      seat,
      ...describeAction(before, choices),
    }));
    return { win: prover.wins(now) ? 'forced' : 'gone', line };
  });
  return outlook ?? { win: 'unknown', line: [] };
}

/** The most stubborn defence. Off the proof's map it plays for material, and after the round it only passes. */
export function defenceAt(board: Board, state: State): Choice {
  const question = unlimited.decision(state) as Ask;
  const proved = searching(board, state, stubbornest)?.choices[0];
  const idle = state.round > stateOf(board).round ? question.choices.findLast(countsAsPass) : undefined;
  const look = (): ReturnType<typeof unlimited.view> => unlimited.view(state, DEFENDER);
  return proved ?? idle ?? greedy(question, look, createRng(seedFromText('defence')));
}
