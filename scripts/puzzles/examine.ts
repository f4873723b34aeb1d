import { evaluate } from '../../src/games/unlimited/bot/evaluate.ts';
import { lifeOf } from '../../src/games/unlimited/bot/look-ups.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import {
  askedSeat,
  mainLine,
  movesFrom,
  quickestWins,
  stubbornest,
  type Move,
} from '../../src/games/unlimited/puzzles/lines.ts';
import { Prover } from '../../src/games/unlimited/puzzles/prover.ts';
import { DEFENDER, SOLVER, stateOf, type Board } from '../../src/games/unlimited/puzzles/puzzle.ts';
import { definitionOf } from '../../src/games/unlimited/rules/registry.ts';
import { cardAt, type State } from '../../src/games/unlimited/rules/state.ts';

/** What a puzzle may have. `positions` keeps the defender's answers quick. */
const LIMITS = { openings: 2, lines: 6, fewestOptions: 5, positions: 25_000 };

export interface Findings {
  readonly actions: number;
  /** The first actions that there are, and those that win, in however many actions. */
  readonly options: number;
  readonly openings: number;
  /** The quickest wins against the most stubborn defence, each order counted. */
  readonly lines: number;
  /** Always dealing the most damage to the base wins. */
  readonly isObvious: boolean;
  readonly difficulty: number;
  /** The kind of the first action, and its card. */
  readonly key: { readonly kind: string; readonly card: string };
  /** The ends of the proof: every defence, played out. */
  readonly defences: number;
}

/** Follows the solver's choices against the most stubborn defence, and counts the wins that they come to. */
function winsBy(prover: Prover, state: State, choose: (state: State) => readonly Move[]): number {
  const seat = askedSeat(prover, state);
  if (seat === null) return Number(prover.resultOf(state));
  const moves = seat === SOLVER ? choose(state) : [stubbornest(prover, state)!];
  let wins = 0;
  for (const { after } of moves) if (wins <= LIMITS.lines) wins += winsBy(prover, after, choose);
  return wins;
}

/** The move that deals most damage to the base, and of those the one that gains most material; none if it fails. */
function obviousMove(prover: Prover, state: State): Move[] {
  const worth = ({ after }: Move): number =>
    after.clock === state.clock ? evaluate(after, SOLVER) - 1000 * lifeOf(after, DEFENDER) : -Infinity;
  const move = movesFrom(prover, state).reduce((best, each) => (worth(each) > worth(best) ? each : best));
  return prover.distance(move.after) < Infinity ? [move] : [];
}

export const isObvious = (prover: Prover, state: State): boolean =>
  winsBy(prover, state, (now) => obviousMove(prover, now)) > 0;

/**
 * Plays the prover's strategy against every defence and counts the games, all of which must end in a win. The prover's
 * table of positions only suggests the solver's choices here, so a fault in it cannot make a proof pass.
 */
function playEveryDefence(prover: Prover, state: State, actions: number): number {
  const question = prover.resultOf(state);
  if (question === true) return 1;
  if (question === false) throw new Error('A defence escapes.');
  const isSolver = question.seat === SOLVER;
  const left = actions - Number(isSolver && question.topLevel);
  let games = 0;
  for (const choice of left < 0 ? [] : question.choices) {
    const next = prover.after(state, choice);
    if (!isSolver) games += playEveryDefence(prover, next, left);
    else if (prover.wins(next, left)) return playEveryDefence(prover, next, left);
  }
  if (games === 0) throw new Error('The solver runs out of winning choices.');
  return games;
}

/** Each of the solver's moves adds one, the bits that it takes to pick a right one, and one more if it spares the base. */
function difficultyOf(prover: Prover, line: readonly Move[]): number {
  const total = line
    .filter(({ seat }) => seat === SOLVER)
    .reduce((sum, { before, after }) => {
      if (unlimited.decision(after).kind === 'over') return sum + 1;
      const bits = Math.log2(movesFrom(prover, before).length / quickestWins(prover, before).length);
      return sum + 1 + bits + Number(lifeOf(after, DEFENDER) >= lifeOf(before, DEFENDER));
    }, 0);
  return Math.round(total * 10) / 10;
}

/** Proves a board, or says why it is no puzzle. Throws `Unprovable` if it cannot be searched to the end. */
export function examine(board: Board, filler?: string): Findings | string {
  const state = stateOf(board, filler);
  const prover = new Prover(state, { most: LIMITS.positions });
  const moves = movesFrom(prover, state);
  if (moves.length < LIMITS.fewestOptions) return 'too few choices';
  const actions = prover.distance(state);
  if (actions === Infinity) return 'no forced win';
  if (quickestWins(prover, state).length > LIMITS.openings) return 'too many solutions';
  const lines = winsBy(prover, state, (now) => quickestWins(prover, now));
  if (lines > LIMITS.lines) return 'too many solutions';
  let openings = 0;
  for (const { after } of moves)
    if (prover.distance(after) < Infinity && ++openings > LIMITS.openings) return 'too many solutions';
  const line = mainLine(prover, state);
  const first = line[0]!.choices[0]!;
  return {
    actions,
    options: moves.length,
    openings,
    lines,
    isObvious: isObvious(prover, state),
    difficulty: difficultyOf(prover, line),
    key: { kind: first.kind, card: 'card' in first ? definitionOf(cardAt(state, first.card)).info.id : '' },
    defences: playEveryDefence(prover, state, actions),
  };
}
