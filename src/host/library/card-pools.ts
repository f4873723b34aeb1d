import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import shipped from '../../../resources/formats.json' with { type: 'json' };
import { cardPoolsSchema, type CardPools } from '../../games/unlimited/decks/formats.ts';
import { cardsMeant } from '../../games/unlimited/decks/names.ts';
import { fullName } from '../../games/unlimited/decks/codes.ts';
import { nearestCards } from '../../games/unlimited/decks/nearest.ts';
import { dateInWords } from '../../games/unlimited/decks/sentences.ts';
import { MAX_POOLS_TEXT, type PoolsInUse } from '../../protocol/decks.ts';
import { describeError } from '../errors.ts';
import { refusing } from '../refusing.ts';
import { readTextFile, writeTextFile } from '../text-file.ts';
import { parseJson } from '../versioned-json.ts';

/** The file is indented, which the text that it was given as need not be. */
const MAX_BYTES = 4 * MAX_POOLS_TEXT;
const SHIPPED: PoolsInUse = { pools: cardPoolsSchema.parse(shipped), replaced: false, problem: null };

/** Throws an error whose message is fit to show. */
function readPools(text: string): CardPools {
  const json = parseJson(text.trim());
  if (json === undefined) throw new Error('It is not valid JSON.');
  const parsed = cardPoolsSchema.safeParse(json);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    throw new Error(`${path.length > 0 ? `"${path.join('.')}"` : 'It'} is not valid: ${message}.`);
  }
  return parsed.data;
}

/** A suspension that names no one card would silently do nothing. It may be of a newer set, so it is no error. */
function doubtsAbout({ asOf: _, ...pools }: CardPools): string[] {
  const names = new Set(Object.values(pools).flatMap(({ suspended }) => suspended.map(({ card }) => card)));
  return [...names]
    .filter((name) => cardsMeant(name).length !== 1)
    .slice(0, 5)
    .map((name) => {
      if (cardsMeant(name).length > 1)
        return `"${name}" names several cards, and all of them count as suspended.`;
      const [nearest] = nearestCards(name, () => true, 1);
      return `"${name}" is suspended, but is no card that Holotable knows${nearest ? `; the nearest is "${fullName(nearest)}"` : ''}.`;
    });
}

/** Rotation and suspensions: the player's own `formats.json` if there is one, or else Holotable's. */
export class CardPoolFile {
  readonly #path: string;
  #read: { readonly stamp: string; readonly inUse: PoolsInUse } | null = null;

  constructor(dataFolder: string) {
    this.#path = join(dataFolder, 'formats.json');
  }

  get pools(): CardPools {
    return this.inUse.pools;
  }

  /** An edit of the file counts at once. */
  get inUse(): PoolsInUse {
    try {
      const stats = statSync(this.#path, { throwIfNoEntry: false });
      if (!stats) return SHIPPED;
      const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
      if (this.#read?.stamp !== stamp) this.#read = { stamp, inUse: this.#load() };
      return this.#read.inUse;
    } catch (error) {
      return {
        ...SHIPPED,
        problem: `${this.#path} cannot be read, so Holotable’s own is in use. ${describeError(error)}`,
      };
    }
  }

  /** With null, Holotable's own count again. */
  replace(text: string | null): PoolsInUse {
    refusing('settings', 'The rotation and suspensions were not replaced.', () => {
      if (text === null) rmSync(this.#path, { force: true });
      else
        writeTextFile(this.#path, `${JSON.stringify(readPools(text), null, 2)}\n`, { maxBytes: MAX_BYTES });
    });
    return this.inUse;
  }

  #load(): PoolsInUse {
    const pools = readPools(readTextFile(this.#path, MAX_BYTES));
    const { asOf } = SHIPPED.pools;
    const stale =
      pools.asOf < asOf
        ? [`Holotable’s own rotation and suspensions, of ${dateInWords(asOf)}, are newer than yours.`]
        : [];
    return { pools, replaced: true, problem: [...stale, ...doubtsAbout(pools)].join(' ') || null };
  }
}
