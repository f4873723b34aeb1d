import type { LibraryDeck } from '../../../protocol/decks.ts';
import { problemOf } from '../../session/session.ts';

export type Work = Pick<LibraryDeck, 'deck' | 'format'>;
export type SaveState =
  { readonly is: 'new' | 'saving' | 'saved' } | { readonly is: 'failed'; readonly why: string };

export type Save<Item = Work> = (work: Item & { id?: string }) => Promise<{ id: string }>;

export const SAVE_WORDS = { new: '', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' } as const;

/** Keeps the host's copy of one deck or army up with its edits: one save at a time, and always the latest. */
export class Autosave<Item extends object = Work> {
  /** Undefined until a new deck has been saved once. */
  id: string | undefined;
  readonly #save: Save<Item>;
  readonly #onState: (state: SaveState) => void;
  #unsaved: Item | null = null;
  #running: Promise<boolean> | null = null;

  constructor(id: string | undefined, save: Save<Item>, onState: (state: SaveState) => void) {
    this.id = id;
    this.#save = save;
    this.#onState = onState;
  }

  put(work: Item): void {
    this.#unsaved = work;
    void this.flush();
  }

  /** Tries again what failed. Resolves to whether every edit is stored. */
  async flush(): Promise<boolean> {
    if (this.#unsaved) this.#running ??= this.#run().finally(() => (this.#running = null));
    const stored = await (this.#running ?? true);
    return stored && this.#unsaved ? this.flush() : stored;
  }

  async #run(): Promise<boolean> {
    const work = this.#unsaved!;
    this.#onState({ is: 'saving' });
    try {
      this.id = (await this.#save({ ...work, ...(this.id && { id: this.id }) })).id;
    } catch (error) {
      this.#onState({ is: 'failed', why: problemOf(error).text });
      return false;
    }
    if (this.#unsaved === work) {
      this.#unsaved = null;
      this.#onState({ is: 'saved' });
    }
    return true;
  }
}
