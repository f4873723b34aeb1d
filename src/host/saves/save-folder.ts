import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gameIdSchema, type GameStatus, type GameSummary, type SavedGames } from '../../protocol/games.ts';
import { summarize } from '../decks.ts';
import { describeError } from '../errors.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';
import { MAX_SAVE_BYTES, encodeLines, textOf, type Header } from './format.ts';
import { Journal } from './journal.ts';
import { entriesOf, readSave, type Save } from './read.ts';

export const SAVE_EXTENSION = '.holotable';

type Listing = GameSummary | SavedGames['unreadable'][number];

/** The saved games, one to a file. */
export class SaveFolder {
  readonly #folder: string;
  readonly #listings = new Map<string, { stamp: string; listing: Listing }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  newId(): string {
    return `${new Date().toISOString().slice(0, 10)}-${randomBytes(5).toString('hex')}`;
  }

  /** The file appears with the first entry. */
  create(gameId: string, header: Header): Journal {
    return new Journal(join(this.#folder, gameId + SAVE_EXTENSION), encodeLines([header]), false);
  }

  open(gameId: string): { save: Save; journal: Journal } {
    const text = this.text(gameId);
    const save = readSave(text);
    return { save, journal: new Journal(this.#pathOf(gameId), save.lines, text === textOf(save.lines)) };
  }

  text(gameId: string): string {
    return readTextFile(this.#pathOf(gameId), MAX_SAVE_BYTES);
  }

  delete(gameId: string): void {
    rmSync(this.#pathOf(gameId), { force: true });
  }

  /** Keeps a finished game that another machine hosted, unless it is here already. */
  keepCopy(hostsGameId: string, text: string, seat: number): void {
    const path = join(this.#folder, `joined-${hostsGameId.slice(0, 50)}${SAVE_EXTENSION}`);
    if (existsSync(path)) return;
    const save = readSave(text);
    if (!save.status.outcome) throw new Error('The host sent a game that is not over.');
    writeTextFile(path, textOf(encodeLines([{ ...save.header, lan: true, seat }, ...entriesOf(save)])));
  }

  async list(): Promise<SavedGames> {
    const saved: SavedGames = { games: [], unreadable: [] };
    for (const file of this.#files()) {
      const listing = this.#listingOf(file);
      if ('gameId' in listing) saved.games.push(listing);
      else saved.unreadable.push(listing);
      // Tables in play go on between files.
      await setImmediate();
    }
    return saved;
  }

  fileNameOf(gameId: string): string {
    const plain = gameId + SAVE_EXTENSION;
    if (existsSync(join(this.#folder, plain))) return plain;
    return this.#files().find((file) => idOf(file) === gameId) ?? plain;
  }

  #pathOf(gameId: string): string {
    return join(this.#folder, this.fileNameOf(gameId));
  }

  #files(): string[] {
    if (!statSync(this.#folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    return readdirSync(this.#folder)
      .filter((file) => file.endsWith(SAVE_EXTENSION) && !file.startsWith('.'))
      .sort();
  }

  #listingOf(file: string): Listing {
    try {
      const path = join(this.#folder, file);
      const { size, ctimeMs } = statSync(path);
      const stamp = `${size} ${ctimeMs}`;
      const known = this.#listings.get(file);
      if (known?.stamp === stamp) return known.listing;
      const { header, status } = readSave(readTextFile(path, MAX_SAVE_BYTES));
      const listing = summaryOf(idOf(file), header, status);
      this.#listings.set(file, { stamp, listing });
      return listing;
    } catch (error) {
      return { file, problem: describeError(error) };
    }
  }
}

/** A file keeps opening under any name that it is given, such as "final (2).holotable". */
function idOf(file: string): string {
  const name = file.slice(0, -SAVE_EXTENSION.length);
  return gameIdSchema.safeParse(name).success ? name : createHash('sha1').update(name).digest('hex');
}

export function summaryOf(gameId: string, header: Header, status: GameStatus): GameSummary {
  const { edition, lan, seat, openLists, tournament } = header;
  const players = header.players.map(({ name, bot, deck }) => ({
    name,
    kind: bot === null ? ('person' as const) : ('bot' as const),
    deck: summarize(deck),
  }));
  return { ...status, gameId, players, edition, lan, seat, openLists, tournament };
}
