import { allCards, cardInfo } from '../catalogue.ts';
import type { CardId, CardInfo, Edition, Rarity } from '../contract/basics.ts';
import { SETS_OF_2_0 } from '../decks/formats.ts';
import type { BoosterSet } from './contract.ts';

/** Numbers above a set's size are other treatments of its cards. */
const SIZES: Readonly<Record<BoosterSet, number>> = {
  SOR: 252,
  SHD: 262,
  TWI: 257,
  JTL: 262,
  LOF: 264,
  SEC: 264,
  LAW: 264,
  ASH: 264,
};

/** The numbers of reprints whose rarity is not that of their first printing. */
const REPRINTED_AS: Partial<Record<BoosterSet, Partial<Record<Rarity, readonly number[]>>>> = {
  SHD: { special: [30, 63, 70, 81, 83, 85, 223, 236, 238, 262] },
  TWI: { special: [107, 123, 124, 174, 226] },
  JTL: { common: [128] },
};

const PLAIN_BASE_HP = 30;

export interface Printing {
  readonly card: CardInfo;
  readonly number: number;
  readonly rarity: Rarity;
}

const printings = new Map<BoosterSet, readonly Printing[]>();

function printingOf(card: CardInfo, set: BoosterSet): Printing | null {
  const number = card.codes
    .filter((code) => code.startsWith(`${set}_`))
    .map((code) => Number(code.slice(set.length + 1)))
    .find((each) => each <= SIZES[set]);
  if (number === undefined || card.token || card.rarity === null) return null;
  const changed = Object.entries(REPRINTED_AS[set] ?? {}).find(([, numbers]) => numbers.includes(number));
  return { card, number, rarity: (changed?.[0] as Rarity | undefined) ?? card.rarity };
}

/** Every card of the set, reprints included, by number. */
export function printingsIn(set: BoosterSet): readonly Printing[] {
  if (!printings.has(set)) {
    const found = allCards().flatMap((card) => printingOf(card, set) ?? []);
    printings.set(
      set,
      found.sort((a, b) => a.number - b.number),
    );
  }
  return printings.get(set)!;
}

/** Null if the set does not print the card. */
export function rarityIn(set: BoosterSet, card: CardId): Rarity | null {
  return printingOf(cardInfo(card), set)?.rarity ?? null;
}

const commonBases = (set: BoosterSet): CardInfo[] =>
  printingsIn(set).flatMap(({ card, rarity }) => (card.type === 'base' && rarity === 'common' ? [card] : []));

/**
 * The bases that anyone may use without having opened them: the set's commons (v8 10.2.2c), or under the 2.0 rules
 * any common with 30 HP and no ability.
 */
export function freeBases(set: BoosterSet, edition: Edition = 'current'): CardId[] {
  if (edition === 'current') return commonBases(set).map(({ id }) => id);
  return [...new Set([set, ...(SETS_OF_2_0 as readonly BoosterSet[])])]
    .flatMap(commonBases)
    .filter(({ hp, lines }) => hp === PLAIN_BASE_HP && lines.length === 0)
    .map(({ id }) => id);
}
