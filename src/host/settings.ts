import { join } from 'node:path';
import Conf from 'conf';
import { z } from 'zod';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../protocol/settings.ts';
import { describeError } from './errors.ts';
import { plainText } from './plain-text.ts';
import { readTextFile, requireWithin, setAside } from './text-file.ts';

const FORMAT_VERSION = 1;
const MAX_BYTES = 1024 * 1024;

type Stored = Record<string, unknown>;

/** Makes an electron-store, or its base class. Both keep `config.json` in `cwd`. */
export type CreateStore = (options: { cwd: string; deserialize: () => Stored }) => { store: Stored };

const storedSchema = z.record(z.string(), z.unknown());

export class SettingsStore {
  current: Settings = DEFAULT_SETTINGS;
  /** What is wrong with the file, for the player. */
  problem: string | null = null;
  readonly #file: string;
  readonly #open: () => { store: Stored };
  #isDamaged = false;

  constructor(folder: string, createStore: CreateStore = (options) => new Conf(options)) {
    this.#file = join(folder, 'config.json');
    // The store would read only bare UTF-8, and Windows editors save more than that.
    const deserialize = (): Stored => storedSchema.parse(JSON.parse(readTextFile(this.#file, MAX_BYTES)));
    this.#open = () => createStore({ cwd: folder, deserialize });
    try {
      this.#adopt(this.#open().store);
    } catch {
      this.#isDamaged = true;
      this.problem = `${this.#file} cannot be read, so the default settings are in use.`;
    }
  }

  /** The player's name as a table shows it. The setting may be blank. */
  nameOr(fallback: string): string {
    return plainText(this.current.playerName) || fallback;
  }

  /** The change holds for this run even if it cannot be stored. Keys of later versions are kept. */
  change(changes: Partial<Settings>): void {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    this.current = { ...this.current, ...Object.fromEntries(given) };
    try {
      if (this.#isDamaged) setAside(this.#file, 'damaged');
      this.#isDamaged = false;
      const file = this.#open();
      const stored = { formatVersion: FORMAT_VERSION, ...file.store, ...this.current };
      // As the store lays it out.
      requireWithin(MAX_BYTES, JSON.stringify(stored, null, '\t'));
      file.store = stored;
      this.problem = null;
    } catch (error) {
      this.problem = `The settings could not be saved. ${describeError(error)}`;
    }
  }

  #adopt(stored: Stored): void {
    const refused: string[] = [];
    for (const [key, schema] of Object.entries(settingsSchema.shape)) {
      if (stored[key] === undefined) continue;
      const value = schema.safeParse(stored[key]);
      if (value.success) this.current = { ...this.current, [key]: value.data };
      else refused.push(key);
    }
    if (refused.length > 0) {
      this.problem = `In ${this.#file}, these are not valid and have their defaults: ${refused.join(', ')}.`;
    }
  }
}
