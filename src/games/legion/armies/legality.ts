import {
  advantageCard,
  commandCard,
  DECK_KINDS,
  FACTION_NAMES,
  keywordsNamed,
  keywordValue,
  rankName,
  RANKS,
  slotName,
  unitCard,
  upgradeCard,
  type Army,
  type ArmyUnit,
  type Keyword,
  type Rank,
  type UnitCard,
  type UpgradeCard,
} from '../content/index.ts';
import { counted } from '../contract/wording.ts';
import { BATTLE_CARDS_OF_A_KIND, CARDS_OF_EACH_PIP, STANDING_ORDERS } from './list.ts';
import { unknownIn, type UnknownName } from './names.ts';
import { armyPoints, MODE_RULES, unitName } from './points.ts';

export type ArmyRule =
  | 'points'
  | 'faction'
  | 'rank-maximum'
  | 'rank-minimum'
  | 'mercenaries'
  | 'limit'
  | 'upgrade-restriction'
  | 'upgrade-slot'
  | 'upgrade-duplicate'
  | 'upgrade-required'
  | 'upgrade-leader'
  | 'detachment'
  | 'command-card-restriction'
  | 'command-hand'
  | 'battle-deck'
  | 'unknown';

export interface ArmyProblem {
  readonly rule: ArmyRule;
  /** What breaks it, by id, for scripts. */
  readonly detail: string;
  /** For people. */
  readonly message: string;
}

export const unknownProblem = ({ kind, name }: UnknownName): ArmyProblem => ({
  rule: 'unknown',
  detail: name,
  message: `Holotable does not have the ${kind} "${name}".`,
});

const MERCENARY_CORPS = 2;

const countOf = <Item>(items: readonly Item[], item: Item): number =>
  items.filter((each) => each === item).length;
const repeated = <Item>(items: readonly Item[]): Item[] =>
  [...new Set(items)].filter((item) => countOf(items, item) > 1);

const keywordsOf = ({ id, upgrades }: ArmyUnit): Keyword[] =>
  [unitCard(id), ...upgrades.map(upgradeCard)].flatMap(({ keywords }) => keywords);

const namedBy = (card: UnitCard, name: 'detachment' | 'entourage'): string[] =>
  keywordsNamed(card.keywords, name).flatMap(({ units }) => units.flatMap(({ ids }) => ids ?? []));

export const mayHire = (faction: Army['faction'], card: UnitCard): boolean =>
  card.faction === faction || card.hiredBy.includes(faction);

/** Whether the card's restriction lets that unit take it, slots aside. */
export const suits = (upgrade: UpgradeCard, unit: string): boolean =>
  !upgrade.onlyFor || upgrade.onlyFor.includes(unit);

/** The units that count towards the most of their rank: no detachment, and no unit of an entourage. */
export function countedUnits({ units }: Army): UnitCard[] {
  const cards = units.map(({ id }) => unitCard(id));
  const placed = cards.filter((card) => namedBy(card, 'detachment').length === 0);
  for (const id of cards.flatMap((card) => namedBy(card, 'entourage'))) {
    const place = placed.findIndex((card) => card.id === id);
    if (place >= 0) placed.splice(place, 1);
  }
  return placed;
}

function* rankProblems(army: Army): Generator<ArmyProblem> {
  const { name, ranks } = MODE_RULES[army.mode];
  const cards = army.units.map(({ id }) => unitCard(id));
  const placed = countedUnits(army);
  const has = (keyword: Keyword['name']): boolean =>
    army.units.some((unit) => keywordValue(keywordsOf(unit), keyword) > 0);
  const ofRank = (among: readonly UnitCard[], rank: Rank): number =>
    among.filter((card) => card.rank === rank).length;
  const hired = cards.filter(({ faction }) => faction === 'mercenary');
  let spareHires = has('alliesOfConvenience') ? 1 : 0;

  for (const rank of RANKS) {
    const [least, most] = ranks[rank];
    const units = (count: number): string => counted(count, `${rankName(rank)} unit`);
    const [held, mercenaries] = [ofRank(placed, rank), ofRank(hired, rank)];
    const own = ofRank(cards, rank) - mercenaries;
    if (held > most) {
      yield {
        rule: 'rank-maximum',
        detail: rankName(rank).toLowerCase(),
        message: `A ${name} army may have ${units(most)}, and this one has ${held}.`,
      };
    }
    if (own < least && !(rank === 'commander' && has('fieldCommander'))) {
      const aside = mercenaries > 0 ? ' besides mercenaries' : '';
      yield {
        rule: 'rank-minimum',
        detail: rankName(rank).toLowerCase(),
        message: `A ${name} army needs ${units(least)}${aside}, and this one has ${own}.`,
      };
    }
    const allowed = rank === 'corps' ? MERCENARY_CORPS : 1;
    if (mercenaries > allowed + spareHires) {
      yield {
        rule: 'mercenaries',
        detail: rankName(rank).toLowerCase(),
        message: `The army may hire ${units(allowed + spareHires)}, and has hired ${mercenaries}.`,
      };
    } else if (mercenaries > allowed) spareHires = 0;
  }
}

function* limitProblems({ units }: Army): Generator<ArmyProblem> {
  const cards = units.flatMap(({ id, upgrades }) => [
    { id, name: unitCard(id).name, limit: unitCard(id).unique ? 1 : null },
    ...upgrades.map(upgradeCard),
  ]);
  const names = cards.map(({ name }) => name);
  for (const { id, name, limit } of new Map(cards.map((card) => [card.id, card])).values()) {
    if (limit !== null && countOf(names, name) > limit) {
      yield {
        rule: 'limit',
        detail: id,
        message: `An army may have ${limit} of ${name}, and this one has ${countOf(names, name)}.`,
      };
    }
  }
}

/** What is wrong with one unit's upgrades. */
export function* upgradeProblems(unit: ArmyUnit): Generator<ArmyProblem> {
  const [card, name] = [unitCard(unit.id), unitName(unit.id)];
  const upgrades = unit.upgrades.map(upgradeCard);
  const free = [...card.slots, ...upgrades.flatMap(({ addsSlots }) => addsSlots)];
  const slots = [...free];
  for (const upgrade of upgrades) {
    const detail = `${upgrade.id} on ${card.id}`;
    const place = free.indexOf(upgrade.slot);
    if (!suits(upgrade, card.id)) {
      const takers =
        upgrade.onlyFor!.length <= 4
          ? `: it is for ${[...new Set(upgrade.onlyFor!.map(unitName))].join(' or ')}`
          : '';
      yield { rule: 'upgrade-restriction', detail, message: `${name} cannot take ${upgrade.name}${takers}.` };
    } else if (place >= 0) free.splice(place, 1);
    else if (!upgrade.slotlessFor.includes(card.id)) {
      const none = slots.includes(upgrade.slot) ? 'no free' : 'no';
      yield {
        rule: 'upgrade-slot',
        detail,
        message: `There is ${none} ${slotName(upgrade.slot)} slot on ${name} for ${upgrade.name}.`,
      };
    }
  }
  for (const upgrade of repeated(upgrades)) {
    yield {
      rule: 'upgrade-duplicate',
      detail: `${upgrade.id} on ${card.id}`,
      message: `${name} can take ${upgrade.name} only once.`,
    };
  }
  if (upgrades.filter(({ keywords }) => keywordValue(keywords, 'leader') > 0).length > 1) {
    yield {
      rule: 'upgrade-leader',
      detail: card.id,
      message: `${name} can take only one upgrade with Leader.`,
    };
  }
  const needed = upgrades.flatMap(({ needsSlot }) => needsSlot ?? []);
  if (keywordValue(card.keywords, 'heavyWeaponTeam') > 0) needed.push('heavyWeapon');
  if (keywordValue(card.keywords, 'programmed') > 0) needed.push('programming');
  for (const slot of needed.filter((each) => !upgrades.some((upgrade) => upgrade.slot === each))) {
    yield {
      rule: 'upgrade-required',
      detail: `${slotName(slot).toLowerCase()} on ${card.id}`,
      message: `${name} must take a ${slotName(slot)} upgrade.`,
    };
  }
  for (const id of keywordsNamed(card.keywords, 'equip').flatMap((keyword) => keyword.upgrades)) {
    if (!unit.upgrades.includes(id))
      yield {
        rule: 'upgrade-required',
        detail: `${id} on ${card.id}`,
        message: `${name} must take ${upgradeCard(id).name}.`,
      };
  }
}

function* detachmentProblems({ units }: Army): Generator<ArmyProblem> {
  const parents = units.map(({ id }) => id);
  for (const { id } of units) {
    for (const parent of namedBy(unitCard(id), 'detachment')) {
      if (parents.includes(parent)) parents.splice(parents.indexOf(parent), 1);
      else
        yield {
          rule: 'detachment',
          detail: `${id} has no parent unit`,
          message: `${unitName(id)} is a detachment, and needs a unit of ${unitName(parent)} to itself.`,
        };
    }
  }
}

function* handProblems({ commandCards, faction, units }: Army): Generator<ArmyProblem> {
  const cards = commandCards.map(commandCard);
  for (const { id, name, owner, faction: side } of cards) {
    const needs = owner
      ? !units.some((unit) => unit.id === owner) && unitName(owner)
      : side && side !== faction && `an army of the ${FACTION_NAMES[side]}`;
    if (needs)
      yield {
        rule: 'command-card-restriction',
        detail: id,
        message: `The command card ${name} needs ${needs}.`,
      };
  }
  for (const { id, name } of repeated(cards))
    yield { rule: 'command-hand', detail: id, message: `The command hand holds ${name} more than once.` };
  for (const pips of [1, 2, 3]) {
    const held = cards.filter(({ handPips }) => handPips === pips).length;
    if (held !== CARDS_OF_EACH_PIP) {
      yield {
        rule: 'command-hand',
        detail: counted(pips, 'pip'),
        message: `The command hand needs ${CARDS_OF_EACH_PIP} cards of ${counted(pips, 'pip')}, and has ${held}.`,
      };
    }
  }
  if (!commandCards.includes(STANDING_ORDERS))
    yield {
      rule: 'command-hand',
      detail: STANDING_ORDERS,
      message: 'The command hand needs Standing Orders.',
    };
}

function* deckProblems({ battleDeck, faction, mode }: Army): Generator<ArmyProblem> {
  if (!battleDeck || mode === 'recon') return;
  for (const kind of DECK_KINDS) {
    const [held, different] = [battleDeck[kind].length, new Set(battleDeck[kind]).size];
    if (held !== BATTLE_CARDS_OF_A_KIND || different !== held) {
      const has = different === held ? `has ${held}` : 'repeats one';
      yield {
        rule: 'battle-deck',
        detail: kind,
        message: `The battle deck needs ${BATTLE_CARDS_OF_A_KIND} different ${kind}, and ${has}.`,
      };
    }
  }
  for (const { id, name, faction: side } of battleDeck.advantages.map(advantageCard)) {
    if (side && side !== faction)
      yield {
        rule: 'battle-deck',
        detail: id,
        message: `The advantage ${name} needs an army of the ${FACTION_NAMES[side]}.`,
      };
  }
}

/** Every rule of army building that the army breaks; or, if it has ids that name no card, only those. */
export function armyProblems(army: Army): ArmyProblem[] {
  const unknown = unknownIn(army);
  if (unknown.length > 0) return unknown.map(unknownProblem);
  const { name, points: limit } = MODE_RULES[army.mode];
  const points = armyPoints(army);
  const problems: ArmyProblem[] = [];
  if (points > limit) {
    problems.push({
      rule: 'points',
      detail: `${points} is over ${limit}`,
      message: `The army costs ${points} points, ${points - limit} more than the ${limit} of a ${name} game.`,
    });
  }
  for (const id of new Set(army.units.map((unit) => unit.id))) {
    if (!mayHire(army.faction, unitCard(id))) {
      problems.push({
        rule: 'faction',
        detail: id,
        message: `${unitName(id)} cannot fight for the ${FACTION_NAMES[army.faction]}.`,
      });
    }
  }
  return [
    ...problems,
    ...rankProblems(army),
    ...limitProblems(army),
    ...army.units.flatMap((unit) => [...upgradeProblems(unit)]),
    ...detachmentProblems(army),
    ...handProblems(army),
    ...deckProblems(army),
  ];
}
