import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { GameStatus, GameSummary, SavedGames } from '../../protocol/games.ts';
import { summarize } from '../decks.ts';
import { describeError } from '../errors.ts';
import { NamedFiles } from '../named-files.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';
import { MAX_SAVE_BYTES, encodeLines, textOf, type Header } from './format.ts';
import { Journal } from './journal.ts';
import { entriesOf, readSave, starterOf, type Save } from './read.ts';

export const SAVE_EXTENSION = '.holotable';

type Listing = GameSummary | SavedGames['unreadable'][number];

/** The saved games, one to a file. */
export class SaveFolder {
  readonly #files: NamedFiles;
  readonly #listings = new Map<string, { stamp: string; listing: Listing }>();

  constructor(folder: string) {
    this.#files = new NamedFiles(folder, SAVE_EXTENSION);
  }

  newId(): string {
    return `${new Date().toISOString().slice(0, 10)}-${randomBytes(5).toString('hex')}`;
  }

  /** The file appears with the first entry. */
  create(gameId: string, header: Header): Journal {
    return new Journal(join(this.#files.folder, gameId + SAVE_EXTENSION), encodeLines([header]), false);
  }

  open(gameId: string): { save: Save; journal: Journal } {
    const text = this.text(gameId);
    const save = readSave(text);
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
    writeTextFile(this.#files.pathOf(gameId), text);
  }

  hasCopy(hostsGameId: string): boolean {
    return existsSync(this.#pathOfCopy(hostsGameId));
  }

  /** Keeps a finished game that another machine hosted, unless it is here already. */
  keepCopy(hostsGameId: string, text: string, seat: number, libraryId?: string): void {
    if (this.hasCopy(hostsGameId)) return;
    const save = readSave(text);
    if (!save.status.outcome) throw new Error('The host sent a game that is not over.');
    const players = save.header.players.map((player, each) => ({
      ...player,
      deck: { ...player.deck, libraryId: each === seat ? libraryId : undefined },
    }));
    writeTextFile(
      this.#pathOfCopy(hostsGameId),
      textOf(encodeLines([{ ...save.header, players, lan: true, seat }, ...entriesOf(save)])),
    );
  }

  async list(): Promise<SavedGames> {
    const saved: SavedGames = { games: [], unreadable: [] };
    for (const file of this.#files.names()) {
      const listing = this.#listingOf(file);
      if ('gameId' in listing) saved.games.push(listing);
      else saved.unreadable.push(listing);
      // Tables in play go on between files.
      await setImmediate();
    }
    return saved;
  }

  fileNameOf(gameId: string): string {
    return this.#files.nameOf(gameId);
  }

  #pathOfCopy(hostsGameId: string): string {
    return join(this.#files.folder, `joined-${hostsGameId.slice(0, 50)}${SAVE_EXTENSION}`);
  }

  #listingOf(file: string): Listing {
    try {
      const path = join(this.#files.folder, file);
      const { size, ctimeMs } = statSync(path);
      const stamp = `${size} ${ctimeMs}`;
      const known = this.#listings.get(file);
      if (known?.stamp === stamp) return known.listing;
      const save = readSave(readTextFile(path, MAX_SAVE_BYTES));
      const listing = summaryOf(this.#files.idOf(file), save.header, save.status, () => save);
      this.#listings.set(file, { stamp, listing });
      return listing;
    } catch (error) {
      return { file, problem: describeError(error) };
    }
  }
}

export function summaryOf(gameId: string, header: Header, status: GameStatus, save: () => Save): GameSummary {
  const { edition, twinSuns, lan, seat, openLists, tournament } = header;
  const players = header.players.map(({ name, bot, deck }) => ({
    name,
    kind: bot === null ? ('person' as const) : ('bot' as const),
    deck: summarize(deck),
  }));
  const isOnRecord = status.outcome !== null && players.some(({ deck }) => deck.libraryId !== undefined);
  const starter = isOnRecord ? { starter: header.first ?? starterOf(save()) } : {};
  return { ...status, gameId, players, edition, twinSuns, lan, seat, openLists, tournament, ...starter };
}
