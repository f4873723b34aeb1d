import { keywordLabel, keywordText, unitCard, upgradeCard } from '../content/index.ts';
import { keywordValue, type ActionCost } from '../content/keywords.ts';
import type { Keyword, KeywordName, UnitCard, UnitType, UpgradeCard, Weapon } from '../content/types.ts';
import type { Breed, Effect, Moment, Op, Trait } from '../contract/effects.ts';
import { HALF_RANGE } from '../geometry/sizes.ts';
import type { Source, Triggered } from './frames.ts';
import { keywordAction, keywordTriggers, type ActionKeyword } from './keyword-effects.ts';
import { OWN, type Kit, type Unit } from './state.ts';

export type Origin = Omit<Source, 'seat' | 'self'>;

export interface Listener {
  readonly origin: Origin;
  readonly effect: Triggered;
  readonly key: string;
}

export interface CardAction {
  readonly id: string;
  readonly origin: Origin;
  readonly cost: ActionCost;
  readonly ops: readonly Op[];
  /** How often in a game, if there is a limit. */
  readonly capacity: number | null;
}

export interface Carried {
  readonly weapon: Weapon;
  readonly slot: number;
  /** Every miniature, those that its card added, or any one of them. */
  readonly bearer: 'all' | 'added' | 'one';
}

/** What a kit comes to. */
export interface Profile {
  readonly card: UnitCard;
  readonly upgrades: readonly UpgradeCard[];
  readonly breeds: readonly Breed[];
  readonly keywords: readonly Keyword[];
  /** The value of each keyword and trait. */
  readonly values: ReadonlyMap<KeywordName | Trait, number>;
  /** The upgrade that gives each trait. */
  readonly traitSlots: ReadonlyMap<Trait, number>;
  readonly listeners: ReadonlyMap<Moment, readonly Listener[]>;
  readonly actions: readonly CardAction[];
  readonly weapons: readonly Carried[];
  readonly courage: number | null;
  /** In inches. */
  readonly cohesion: number;
  readonly startingMinis: number;
  readonly points: number;
}

const BREEDS: Readonly<Record<UnitType, readonly Breed[]>> = {
  trooper: ['trooper', 'livingTrooper'],
  wookieeTrooper: ['trooper', 'livingTrooper'],
  creatureTrooper: ['trooper', 'livingTrooper'],
  cloneTrooper: ['trooper', 'livingTrooper', 'clone'],
  emplacementTrooper: ['trooper', 'livingTrooper', 'emplacement'],
  droidTrooper: ['trooper', 'droid'],
  heavyDroidTrooper: ['trooper', 'droid'],
  groundVehicle: ['vehicle', 'groundVehicle'],
  repulsorVehicle: ['vehicle'],
};

/** These belong to an upgrade or its miniature, and not to the unit. */
const CARD_KEYWORDS: readonly KeywordName[] = ['cycle', 'leader', 'noncombatant', 'reconfigure'];

export const bit = (slot: number): number => 1 << slot;
export const marks = (card: UpgradeCard | undefined, name: KeywordName): boolean =>
  card !== undefined && keywordValue(card.keywords, name) > 0;

export function listenersOf(origin: Origin, effects: readonly Effect[]): Listener[] {
  return effects.flatMap((effect, index) =>
    'on' in effect ? [{ origin, effect, key: `${origin.card ?? origin.name}#${index}` }] : [],
  );
}

export function actionsOf(origin: Origin, effects: readonly Effect[]): CardAction[] {
  return effects.flatMap((effect) =>
    'action' in effect
      ? [{ id: origin.card!, origin, cost: effect.action, ops: effect.do, capacity: null }]
      : [],
  );
}

const keywordOrigin = (keyword: Keyword, slot: number = OWN): Origin => ({
  name: keywordLabel(keyword),
  text: keywordText(keyword),
  card: null,
  slot,
});

/** One instance, with the numbers of all of them added up. */
function summed<Kind extends Keyword>(keyword: Kind, keywords: readonly Keyword[]): Kind {
  return 'x' in keyword ? { ...keyword, x: keywordValue(keywords, keyword.name) } : keyword;
}

function actionFor(keyword: ActionKeyword, slot: number): CardAction {
  return {
    id: slot === OWN ? keyword.name : `${keyword.name}:${slot}`,
    origin: keywordOrigin(keyword, slot),
    cost: keyword.action,
    ops: [keywordAction(keyword)],
    capacity: 'capacity' in keyword ? keyword.capacity : null,
  };
}

/** Half of the dice, rounded up, the best first. */
function thrown({ name, dice, keywords }: Weapon): Weapon {
  const half = Math.ceil((dice.red + dice.black + dice.white) / 2);
  const red = Math.min(dice.red, half);
  const black = Math.min(dice.black, half - red);
  return {
    name: `${name}, thrown`,
    melee: false,
    range: [1, 2],
    dice: { red, black, white: half - red - black },
    keywords,
  };
}

function compile(kit: Kit): Profile {
  const card = unitCard(kit.card);
  const upgrades = kit.upgrades.map(upgradeCard);
  const keywords = [...card.keywords, ...kit.grants.flatMap((grant) => grant.keywords)];
  const traitSlots = new Map(
    kit.grants.flatMap(({ traits }) => traits.map((trait) => [trait, OWN as number])),
  );
  const weapons: Carried[] = card.weapons.map((weapon) => ({ weapon, slot: OWN, bearer: 'all' }));
  const heard: Listener[] = [];
  const actions: CardAction[] = [];
  let courage = card.courage;
  let cohesion: number = HALF_RANGE;

  upgrades.forEach((upgrade, slot) => {
    if (kit.lost & bit(slot) && upgrade.cohesion === null) return;
    const faces = upgrade.sides ? [upgrade, upgrade.sides[kit.flipped & bit(slot) ? 1 : 0]] : [upgrade];
    const origin = { name: upgrade.name, text: upgrade.text, card: upgrade.id, slot };
    const effects = faces.flatMap((face) => face.effects);
    const bearer = upgrade.addsMinis > 0 ? 'added' : upgrade.slot === 'grenades' ? 'one' : 'all';
    for (const keyword of faces.flatMap((face) => face.keywords)) {
      if (!CARD_KEYWORDS.includes(keyword.name)) keywords.push(keyword);
      if ('capacity' in keyword) actions.push(actionFor(keyword, slot));
    }
    for (const weapon of faces.flatMap((face) => face.weapons)) weapons.push({ weapon, slot, bearer });
    for (const effect of effects) if ('trait' in effect) traitSlots.set(effect.trait, slot);
    heard.push(...listenersOf(origin, effects));
    actions.push(...actionsOf(origin, effects));
    if (courage !== null) courage += upgrade.courageBonus;
    cohesion = upgrade.cohesion ?? cohesion;
  });

  if (traitSlots.has('throwsWeapon')) {
    const blades = weapons.filter(({ weapon }) => weapon.melee);
    weapons.push(...blades.map((blade) => ({ ...blade, weapon: thrown(blade.weapon) })));
  }

  const values = new Map<KeywordName | Trait, number>([...traitSlots.keys()].map((trait) => [trait, 1]));
  for (const keyword of keywords) {
    if (values.has(keyword.name)) continue;
    const whole = summed(keyword, keywords);
    values.set(keyword.name, keywordValue(keywords, keyword.name));
    const triggers = keywordTriggers(keyword.name, keywords, traitSlots.has('longCoordinate'));
    if (triggers.length > 0) heard.push(...listenersOf(keywordOrigin(whole), triggers));
    if ('action' in whole && !('capacity' in whole)) actions.push(actionFor(whole, OWN));
  }

  const listeners = new Map<Moment, Listener[]>();
  for (const listener of heard)
    listeners.set(listener.effect.on, [...(listeners.get(listener.effect.on) ?? []), listener]);

  return {
    card,
    upgrades,
    breeds: BREEDS[card.type],
    keywords,
    values,
    traitSlots,
    listeners,
    actions,
    weapons,
    courage,
    cohesion,
    startingMinis: upgrades.reduce((sum, { addsMinis }) => sum + addsMinis, card.minis),
    points: upgrades.reduce((sum, { points }) => sum + points, card.points),
  };
}

const profiles = new WeakMap<Kit, Profile>();

export function profileOfKit(kit: Kit): Profile {
  let profile = profiles.get(kit);
  if (!profile) profiles.set(kit, (profile = compile(kit)));
  return profile;
}

export const profileOf = (unit: Unit): Profile => profileOfKit(unit.kit);
export const cardOf = (unit: Unit): UnitCard => profileOf(unit).card;

/** A keyword's X; 1 for a keyword without one, or a trait; 0 if the unit lacks it. */
export const valueOf = (unit: Unit, name: KeywordName | Trait): number =>
  profileOf(unit).values.get(name) ?? 0;
export const has = (unit: Unit, name: KeywordName | Trait): boolean => profileOf(unit).values.has(name);
export const is = (unit: Unit, breed: Breed): boolean => profileOf(unit).breeds.includes(breed);
