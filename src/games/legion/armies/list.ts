import type { Army, BattleDeck, Faction } from '../content/types.ts';

/** Far beyond any real list. A list that exceeds one is refused before any more work is done. */
export const LIST_LIMITS = {
  bytes: 100_000,
  lineLength: 2000,
  units: 60,
  namesInAList: 40,
  name: 100,
} as const;

/** Of the files in the library of armies. */
export const ARMY_FORMAT = 'holotable-army';
export const ARMY_VERSION = 1;

export const STANDING_ORDERS = 'standing-orders';
/** Of 1, 2 and 3 pips, in a command hand. */
export const CARDS_OF_EACH_PIP = 2;
export const BATTLE_CARDS_OF_A_KIND = 3;
export const NO_DECK: BattleDeck = { objectives: [], secondaries: [], advantages: [] };

export const armyName = ({ name }: Army): string => name ?? 'Unnamed army';

/** An army list as written, before any name is looked up. */
export interface WrittenList {
  readonly format: string;
  readonly name: string | null;
  readonly faction: Faction | null;
  /** The size of game, and the builder's own sum, where the list gives them. */
  readonly limit: number | null;
  readonly total: number | null;
  readonly battleForce: string | null;
  readonly units: readonly { readonly name: string; readonly upgrades: readonly string[] }[];
  readonly commandCards: readonly string[];
  readonly battleDeck: BattleDeck;
}

/** Names match whatever their case, accents, spacing and punctuation. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export function requireAtMost(count: number, limit: number, things: string): void {
  if (count > limit)
    throw new Error(`It has more than the limit of ${limit.toLocaleString('en')} ${things}.`);
}
