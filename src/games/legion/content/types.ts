import type { Effect, ObjectiveRule, SecondaryRule, Units } from '../contract/effects.ts';
import type { DefenseColor, Pool } from '../dice/dice.ts';
import type { Terrain, Zone } from '../geometry/field.ts';
import type { Point } from '../geometry/shapes.ts';
import type { BaseSize } from '../geometry/sizes.ts';
import type { Keyword } from './keywords.ts';

export type { Keyword, KeywordName } from './keywords.ts';

export const FACTIONS = ['rebels', 'empire', 'republic', 'separatists'] as const;
export type Faction = (typeof FACTIONS)[number];

export const RANKS = ['commander', 'operative', 'corps', 'specialForces', 'support', 'heavy'] as const;
export type Rank = (typeof RANKS)[number];

export const MODES = ['recon', 'standard'] as const;
export type Mode = (typeof MODES)[number];

export type UnitType =
  | 'trooper'
  | 'wookieeTrooper'
  | 'cloneTrooper'
  | 'droidTrooper'
  | 'creatureTrooper'
  | 'emplacementTrooper'
  | 'heavyDroidTrooper'
  | 'groundVehicle'
  | 'repulsorVehicle';

export type Slot =
  | 'armament'
  | 'command'
  | 'comms'
  | 'crew'
  | 'force'
  | 'gear'
  | 'generator'
  | 'grenades'
  | 'hardpoint'
  | 'heavyWeapon'
  | 'ordnance'
  | 'personnel'
  | 'pilot'
  | 'programming'
  | 'squadLeader'
  | 'training';

export interface Weapon {
  readonly name: string;
  readonly melee: boolean;
  /** The least and greatest band, `Infinity` for no limit. Null if it has no ranged use. */
  readonly range: readonly [number, number] | null;
  readonly dice: Pool;
  readonly keywords: readonly Keyword[];
  /** The surges of a pool that holds it become crits. */
  readonly surge?: 'crit';
  /** The other ranged weapons of its pool gain Assault 1. */
  readonly lendsAssault?: true;
}

interface Card {
  readonly id: string;
  readonly name: string;
}

/** A card with a rule of its own beyond its numbers and keywords. */
interface Ruled {
  readonly effects: readonly Effect[];
  /** What it does, in our words. Empty if its numbers, keywords and weapons say it all. */
  readonly text: string;
}

export interface UnitCard extends Card {
  readonly subtitle: string | null;
  /** Other names that list builders give it. */
  readonly aliases: readonly string[];
  readonly faction: Faction | 'mercenary';
  /** Of mercenaries only. */
  readonly affiliation: string | null;
  readonly hiredBy: readonly Faction[];
  readonly rank: Rank;
  readonly type: UnitType;
  readonly unique: boolean;
  readonly points: number;
  readonly minis: number;
  readonly base: BaseSize;
  /** Of its silhouette, in inches. */
  readonly height: number;
  readonly wounds: number;
  /** Null for "-", and for vehicles. */
  readonly courage: number | null;
  /** Null for "-", and for troopers. */
  readonly resilience: number | null;
  readonly speed: 0 | 1 | 2 | 3;
  readonly defense: DefenseColor;
  readonly attackSurge: 'hit' | 'crit' | null;
  readonly defenseSurge: boolean;
  readonly keywords: readonly Keyword[];
  readonly weapons: readonly Weapon[];
  readonly slots: readonly Slot[];
}

export interface UpgradeSide extends Ruled {
  /** They go to the unit, but Leader and Noncombatant to the added miniature, Cycle and Reconfigure to the card. */
  readonly keywords: readonly Keyword[];
  readonly weapons: readonly Weapon[];
}

export interface UpgradeCard extends Card, UpgradeSide {
  readonly aliases: readonly string[];
  readonly slot: Slot;
  readonly points: number;
  /** How many an army may hold. */
  readonly limit: number | null;
  /** The units that may take it; null for any that has the slot. */
  readonly onlyFor: readonly string[] | null;
  /** Units that may take it without the slot. */
  readonly slotlessFor: readonly string[];
  readonly addsSlots: readonly Slot[];
  /** The unit must fill a slot of this kind. */
  readonly needsSlot: Slot | null;
  readonly addsMinis: number;
  /** The wound threshold of the added miniatures, if not the unit's. */
  readonly wounds: number | null;
  readonly courageBonus: number;
  /** In inches, if it widens the unit's cohesion. All of such a card outlasts its miniatures. */
  readonly cohesion: number | null;
  readonly use: 'exhaust' | 'expend' | null;
  /** What each side of a two-sided card has, on top of the card's own keywords and effects. */
  readonly sides: readonly [UpgradeSide, UpgradeSide] | null;
}

export interface OrderGroup {
  readonly count: number;
  readonly of: Units;
}

export interface CommandCard extends Card, Ruled {
  /** For priority. */
  readonly pips: number;
  /** For building the hand. */
  readonly handPips: number;
  readonly faction: Faction | null;
  /** The unit whose card it is. */
  readonly owner: string | null;
  /** Orders go to the named units, and to others by the groups. */
  readonly orders: { readonly named: readonly string[]; readonly groups: readonly OrderGroup[] };
  readonly keywords: readonly Keyword[];
}

/** Red's edge is at y = 0. */
export interface BattleMap {
  readonly red: readonly Zone[];
  readonly blue: readonly Zone[];
  readonly pois: readonly Point[];
}

export interface ObjectiveCard extends Card {
  readonly rule: ObjectiveRule;
  readonly text: string;
  /** What its points of interest are called. */
  readonly token: string;
  /** It is in the Recon deck if it has a Recon map. */
  readonly maps: { readonly standard: BattleMap; readonly recon?: BattleMap };
}

export interface SecondaryCard extends Card {
  readonly rule: SecondaryRule;
  readonly text: string;
  readonly recon: boolean;
}

export interface AdvantageCard extends Card, Ruled {
  readonly faction: Faction | null;
  readonly recon: boolean;
}

/** Terrain that leaves room for the points of interest of every map of its mode, however the map is turned. */
export interface Layout extends Card {
  readonly mode: Mode;
  readonly terrain: readonly Terrain[];
}

export interface ArmyUnit {
  readonly id: string;
  readonly upgrades: readonly string[];
}

export const DECK_KINDS = ['objectives', 'secondaries', 'advantages'] as const;

export interface BattleDeck {
  readonly objectives: readonly string[];
  readonly secondaries: readonly string[];
  readonly advantages: readonly string[];
}

/** Cards by id. Plain data. */
export interface Army {
  readonly name: string | null;
  readonly faction: Faction;
  readonly mode: Mode;
  readonly units: readonly ArmyUnit[];
  readonly commandCards: readonly string[];
  /** Null in Recon, and for a list that names none: it then plays with `DEFAULT_BATTLE_DECK`. */
  readonly battleDeck: BattleDeck | null;
}
