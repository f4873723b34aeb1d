import { createRng, nextSeed, pickFrom, seedFromText, shuffle } from '../../src/games/random.ts';
import { lifeOf, unitsOf } from '../../src/games/unlimited/bot/look-ups.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { movesFrom } from '../../src/games/unlimited/puzzles/lines.ts';
import { Prover, Unprovable } from '../../src/games/unlimited/puzzles/prover.ts';
import { DEFENDER, SOLVER, stateOf, type Board } from '../../src/games/unlimited/puzzles/puzzle.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';
import { boardOf } from './board-of.ts';
import { examine, isObvious, type Findings } from './examine.ts';
import { hasty } from './hasty.ts';

export interface Candidate extends Findings {
  readonly game: number;
  readonly board: Board;
}

/** A first look gives up after so many positions, or actions of the solver's. */
const GLANCE = { positions: 4_000, actions: 5 };
/** Only the first games are searched for puzzles that the obvious line wins. */
const GAMES_FOR_WARM_UPS = 100;
/** More would be a chore to read, and too much to search to the end. */
const MOST = { units: 8, hand: 4, choices: 9, moves: 18, answers: 9, life: 14, boardsOfGame: 3 };

const blowsOf = (state: State, seat: number): number[] =>
  unitsOf(state, seat).flatMap(({ exhausted, now }) => (exhausted ? [] : now.power));

/** Some of the late positions of one game between two built-in decks, each for the player who is to act. */
function boardsOfGame(seed: string, game: number): Board[] {
  const rng = createRng(seedFromText(`puzzles/${seed}/${game}`));
  const decks = [0, 1].map(() => pickFrom(rng, BUILT_IN_DECKS));
  const state = unlimited.start({ decks, edition: 'current', first: 0 }, nextSeed(rng));
  const boards: Board[] = [];
  for (let asked = unlimited.decision(state); asked.kind !== 'over'; asked = unlimited.decision(state)) {
    const { seat, topLevel, choices } = asked;
    const isSmall =
      state.units.length <= MOST.units &&
      choices.length <= MOST.choices &&
      state.sides.every(({ hand }) => hand.length <= MOST.hand);
    const isLate = lifeOf(state, 1 - seat) <= MOST.life && blowsOf(state, seat).length > 0;
    if (topLevel && isSmall && isLate && state.lasting.length === 0) boards.push(boardOf(state, seat));
    unlimited.apply(state, hasty(state, asked, rng));
  }
  return shuffle(rng, boards).slice(0, MOST.boardsOfGame);
}

/** The board with the most HP left on the defender's base at which a glance still finds the win, and that glance. */
function tightened(board: Board): { board: Board; state: State; glance: Prover } | null {
  const [solver, defender] = board.seats;
  const found = stateOf(board);
  const hp = lifeOf(found, DEFENDER) + (defender.base.damage ?? 0);
  let tightest = null;
  for (let life = Math.max(...blowsOf(found, SOLVER), 1); life < hp; life++) {
    const base = { ...defender.base, damage: hp - life };
    const tried: Board = { ...board, seats: [solver, { ...defender, base }] };
    const state = stateOf(tried);
    const glance = new Prover(state, { most: GLANCE.positions });
    try {
      if (glance.distance(state, GLANCE.actions) === Infinity) break;
    } catch (error) {
      if (error instanceof Unprovable && error.why === 'size') break;
      throw error;
    }
    tightest = { board: tried, state, glance };
  }
  return tightest;
}

function movesOf(board: Board, seat: number): number {
  const state = stateOf(board);
  const prover = new Prover(state, { most: GLANCE.positions });
  const moves = movesFrom(prover, state);
  return seat === SOLVER ? moves.length : movesFrom(prover, moves[0]!.after).length;
}

function judge(found: Board, wantsObvious: boolean): (Findings & { board: Board }) | string {
  try {
    if (movesOf(found, SOLVER) > MOST.moves || movesOf(found, DEFENDER) > MOST.answers) return 'too large';
    const tight = tightened(found);
    if (!tight) return 'no win at a glance';
    const { board, state, glance } = tight;
    if (glance.distance(state) < 2) return 'a win at once';
    if (!wantsObvious && isObvious(glance, state)) return 'the obvious line wins';
    const findings = examine(board);
    return typeof findings === 'string' ? findings : { ...findings, board };
  } catch (error) {
    if (error instanceof Unprovable) return error.why === 'size' ? 'too large' : 'hidden cards or chance';
    throw error;
  }
}

/** At most one puzzle from each game, so that no two are alike. */
export function searchGame(seed: string, game: number, reject: (why: string) => void): Candidate | null {
  for (const board of boardsOfGame(seed, game)) {
    const findings = judge(board, game <= GAMES_FOR_WARM_UPS);
    if (typeof findings !== 'string') return { ...findings, game };
    reject(findings);
  }
  return null;
}
