import { z } from 'zod';
import { deckDraftSchema } from '../../games/unlimited/decks/deck.ts';
import { upToDate } from '../../games/unlimited/decks/edit.ts';
import { formatSchema } from '../../games/unlimited/decks/formats.ts';
import type { LibraryDeck } from '../../protocol/decks.ts';
import { parseVersioned } from '../versioned-json.ts';

const DECK_FORMAT = 'holotable-deck';
const DECK_VERSION = 1;

type StoredDeck = Omit<LibraryDeck, 'id'>;

const deckFileSchema = z.object({
  format: z.literal(DECK_FORMAT),
  version: z.int(),
  game: z.literal('unlimited'),
  /** A format that only a later version knows is no reason to lose the deck. */
  builtFor: formatSchema.catch('open'),
  createdAt: z.number(),
  changedAt: z.number(),
  deck: deckDraftSchema,
});

export function encodeDeck({ format, createdAt, changedAt, deck }: StoredDeck): string {
  const file: z.infer<typeof deckFileSchema> = {
    format: DECK_FORMAT,
    version: DECK_VERSION,
    game: 'unlimited',
    builtFor: format,
    createdAt,
    changedAt,
    deck,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Throws an error whose message is fit to show. */
export function decodeDeck(text: string): StoredDeck {
  const { builtFor, createdAt, changedAt, deck } = parseVersioned(text, deckFileSchema, {
    format: DECK_FORMAT,
    version: DECK_VERSION,
    notOurs: 'It is not a deck of Holotable’s library. If it is a deck list, import it.',
  });
  return { deck: upToDate(deck), format: builtFor, createdAt, changedAt };
}
