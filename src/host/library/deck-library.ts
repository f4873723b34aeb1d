import { join } from 'node:path';
import { plainLine } from '../../games/text.ts';
import { EMPTY_DECK, MAX_DECK_NAME, MAX_IMPORT_SIZE } from '../../games/unlimited/decks/deck.ts';
import { upToDate } from '../../games/unlimited/decks/edit.ts';
import type { Library, LibraryDeck } from '../../protocol/decks.ts';
import type { Params } from '../../protocol/messages.ts';
import { decodeDeck, encodeDeck } from './deck-file.ts';
import { nameForCopy, Shelf } from './shelf.ts';

/** The player's decks. */
export class DeckLibrary {
  readonly #shelf: Shelf<Pick<LibraryDeck, 'deck' | 'format'>>;

  constructor(dataFolder: string) {
    const kind = { noun: 'deck', maxBytes: MAX_IMPORT_SIZE, encode: encodeDeck, decode: decodeDeck };
    this.#shelf = new Shelf(join(dataFolder, 'decks'), kind);
  }

  list(): { decks: LibraryDeck[]; unreadable: Library['unreadable'] } {
    const { items, unreadable } = this.#shelf.list();
    return { decks: items, unreadable };
  }

  get(id: string): LibraryDeck {
    return this.#shelf.get(id);
  }

  save({ id, deck, format }: Params<'saveDeck'>): LibraryDeck {
    const name = plainLine(deck.name, MAX_DECK_NAME) || EMPTY_DECK.name;
    return this.#shelf.save({ deck: { ...upToDate(deck), name }, format }, id);
  }

  copy(id: string): LibraryDeck {
    const { deck, format } = this.get(id);
    const taken = this.list().decks.map((each) => each.deck.name);
    return this.save({ deck: { ...deck, name: nameForCopy(deck.name, taken, MAX_DECK_NAME) }, format });
  }

  delete(id: string): void {
    this.#shelf.delete(id);
  }

  restore(id: string): LibraryDeck {
    return this.#shelf.restore(id);
  }
}
