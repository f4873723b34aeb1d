import type { Pool } from '../dice/dice.ts';
import { SILHOUETTES } from '../geometry/sizes.ts';
import type { CountedName, FlagName, Keyword } from './keywords.ts';
import type { CommandCard, UnitCard, UpgradeCard, UpgradeSide, Weapon } from './types.ts';

// The words that cards are declared in. Whatever a declaration leaves out, the card does not have.

export function kw(name: FlagName): Keyword;
export function kw(name: CountedName, x: number): Keyword;
export function kw(name: FlagName | CountedName, x?: number): Keyword {
  return x === undefined ? { name: name as FlagName } : { name: name as CountedName, x };
}

export const FIXED_FRONT: Keyword = { name: 'fixed', arcs: ['front'] };

type Range = readonly [number, number];

function weapon(
  name: string,
  melee: boolean,
  range: Range | null,
  dice: Partial<Pool>,
  keywords: Keyword[],
): Weapon {
  return { name, melee, range, dice: { red: 0, black: 0, white: 0, ...dice }, keywords };
}

export const melee = (name: string, dice: Partial<Pool>, ...keywords: Keyword[]): Weapon =>
  weapon(name, true, null, dice, keywords);

export const ranged = (name: string, range: Range, dice: Partial<Pool>, ...keywords: Keyword[]): Weapon =>
  weapon(name, false, range, dice, keywords);

export const meleeOrRanged = (
  name: string,
  range: Range,
  dice: Partial<Pool>,
  ...keywords: Keyword[]
): Weapon => weapon(name, true, range, dice, keywords);

export const overrun = (name: string, dice: Partial<Pool>, x: number): Weapon =>
  weapon(name, false, null, dice, [kw('overrun', x)]);

type Declared<Card, Needed extends keyof Card> = Pick<Card, Needed> & Partial<Omit<Card, 'id' | 'name'>>;

export function unit(
  id: string,
  name: string,
  facts: Declared<
    UnitCard,
    'faction' | 'rank' | 'points' | 'wounds' | 'speed' | 'defense' | 'keywords' | 'weapons' | 'slots'
  >,
): UnitCard {
  return {
    id,
    name,
    subtitle: null,
    aliases: [],
    affiliation: null,
    hiredBy: [],
    type: 'trooper',
    unique: false,
    minis: 1,
    base: 'small',
    height: facts.base ? SILHOUETTES.large : SILHOUETTES.small,
    courage: null,
    resilience: null,
    attackSurge: null,
    defenseSurge: false,
    ...facts,
  };
}

export const side = (facts: Partial<UpgradeSide>): UpgradeSide => ({
  keywords: [],
  weapons: [],
  effects: [],
  text: '',
  ...facts,
});

export function upgrade(
  id: string,
  name: string,
  facts: Declared<UpgradeCard, 'slot' | 'points'>,
): UpgradeCard {
  return {
    id,
    name,
    aliases: [],
    limit: null,
    onlyFor: null,
    slotlessFor: [],
    addsSlots: [],
    needsSlot: null,
    addsMinis: 0,
    wounds: null,
    courageBonus: 0,
    cohesion: null,
    use: null,
    sides: null,
    ...side({}),
    ...facts,
  };
}

export function command(
  id: string,
  name: string,
  {
    orders,
    ...facts
  }: Declared<Omit<CommandCard, 'orders'>, 'pips'> & { readonly orders: Partial<CommandCard['orders']> },
): CommandCard {
  return {
    id,
    name,
    handPips: facts.pips,
    faction: null,
    owner: null,
    orders: { named: [], groups: [], ...orders },
    keywords: [],
    effects: [],
    text: '',
    ...facts,
  };
}
