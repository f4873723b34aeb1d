import { randomBytes } from 'node:crypto';
import { readdirSync, type Dirent } from 'node:fs';
import { extname, join, parse } from 'node:path';
import type { CardInfo } from '../games/unlimited/contract/basics.ts';
import { cardByCode, plainCode } from '../games/unlimited/decks/codes.ts';
import { cardsMeant } from '../games/unlimited/decks/names.ts';
import { describeError } from './errors.ts';

export const IMAGE_PATH = 'card-images';
const IMAGE_FILE = /\.(png|jpe?g|webp|avif|gif)$/i;
const SIDE = /[\s_.-]+(?:(b|back|unit|deployed)|a|front)$/i;
const MAX_DEPTH = 2;
const MAX_ENTRIES = 30_000;

/** Image files in a folder and, a few levels down, in those within it. Links to folders are not followed. */
function imagesIn(root: string): string[] {
  const files: string[] = [];
  const folders = [{ folder: root, depth: 0 }];
  let seen = 0;
  for (const { folder, depth } of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (depth === 0) throw error;
    }
    for (const entry of entries
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (++seen > MAX_ENTRIES) return files;
      const path = join(folder, entry.name);
      if (entry.isDirectory() && depth < MAX_DEPTH) folders.push({ folder: path, depth: depth + 1 });
      else if ((entry.isFile() || entry.isSymbolicLink()) && IMAGE_FILE.test(entry.name)) files.push(path);
    }
  }
  return files;
}

function cardNamed(stem: string, folder: string): CardInfo | undefined {
  const coded = cardByCode(stem) ?? cardByCode(`${folder}_${stem}`);
  const meant = coded ? [coded] : cardsMeant(stem);
  return meant.length === 1 ? meant[0] : undefined;
}

/** `SOR_005.png`, `SOR/005-b.png`, `wampa.jpg`. Of several printings, the first is liked best. */
function faceIn(file: string): { key: string; isFirstPrinting: boolean } | null {
  const { name, dir } = parse(file);
  const folder = parse(dir).base;
  // A name such as "Watch Your Back" only looks as if it told the side.
  const side = cardByCode(name) ? null : SIDE.exec(name);
  const sided = side && cardNamed(name.slice(0, side.index), folder);
  const stem = sided ? name.slice(0, side.index) : name;
  const card = sided ?? cardNamed(name, folder);
  const isBack = !!sided && side[1] !== undefined;
  if (!card || (isBack && card.type !== 'leader')) return null;
  const code = plainCode(stem) ?? plainCode(`${folder}_${stem}`);
  return {
    key: isBack ? `${card.id}/back` : card.id,
    isFirstPrinting: code === plainCode(card.codes[0] ?? ''),
  };
}

/** The player's own card images. Their addresses cannot be guessed, and only the owner is told them. */
export class CardImages {
  /** Relative to the page, by card id; a leader's other side is under `ID/back`. */
  addresses: Record<string, string> = {};
  problem: string | null = null;
  readonly #files = new Map<string, string>();

  scan(folder: string | null): void {
    this.addresses = {};
    this.problem = null;
    this.#files.clear();
    if (!folder) return;
    try {
      const chosen = new Map<string, string>();
      for (const file of imagesIn(folder)) {
        const face = faceIn(file);
        if (face && (face.isFirstPrinting || !chosen.has(face.key))) chosen.set(face.key, file);
      }
      for (const [key, file] of chosen) this.#add(key, file);
      if (this.#files.size === 0)
        this.problem = `${folder} holds no image named like SOR_005.png or wampa.jpg.`;
    } catch (error) {
      this.problem = `The image folder ${folder} cannot be read. ${describeError(error)}`;
    }
  }

  fileOf(key: string): string | undefined {
    return this.#files.get(key);
  }

  #add(face: string, file: string): void {
    const key = randomBytes(16).toString('hex') + extname(file).toLowerCase();
    this.#files.set(key, file);
    this.addresses[face] = `${IMAGE_PATH}/${key}`;
  }
}
