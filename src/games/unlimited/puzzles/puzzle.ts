import { z } from 'zod';
import { seedFromText } from '../../random.ts';
import { positionSchema, type PositionSide } from '../contract/position.ts';
import { unlimited } from '../game.ts';
import { EVERYONE } from '../rules/report.ts';
import { cardAt, type State } from '../rules/state.ts';

export const SOLVER = 0;
export const DEFENDER = 1;

/** A card without abilities. It stands for every resource and every card of a deck, which no line of a puzzle uses. */
const FILLER = 'battlefield-marine';
const DECK_SIZE = 6;

const count = z.int().min(0).max(50);
const sideSchema = positionSchema.shape.seats.element
  .omit({ deck: true, resources: true })
  .extend({ ready: count, spent: count });
export type PuzzleSide = z.infer<typeof sideSchema>;

/** A position in which the first seat is to act. It names cards by id, and holds nothing that the rules work out. */
const boardSchema = positionSchema
  .pick({ initiative: true, passed: true })
  .extend({ seats: z.tuple([sideSchema, sideSchema]) });
export type Board = z.infer<typeof boardSchema>;

const puzzleSchema = z.object({
  /** Comes from the board, so that progress outlasts a new search. */
  id: z.string(),
  /** How many actions the win takes against the most stubborn defence. */
  actions: z.int().min(1),
  /** The list is in this order. */
  difficulty: z.number(),
  board: boardSchema,
});
export type Puzzle = z.infer<typeof puzzleSchema>;

export const puzzleFileSchema = z.object({ format: z.literal(1), puzzles: z.array(puzzleSchema) });

const inOrder = (_: string, value: unknown): unknown =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const idOfBoard = (board: Board): string =>
  (seedFromText(JSON.stringify(board, inOrder))[0] >>> 0).toString(16).padStart(8, '0');

/** The puzzle's first state. Both hands and all resources are face up. */
export function stateOf({ seats, ...turn }: Board, filler = FILLER): State {
  const filled = ({ ready, spent, ...side }: PuzzleSide): PositionSide => ({
    ...side,
    deck: Array.from({ length: DECK_SIZE }, () => filler),
    resources: Array.from({ length: ready + spent }, (_, index) => ({
      card: filler,
      exhausted: index >= ready,
    })),
  });
  const state = unlimited.load({ ...turn, active: SOLVER, seats: seats.map(filled) }, seedFromText('puzzle'));
  for (const { hand, resources } of state.sides)
    for (const handle of [...hand, ...resources]) cardAt(state, handle).knownTo = EVERYONE;
  return state;
}
