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
import { MAX_SAVE_BYTES, encodeLine, textOf, type Entry } from './format.ts';

/** One save, being written. Lines that the disk refuses wait in memory, and go out with the next. */
export class Journal {
  /** Why the file is behind the game, if it is. */
  trouble: string | null = null;
  readonly #path: string | null;
  readonly #lines: string[];
  #bytes: number;
  #storedLines = 0;
  #storedBytes = 0;

  /**
   * `isStored` says that the file holds exactly these lines. Otherwise the next write replaces it.
   * With no path, the lines are only kept in memory.
   */
  constructor(path: string | null, lines: readonly string[], isStored: boolean) {
    this.#path = path;
    this.#lines = [...lines];
    this.#bytes = Buffer.byteLength(this.text);
    if (isStored) this.#markStored();
  }

  /** The lines are more than could be read back, so the file stays as it is for good. */
  get isFull(): boolean {
    return this.#bytes > MAX_SAVE_BYTES;
  }

  get text(): string {
    return textOf(this.#lines);
  }

  /** Returns once the entry is on the disk, or `trouble` is set. */
  append(entry: Entry<GameName>): void {
    const line = encodeLine(entry, this.#lines.at(-1));
    this.#lines.push(line);
    this.#bytes += Buffer.byteLength(line) + 1;
    this.flush();
  }

  flush(): void {
    const path = this.#path;
    if (path === null) return;
    if (this.isFull) {
      this.trouble = `Its save has reached the limit of ${MAX_SAVE_BYTES / 1024 / 1024} MB.`;
      return;
    }
    try {
      const fresh = textOf(this.#lines.slice(this.#storedLines));
      const isExtended = this.#storedLines > 0 && this.#extend(path, fresh);
      if (!isExtended) writeTextFile(path, this.text, { maxBytes: MAX_SAVE_BYTES });
      this.#markStored();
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

  #markStored(): void {
    this.#storedLines = this.#lines.length;
    this.#storedBytes = this.#bytes;
  }
}
