import { z } from 'zod';
import { cardIdSchema } from '../games/unlimited/contract/basics.ts';
import { deckDraftSchema } from '../games/unlimited/decks/deck.ts';
import { cardPoolsSchema, formatSchema } from '../games/unlimited/decks/formats.ts';
import { botSchema, deckSourceSchema, deckSummarySchema } from './games.ts';
import { idSchema, unreadableSchema } from './shapes.ts';

export const MAX_GAUNTLET_OPPONENTS = 32;
export const MAX_GAUNTLET_GAMES = 1_000;
/** A card counts as drawn if it was before this round began: a long game draws more, whatever the card does. */
export const DRAWN_BY_ROUND = 5;
export const MAX_POOLS_TEXT = 50_000;

export const tallySchema = z.object({ wins: z.int(), losses: z.int(), draws: z.int() });
export type Tally = z.infer<typeof tallySchema>;

/** The finished, saved games in which a person played the deck. Lists have the most played first. */
export const deckRecordSchema = z.object({
  total: tallySchema,
  /** By the opposing leaders and base. */
  matchups: z.array(tallySchema.extend({ leaders: z.array(cardIdSchema), base: cardIdSchema })),
  opponents: z.array(tallySchema.extend({ name: z.string(), kind: z.enum(['person', 'bot']) })),
  /** By whether the deck began with the initiative. */
  first: tallySchema,
  second: tallySchema,
  /** Milliseconds since 1970. */
  lastPlayedAt: z.number().nullable(),
});
export type DeckRecord = z.infer<typeof deckRecordSchema>;

export const libraryDeckSchema = z.object({
  id: idSchema,
  deck: deckDraftSchema,
  /** The format that it is being built for. */
  format: formatSchema,
  /** Milliseconds since 1970. */
  createdAt: z.number(),
  changedAt: z.number(),
});
export type LibraryDeck = z.infer<typeof libraryDeckSchema>;

export const librarySchema = z.object({
  /** The most recently changed first. */
  decks: z.array(libraryDeckSchema.extend({ record: deckRecordSchema })),
  unreadable: unreadableSchema,
});
export type Library = z.infer<typeof librarySchema>;

export const poolsInUseSchema = z.object({
  pools: cardPoolsSchema,
  /** They are the player's own, not those that came with Holotable. */
  replaced: z.boolean(),
  /** What is wrong with the player's own file, whether it is in use or not. */
  problem: z.string().nullable(),
});
export type PoolsInUse = z.infer<typeof poolsInUseSchema>;

export const newGauntletSchema = z.object({
  deck: deckSourceSchema,
  opponents: z.array(deckSourceSchema).min(1).max(MAX_GAUNTLET_OPPONENTS),
  /** Against each opponent. Who starts alternates. */
  games: z.int().min(1).max(MAX_GAUNTLET_GAMES),
  /** It plays both sides. */
  bot: botSchema,
  /** The same seed gives the same result. With none, every run deals afresh. */
  seed: z.string().max(80).optional(),
});
export type NewGauntlet = z.infer<typeof newGauntletSchema>;

const intervalSchema = z.tuple([z.number(), z.number()]);
const sampleSchema = z.object({ games: z.int(), wins: z.int() });

/** `interval` is the 95% interval of the share of games won, from 0 to 1. */
const scoreSchema = tallySchema.extend({ games: z.int(), interval: intervalSchema });

/** The results so far of bots playing one deck against others. */
export const gauntletSchema = z.object({
  /** Counts the runs since the host started. */
  number: z.int(),
  status: z.enum(['running', 'done', 'cancelled', 'failed']),
  /** Why it failed. */
  problem: z.string().nullable(),
  deck: deckSummarySchema,
  bot: botSchema,
  /** The games asked for; `total.games` have been played. */
  planned: z.int(),
  total: scoreSchema,
  /** In the order of the request. */
  matchups: z.array(scoreSchema.extend({ deck: deckSummarySchema })),
  /** Each card of the draw deck; the one whose being drawn goes most with winning first. */
  cards: z.array(
    z.object({
      card: cardIdSchema,
      drawn: sampleSchema,
      notDrawn: sampleSchema,
      /** The win rate when drawn less that when not, from -1 to 1. Null until both have happened. */
      difference: z.object({ value: z.number(), interval: intervalSchema }).nullable(),
    }),
  ),
});
export type Gauntlet = z.infer<typeof gauntletSchema>;
