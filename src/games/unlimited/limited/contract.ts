import { z } from 'zod';
import { cardIdSchema } from '../contract/basics.ts';

// Sealed and draft as plain data. Nothing here needs the catalogue.

export const BOOSTER_SETS = ['SOR', 'SHD', 'TWI', 'JTL', 'LOF', 'SEC', 'LAW', 'ASH'] as const;
export const boosterSetSchema = z.enum(BOOSTER_SETS);
export type BoosterSet = z.infer<typeof boosterSetSchema>;

export const SET_NAMES: Readonly<Record<BoosterSet, string>> = {
  SOR: 'Spark of Rebellion',
  SHD: 'Shadows of the Galaxy',
  TWI: 'Twilight of the Republic',
  JTL: 'Jump to Lightspeed',
  LOF: 'Legends of the Force',
  SEC: 'Secrets of Power',
  LAW: 'A Lawless Time',
  ASH: 'Ashes of the Empire',
};

export const SEALED_PACKS = 6;
export const DRAFT_PACKS = 3;
export const MIN_DRAFT_SEATS = 2;
export const MAX_DRAFT_SEATS = 8;
/** In one pack, besides its leader and its common base. */
export const PACK_CARDS = 14;
/** By one seat in a whole draft: its leaders, then the cards of each pack. */
export const DRAFT_PICKS = DRAFT_PACKS * (1 + PACK_CARDS);

const cardsSchema = (most: number): z.ZodReadonly<z.ZodArray<typeof cardIdSchema>> =>
  z.array(cardIdSchema).max(most).readonly();

export const boosterSchema = z.object({
  leader: cardIdSchema,
  base: cardIdSchema,
  /** Nine commons, three uncommons, the rare or legendary, and the foil, in that order. */
  cards: z.array(cardIdSchema).length(PACK_CARDS).readonly(),
  /** Whether the third uncommon gave way to a hyperspace rare or legendary. */
  hyperspace: z.boolean(),
});
export type Booster = Readonly<z.infer<typeof boosterSchema>>;

/** What one player opened or drafted. */
export const limitedPoolSchema = z.object({
  set: boosterSetSchema,
  /** One entry for each copy, leaders and bases among them. */
  cards: cardsSchema(SEALED_PACKS * (PACK_CARDS + 2)),
});
export type Pool = Readonly<z.infer<typeof limitedPoolSchema>>;

/** A whole draft, with all its secrets: only the host holds one. Who has which cards now follows from the picks. */
export const boosterDraftSchema = z.object({
  set: boosterSetSchema,
  /** By seat, as they were opened. */
  packs: z
    .array(z.array(boosterSchema).length(DRAFT_PACKS).readonly())
    .min(MIN_DRAFT_SEATS)
    .max(MAX_DRAFT_SEATS)
    .readonly(),
  /** By seat, in order. */
  picks: z.array(cardsSchema(DRAFT_PICKS)).max(MAX_DRAFT_SEATS).readonly(),
});
export type BoosterDraft = Readonly<z.infer<typeof boosterDraftSchema>>;

export const draftStepSchema = z.object({
  /** Counts every pick of the draft, from 0. */
  number: z.int().min(0),
  /** 0 for the leaders, then 1 to 3. */
  round: z.int().min(0).max(DRAFT_PACKS),
  /** Within the round, from 1 to `of`. */
  pick: z.int().min(1),
  of: z.int().min(1),
  /** Seats are counted clockwise, so the seat to the left is the next one. */
  passing: z.enum(['left', 'right']),
});
export type DraftStep = Readonly<z.infer<typeof draftStepSchema>>;

export const loggedPickSchema = draftStepSchema.extend({
  card: cardIdSchema,
  /** All that it was picked from, itself included. */
  from: cardsSchema(PACK_CARDS),
});
export type LoggedPick = Readonly<z.infer<typeof loggedPickSchema>>;

/** All that one seat, or a spectator, may know of a draft. */
export const draftViewSchema = z.object({
  set: boosterSetSchema,
  /** Null for a spectator. */
  seat: z.int().min(0).nullable(),
  /** Null once the draft is over. */
  step: draftStepSchema.nullable(),
  /** What the seat picks from now. Empty while it waits for the others. */
  offered: cardsSchema(PACK_CARDS),
  /** The seat's own picks in order, leaders first. */
  picks: cardsSchema(DRAFT_PICKS),
  seats: z
    .array(
      z.object({
        /** Whether the table waits for its pick. */
        picking: z.boolean(),
        /** Those it has drafted. */
        leaders: cardsSchema(DRAFT_PACKS),
        /** Those in front of it, while leaders are drafted. */
        leadersOffered: cardsSchema(DRAFT_PACKS),
      }),
    )
    .readonly(),
});
export type DraftView = Readonly<z.infer<typeof draftViewSchema>>;

/**
 * What self-play found each card to be worth, in hundredths of the log-odds of winning: a copy in a deck of 30
 * against an average card, a leader against an average leader, a base against an average base.
 */
export const ratingsSchema = z.object({
  version: z.literal(1),
  /** How many games they were learned from. */
  games: z.int().min(0),
  /** What a copy loses for each aspect icon that the leader and the base do not provide. */
  offAspect: z.number(),
  cards: z.record(cardIdSchema, z.number()),
});
export type Ratings = Readonly<z.infer<typeof ratingsSchema>>;

/** A pick or a draft that the rules do not allow. The message is fit to show. */
export class DraftError extends Error {}
