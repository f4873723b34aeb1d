import { z } from 'zod';
import { cardIdSchema } from '../games/unlimited/contract/basics.ts';
import { positionSchema } from '../games/unlimited/contract/position.ts';
import { botSchema, nameSchema } from './games.ts';
import { aGame, anItem, idSchema, nothing, unreadableSchema } from './shapes.ts';

const statsSchema = z.object({ power: z.int(), hp: z.int() });

export const verdictSchema = z.object({
  /** Why no game could be in this position. Empty if one can. */
  problems: z.array(z.string()),
  /** By seat, and in the position's order: each unit's numbers with all that modifies them. Empty if unknown. */
  units: z.array(z.object({ ground: z.array(statsSchema), space: z.array(statsSchema) })),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const savedPositionsSchema = z.object({
  /** The most recently saved first. */
  positions: z.array(
    z.object({ id: idSchema, name: z.string(), savedAt: z.number(), leaders: z.array(cardIdSchema) }),
  ),
  unreadable: unreadableSchema,
});
export type SavedPositions = z.infer<typeof savedPositionsSchema>;

const aPosition = z.object({ position: positionSchema });

export const LESSON_REQUESTS = {
  /** A `table` message comes before the reply. */
  startTutorial: { params: z.object({ name: nameSchema }), result: aGame },
  checkPosition: { params: aPosition, result: verdictSchema },
  /** `bots` goes by seat. The screen plays every seat that has none. A `table` message comes before the reply. */
  playPosition: { params: aPosition.extend({ bots: z.array(botSchema.nullable()).max(4) }), result: aGame },
  listPositions: { params: nothing, result: savedPositionsSchema },
  openPosition: { params: anItem, result: aPosition.extend({ name: z.string() }) },
  /** With the `id` of a saved position, it takes that one's place. It need not be one that can be played. */
  savePosition: {
    params: aPosition.extend({ id: idSchema.optional(), name: z.string().max(200) }),
    result: anItem.extend({ name: z.string() }),
  },
  deletePosition: { params: anItem, result: nothing },
} as const;
