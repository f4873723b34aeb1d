import { z } from 'zod';
import { seatSchema } from '../games/unlimited/contract/basics.ts';
import { gameEventSchema } from '../games/unlimited/contract/events.ts';
import { sceneSchema } from '../games/unlimited/contract/table.ts';
import { aidSchema, openListSchema, originSchema } from './practice.ts';
import { idSchema } from './shapes.ts';

export const playerSchema = z.object({ name: z.string(), kind: z.enum(['person', 'bot']) });
export type Player = z.infer<typeof playerSchema>;

/** What an update holds in either game, beside its `scene` and its `events`. */
export const presenceSchema = z.object({
  gameId: idSchema,
  /** The seat at the bottom of the screen; null for a spectator. */
  seat: seatSchema.nullable(),
  players: z.array(playerSchema),
  /** The number of this seat's open decision, to send back with the answer; null when it is not asked. */
  decision: z.int().nullable(),
  /** The events are the whole game so far, not to be animated, instead of what is new since the last update. */
  replacesLog: z.boolean(),
  canUndo: z.boolean(),
  tournament: z.boolean().optional(),
  aids: z.array(aidSchema).optional(),
  origin: originSchema.optional(),
});
export type Presence = z.infer<typeof presenceSchema>;

/** All that one screen needs to draw its table. The host sends it after every change. */
export const tableUpdateSchema = presenceSchema.extend({
  scene: sceneSchema,
  events: z.array(gameEventSchema),
  /** The seat may send `hint` when it is asked. */
  offersHints: z.boolean().optional(),
  /** By seat, at a table where lists are open. */
  lists: z.array(openListSchema).optional(),
});
export type TableUpdate = z.infer<typeof tableUpdateSchema>;
