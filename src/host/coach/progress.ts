import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { puzzleResultSchema, type PuzzleResult } from '../../protocol/coach.ts';
import { describeError } from '../errors.ts';
import { readTextFile, setAside, writeTextFile } from '../text-file.ts';
import { parseVersioned } from '../versioned-json.ts';

const KIND = { format: 'holotable-puzzles', version: 1, notOurs: 'It is not a record of puzzles.' };
const MAX_BYTES = 1024 * 1024;

const fileSchema = z.object({ results: z.record(z.string(), puzzleResultSchema) });

const rankOf = (result: PuzzleResult | null): number =>
  result ? puzzleResultSchema.options.indexOf(result) : -1;

/** The best result so far at each puzzle, by id. Results of puzzles that this version does not have are kept. */
export class Progress {
  /** What is wrong with the file, for the player. */
  problem: string | null = null;
  readonly #file: string;
  #results = new Map<string, PuzzleResult>();
  #isUnreadable = false;

  constructor(dataFolder: string) {
    this.#file = join(dataFolder, 'puzzles.json');
    if (!existsSync(this.#file)) return;
    try {
      const { results } = parseVersioned(readTextFile(this.#file, MAX_BYTES), fileSchema, KIND);
      this.#results = new Map(Object.entries(results));
    } catch (error) {
      this.#isUnreadable = true;
      const plan = 'Your next result starts a new file, and this one is kept beside it.';
      this.problem = `${this.#file} cannot be read. ${describeError(error)} ${plan}`;
    }
  }

  resultOf(id: string): PuzzleResult | null {
    return this.#results.get(id) ?? null;
  }

  /** A result holds for this run even if it cannot be stored. */
  record(id: string, result: PuzzleResult): void {
    if (rankOf(result) <= rankOf(this.resultOf(id))) return;
    this.#results.set(id, result);
    try {
      const kept = this.#isUnreadable ? setAside(this.#file, 'unreadable') : null;
      this.problem = kept && `The progress that could not be read is kept as ${kept}.`;
      this.#isUnreadable = false;
      const file = { format: KIND.format, version: KIND.version, results: Object.fromEntries(this.#results) };
      writeTextFile(this.#file, `${JSON.stringify(file, null, 2)}\n`, { maxBytes: MAX_BYTES });
    } catch (error) {
      this.problem = `Your progress could not be saved. ${describeError(error)}`;
    }
  }
}
