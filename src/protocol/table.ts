import { z } from 'zod';
import { seatSchema } from '../games/unlimited/contract/basics.ts';
import { gameEventSchema } from '../games/unlimited/contract/events.ts';
import { sceneSchema } from '../games/unlimited/contract/table.ts';
import { aidSchema, openListSchema } from './practice.ts';

export const playerSchema = z.object({ name: z.string(), kind: z.enum(['person', 'bot']) });
export type Player = z.infer<typeof playerSchema>;

/** All that one screen needs to draw its table. The host sends it after every change. */
export const tableUpdateSchema = z.object({
  gameId: z.string(),
  /** The seat at the bottom of the screen; null for a spectator. */
  seat: seatSchema.nullable(),
  players: z.array(playerSchema),
  scene: sceneSchema,
  /** The number of this seat's open decision, to send back with the answer; null when it is not asked. */
  decision: z.int().nullable(),
  /** With `replacesLog`, the whole game so far, not to be animated; otherwise what is new since the last update. */
  events: z.array(gameEventSchema),
  replacesLog: z.boolean(),
  canUndo: z.boolean(),
  /** The seat may send `hint` when it is asked. */
  offersHints: z.boolean().optional(),
  tournament: z.boolean().optional(),
  aids: z.array(aidSchema).optional(),
  /** By seat, at a table where lists are open. */
  lists: z.array(openListSchema).optional(),
});
export type TableUpdate = z.infer<typeof tableUpdateSchema>;
