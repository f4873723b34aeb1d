import { z } from 'zod';
import { cardIdSchema, countersSchema, editionSchema, seatSchema } from './basics.ts';

const amount = z.int().min(0).max(10_000);
const cards = z.array(cardIdSchema).max(2_000).optional();
const captives = z.array(z.object({ card: cardIdSchema, owner: seatSchema.optional() })).optional();

const unitSchema = z.object({
  card: cardIdSchema,
  damage: amount.optional(),
  exhausted: z.boolean().optional(),
  owner: seatSchema.optional(),
  upgrades: z
    .array(z.object({ card: cardIdSchema, controller: seatSchema.optional(), owner: seatSchema.optional() }))
    .optional(),
  /** A captive's owner is the next seat unless it says otherwise. */
  captured: captives,
});
export type PositionUnit = z.infer<typeof unitSchema>;

/** A deployed leader is listed among the units or upgrades too. */
const leaderSchema = z.object({
  card: cardIdSchema,
  exhausted: z.boolean().optional(),
  deployed: z.enum(['unit', 'pilot']).optional(),
  flipped: z.boolean().optional(),
  epicUsed: z.boolean().optional(),
});

const sideSchema = z.object({
  base: z.object({
    card: cardIdSchema,
    damage: amount.optional(),
    epicUsed: z.boolean().optional(),
    /** Uses so far of an ability that is limited for the whole game. */
    uses: amount.optional(),
    captured: captives,
  }),
  leader: leaderSchema,
  secondLeader: leaderSchema.optional(),
  force: z.boolean().optional(),
  credits: z.int().min(0).max(200).optional(),
  hand: cards,
  discard: cards,
  /** Top first. */
  deck: cards,
  resources: z
    .array(z.object({ card: cardIdSchema, exhausted: z.boolean().optional(), owner: seatSchema.optional() }))
    .optional(),
  ground: z.array(unitSchema).optional(),
  space: z.array(unitSchema).optional(),
});
export type PositionSide = z.infer<typeof sideSchema>;

/** A moment in a later round's action phase at which nothing has happened yet and no effect lasts. */
export const positionSchema = z.object({
  edition: editionSchema.optional(),
  twinSuns: z.boolean().optional(),
  /** In Twin Suns: who has taken the other two counters. */
  counters: countersSchema.partial().optional(),
  active: seatSchema,
  initiative: z.object({ holder: seatSchema, taken: z.boolean().optional() }),
  passed: z.boolean().optional(),
  seats: z.array(sideSchema).min(2).max(4),
});
export type Position = z.infer<typeof positionSchema>;
