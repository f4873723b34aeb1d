import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { AllSavedGames } from '../../protocol/legion.ts';
import { describeError } from '../errors.ts';
import type { GameName } from '../game-types.ts';
import { NamedFiles } from '../named-files.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';
import { MAX_SAVE_BYTES, encodeLines, textOf, type Header } from './format.ts';
import { Journal } from './journal.ts';
import { entriesOf, readAnySave, type AnySave, type Save } from './read.ts';
import { SaveIndex } from './save-index.ts';
import { anySummaryOf, gathered, type Listing } from './summary.ts';

export const SAVE_EXTENSION = '.holotable';

/** After this long at the list, tables in play get their turn. */
const READING_MS = 5;
/** However slow the machine, each list gets this much further. */
const LEAST_READ = 50;

/** A game that another machine hosted is known at its table by the host's id, and here by this. */
export const idOfCopy = (hostsGameId: string): string => `joined-${hostsGameId.slice(0, 50)}`;

/** The saved games, one to a file. */
export class SaveFolder {
  readonly #files: NamedFiles;
  #index: SaveIndex | undefined;

  constructor(folder: string) {
    this.#files = new NamedFiles(folder, SAVE_EXTENSION);
  }

  newId(): string {
    return `${new Date().toISOString().slice(0, 10)}-${randomBytes(5).toString('hex')}`;
  }

  /** The file appears with the first entry. */
  create(gameId: string, header: Header<GameName>): Journal {
    return new Journal(join(this.#files.folder, gameId + SAVE_EXTENSION), encodeLines([header]), false);
  }

  open(gameId: string): { save: AnySave; journal: Journal } {
    const text = this.text(gameId);
    const save = readAnySave(text);
    return {
      save,
      journal: new Journal(this.#files.pathOf(gameId), save.lines, text === textOf(save.lines)),
    };
  }

  text(gameId: string): string {
    return readTextFile(this.#files.pathOf(gameId), MAX_SAVE_BYTES);
  }

  delete(gameId: string): void {
    rmSync(this.#files.pathOf(gameId), { force: true });
  }

  keep(gameId: string, text: string): void {
    writeTextFile(this.#files.pathOf(gameId), text, { maxBytes: MAX_SAVE_BYTES });
  }

  hasCopy(hostsGameId: string): boolean {
    return existsSync(join(this.#files.folder, idOfCopy(hostsGameId) + SAVE_EXTENSION));
  }

  /** Keeps a finished game that another machine hosted, unless it is here already. */
  keepCopy(hostsGameId: string, text: string, seat: number, libraryId?: string): void {
    if (this.hasCopy(hostsGameId)) return;
    const save: Save<GameName> = readAnySave(text);
    if (!save.status.outcome) throw new Error('The host sent a game that is not over.');
    const header = { ...save.header, lan: true, seat };
    if (header.game === 'unlimited') {
      header.players = header.players.map((player, each) => ({
        ...player,
        deck: { ...player.deck, libraryId: each === seat ? libraryId : undefined },
      }));
    }
    this.keep(idOfCopy(hostsGameId), textOf(encodeLines([header, ...entriesOf(save)])));
  }

  /** Files that it has not met before are read, the newest first, for `readingMs`. The rest count as `unread`. */
  async list(readingMs = Infinity): Promise<AllSavedGames> {
    const index = (this.#index ??= new SaveIndex(this.#files.folder));
    const files = this.#files.names();
    const listings: Listing[] = [];
    let restedAt = performance.now();
    const [until, least] = [restedAt + readingMs, index.added + LEAST_READ];
    for (const file of files.toReversed()) {
      const listing = this.#listingOf(file, index, restedAt < until || index.added < least);
      if (listing) listings.push(listing);
      if (performance.now() - restedAt < READING_MS) continue;
      await setImmediate();
      restedAt = performance.now();
    }
    index.store(new Set(files));
    const unread = files.length - listings.length;
    return { ...gathered(listings.reverse()), ...(unread > 0 && { unread }) };
  }

  fileNameOf(gameId: string): string {
    return this.#files.nameOf(gameId);
  }

  #listingOf(file: string, index: SaveIndex, mayRead: boolean): Listing | undefined {
    try {
      const path = join(this.#files.folder, file);
      const { size, ctimeMs } = statSync(path);
      const stamp = `${size} ${ctimeMs}`;
      const known = index.get(file, stamp);
      if (known || !mayRead) return known;
      const save = readAnySave(readTextFile(path, MAX_SAVE_BYTES));
      const listing = anySummaryOf(this.#files.idOf(file), save.header, save.status, () => save as Save);
      index.set(file, stamp, listing);
      return listing;
    } catch (error) {
      return { file, problem: describeError(error) };
    }
  }
}
