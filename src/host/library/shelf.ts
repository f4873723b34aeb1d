import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { plainLine } from '../../games/text.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Unreadable } from '../../protocol/shapes.ts';
import { describeError } from '../errors.ts';
import { NamedFiles } from '../named-files.ts';
import { refusing } from '../refusing.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';

const EXTENSION = '.json';

/** Milliseconds since 1970. */
export interface Dated {
  readonly createdAt: number;
  readonly changedAt: number;
}

export type Shelved<Item> = Item & Dated & { readonly id: string };

interface ShelfKind<Item> {
  readonly noun: string;
  readonly maxBytes: number;
  encode(stored: Item & Dated): string;
  /** Throws an error whose message is fit to show. */
  decode(text: string): Item & Dated;
}

/** Decks, armies or positions, one to a file. A deleted one is moved to the folder `deleted`. */
export class Shelf<Item> {
  readonly #kind: ShelfKind<Item>;
  readonly #files: NamedFiles;
  readonly #deleted: NamedFiles;

  constructor(folder: string, kind: ShelfKind<Item>) {
    this.#kind = kind;
    this.#files = new NamedFiles(folder, EXTENSION);
    this.#deleted = new NamedFiles(join(folder, 'deleted'), EXTENSION);
  }

  /** The most recently changed first. */
  list(): { items: Shelved<Item>[]; unreadable: Unreadable[] } {
    const items: Shelved<Item>[] = [];
    const unreadable = [];
    for (const file of this.#files.names()) {
      try {
        items.push(this.#read(this.#files.idOf(file)));
      } catch (error) {
        unreadable.push({ file, problem: describeError(error) });
      }
    }
    return { items: items.sort((a, b) => b.changedAt - a.changedAt), unreadable };
  }

  get(id: string): Shelved<Item> {
    if (!this.#holds(id)) throw new Refusal('deck', `That ${this.#kind.noun} is no longer in the library.`);
    return refusing('deck', `${this.#files.nameOf(id)} cannot be read.`, () => this.#read(id));
  }

  /** One that another window has deleted meanwhile comes back. A file that cannot be read is left as it is. */
  save(item: Item, id: string = randomBytes(8).toString('hex')): Shelved<Item> {
    const changedAt = Date.now();
    const saved = { ...item, id, createdAt: this.#holds(id) ? this.get(id).createdAt : changedAt, changedAt };
    this.#try('saved', () => writeTextFile(this.#files.pathOf(id), this.#kind.encode(saved), this.#kind));
    return saved;
  }

  delete(id: string): void {
    if (this.#holds(id)) this.#try('deleted', () => move(id, this.#files, this.#deleted));
  }

  restore(id: string): Shelved<Item> {
    if (!this.#holds(id)) this.#try('restored', () => move(id, this.#deleted, this.#files));
    return this.get(id);
  }

  #try(done: string, work: () => void): void {
    refusing('deck', `The ${this.#kind.noun} could not be ${done}.`, work);
  }

  #holds(id: string): boolean {
    return existsSync(this.#files.pathOf(id));
  }

  #read(id: string): Shelved<Item> {
    return { id, ...this.#kind.decode(readTextFile(this.#files.pathOf(id), this.#kind.maxBytes)) };
  }
}

/** A name for a copy that none of the others has. */
export function nameForCopy(name: string, taken: readonly (string | null)[], maxLength: number): string {
  const stem = name.replace(/ \(copy( \d+)?\)$/, '');
  for (let number = 1; ; number++) {
    const mark = number === 1 ? ' (copy)' : ` (copy ${number})`;
    const copy = plainLine(stem, maxLength - mark.length) + mark;
    if (!taken.includes(copy)) return copy;
  }
}

function move(id: string, from: NamedFiles, to: NamedFiles): void {
  mkdirSync(to.folder, { recursive: true });
  renameSync(from.pathOf(id), join(to.folder, from.nameOf(id)));
}
