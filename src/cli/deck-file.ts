import type { Edition } from '../games/unlimited/contract/basics.ts';
import { ALL_BUILT_IN_DECKS } from '../games/unlimited/decks/built-in.ts';
import { MAX_IMPORT_SIZE, type Deck, type DeckDraft } from '../games/unlimited/decks/deck.ts';
import type { CardPools, Format } from '../games/unlimited/decks/formats.ts';
import { importDeck, wholeDeck } from '../games/unlimited/decks/import.ts';
import { linkAdvice } from '../games/unlimited/decks/reading/links.ts';
import { defaultDataFolder } from '../host/data-folder.ts';
import { CardPoolFile } from '../host/library/card-pools.ts';
import { DeckLibrary } from '../host/library/deck-library.ts';
import type { LibraryDeck } from '../protocol/decks.ts';
import { about, isInput, readInput } from './input.ts';
import { warn } from './output.ts';

const MAX_BUILT_INS_NAMED = 8;

/** A built-in deck by its name; or else a file, `-` for standard input, or a deck of the library by its name. */
export function loadDeck(name: string): Deck {
  const builtIn = ALL_BUILT_IN_DECKS.find(({ id }) => id === name.toLowerCase());
  if (builtIn) return { sideboard: {}, ...builtIn, placeholders: [] };
  const stored = isInput(name) ? null : libraryDeckNamed(name);
  return about(name, () => {
    // A deck of the library may be unfinished, and is judged as a list that says the same would be.
    const imported = importDeck(stored ? JSON.stringify(stored) : readInput(name, MAX_IMPORT_SIZE));
    const deck = wholeDeck(imported);
    for (const note of [...imported.notes, ...imported.doubts.map(({ message }) => message)])
      warn(`${name}: ${note}`);
    return deck;
  });
}

export function libraryDecks(): LibraryDeck[] {
  return new DeckLibrary(defaultDataFolder()).list().decks;
}

function libraryDeckNamed(name: string): DeckDraft {
  const named = libraryDecks().filter(({ deck }) => deck.name.toLowerCase() === name.toLowerCase());
  if (named.length > 1) throw new Error(`${named.length} decks of the library are named "${name}".`);
  if (named[0]) return named[0].deck;
  const names = ALL_BUILT_IN_DECKS.map(({ id }) => id);
  const some = [...names.slice(0, MAX_BUILT_INS_NAMED), ...(names.length > MAX_BUILT_INS_NAMED ? ['…'] : [])];
  throw new Error(
    linkAdvice(name) ??
      `"${name}" is neither a file nor a built-in deck (${some.join(', ')}), nor in the library. "holotable decks" lists them.`,
  );
}

/** Premier under the 2.0 rules is Premier as they have it. */
export function formatUnder(format: Format, edition: Edition | undefined): Format {
  return format === 'premier' && edition === '2.0' ? 'premier-2.0' : format;
}

export function loadPools(): CardPools {
  const { pools, problem } = new CardPoolFile(defaultDataFolder()).inUse;
  if (problem !== null) warn(problem);
  return pools;
}
