import { z } from 'zod';
import { editionSchema, seatSchema } from '../games/unlimited/contract/basics.ts';
import { choiceSchema } from '../games/unlimited/contract/prompt.ts';
import { draftSchema } from '../games/unlimited/contract/table.ts';
import { deckDraftSchema } from '../games/unlimited/decks/deck.ts';
import { formatSchema } from '../games/unlimited/decks/formats.ts';
import {
  MAX_POOLS_TEXT,
  gauntletSchema,
  libraryDeckSchema,
  librarySchema,
  newGauntletSchema,
  poolsInUseSchema,
} from './decks.ts';
import { EVENT_REQUESTS, OWNER_EVENT_REQUESTS, eventViewSchema } from './events.ts';
import {
  MAX_SEATS,
  MIN_SEATS,
  botSchema,
  checkedDeckSchema,
  deckSourceSchema,
  nameSchema,
  newGameSchema,
  seatDeckSchema,
} from './games.ts';
import { MAX_CHAT_TEXT, chatLineSchema, codeSchema, nearbyTableSchema, roomSchema } from './lan.ts';
import {
  LEGION_REQUESTS,
  OWNER_LEGION_REQUESTS,
  allSavedGamesSchema,
  battleSchema,
  legionUpdateSchema,
} from './legion.ts';
import { REPLAY_REQUESTS } from './replays.ts';
import { COACH_REQUESTS } from './coach.ts';
import { LESSON_REQUESTS } from './lessons.ts';
import { ARMY_REQUESTS } from './armies.ts';
import { aGame, accepted, anItem, download, idSchema, nothing } from './shapes.ts';
import { SYSTEM_REQUESTS } from './system.ts';
import { hintSchema } from './practice.ts';
import { settingsSchema } from './settings.ts';
import { tableUpdateSchema } from './table.ts';

const answer = aGame.extend({ decision: z.int(), choices: z.array(choiceSchema).max(300) });

/** What anyone at a table may ask, owner or guest: each request's parameters, and the result in its reply. */
export const TABLE_REQUESTS = {
  /** Tries choices without committing them. `draft` is null if they are refused or the decision has passed. */
  draft: { params: answer, result: z.object({ draft: draftSchema.nullable() }) },
  /** Commits choices. A `table` message always comes before the reply, also when they are not accepted. */
  choose: { params: answer, result: accepted },
  /** Goes back to the start of the seat's last action. The other people must agree: see `Room.undo`. */
  undo: { params: aGame, result: nothing },
  /** With three or more players left, it eliminates the seat and the game goes on. */
  concede: { params: aGame, result: nothing },
  /** The same players and decks again. At a LAN table it starts once every person has asked. */
  rematch: { params: aGame, result: nothing },
  /** Answered by `left`. A guest gives up its seat; a host closes its table, and the game stays saved. */
  leave: { params: nothing, result: nothing },

  setDeck: { params: z.object({ deck: seatDeckSchema }), result: nothing },
  setReady: { params: z.object({ ready: z.boolean() }), result: nothing },
  /** A `format` or a number of `seats` that is left out stays as it is. Open seats go first, then those of bots. */
  setRules: {
    params: z.object({
      edition: editionSchema,
      first: seatSchema.nullable(),
      format: formatSchema.nullable().optional(),
      seats: z.int().min(MIN_SEATS).max(MAX_SEATS).optional(),
    }),
    result: nothing,
  },
  /** Seats a bot in the lobby. With null, opens the seat and sends its guest away, during a game too. */
  setSeat: {
    params: z.object({
      seat: seatSchema,
      bot: z.object({ bot: botSchema, deck: seatDeckSchema }).nullable(),
    }),
    result: nothing,
  },
  /** During a game, lets a bot play on in a seat that is open, or whose guest is not connected. */
  handToBot: { params: z.object({ seat: seatSchema, bot: botSchema }), result: nothing },
  /** After a game, takes everyone back to the lobby, to change decks. */
  backToLobby: { params: aGame, result: nothing },
  chat: { params: z.object({ text: z.string().trim().min(1).max(MAX_CHAT_TEXT) }), result: nothing },
  answerUndo: { params: z.object({ number: z.int(), agree: z.boolean() }), result: nothing },
  /** The whole save of a finished game, for those who played it. */
  record: { params: aGame, result: download },
  /** Reads a deck without using it. One that cannot be played at all is refused, with the cause. */
  checkDeck: {
    params: z.object({ deck: deckSourceSchema, format: formatSchema.optional() }),
    result: checkedDeckSchema,
  },
  /** The rotation and suspensions by which this host judges decks. */
  cardPools: { params: nothing, result: poolsInUseSchema },

  ...EVENT_REQUESTS,
  ...LEGION_REQUESTS,
} as const;

/** What only the owner may ask. Opening or joining a table leaves the one that the screen was at. */
export const OWNER_REQUESTS = {
  listGames: { params: nothing, result: allSavedGamesSchema },
  /** A `table` or `cover` message comes before the reply, here and for `openGame`. */
  newGame: { params: newGameSchema, result: aGame },
  openGame: { params: aGame, result: nothing },
  deleteGame: { params: aGame, result: nothing },
  /** The save and the last fault, for a bug report. */
  exportGame: { params: aGame, result: download },
  /** The player named by the `cover` message is now at the screen. */
  uncover: { params: aGame.extend({ seat: seatSchema }), result: nothing },
  /** The best few answers to the seat's decision, best first; none if it has passed. Not at a LAN table. */
  hint: { params: aGame.extend({ decision: z.int() }), result: z.object({ hints: z.array(hintSchema) }) },
  /** A `settings` message comes before the reply. */
  changeSettings: { params: settingsSchema.partial(), result: nothing },

  listDecks: { params: nothing, result: librarySchema },
  /** Stores a deck, finished or not, before it replies. With no `id`, it is a new one. */
  saveDeck: {
    params: z.object({ id: idSchema.optional(), deck: deckDraftSchema, format: formatSchema }),
    result: libraryDeckSchema,
  },
  /** The copy has a name of its own, and no record. */
  copyDeck: { params: anItem, result: libraryDeckSchema },
  deleteDeck: { params: anItem, result: nothing },
  /** Undoes `deleteDeck`. */
  restoreDeck: { params: anItem, result: libraryDeckSchema },
  /** Replaces the rotation and suspensions with the text of a file; with null, puts back Holotable's own. */
  setCardPools: {
    params: z.object({ text: z.string().max(MAX_POOLS_TEXT).nullable() }),
    result: poolsInUseSchema,
  },
  /** Takes the place of any earlier run. A `gauntlet` message comes before the reply, and more as it goes on. */
  startGauntlet: { params: newGauntletSchema, result: nothing },
  /** The results so far stay. A `gauntlet` message comes before the reply. */
  cancelGauntlet: { params: nothing, result: nothing },

  /** Starts listening, and seats the owner in a new lobby. A `room` message comes before the reply. */
  hostTable: { params: z.object({ name: nameSchema, legion: battleSchema.optional() }), result: nothing },
  /** While on, `nearby` messages list the tables found on the network. */
  discover: { params: z.object({ on: z.boolean() }), result: nothing },
  /** `address` is as typed. `code` may be empty if it is a pasted invitation. `room` messages follow. */
  join: {
    params: z.object({
      address: z.string().max(300),
      code: codeSchema,
      name: nameSchema,
      spectate: z.boolean(),
    }),
    result: nothing,
  },

  ...OWNER_EVENT_REQUESTS,
  ...OWNER_LEGION_REQUESTS,
  ...REPLAY_REQUESTS,
  ...COACH_REQUESTS,
  ...LESSON_REQUESTS,
  ...ARMY_REQUESTS,
  ...SYSTEM_REQUESTS,
} as const;

export const REQUESTS = { ...TABLE_REQUESTS, ...OWNER_REQUESTS } as const;

export type TableRequestType = keyof typeof TABLE_REQUESTS;
export type OwnerRequestType = keyof typeof OWNER_REQUESTS;
export type RequestType = keyof typeof REQUESTS;
export type Params<Type extends RequestType> = z.infer<(typeof REQUESTS)[Type]['params']>;
export type Result<Type extends RequestType> = z.infer<(typeof REQUESTS)[Type]['result']>;

/** Ids rise on each connection. A request whose id is not above the last one's is a repeat, and is ignored. */
export const requestSchema = z.object({
  id: z.int().min(0),
  type: z.enum(Object.keys(REQUESTS) as RequestType[]),
  params: z.unknown(),
});

/** Over a socket, the host sends one every few seconds and the other end answers it. */
export const beatSchema = z.object({ type: z.literal('beat') });

export type ScreenMessage = z.infer<typeof requestSchema> | z.infer<typeof beatSchema>;

export const problemSchema = z.object({
  cause: z.enum([
    /** The request is malformed, or not possible now. */
    'request',
    'forbidden',
    'deck',
    'save',
    'settings',
    /** A fault in Holotable. */
    'internal',
    /** There is no connection at the moment. */
    'offline',
    'address',
    'firewall',
    'code',
    'version',
    /** No seat is free, or the guest's seat has been given up. */
    'seat',
    /** One of the host's stated limits was passed. */
    'limit',
    /** The host closed the table, or the same guest connected from elsewhere. */
    'ended',
  ]),
  /** A sentence or two for the player. */
  text: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;

/** A request that was turned down, or a connection that was. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(cause: Problem['cause'], text: string) {
    super(text);
    this.problem = { cause, text };
  }
}

export const noticeSchema = z.object({
  kind: z.enum([
    /** Stays true until `savedAgain`. The game goes on. */
    'notSaved',
    'savedAgain',
    /** A rules fix took the game back to the start of an action. */
    'rulesChanged',
    /** The engine or a bot failed. The game stays at its last good decision; the owner may `exportGame`. */
    'fault',
    'settings',
    'network',
    /** Something of an event could not be read or kept. The event goes on. */
    'event',
  ]),
  text: z.string(),
  gameId: idSchema.nullable(),
});
export type Notice = z.infer<typeof noticeSchema>;

export const hostMessageSchema = z.discriminatedUnion('type', [
  /**
   * First on every connection. An owner then gets `settings`. With `atLanTable`, the connection is put at the
   * table that it belongs to without asking, and `room`, `event` or `link` follows.
   */
  z.object({
    type: z.literal('welcome'),
    role: z.enum(['owner', 'guest']),
    bots: z.array(z.string()),
    atLanTable: z.boolean(),
  }),
  z.object({ type: z.literal('reply'), id: z.int(), result: z.unknown() }),
  z.object({ type: z.literal('refused'), id: z.int(), problem: problemSchema }),
  /** `images` holds addresses, relative to the page, by card id; a leader's other side is under `ID/back`. */
  z.object({
    type: z.literal('settings'),
    settings: settingsSchema,
    images: z.record(z.string(), z.string()),
  }),
  /** A new `gameId` (a rematch) or a new `seat` (after a cover) comes with `replacesLog`. */
  z.object({ type: z.literal('table'), update: tableUpdateSchema }),
  z.object({ type: z.literal('legionTable'), update: legionUpdateSchema }),
  /** The screen is to be hidden and passed to this player, once the last update has been shown. */
  z.object({
    type: z.literal('cover'),
    gameId: idSchema,
    seat: seatSchema,
    name: z.string(),
    game: z.literal('legion').optional(),
  }),
  /** The screen is no longer at a table. `problem` says why, unless it asked to leave. */
  z.object({ type: z.literal('left'), problem: problemSchema.nullable() }),
  z.object({ type: z.literal('notice'), notice: noticeSchema }),
  z.object({ type: z.literal('room'), room: roomSchema }),
  /** At an event, it takes the place of `room`. */
  z.object({ type: z.literal('event'), event: eventViewSchema }),
  z.object({ type: z.literal('chat'), lines: z.array(chatLineSchema), replacesLog: z.boolean() }),
  /** To each of the owner's screens, also when it connects. */
  z.object({ type: z.literal('gauntlet'), gauntlet: gauntletSchema }),
  z.object({ type: z.literal('nearby'), tables: z.array(nearbyTableSchema) }),
  /** The way to the host is lost and is being tried again, or is back. It comes from this end of the network. */
  z.object({ type: z.literal('link'), up: z.boolean() }),
  /** The last message on a socket that the host closes on purpose. */
  z.object({ type: z.literal('closed'), problem: problemSchema }),
  beatSchema,
]);
export type HostMessage = z.infer<typeof hostMessageSchema>;
