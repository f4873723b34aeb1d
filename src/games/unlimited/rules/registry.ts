import type { CardId, CardInfo, Zone } from '../contract/basics.ts';
import type { Ability, Restriction, Routine, Triggered } from './ability.ts';
import { KEYWORD, iconBits } from './bits.ts';
import { NONE, isUnit, type AbilityId, type Attributes, type Card, type DefId } from './state.ts';

/** A card as declared: its facts and its abilities. */
export interface Declaration {
  readonly info: CardInfo;
  readonly abilities: readonly Ability[];
  /** Those of a leader's unit side. */
  readonly deployed: readonly Ability[];
  /** Those of a unit or a leader while it is an upgrade. */
  readonly attached: readonly Ability[];
  readonly otherFace: Declaration | null;
}

/** A card as the rules use it. */
export interface Definition {
  readonly index: DefId;
  readonly info: CardInfo;
  readonly type: CardInfo['type'];
  readonly cost: number;
  readonly icons: number;
  readonly printed: Attributes;
  /** A leader's attributes while it is not deployed. */
  readonly undeployed: Attributes;
  /** Its attributes as an upgrade. */
  readonly attached: Attributes;
  readonly otherFace: DefId;
  readonly event: Routine | null;
  readonly restriction: Restriction | null;
}

const definitions: Definition[] = [];
const definitionsById = new Map<CardId, Definition>();
const abilities: Ability[] = [];
const abilitiesByKey = new Map<string, Ability>();

/** The triggered abilities that keywords stand for. Each checks for its keyword on the happening's card. */
export const keywordTriggers: Triggered[] = [];

export const definitionAt = (def: DefId): Definition => definitions[def] as Definition;
/** What the card counts as, which for a copy or a flipped leader is not the card itself. */
export const definitionOf = (card: Card): Definition =>
  definitions[card.face === NONE ? card.def : card.face] as Definition;
export const idOf = (card: Card): CardId => definitionAt(card.def).info.id;
export const isToken = (card: Card): boolean => definitionAt(card.def).info.token;
/** A copy is never unique. */
export const isUnique = (card: Card): boolean => definitionAt(card.def).info.unique;
/** A Pilot is an upgrade while attached, and a deployed leader is a unit or an upgrade. */
export const typeOf = (card: Card): CardInfo['type'] =>
  card.zone === 'upgrade' ? 'upgrade' : isUnit(card) ? 'unit' : definitionOf(card).type;
export const abilityAt = (id: AbilityId): Ability => abilities[id] as Ability;
export const allDefinitions = (): readonly Definition[] => definitions;
export const allAbilities = (): readonly Ability[] => abilities;

export function printedOf(def: DefId, zone: Zone): Attributes {
  const definition = definitionAt(def);
  return zone === 'upgrade'
    ? definition.attached
    : zone === 'leader'
      ? definition.undeployed
      : definition.printed;
}

export const printedOn = (card: Card): Attributes =>
  printedOf(card.face === NONE ? card.def : card.face, card.zone);

export const isDeckCard = ({ type, info }: Definition): boolean =>
  type !== 'leader' && type !== 'base' && !info.token;

/** The deck cards that cost no aspect penalty with these icons. */
export const deckCardsOnAspect = (icons: number): Definition[] =>
  definitions.filter((definition) => isDeckCard(definition) && !(definition.icons & ~icons));

export function definitionById(id: CardId): Definition {
  const definition = definitionsById.get(id);
  if (!definition) throw new Error(`There is no card "${id}" in the catalogue.`);
  return definition;
}

export function abilityByKey(key: string): Ability {
  const ability = abilitiesByKey.get(key);
  if (!ability) throw new Error(`There is no ability "${key}" in the catalogue.`);
  return ability;
}

/** An ability that several cards share keeps the key that it is given first. */
export function registerAbility(ability: Ability, key: string): void {
  if (ability.id >= 0) return;
  ability.id = abilities.length;
  ability.key ||= key;
  if (abilitiesByKey.has(ability.key)) throw new Error(`Two abilities have the key "${ability.key}".`);
  abilities.push(ability);
  abilitiesByKey.set(ability.key, ability);
  const parts = [...ability.uses, ...ability.program.flatMap((step) => step.uses ?? [])];
  parts.forEach((part, index) => registerAbility(part, `${ability.key}.${index}`));
}

export function registerKeywordTrigger(ability: Triggered): void {
  registerAbility(ability, ability.key);
  keywordTriggers.push(ability);
}

/** Adds an ability to attributes that are still being worked out. */
export function addAbility(attributes: Attributes, ability: Ability): void {
  attributes.keywords |= ability.keywords;
  if (ability.kind === 'keyword') {
    if (ability.keywords === KEYWORD.raid) attributes.raid += ability.value;
    if (ability.keywords === KEYWORD.restore) attributes.restore += ability.value;
    if (ability.keywords === KEYWORD.exploit) attributes.exploit += ability.value;
  } else {
    attributes.abilities = [...attributes.abilities, ability.id];
    attributes.hooks |= ability.hooks;
  }
}

function printedAttributes(info: CardInfo, printed: readonly Ability[], isAttached = false): Attributes {
  const attributes: Attributes = {
    power: (isAttached ? null : info.power) ?? info.upgradePower ?? 0,
    hp: (isAttached ? null : info.hp) ?? info.upgradeHp ?? 0,
    keywords: 0,
    raid: 0,
    restore: 0,
    exploit: 0,
    flags: 0,
    traits: info.traits,
    abilities: [],
    hooks: 0,
  };
  for (const ability of printed) addAbility(attributes, ability);
  return attributes;
}

export function registerCard({ info, abilities: front, deployed, attached, otherFace }: Declaration): void {
  if (otherFace) registerCard(otherFace);
  if (definitionsById.has(info.id)) throw new Error(`Two cards have the id "${info.id}".`);
  front.forEach((ability, index) => registerAbility(ability, `${info.id}/${index}`));
  deployed.forEach((ability, index) => registerAbility(ability, `${info.id}/unit${index}`));
  attached.forEach((ability, index) => registerAbility(ability, `${info.id}/upgrade${index}`));
  const printed = printedAttributes(info, info.type === 'leader' ? deployed : front);
  const piloting = front.filter((ability) => ability.keywords === KEYWORD.piloting);
  const definition: Definition = {
    index: definitions.length,
    info,
    type: info.type,
    cost: info.cost ?? 0,
    icons: iconBits(info.aspects),
    printed,
    undeployed: info.type === 'leader' ? printedAttributes(info, front) : printed,
    attached: info.type === 'upgrade' ? printed : printedAttributes(info, [...piloting, ...attached], true),
    otherFace: otherFace ? definitions.length - 1 : NONE,
    event: front.find((ability) => ability.kind === 'routine') ?? null,
    restriction: [...front, ...attached].find((ability) => ability.kind === 'restriction') ?? null,
  };
  definitions.push(definition);
  definitionsById.set(info.id, definition);
}

export const nameOf = (card: Card): string => definitionOf(card).info.name;
