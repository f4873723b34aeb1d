import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  writeFileSync,
} from 'node:fs';
import { describeToGuests, errorCode } from '../errors.ts';
import type { GameName } from '../game-types.ts';
import { writeTextFile } from '../text-file.ts';
import { encodeLine, textOf, type Entry } from './format.ts';

/** One save, being written. Lines that the disk refuses wait in memory, and go out with the next. */
export class Journal {
  /** Why the file is behind the game, if it is. */
  trouble: string | null = null;
  readonly #path: string | null;
  readonly #lines: string[];
  #storedLines = 0;
  #storedBytes = 0;

  /**
   * `isStored` says that the file holds exactly these lines. Otherwise the next write replaces it.
   * With no path, the lines are only kept in memory.
   */
  constructor(path: string | null, lines: readonly string[], isStored: boolean) {
    this.#path = path;
    this.#lines = [...lines];
    if (isStored) this.#markStored(this.text);
  }

  get text(): string {
    return textOf(this.#lines);
  }

  /** Returns once the entry is on the disk, or `trouble` is set. */
  append(entry: Entry<GameName>): void {
    this.#lines.push(encodeLine(entry, this.#lines.at(-1)));
    this.flush();
  }

  flush(): void {
    const path = this.#path;
    if (path === null) return;
    try {
      const fresh = textOf(this.#lines.slice(this.#storedLines));
      if (this.#storedLines > 0 && this.#extend(path, fresh)) this.#markStored(fresh);
      else this.#replace(path);
      this.trouble = null;
    } catch (error) {
      this.trouble = describeToGuests(error);
    }
  }

  /** False if the file is no longer as it was left. */
  #extend(path: string, text: string): boolean {
    let file: number;
    try {
      file = openSync(path, constants.O_RDWR | constants.O_APPEND);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return false;
      throw error;
    }
    try {
      if (fstatSync(file).size !== this.#storedBytes) return false;
      writeFileSync(file, text);
      fdatasyncSync(file);
      return true;
    } catch (error) {
      this.#dropPartialWrite(file);
      throw error;
    } finally {
      closeSync(file);
    }
  }

  #dropPartialWrite(file: number): void {
    try {
      ftruncateSync(file, this.#storedBytes);
    } catch {
      // The next write finds the size wrong, and replaces the file.
    }
  }

  #replace(path: string): void {
    const { text } = this;
    writeTextFile(path, text);
    this.#storedBytes = 0;
    this.#markStored(text);
  }

  #markStored(added: string): void {
    this.#storedLines = this.#lines.length;
    this.#storedBytes += Buffer.byteLength(added);
  }
}
