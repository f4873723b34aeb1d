import { z } from 'zod';
import { deckDraftSchema } from '../../games/unlimited/decks/deck.ts';
import { upToDate } from '../../games/unlimited/decks/edit.ts';
import { formatSchema } from '../../games/unlimited/decks/formats.ts';
import type { LibraryDeck } from '../../protocol/decks.ts';

const DECK_FORMAT = 'holotable-deck';
const DECK_VERSION = 1;

type StoredDeck = Omit<LibraryDeck, 'id'>;

const anyVersionSchema = z.object({ format: z.literal(DECK_FORMAT), version: z.int() });

const deckFileSchema = anyVersionSchema.extend({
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
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error(text.trim() === '' ? 'It is empty.' : 'It is damaged: it is not valid JSON.');
  }
  const version = anyVersionSchema.safeParse(json).data?.version;
  if (version === undefined)
    throw new Error('It is not a deck of Holotable’s library. If it is a deck list, import it.');
  if (version > DECK_VERSION) {
    throw new Error(
      `A newer Holotable saved it, in format ${version}. This one reads format ${DECK_VERSION}.`,
    );
  }
  const parsed = deckFileSchema.safeParse(json);
  if (!parsed.success) throw new Error(`It is damaged at "${parsed.error.issues[0]!.path.join('.')}".`);
  const { builtFor, createdAt, changedAt, deck } = parsed.data;
  return { deck: upToDate(deck), format: builtFor, createdAt, changedAt };
}
