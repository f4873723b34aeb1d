import { z } from 'zod';

export const FORMAT_NAMES = ['open', 'premier', 'eternal', 'twin-suns', 'limited', 'premier-2.0'] as const;
export const formatSchema = z.enum(FORMAT_NAMES);
export type Format = z.infer<typeof formatSchema>;

export interface FormatRules {
  readonly title: string;
  /** One sentence for a menu. */
  readonly summary: string;
  readonly leaders: number;
  readonly minCards: number;
  /** In the draw deck and the sideboard together. */
  readonly maxCopies: number;
  /** Null if the format takes no notice of a sideboard. */
  readonly maxSideboard: number | null;
}

const CONSTRUCTED = { leaders: 1, minCards: 50, maxCopies: 3, maxSideboard: 10 } as const;

export const FORMATS: Readonly<Record<Format, FormatRules>> = {
  open: { ...CONSTRUCTED, title: 'Open', summary: 'Any cards; 50 or more, up to 3 copies.' },
  premier: { ...CONSTRUCTED, title: 'Premier', summary: 'The latest sets, less suspended cards.' },
  eternal: { ...CONSTRUCTED, title: 'Eternal', summary: 'Every set, less suspended cards.' },
  'twin-suns': {
    title: 'Twin Suns',
    summary: 'Two leaders; 80 or more cards, 1 copy of each.',
    leaders: 2,
    minCards: 80,
    maxCopies: 1,
    maxSideboard: null,
  },
  limited: {
    title: 'Limited',
    summary: 'Sealed or draft; 30 or more cards, any number of copies.',
    leaders: 1,
    minCards: 30,
    maxCopies: Infinity,
    maxSideboard: null,
  },
  'premier-2.0': {
    ...CONSTRUCTED,
    maxSideboard: null,
    title: 'Premier 2.0',
    summary: 'Premier as version 2.0 of the rules has it: SOR and SHD, with nothing suspended.',
  },
};

/** What each player brings to a Trilogy match. */
export const TRILOGY_DECKS = 3;

/** The sets that version 2.0 of the rules covers. */
export const SETS_OF_2_0: readonly string[] = ['SOR', 'SHD'];

const dateSchema = z.iso.date('must be a date such as 2026-08-31');

const poolSchema = z.strictObject({
  /** Null for every set. A card counts if one of these sets prints it, first or again. */
  sets: z
    .array(
      z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z\d]{2,8}$/, 'must be a set code such as "JTL"'),
    )
    .max(200)
    .nullable()
    .default(null),
  /** `card` is an id, a set code or a full name. */
  suspended: z
    .array(z.object({ card: z.string().trim().min(1).max(120), since: dateSchema.optional() }))
    .max(500)
    .default([]),
});
export type CardPool = z.infer<typeof poolSchema>;

/** Rotation and suspensions on one day. */
export const cardPoolsSchema = z.object({
  asOf: dateSchema,
  premier: poolSchema,
  eternal: poolSchema,
  'twin-suns': poolSchema.optional(),
});
export type CardPools = z.infer<typeof cardPoolsSchema>;
