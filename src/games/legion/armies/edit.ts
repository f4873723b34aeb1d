import {
  commandCard,
  keywordsNamed,
  unitCard,
  upgradeCard,
  UPGRADES,
  type Army,
  type ArmyUnit,
  type BattleDeck,
  type Faction,
  type Mode,
  type Slot,
  type UpgradeCard,
} from '../content/index.ts';
import { armyProblems, suits, type ArmyRule } from './legality.ts';
import { BATTLE_CARDS_OF_A_KIND, CARDS_OF_EACH_PIP, LIST_LIMITS, NO_DECK, STANDING_ORDERS } from './list.ts';

// The steps of building an army. None of them refuses what is illegal: `armyProblems` explains that.

export const emptyArmy = (faction: Faction, mode: Mode): Army => ({
  name: null,
  faction,
  mode,
  units: [],
  commandCards: [STANDING_ORDERS],
  battleDeck: null,
});

/** With the upgrades that it must carry. */
export const bareUnit = (id: string): ArmyUnit => ({
  id,
  upgrades: keywordsNamed(unitCard(id).keywords, 'equip').flatMap(({ upgrades }) => upgrades),
});

export const withUnit = (army: Army, unit: ArmyUnit): Army =>
  army.units.length < LIST_LIMITS.units ? { ...army, units: [...army.units, unit] } : army;

/** A character's command cards leave with it. */
export function withoutUnit(army: Army, place: number): Army {
  const units = army.units.toSpliced(place, 1);
  const isGone = (owner: string | null): boolean =>
    owner === army.units[place]?.id && !units.some(({ id }) => id === owner);
  return { ...army, units, commandCards: army.commandCards.filter((id) => !isGone(commandCard(id).owner)) };
}

export interface Socket {
  readonly slot: Slot;
  readonly upgrade: string | null;
  /** The upgrade has no slot to sit in. */
  readonly isExtra: boolean;
}

/** The unit's slots with what fills them, and then the upgrades that are in none. */
export function socketsOf({ id, upgrades }: ArmyUnit): Socket[] {
  const left = upgrades.map(upgradeCard);
  const slots = [...unitCard(id).slots, ...left.flatMap(({ addsSlots }) => addsSlots)];
  const filled = slots.map((slot) => {
    const place = left.findIndex((card) => card.slot === slot);
    return { slot, upgrade: place < 0 ? null : left.splice(place, 1)[0]!.id, isExtra: false };
  });
  return [...filled, ...left.map((card) => ({ slot: card.slot, upgrade: card.id, isExtra: true }))];
}

/** Those that the unit may take, and those that it has, in the order of its slots. */
export function upgradesFor(unit: ArmyUnit): UpgradeCard[] {
  const slots = socketsOf(unit).map(({ slot }) => slot);
  return UPGRADES.filter(
    (card) =>
      unit.upgrades.includes(card.id) ||
      (suits(card, unit.id) && (slots.includes(card.slot) || card.slotlessFor.includes(unit.id))),
  ).sort((a, b) => slots.indexOf(a.slot) - slots.indexOf(b.slot) || a.name.localeCompare(b.name, 'en'));
}

const homeless = (unit: ArmyUnit): string[] =>
  socketsOf(unit).flatMap(({ upgrade, isExtra }) =>
    isExtra && !upgradeCard(upgrade!).slotlessFor.includes(unit.id) ? [upgrade!] : [],
  );

/** Takes an upgrade off, or puts it on in place of the oldest in a full slot. What loses its slot by that goes too. */
export function toggleUpgrade(unit: ArmyUnit, id: string): ArmyUnit {
  const { slot } = upgradeCard(id);
  const added = { ...unit, upgrades: [...unit.upgrades, id] };
  const ousted =
    homeless(added).includes(id) && unit.upgrades.find((each) => upgradeCard(each).slot === slot);
  const dropped = unit.upgrades.includes(id) ? id : ousted;
  const changed = { ...unit, upgrades: added.upgrades.filter((each) => each !== dropped) };
  const orphans = homeless(changed).filter((each) => !homeless(unit).includes(each));
  return { ...unit, upgrades: changed.upgrades.filter((each) => !orphans.includes(each)) };
}

/** Takes a card out, or puts it in. If its `rivals` are already as many as `room`, the oldest makes way. */
function toggled(held: readonly string[], id: string, rivals: readonly string[], room: number): string[] {
  if (held.includes(id)) return held.filter((each) => each !== id);
  return [...held.filter((each) => rivals.length < room || each !== rivals[0]), id];
}

export function toggleCommandCard(army: Army, id: string): Army {
  const rivals = army.commandCards.filter((each) => commandCard(each).handPips === commandCard(id).handPips);
  return { ...army, commandCards: toggled(army.commandCards, id, rivals, CARDS_OF_EACH_PIP) };
}

/** An army without any battle card plays with the default deck. */
export function toggleBattleCard(army: Army, kind: keyof BattleDeck, id: string): Army {
  const before = army.battleDeck ?? NO_DECK;
  const deck = { ...before, [kind]: toggled(before[kind], id, before[kind], BATTLE_CARDS_OF_A_KIND) };
  return { ...army, battleDeck: Object.values(deck).some((cards) => cards.length > 0) ? deck : null };
}

/** These are broken by having too much. The others are mended as the army grows. */
const LIMITS: readonly ArmyRule[] = [
  'limit',
  'rank-maximum',
  'mercenaries',
  'upgrade-leader',
  'detachment',
  'command-card-restriction',
  'points',
];

/** The limit that a change would newly break, as a sentence. */
export function limitBrokenBy(before: Army, after: Army): string | null {
  const known = armyProblems(before);
  const fresh = armyProblems(after).filter(
    ({ rule, detail }) =>
      !known.some((old) => old.rule === rule && (rule === 'points' || old.detail === detail)),
  );
  return LIMITS.flatMap((limit) => fresh.filter(({ rule }) => rule === limit))[0]?.message ?? null;
}
