import { below, pickFrom, shuffle, type Rng } from '../../random.ts';
import type { CardId, Rarity } from '../contract/basics.ts';
import type { Booster, BoosterSet } from './contract.ts';
import { printingsIn } from './sets.ts';

const COMMONS = 9;
const UNCOMMONS = 3;
const RARE_LEADER_ONE_IN = 6;
/** Players' counts run from 1 pack in 12 to 1 in 7. */
const HYPERSPACE_ONE_IN = 10;

interface Odds {
  readonly legendaryOneIn: number;
  /** Of the foil slot, in parts of about a thousand. */
  readonly foil: Readonly<Record<Rarity, number>>;
}

const SINCE_SOR: Odds = {
  legendaryOneIn: 8,
  foil: { common: 780, uncommon: 170, rare: 50, legendary: 3, special: 0 },
};
const SINCE_JTL: Odds = {
  legendaryOneIn: 5,
  foil: { common: 750, uncommon: 170, rare: 40, legendary: 3, special: 40 },
};
const SINCE_LAW: Odds = {
  legendaryOneIn: 5,
  foil: { common: 650, uncommon: 200, rare: 80, legendary: 30, special: 40 },
};

const ODDS: Readonly<Record<BoosterSet, Odds>> = {
  SOR: SINCE_SOR,
  SHD: SINCE_SOR,
  TWI: SINCE_SOR,
  JTL: SINCE_JTL,
  LOF: SINCE_JTL,
  SEC: SINCE_JTL,
  LAW: SINCE_LAW,
  ASH: SINCE_LAW,
};

type Sheet = `${Rarity} ${'leader' | 'base' | 'card'}`;

const sheetsBySet = new Map<BoosterSet, ReadonlyMap<Sheet, readonly CardId[]>>();

function sheetOf(set: BoosterSet, name: Sheet): readonly CardId[] {
  if (!sheetsBySet.has(set)) {
    const sheets = new Map<Sheet, CardId[]>();
    for (const { card, rarity } of printingsIn(set)) {
      // Rare bases are printed among the rares.
      const isApart = card.type === 'leader' || (card.type === 'base' && rarity !== 'rare');
      const sheet: Sheet = `${rarity} ${isApart ? (card.type as 'leader' | 'base') : 'card'}`;
      sheets.set(sheet, [...(sheets.get(sheet) ?? []), card.id]);
    }
    sheetsBySet.set(set, sheets);
  }
  return sheetsBySet.get(set)!.get(name) ?? [];
}

function foilRarity({ foil }: Odds, rng: Rng): Rarity {
  const parts = Object.entries(foil) as [Rarity, number][];
  let roll = below(
    rng,
    parts.reduce((sum, [, part]) => sum + part, 0),
  );
  return parts.find(([, part]) => (roll -= part) < 0)![0];
}

/** No common or uncommon comes twice in a pack, except as its foil. */
function openPack(set: BoosterSet, rng: Rng): Booster {
  const oneIn = (packs: number): boolean => below(rng, packs) === 0;
  const one = (sheet: Sheet): CardId => pickFrom(rng, sheetOf(set, sheet));
  const several = (count: number, sheet: Sheet): CardId[] =>
    shuffle(rng, [...sheetOf(set, sheet)]).slice(0, count);
  const rare = (): CardId => one(oneIn(ODDS[set].legendaryOneIn) ? 'legendary card' : 'rare card');
  const hyperspace = oneIn(HYPERSPACE_ONE_IN);
  return {
    leader: one(oneIn(RARE_LEADER_ONE_IN) ? 'rare leader' : 'common leader'),
    base: one('common base'),
    cards: [
      ...several(COMMONS, 'common card'),
      ...several(hyperspace ? UNCOMMONS - 1 : UNCOMMONS, 'uncommon card'),
      ...(hyperspace ? [rare()] : []),
      rare(),
      one(`${foilRarity(ODDS[set], rng)} card`),
    ],
    hyperspace,
  };
}

export function openPacks(set: BoosterSet, count: number, rng: Rng): Booster[] {
  return Array.from({ length: count }, () => openPack(set, rng));
}
