import { z } from 'zod';
import { editionSchema, seatSchema } from '../games/unlimited/contract/basics.ts';
import { formatSchema } from '../games/unlimited/decks/formats.ts';
import { checkedDeckSchema, nameSchema } from './games.ts';
import { legionRoomSchema } from './legion.ts';
import { invitationSchema } from './shapes.ts';

/** Raised whenever a message changes so that an older guest or host would misread it. */
export const PROTOCOL_VERSION = 1;
export const MAX_CHAT_TEXT = 500;

export const codeSchema = z.string().max(40);

/** All that a guest needs to take a place at a table, or to get it back. */
export const ticketSchema = z.object({
  code: codeSchema,
  name: nameSchema,
  spectate: z.boolean(),
  /** Made up by the guest, and known only to it and the host. */
  token: z.string().regex(/^[0-9a-f]{32}$/),
  /** The guest has been let in before, and wants that seat or none. */
  returning: z.boolean(),
});
export type Ticket = z.infer<typeof ticketSchema>;

/** The part of a `hello` that every version can read. */
export const versionsSchema = z.object({ type: z.literal('hello'), protocol: z.int(), rules: z.int() });

/** A guest's first message. The answer is `welcome` or `closed`. A guest with no `legionRules` has no Legion table. */
export const helloSchema = versionsSchema.extend({ ticket: ticketSchema, legionRules: z.int().optional() });
export type Hello = z.infer<typeof helloSchema>;

const roomSeatSchema = z.object({
  /** During a game, an `open` seat waits for whoever joins next. */
  kind: z.enum(['open', 'person', 'bot']),
  name: z.string(),
  /** Which bot it is. */
  bot: z.string().optional(),
  /** Out of the game being played. Such a seat is not given to anyone else until that ends. */
  eliminated: z.literal(true).optional(),
  connected: z.boolean(),
  hasDeck: z.boolean(),
  /** Only for the viewer's own seat, and for a bot's if the viewer arranges the table. */
  deck: checkedDeckSchema.nullable(),
  ready: z.boolean(),
  wantsRematch: z.boolean(),
});
export type RoomSeat = z.infer<typeof roomSeatSchema>;

/** A LAN table and the people around it, as one of them sees it. */
export const roomSchema = z.object({
  /** The game starts by itself when every seat is ready; `table` messages then follow. */
  stage: z.enum(['lobby', 'playing', 'over']),
  /** Null for a spectator. */
  seat: seatSchema.nullable(),
  /** The viewer may send `setRules` and `setSeat`. */
  arranges: z.boolean(),
  /** Only for the host's own screen. */
  invitation: invitationSchema.nullable(),
  edition: editionSchema,
  /** Decks must be legal in it. Null at a casual table, which takes any deck that can be played. */
  format: formatSchema.nullable().default('open'),
  first: seatSchema.nullable(),
  /** Only where Legion is played. The three rules above then mean nothing, and `hasDeck` speaks of an army. */
  legion: legionRoomSchema.optional(),
  seats: z.array(roomSeatSchema),
  spectators: z.array(z.string()),
  /**
   * `seat` asks to take back its last action, and every other person who is still in the game must agree. `agreed`
   * lists those who have, once there are any. `events` is how many at the end of the viewer's own log would be taken
   * back. Any further choice in the game withdraws the request.
   */
  undo: z
    .object({
      number: z.int(),
      seat: seatSchema,
      sawHiddenCards: z.boolean(),
      agreed: z.array(seatSchema).optional(),
      events: z.int().min(0).optional(),
    })
    .nullable(),
});
export type Room = z.infer<typeof roomSchema>;

export const chatLineSchema = z.object({
  /** Null when the table itself speaks, as in "Leia declined the undo." */
  from: z.string().nullable(),
  seat: seatSchema.nullable(),
  text: z.string(),
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export const nearbyTableSchema = z.object({
  name: z.string(),
  /** To pass to `join`, with the code that the host reads out. */
  address: z.string(),
  compatible: z.boolean(),
});
export type NearbyTable = z.infer<typeof nearbyTableSchema>;
