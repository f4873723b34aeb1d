import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { cardByCode } from '../games/unlimited/decks/codes.ts';
import { describeError } from './errors.ts';

export const IMAGE_PATH = 'card-images';
const IMAGE_FILE = /\.(png|jpe?g|webp|avif|gif)$/i;

/** The player's own card images. Their addresses cannot be guessed, and only the owner is told them. */
export class CardImages {
  /** Relative to the page, by card id. */
  addresses: Record<string, string> = {};
  problem: string | null = null;
  readonly #files = new Map<string, string>();

  scan(folder: string | null): void {
    this.addresses = {};
    this.problem = null;
    this.#files.clear();
    if (!folder) return;
    try {
      for (const name of readdirSync(folder).sort()) this.#add(folder, name);
      if (this.#files.size === 0)
        this.problem = `${folder} holds no image named like SOR_005.png or wampa.jpg.`;
    } catch (error) {
      this.problem = `The image folder ${folder} cannot be read. ${describeError(error)}`;
    }
  }

  fileOf(key: string): string | undefined {
    return this.#files.get(key);
  }

  #add(folder: string, name: string): void {
    const card = IMAGE_FILE.test(name) ? cardByCode(parse(name).name) : undefined;
    if (!card || card.id in this.addresses) return;
    const key = randomBytes(16).toString('hex') + extname(name).toLowerCase();
    this.#files.set(key, join(folder, name));
    this.addresses[card.id] = `${IMAGE_PATH}/${key}`;
  }
}
