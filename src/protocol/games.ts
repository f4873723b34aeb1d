import { z } from 'zod';
import { cardIdSchema, editionSchema, outcomeShape, seatSchema } from '../games/unlimited/contract/basics.ts';
import { MAX_DECK_TEXT, deckDraftSchema } from '../games/unlimited/decks/deck.ts';
import { formatSchema } from '../games/unlimited/decks/formats.ts';
import { aidSchema, originSchema, termsSchema } from './practice.ts';
import { idSchema, unreadableSchema } from './shapes.ts';
import { playerSchema } from './table.ts';

export { MAX_DECK_TEXT };

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

export const nameSchema = z.string().trim().min(1).max(40);
/** One of the names in the `welcome` message. */
export const botSchema = z.string().max(40);

export const deckSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('builtIn'), id: z.string().max(80) }),
  /** In any layout that the importer reads. */
  z.object({ kind: z.literal('pasted'), text: z.string().max(MAX_DECK_TEXT) }),
  /** Only the owner has a library. */
  z.object({ kind: z.literal('library'), id: idSchema }),
  z.object({ kind: z.literal('list'), deck: deckDraftSchema }),
]);
export type DeckSource = z.infer<typeof deckSourceSchema>;

export const deckSummarySchema = z.object({
  name: z.string(),
  leaders: z.array(cardIdSchema),
  base: cardIdSchema,
  /** Its id in the library, if it was taken from there. */
  libraryId: idSchema.optional(),
});
export type DeckSummary = z.infer<typeof deckSummarySchema>;

/** `problems` are the deck-building rules that it breaks. They bar it from a LAN table, not from this machine's. */
export const checkedDeckSchema = deckSummarySchema.extend({
  cards: z.record(cardIdSchema, z.int()),
  size: z.int(),
  problems: z.array(z.string()),
});
export type CheckedDeck = z.infer<typeof checkedDeckSchema>;

/** A deck for a seat. `random` is one of the built-in decks that the table takes, drawn by the host. */
export const seatDeckSchema = z.discriminatedUnion('kind', [
  ...deckSourceSchema.options,
  z.object({ kind: z.literal('random') }),
]);
export type SeatDeck = z.infer<typeof seatDeckSchema>;

export const newPlayerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), name: nameSchema, deck: seatDeckSchema }),
  z.object({ kind: z.literal('bot'), bot: botSchema, deck: seatDeckSchema }),
]);
export type NewPlayer = z.infer<typeof newPlayerSchema>;

export const newGameSchema = termsSchema.extend({
  /** By seat, clockwise. Several people share this screen, with a cover between their hands. */
  players: z.array(newPlayerSchema).min(MIN_SEATS).max(MAX_SEATS),
  /** Who starts with the initiative; with null, a random seat chooses. */
  first: seatSchema.nullable(),
  edition: editionSchema,
  /**
   * Decks that are not legal in it are refused. With none, any deck that can be played is taken, and the game is one
   * of Twin Suns if all have two leaders.
   */
  format: formatSchema.optional(),
});
export type NewGame = z.infer<typeof newGameSchema>;

export const gameStatusSchema = z.object({
  /** Milliseconds since 1970. */
  playedAt: z.number(),
  round: z.int(),
  outcome: z.object(outcomeShape).nullable(),
  /** The seats that are out of a game of three or four. Left out while there are none. */
  eliminated: z.array(seatSchema).optional(),
  /** The people's seats that a bot has played for some of the game. Left out while there are none. */
  handedOver: z.array(seatSchema).optional(),
  /** Victory points by seat, in Legion. */
  score: z.array(z.int()).optional(),
  /** Left out while none has been used. */
  aids: z.array(aidSchema).optional(),
});
export type GameStatus = z.infer<typeof gameStatusSchema>;

/** Which game of a match it is, from 1. Draws are played again, so it can pass `bestOf`. */
export const gameOfMatchSchema = z.object({
  game: z.int(),
  bestOf: z.int(),
  /** Only in an event of several rounds. */
  round: z.int().optional(),
});
export type GameOfMatch = z.infer<typeof gameOfMatchSchema>;

export const gameSummarySchema = gameStatusSchema.extend({
  gameId: idSchema,
  players: z.array(playerSchema.extend({ deck: deckSummarySchema })),
  edition: editionSchema,
  twinSuns: z.boolean().optional(),
  /** Continuing an unfinished LAN game hosts it again. */
  lan: z.boolean(),
  ...termsSchema.shape,
  /** The seat of this machine's player; null if there are several, or none. */
  seat: seatSchema.nullable(),
  /** Who began with the initiative. Only for a finished game that was played with a deck of the library. */
  starter: seatSchema.optional(),
  /** Such a game counts in no deck's record. */
  origin: originSchema.optional(),
  match: gameOfMatchSchema.optional(),
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const savedGamesSchema = z.object({
  /** The most recently played first. */
  games: z.array(gameSummarySchema),
  unreadable: unreadableSchema,
});
export type SavedGames = z.infer<typeof savedGamesSchema>;
