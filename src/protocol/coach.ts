import { z } from 'zod';
import { cardIdSchema, seatSchema } from '../games/unlimited/contract/basics.ts';
import { hintSchema } from './practice.ts';
import { aGame, nothing } from './shapes.ts';

const chance = z.number().min(0).max(1);
const actionSchema = hintSchema.omit({ winChance: true });

/** `step` is the place of the decision among the game's steps. */
const pointSchema = z.object({ step: z.int(), round: z.int(), text: z.string(), winChance: chance });
export type ReviewPoint = z.infer<typeof pointSchema>;

/** `loss` is the win chance that the played action gave away, and `error` its standard error. */
const markSchema = z.object({
  step: z.int(),
  round: z.int(),
  played: hintSchema,
  better: hintSchema,
  loss: z.number(),
  error: z.number(),
});
export type ReviewMark = z.infer<typeof markSchema>;

const findingsSchema = z.object({
  /** One for each decision, with the chance after it. */
  points: z.array(pointSchema),
  /** The costliest first. */
  marks: z.array(markSchema),
});
export type Findings = z.infer<typeof findingsSchema>;

const reviewSchema = z.object({
  seat: seatSchema,
  players: z.array(z.object({ name: z.string(), deck: z.string() })),
  result: z.enum(['won', 'lost', 'drawn']),
  progress: chance,
  /** Null while the review is running. */
  findings: findingsSchema.nullable(),
});
export type Review = z.infer<typeof reviewSchema>;

/** How the first action of a second try compares with the one that was played, and with the review's own. */
const secondTrySchema = z.object({
  text: z.string(),
  verdict: z.enum(['same', 'best', 'better', 'noBetter']),
});
export type SecondTry = z.infer<typeof secondTrySchema>;

/** From worst to best. `helped` is solved with a hint or the solution. */
export const puzzleResultSchema = z.enum(['tried', 'helped', 'solved']);
export type PuzzleResult = z.infer<typeof puzzleResultSchema>;

const puzzleEntrySchema = z.object({
  id: z.string(),
  /** Counted from 1, in rising difficulty. */
  number: z.int(),
  level: z.string(),
  actions: z.int(),
  /** The solver's, then the defender's. */
  leaders: z.array(cardIdSchema),
  result: puzzleResultSchema.nullable(),
});
export type PuzzleEntry = z.infer<typeof puzzleEntrySchema>;

const puzzleListSchema = z.object({
  puzzles: z.array(puzzleEntrySchema),
  /** What is wrong with the file of progress. */
  problem: z.string().nullable(),
});
export type PuzzleList = z.infer<typeof puzzleListSchema>;

const helpSchema = z.enum(['hint', 'solution']);
export type PuzzleHelp = z.infer<typeof helpSchema>;

const puzzleStatusSchema = z.object({
  puzzle: puzzleEntrySchema,
  /** `slipped`: no win can be forced any more. `missed`: the round or the game is over without one. */
  standing: z.enum(['open', 'solved', 'slipped', 'missed']),
  help: helpSchema.nullable(),
  /** With a hint, the first choice of the next action alone. With the solution, all that is left of it. */
  line: z.array(actionSchema.extend({ seat: seatSchema })),
  /** The next one that is not solved. */
  nextId: z.string().nullable(),
  problem: z.string().nullable(),
});
export type PuzzleStatus = z.infer<typeof puzzleStatusSchema>;

const aPlayer = aGame.extend({ seat: seatSchema });

/** The `origin.id` of a second try at a decision. */
export const retryId = (gameId: string, seat: number, step: number): string => `${gameId} ${seat} ${step}`;

export function retriedBy(originId: string): { gameId: string; seat: number; step: number } {
  const [gameId = '', seat, step] = originId.split(' ');
  return { gameId, seat: Number(seat), step: Number(step) };
}

export const COACH_REQUESTS = {
  /** Starts the review of a finished game unless it has been, and answers within a moment with how far it has got. */
  review: { params: aPlayer.partial({ seat: true }), result: reviewSchema },
  cancelReview: { params: aGame, result: nothing },
  /** A new game from just before that step. A `table` message comes before the reply. */
  retryDecision: { params: aPlayer.extend({ step: z.int().min(1) }), result: aGame },
  /** Of such a game. Null until its first action has been taken. */
  judgeRetry: { params: aGame, result: z.object({ attempt: secondTrySchema.nullable() }) },
  listPuzzles: { params: nothing, result: puzzleListSchema },
  /** A `table` message comes before the reply. */
  startPuzzle: { params: z.object({ id: z.string().max(64), help: helpSchema.optional() }), result: aGame },
  /** A hint holds for one decision, and the solution for the rest of the attempt. */
  puzzleStatus: { params: aGame.extend({ help: helpSchema.optional() }), result: puzzleStatusSchema },
} as const;
