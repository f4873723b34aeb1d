import { plainLine } from '../../text.ts';
import { cardInfo } from '../catalogue.ts';
import { fullName } from './codes.ts';
import { DeckError, MAX_DECK_NAME, MAX_IMPORT_SIZE, type Deck, type DeckDraft } from './deck.ts';
import { readJson, startOfJson, unquoted } from './reading/json.ts';
import { linkAdvice } from './reading/links.ts';
import { linesOf, quoted, type Listing } from './reading/listing.ts';
import { resolve, type Doubt } from './reading/resolve.ts';
import { readTable } from './reading/table.ts';
import { readText } from './reading/text.ts';

export { suggestionsFor, type Doubt } from './reading/resolve.ts';

const MAX_NOTES = 10;
const MAX_DOUBTS_NAMED = 5;

export interface DeckImport {
  /** "JSON", "CSV" or "text". */
  readonly layout: string;
  readonly deck: DeckDraft;
  /** One for each of the deck's placeholders. */
  readonly doubts: readonly Doubt[];
  /** What was passed over, as sentences. */
  readonly notes: readonly string[];
}

function listingOf(given: string): Listing {
  if (given.length > MAX_IMPORT_SIZE) throw new DeckError('A deck list may be at most 1 MB.');
  // Chats, web pages and terminals add code fences, quotation marks, colours, odd spaces and marks that cannot be seen.
  const text = given
    .normalize('NFC')
    .replace(/^(?:> ?)+/gm, '')
    .replace(/```(json|csv|te?xt)?|[\ufeff\u200b-\u200f\u2060\u00ad]/gi, '')
    .replace(/\p{Cc}\[[\d;]{0,9}m/gu, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  if (text.trim() === '') throw new DeckError('The deck list is empty.');
  if (/\0[^\0]/.test(text))
    throw new DeckError('This is not text. Export the deck as JSON, CSV or plain text.');
  const json = unquoted(text);
  const start = startOfJson(json);
  if (start >= 0) return readJson(json, start);
  const lines = linesOf(text);
  const listing = readTable(lines) ?? readText(lines);
  if (listing.entries.length > 0) return listing;
  const hint = lines[0]
    ? ` It begins ${quoted(lines[0].text)}, where a card looks like "3 Battlefield Marine".`
    : '';
  throw new DeckError(
    linkAdvice(text) ?? `This is not a deck list: it names no card that Holotable knows.${hint}`,
  );
}

/** Reads a list in any layout. It may lack a leader or a base, and need not be legal. Throws `DeckError`. */
export function importDeck(text: string, fallbackName = ''): DeckImport {
  const { layout, name, entries, notes } = listingOf(text);
  const { deck, doubts } = resolve(entries);
  const names = [
    name ?? '',
    fallbackName,
    ...deck.leaders.map((id) => fullName(cardInfo(id))),
    'Imported deck',
  ];
  const more = notes.length > MAX_NOTES ? [`${notes.length - MAX_NOTES} more lines were passed over.`] : [];
  return {
    layout,
    deck: { name: names.map((each) => plainLine(each, MAX_DECK_NAME)).find(Boolean)!, ...deck },
    doubts,
    notes: [...notes.slice(0, MAX_NOTES), ...more],
  };
}

/** For where nobody can be asked: a doubt is an error, unless it is an unknown card in the sideboard. */
export function wholeDeck({ deck, doubts }: DeckImport): Deck {
  const grave = doubts.filter(({ section, why }) => section !== 'sideboard' || why === 'ambiguous');
  if (grave.length > 0) {
    const messages = grave.slice(0, MAX_DOUBTS_NAMED).map(({ message }) => message);
    const more =
      grave.length > MAX_DOUBTS_NAMED ? [`${grave.length - MAX_DOUBTS_NAMED} more lines are in doubt.`] : [];
    throw new DeckError([...messages, ...more].join(' '));
  }
  const { leaders, base, cards } = deck;
  if (leaders.length === 0) throw new DeckError(`The deck list has no leader${base ? '' : ' and no base'}.`);
  if (base === null) throw new DeckError('The deck list has no base.');
  if (Object.keys(cards).length === 0) throw new DeckError('The deck list has no "deck" of cards.');
  return { ...deck, base };
}
