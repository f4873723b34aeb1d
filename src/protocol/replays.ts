import { z } from 'zod';
import type { GameEvent as LegionEvent } from '../games/legion/contract/events.ts';
import type { Scene as LegionScene } from '../games/legion/contract/table.ts';
import { cardIdSchema, editionSchema, seatSchema } from '../games/unlimited/contract/basics.ts';
import type { GameEvent } from '../games/unlimited/contract/events.ts';
import type { Scene } from '../games/unlimited/contract/table.ts';
import { botSchema, gameOfMatchSchema, gameStatusSchema } from './games.ts';
import { aGame, download, idSchema, nothing, unreadableSchema } from './shapes.ts';
import { playerSchema } from './table.ts';

export const MAX_REPLAY_BYTES = 32 * 1024 * 1024;
/** In base64, a part of a file this long fits one message. */
export const REPLAY_PART_BYTES = 90_000;
export const HISTORY_PAGE = 100;
export const SCENES_PER_REQUEST = 32;

export const historyEntrySchema = gameStatusSchema.extend({
  gameId: idSchema,
  game: z.enum(['unlimited', 'legion']),
  /** `deck` names a deck or an army; `heads` are its leaders and base, or its faction. */
  players: z.array(
    playerSchema.extend({ deck: z.string(), heads: z.array(z.string()), leader: cardIdSchema.optional() }),
  ),
  /** The seat of this machine's player or, in an imported replay, of whoever exported it. */
  seat: seatSchema.nullable(),
  edition: editionSchema.optional(),
  twinSuns: z.boolean().optional(),
  lan: z.boolean(),
  tournament: z.boolean().optional(),
  /** What it was begun from, if not from a deal. */
  origin: z.string().optional(),
  imported: z.boolean().optional(),
  /** An imported replay that holds only what one viewer saw. */
  oneSided: z.boolean().optional(),
  /** While its match goes on, the game is the event's, and keeps its secrets. */
  event: z.object({ eventId: idSchema, isMatchOver: z.boolean() }).optional(),
  match: gameOfMatchSchema.optional(),
});
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const historyFilterSchema = z.object({
  /** Each word must be in a player's, deck's, leader's or base's name, or in the date as 2026-12-25. */
  search: z.string().max(100).optional(),
  game: historyEntrySchema.shape.game.optional(),
  result: z.enum(['won', 'lost', 'drawn', 'unfinished']).optional(),
  kind: z.enum(['bot', 'screen', 'lan', 'event', 'practice', 'imported']).optional(),
});
export type HistoryFilter = z.infer<typeof historyFilterSchema>;

export const historyPageSchema = z.object({
  /** The most recently played first. */
  entries: z.array(historyEntrySchema),
  matching: z.int(),
  total: z.int(),
  /** Files that are yet to be read. Ask again until there are none. */
  unread: z.int(),
  /** The first hundred of the damaged or newer files, which are left as they are. */
  unreadable: unreadableSchema,
  /** The game that "Continue" opens. */
  unfinished: historyEntrySchema.nullable(),
});
export type HistoryPage = z.infer<typeof historyPageSchema>;

const viewerSchema = z.union([seatSchema, z.enum(['spectator', 'referee'])]);

/** The table at rest: after the deal, and after each action. */
const momentSchema = z.object({
  round: z.int(),
  /** How much of the log has happened. */
  events: z.int(),
  /** How many of the game's steps have been taken. Null while the game has secrets. */
  steps: z.int().nullable(),
  isOver: z.boolean(),
});
export type Moment = z.infer<typeof momentSchema>;

/** Logs and scenes were checked as the host read them. */
const list = <Item>(): z.ZodType<Item[]> => z.custom<Item[]>(Array.isArray);

const replayShape = {
  entry: historyEntrySchema,
  viewer: viewerSchema,
  /** Whose eyes the game may be seen with. The referee's are among them once it has no secrets. */
  viewers: z.array(viewerSchema),
  moments: z.array(momentSchema).min(1),
  /** Those that can play on from a moment. */
  bots: z.array(z.string()),
};
export const replaySchema = z.discriminatedUnion('game', [
  z.object({ game: z.literal('unlimited'), ...replayShape, log: list<GameEvent>() }),
  z.object({ game: z.literal('legion'), ...replayShape, log: list<LegionEvent>() }),
]);
export type Replay = z.infer<typeof replaySchema>;
export type ReplayScene = Scene | LegionScene;

export const REPLAY_REQUESTS = {
  /** One page of the games that pass the filter. With `rescan`, the folders are looked at again first. */
  listHistory: {
    params: historyFilterSchema.extend({ offset: z.int().min(0).optional(), rescan: z.boolean().optional() }),
    result: historyPageSchema,
  },
  /** With no `viewer`, the game as this machine's player saw it. */
  openReplay: { params: aGame.extend({ viewer: viewerSchema.optional() }), result: replaySchema },
  /** The scenes of the moments from `from` on, `SCENES_PER_REQUEST` at most. */
  replayScenes: {
    params: aGame.extend({ viewer: viewerSchema, from: z.int().min(0) }),
    result: z.object({ scenes: list<ReplayScene>() }),
  },
  /** A new game from a moment, with a bot in every other seat. A `table` message comes before the reply. */
  playFrom: {
    params: aGame.extend({ moment: z.int().min(0), seat: seatSchema, bot: botSchema }),
    result: aGame,
  },
  /** A game that still has secrets is written as this machine's player saw it. */
  exportReplay: { params: aGame, result: download },
  /** A file's bytes, in order. The reply to the part that completes its `size` names the game. */
  importReplay: {
    params: z.object({
      name: z.string().max(300),
      size: z.int().min(0),
      offset: z.int().min(0),
      part: z.base64().max((REPLAY_PART_BYTES / 3) * 4),
    }),
    result: z.object({ gameId: idSchema.nullable() }),
  },
  /** Deletes an imported replay. */
  deleteReplay: { params: aGame, result: nothing },
} as const;
