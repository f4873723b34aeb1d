import { z } from 'zod';
import { cardIdSchema, type CardId, type DeckList } from '../contract/basics.ts';

/** The most that one message to a host may hold of a list. */
export const MAX_DECK_TEXT = 50_000;
/** The most that the importer reads, in bytes of a file or characters of a paste. */
export const MAX_IMPORT_SIZE = 1_000_000;
export const MAX_COPIES = 999;
export const MAX_DECK_NAME = 80;
/** Different cards in one pile. */
export const MAX_ENTRIES = 1_000;
export const MAX_PLACEHOLDERS = 200;
export const MAX_PLACEHOLDER_TEXT = 120;
export const MAX_LEADERS = 2;

/** Copies of each card. */
export type Pile = Readonly<Record<CardId, number>>;

export interface NamedDeck extends DeckList {
  readonly name: string;
}

/** A list with a leader, a base and no unknown card in its draw deck, legal or not. */
export interface Deck extends NamedDeck {
  readonly sideboard: Pile;
  /** What in the sideboard names no card of the catalogue. It does not keep the deck from being played. */
  readonly placeholders: readonly Placeholder[];
}

const sectionSchema = z.enum(['leader', 'base', 'deck', 'sideboard']);
export type Section = z.infer<typeof sectionSchema>;

const copiesSchema = z.int().min(1).max(MAX_COPIES);

/** Holds the place of a card that Holotable does not know, such as one from a newer set. */
export const placeholderSchema = z.object({
  /** The code or the name, as it was written. */
  text: z.string().min(1).max(MAX_PLACEHOLDER_TEXT),
  count: copiesSchema,
  section: sectionSchema,
});
export type Placeholder = z.infer<typeof placeholderSchema>;

const pileSchema = z
  .record(cardIdSchema, copiesSchema)
  .refine((pile) => Object.keys(pile).length <= MAX_ENTRIES, `It may hold ${MAX_ENTRIES} different cards`)
  .readonly();

/** A deck as it is being built: anything may still be missing. */
export const deckDraftSchema = z.object({
  name: z.string().max(2 * MAX_DECK_NAME),
  leaders: z.array(cardIdSchema).max(MAX_LEADERS).readonly(),
  base: cardIdSchema.nullable(),
  cards: pileSchema,
  sideboard: pileSchema,
  placeholders: z.array(placeholderSchema).max(MAX_PLACEHOLDERS).readonly(),
});
export type DeckDraft = Readonly<z.infer<typeof deckDraftSchema>>;

/** A draft, a built-in deck or a deck in play. */
export type AnyDeck = Pick<DeckDraft, 'leaders' | 'base' | 'cards'> & Partial<DeckDraft>;

export const EMPTY_DECK: DeckDraft = {
  name: 'New deck',
  leaders: [],
  base: null,
  cards: {},
  sideboard: {},
  placeholders: [],
};

export function draftOf(deck: AnyDeck): DeckDraft {
  const { name = EMPTY_DECK.name, leaders, base, cards, sideboard = {}, placeholders = [] } = deck;
  return { name, leaders, base, cards, sideboard, placeholders };
}

/** A list that cannot be read or played. The message is fit to show. */
export class DeckError extends Error {}

export function countCards(cards: Pile): number {
  return Object.values(cards).reduce((sum, copies) => sum + copies, 0);
}

/** Sorted by id, so that the order of a list's entries does not change what a seed deals. */
export function pileOf(entries: Iterable<readonly [CardId, number]>): Pile {
  const copies = new Map<CardId, number>();
  for (const [id, count] of entries) copies.set(id, (copies.get(id) ?? 0) + count);
  return Object.fromEntries(
    [...copies].filter(([, count]) => count > 0).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
