import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { SAVE_VERSION } from './format.ts';
import type { Listing } from './summary.ts';

const FILE = '.index';
/** Raised whenever a listing changes its shape or its meaning. */
const INDEX_VERSION = 2;
const MAX_INDEX_BYTES = 256 * 1024 * 1024;

interface Known {
  /** Differs once the file has been written to or replaced. */
  readonly stamp: string;
  readonly listing: Listing;
}

const sealOf = (json: string): string => `holotable-index ${INDEX_VERSION} ${SAVE_VERSION} ${crc32(json)}\n`;

/** What was last read from each save of a folder. It is only a cache: if it is lost or damaged, the saves are read. */
export class SaveIndex {
  /** How many listings have been set. */
  added = 0;
  readonly #path: string;
  readonly #known: Map<string, Known>;
  #isStale = false;

  constructor(folder: string) {
    this.#path = join(folder, FILE);
    this.#known = this.#read();
  }

  get(file: string, stamp: string): Listing | undefined {
    const known = this.#known.get(file);
    return known?.stamp === stamp ? known.listing : undefined;
  }

  set(file: string, stamp: string, listing: Listing): void {
    this.#known.set(file, { stamp, listing });
    this.added++;
    this.#isStale = true;
  }

  /** Forgets every other file. */
  store(files: ReadonlySet<string>): void {
    for (const file of this.#known.keys()) {
      if (!files.has(file)) this.#isStale = this.#known.delete(file);
    }
    if (!this.#isStale) return;
    this.#isStale = false;
    const json = JSON.stringify([...this.#known]);
    try {
      if (this.#known.size === 0) return rmSync(this.#path, { force: true });
      writeFileSync(`${this.#path}.new`, sealOf(json) + json, { mode: 0o600 });
      renameSync(`${this.#path}.new`, this.#path);
    } catch {
      // The next start reads the saves themselves.
    }
  }

  #read(): Map<string, Known> {
    try {
      const stats = statSync(this.#path);
      if (!stats.isFile() || stats.size > MAX_INDEX_BYTES) return new Map();
      const text = readFileSync(this.#path, 'utf8');
      const json = text.slice(text.indexOf('\n') + 1);
      return new Map(text.startsWith(sealOf(json)) ? (JSON.parse(json) as [string, Known][]) : []);
    } catch {
      return new Map();
    }
  }
}
