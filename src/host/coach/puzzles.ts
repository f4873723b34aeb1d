import data from '../../../resources/puzzles.json' with { type: 'json' };
import { unlimited } from '../../games/unlimited/game.ts';
import { SOLVER, puzzleFileSchema, stateOf, type Puzzle } from '../../games/unlimited/puzzles/puzzle.ts';
import type { PuzzleEntry, PuzzleHelp, PuzzleList, PuzzleStatus } from '../../protocol/coach.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { GameStore } from '../play/game-store.ts';
import type { LiveGame } from '../play/live-game.ts';
import type { Progress } from './progress.ts';
import type { Run } from './tasks.ts';

/** Each level with the share of the list that lies before it. */
const LEVELS = [
  ['Easy', 0],
  ['Medium', 1 / 3],
  ['Hard', 2 / 3],
] as const;

interface Attempt {
  readonly puzzle: Puzzle;
  readonly round: number;
  /** The last help that was asked for, and the number of steps that the game had then. */
  help: { readonly kind: PuzzleHelp; readonly steps: number } | null;
}

/** The puzzles that ship with Holotable, and the attempts at them. */
export class Puzzles {
  readonly #list = puzzleFileSchema.parse(data).puzzles;
  readonly #attempts = new WeakMap<LiveGame, Attempt>();
  readonly #games: GameStore;
  readonly #progress: Progress;
  readonly #run: Run;

  constructor(games: GameStore, progress: Progress, run: Run) {
    this.#games = games;
    this.#progress = progress;
    this.#run = run;
  }

  list(): PuzzleList {
    return { puzzles: this.#list.map((puzzle) => this.#entryOf(puzzle)), problem: this.#progress.problem };
  }

  /** The caller holds the game. */
  start(id: string, name: string, help?: PuzzleHelp): LiveGame {
    const puzzle = this.#puzzle(id);
    const game = this.#games.startAt('unlimited', {
      from: { state: unlimited.save(stateOf(puzzle.board)) },
      players: [
        { name, bot: null },
        { name: 'Defender', bot: 'hard' },
      ],
      origin: { kind: 'puzzle', id },
      keepsChance: true,
      tournament: true,
      opponent: (_, state) => this.#run('defenceAt', puzzle.board, state),
    });
    this.#attemptAt(game, help);
    return game;
  }

  async status(game: LiveGame, asked?: PuzzleHelp): Promise<PuzzleStatus> {
    const attempt = this.#attemptAt(game, asked);
    const { puzzle } = attempt;
    const isStale = attempt.help?.kind === 'hint' && attempt.help.steps !== game.history.steps.length;
    const help = isStale ? null : (attempt.help?.kind ?? null);
    const ending = this.#endingOf(game, attempt);
    const outlook = ending ? null : await this.#run('outlookAt', puzzle.board, game.copyOfState());
    const standing = ending ?? (outlook?.win === 'gone' ? 'slipped' : 'open');
    if (standing === 'slipped') this.#progress.record(puzzle.id, 'tried');
    const line = help ? [...(outlook?.line ?? [])] : [];
    const index = this.#list.indexOf(puzzle);
    const next = [...this.#list.slice(index + 1), ...this.#list.slice(0, index)].find(({ id }) =>
      [null, 'tried'].includes(this.#progress.resultOf(id)),
    );
    return {
      puzzle: this.#entryOf(puzzle),
      standing,
      help,
      line:
        help === 'hint'
          ? line.slice(0, 1).map(({ seat, choices }) => ({ seat, choices: choices.slice(0, 1), text: '' }))
          : line,
      nextId: next?.id ?? null,
      problem: this.#progress.problem,
    };
  }

  #puzzle(id: string | undefined): Puzzle {
    const puzzle = this.#list.find((each) => each.id === id);
    if (!puzzle) throw new Refusal('request', 'There is no such puzzle.');
    return puzzle;
  }

  #attemptAt(game: LiveGame, help: PuzzleHelp | undefined): Attempt {
    const { origin } = game.header;
    const attempt = this.#attempts.get(game) ?? {
      puzzle: this.#puzzle(origin?.kind === 'puzzle' ? origin.id : undefined),
      round: game.history.steps[0]!.status.round,
      help: null,
    };
    if (!this.#attempts.has(game)) game.on('change', () => void this.#endingOf(game, attempt));
    this.#attempts.set(game, attempt);
    if (help) attempt.help = { kind: help, steps: game.history.steps.length };
    return attempt;
  }

  /** Any win within the round counts, however it came about. An ending is recorded. */
  #endingOf(game: LiveGame, { puzzle, round, help }: Attempt): 'solved' | 'missed' | null {
    const { outcome, round: now } = game.status;
    const isRegrouping = game.question?.about === 'resource';
    if (!outcome && now === round && !isRegrouping) return null;
    const isSolved = now === round && outcome?.winners.join() === String(SOLVER);
    this.#progress.record(puzzle.id, !isSolved ? 'tried' : help ? 'helped' : 'solved');
    return isSolved ? 'solved' : 'missed';
  }

  #entryOf(puzzle: Puzzle): PuzzleEntry {
    const { id, actions, board } = puzzle;
    const index = this.#list.indexOf(puzzle);
    return {
      id,
      number: index + 1,
      level: LEVELS.findLast(([, from]) => index >= from * this.#list.length)![0],
      actions,
      leaders: board.seats.map(({ leader }) => leader.card),
      result: this.#progress.resultOf(id),
    };
  }
}
