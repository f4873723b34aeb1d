import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_DECK, MAX_DECK_NAME, MAX_IMPORT_SIZE, plainLine } from '../../games/unlimited/decks/deck.ts';
import { upToDate } from '../../games/unlimited/decks/edit.ts';
import type { Library, LibraryDeck } from '../../protocol/decks.ts';
import { Refusal, type Params } from '../../protocol/messages.ts';
import { describeError } from '../errors.ts';
import { NamedFiles } from '../named-files.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';
import { decodeDeck, encodeDeck } from './deck-file.ts';

const EXTENSION = '.json';

/** The player's decks, one to a file. A deleted deck is moved to the folder `deleted`. */
export class DeckLibrary {
  readonly #files: NamedFiles;
  readonly #deleted: NamedFiles;

  constructor(dataFolder: string) {
    const folder = join(dataFolder, 'decks');
    this.#files = new NamedFiles(folder, EXTENSION);
    this.#deleted = new NamedFiles(join(folder, 'deleted'), EXTENSION);
  }

  list(): { decks: LibraryDeck[]; unreadable: Library['unreadable'] } {
    const decks: LibraryDeck[] = [];
    const unreadable: Library['unreadable'] = [];
    for (const file of this.#files.names()) {
      try {
        decks.push(this.#read(this.#files.idOf(file)));
      } catch (error) {
        unreadable.push({ file, problem: describeError(error) });
      }
    }
    return { decks: decks.sort((a, b) => b.changedAt - a.changedAt), unreadable };
  }

  get(id: string): LibraryDeck {
    if (!this.#holds(id)) throw new Refusal('deck', 'That deck is no longer in the library.');
    return refusing(`${this.#files.nameOf(id)} cannot be read.`, () => this.#read(id));
  }

  /** A deck that another window has deleted meanwhile comes back. A file that cannot be read is left as it is. */
  save({ id = randomBytes(8).toString('hex'), deck, format }: Params<'saveDeck'>): LibraryDeck {
    const changedAt = Date.now();
    const createdAt = this.#holds(id) ? this.get(id).createdAt : changedAt;
    const name = plainLine(deck.name, MAX_DECK_NAME) || EMPTY_DECK.name;
    const saved = { id, deck: { ...upToDate(deck), name }, format, createdAt, changedAt };
    refusing('The deck could not be saved.', () => writeTextFile(this.#files.pathOf(id), encodeDeck(saved)));
    return saved;
  }

  copy(id: string): LibraryDeck {
    const { deck, format } = this.get(id);
    const taken = new Set(this.list().decks.map((each) => each.deck.name));
    const stem = deck.name.replace(/ \(copy( \d+)?\)$/, '');
    for (let number = 1; ; number++) {
      const mark = number === 1 ? ' (copy)' : ` (copy ${number})`;
      const name = plainLine(stem, MAX_DECK_NAME - mark.length) + mark;
      if (!taken.has(name)) return this.save({ deck: { ...deck, name }, format });
    }
  }

  delete(id: string): void {
    if (this.#holds(id))
      refusing('The deck could not be deleted.', () => move(id, this.#files, this.#deleted));
  }

  restore(id: string): LibraryDeck {
    if (!this.#holds(id))
      refusing('The deck could not be restored.', () => move(id, this.#deleted, this.#files));
    return this.get(id);
  }

  #holds(id: string): boolean {
    return existsSync(this.#files.pathOf(id));
  }

  #read(id: string): LibraryDeck {
    return { id, ...decodeDeck(readTextFile(this.#files.pathOf(id), MAX_IMPORT_SIZE)) };
  }
}

function move(id: string, from: NamedFiles, to: NamedFiles): void {
  mkdirSync(to.folder, { recursive: true });
  renameSync(from.pathOf(id), join(to.folder, from.nameOf(id)));
}

function refusing<Value>(failure: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Refusal('deck', `${failure} ${describeError(error)}`);
  }
}
