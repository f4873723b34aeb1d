import { z } from 'zod';
import { cardIdSchema, editionSchema, seatSchema } from '../games/unlimited/contract/basics.ts';
import { MAX_DECK_TEXT, deckDraftSchema } from '../games/unlimited/decks/deck.ts';
import { formatSchema } from '../games/unlimited/decks/formats.ts';
import { aidSchema, termsSchema } from './practice.ts';
import { playerSchema } from './table.ts';

export { MAX_DECK_TEXT };

export const gameIdSchema = z.string().regex(/^[\w-]{1,64}$/);
export const deckIdSchema = z.string().regex(/^[\w-]{1,64}$/);
export const nameSchema = z.string().trim().min(1).max(40);
/** One of the names in the `welcome` message. */
export const botSchema = z.string().max(40);

export const deckSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('builtIn'), id: z.string().max(80) }),
  /** In any layout that the importer reads. */
  z.object({ kind: z.literal('pasted'), text: z.string().max(MAX_DECK_TEXT) }),
  /** Only the owner has a library. */
  z.object({ kind: z.literal('library'), id: deckIdSchema }),
  z.object({ kind: z.literal('list'), deck: deckDraftSchema }),
]);
export type DeckSource = z.infer<typeof deckSourceSchema>;

export const deckSummarySchema = z.object({
  name: z.string(),
  leaders: z.array(cardIdSchema),
  base: cardIdSchema,
  /** Its id in the library, if it was taken from there. */
  libraryId: deckIdSchema.optional(),
});
export type DeckSummary = z.infer<typeof deckSummarySchema>;

/** `problems` are the deck-building rules that it breaks. They bar it from a LAN table, not from this machine's. */
export const checkedDeckSchema = deckSummarySchema.extend({
  cards: z.record(cardIdSchema, z.int()),
  size: z.int(),
  problems: z.array(z.string()),
});
export type CheckedDeck = z.infer<typeof checkedDeckSchema>;

/** One of the built-in decks, drawn by the host. */
const randomDeckSchema = z.object({ kind: z.literal('random') });

export const newPlayerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), name: nameSchema, deck: deckSourceSchema }),
  z.object({
    kind: z.literal('bot'),
    bot: botSchema,
    deck: z.discriminatedUnion('kind', [...deckSourceSchema.options, randomDeckSchema]),
  }),
]);
export type NewPlayer = z.infer<typeof newPlayerSchema>;

export const newGameSchema = termsSchema.extend({
  /** By seat. Two people share this screen, with a cover between their hands. */
  players: z.array(newPlayerSchema).length(2),
  /** Who starts with the initiative; with null, a random seat chooses. */
  first: seatSchema.nullable(),
  edition: editionSchema,
  /** Decks that are not legal in it are refused. With none, any deck that can be played is taken. */
  format: formatSchema.optional(),
});
export type NewGame = z.infer<typeof newGameSchema>;

export const gameStatusSchema = z.object({
  /** Milliseconds since 1970. */
  playedAt: z.number(),
  round: z.int(),
  outcome: z.object({ winners: z.array(seatSchema), reason: z.enum(['rules', 'concession']) }).nullable(),
  /** Left out while none has been used. */
  aids: z.array(aidSchema).optional(),
});
export type GameStatus = z.infer<typeof gameStatusSchema>;

export const gameSummarySchema = gameStatusSchema.extend({
  gameId: gameIdSchema,
  players: z.array(playerSchema.extend({ deck: deckSummarySchema })),
  edition: editionSchema,
  /** Continuing an unfinished LAN game hosts it again. */
  lan: z.boolean(),
  ...termsSchema.shape,
  /** The seat of this machine's player; null if there are several, or none. */
  seat: seatSchema.nullable(),
  /** Who began with the initiative. Only for a finished game that was played with a deck of the library. */
  starter: seatSchema.optional(),
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const savedGamesSchema = z.object({
  /** The most recently played first. */
  games: z.array(gameSummarySchema),
  /** Damaged or newer files, which are left as they are. */
  unreadable: z.array(z.object({ file: z.string(), problem: z.string() })),
});
export type SavedGames = z.infer<typeof savedGamesSchema>;
