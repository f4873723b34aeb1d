import { existsSync } from 'node:fs';
import { BUILT_IN_DECKS } from '../games/unlimited/decks/built-in.ts';
import { MAX_DECK_TEXT, type Deck } from '../games/unlimited/decks/deck.ts';
import { readSwudbDeck } from '../games/unlimited/decks/swudb.ts';
import { describeError } from '../host/errors.ts';
import { readTextFile } from '../host/text-file.ts';

const MAX_BYTES_PER_CHARACTER = 4;

/** A built-in deck by its name, or else a file. */
export function loadDeck(name: string): Deck {
  const builtIn = BUILT_IN_DECKS.find(({ id }) => id === name.toLowerCase());
  if (builtIn) return { ...builtIn, sideboard: {}, unknownInSideboard: [] };
  if (!existsSync(name)) {
    const names = BUILT_IN_DECKS.map(({ id }) => id).join(', ');
    throw new Error(`"${name}" is neither a file nor a built-in deck (${names}).`);
  }
  return aboutDeck(name, () => readSwudbDeck(readTextFile(name, MAX_DECK_TEXT * MAX_BYTES_PER_CHARACTER)));
}

/** Puts the deck's name before the message of any error. */
export function aboutDeck<Value>(name: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Error(`${name}: ${describeError(error)}`, { cause: error });
  }
}
