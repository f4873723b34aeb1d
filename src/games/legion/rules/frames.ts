import type { Seat } from '../../game.ts';
import type { AiAction } from '../content/keywords.ts';
import type { Keyword, Rank, Weapon } from '../content/types.ts';
import type { UnitId } from '../contract/choice.ts';
import type { Effect, Moment, Op } from '../contract/effects.ts';
import type { MoveKind } from '../contract/events.ts';
import type { MarkerKind } from '../contract/table.ts';
import type { AttackDie, DefenseDie, Pool } from '../dice/dice.ts';
import type { Attack, Defense } from '../dice/profile.ts';
import type { Cover } from '../geometry/field.ts';
import type { Speed } from '../geometry/sizes.ts';

// Whatever is half done is a frame on the state's stack. The top frame runs until it asks or is finished.

export interface RoundFrame {
  readonly type: 'round';
  stage: string;
  /** How far a stage that goes through the seats has come. */
  step: number;
  turn: Seat;
}

export interface MissionFrame {
  readonly type: 'mission';
  seat: Seat;
  changes: number;
  /** Whose cards are showing. */
  objective: Seat | null;
  secondary: Seat | null;
}

export interface PreparedFrame {
  readonly type: 'prepared';
  seat: Seat;
  asked: readonly UnitId[];
}

export interface OrdersFrame {
  readonly type: 'orders';
  readonly seat: Seat;
  /** What is left of each of the card's groups. */
  groups: readonly number[];
}

export interface TurnFrame {
  readonly type: 'turn';
  readonly seat: Seat;
  /** Tokens in hand: two after a second draw. */
  drawn: readonly Rank[];
  mayRedraw: boolean;
  /** It drew a token without a unit, and so may pass for nothing. */
  stale: boolean;
}

export interface ActivationFrame {
  readonly type: 'activation';
  readonly unit: UnitId;
  readonly drawn: boolean;
  stage: string;
  actions: number;
  /** The keys of the actions made, free ones too. */
  done: readonly string[];
  /** By AI, it must make one of these. */
  owed: readonly AiAction[];
  /** A mask of the upgrades used. */
  used: number;
  moved: boolean;
  /** It made a move that counts for Ram. */
  rammed: boolean;
  withdrew: boolean;
  /** It moved into melee. */
  charged?: true;
  /** The wounds that it has put off during this activation, which wait for the end of the next. */
  heldOver?: number;
  attacked: boolean;
  usedArsenal: boolean;
  overruns: number;
  panicked: boolean;
  /** It may make no more actions. */
  halted: boolean;
}

/** One free action, which may be forgone. */
export interface ActFrame {
  readonly type: 'act';
  readonly unit: UnitId;
  readonly allowed: Extract<Op, { op: 'act' }>['action'];
  readonly name: string;
}

/** The chance for enemies on standby to answer what a unit did. */
export interface StandbyFrame {
  readonly type: 'standby';
  readonly actor: UnitId;
  /** Whose doing it was. */
  readonly cause: Seat;
  asked: readonly UnitId[];
}

export interface MoveTerms {
  /** It is a Move action, free or not. */
  readonly action?: true;
  readonly optional?: true;
  readonly speed?: Speed;
  readonly jump?: number;
  readonly ignoresDifficult?: true;
  readonly compulsory?: true;
  readonly evenEngaged?: true;
  readonly pivotOnly?: true;
  readonly transport?: UnitId;
  /** No move, but a placement: in allied territory, or near where it is. */
  readonly place?: 'territory' | 'prepared' | 'nearby';
}

export interface MoveFrame {
  readonly type: 'move';
  readonly unit: UnitId;
  /** Who steers. */
  readonly seat: Seat;
  readonly terms: MoveTerms;
  stage: 'choose' | 'reposition' | 'react' | 'after';
  made: MoveKind;
  entered: boolean;
  /** The enemy with which it started a melee. */
  charged: UnitId | null;
  crossed: readonly UnitId[];
}

/** Re-places a unit's miniatures: in contact with `enemies`, or without any, anywhere in cohesion. */
export interface ArrangeFrame {
  readonly type: 'arrange';
  readonly unit: UnitId;
  readonly seat: Seat;
  readonly enemies: readonly UnitId[];
}

export interface PlaceFrame {
  readonly type: 'place';
  readonly seat: Seat;
  /** A new marker or barricade; or `marker` dropped, shifted or fired from. */
  readonly what: Exclude<MarkerKind, 'objective' | 'exchange' | 'scanner' | 'bomb' | 'prisoner'> | PlaceAgain;
  readonly unit: UnitId | null;
  readonly marker: number | null;
  readonly count: number;
  placed: number;
}
export type PlaceAgain = 'barricade' | 'drop' | 'shift' | 'line';

/** The players take turns to shift the targets that the other secures. */
export interface ShiftFrame {
  readonly type: 'shift';
  seat: Seat;
  moved: readonly number[];
}

export interface IntelFrame {
  readonly type: 'intel';
  readonly seat: Seat;
  gained: readonly UnitId[];
}

export type AttackKind = 'melee' | 'ranged' | 'overrun';

export interface AttackTerms {
  /** It is an Attack action, free or not. */
  readonly action?: true;
  readonly optional?: true;
  readonly only?: AttackKind;
  /** The only units that it may attack. */
  readonly among?: readonly UnitId[];
  /** A card's weapon, used alone by the leader. */
  readonly weapon?: Weapon;
  /** Further attacks like this one, each on another unit. */
  readonly again?: number;
  readonly barred?: readonly UnitId[];
  /** The rule that gives it. */
  readonly name?: string;
}

export interface Arm {
  readonly mini: number;
  readonly weapon: Weapon;
  /** The place of the upgrade that gives it. */
  readonly slot: number;
}

/** A declared pool, with all that was measured for it: the attacker may fall before it is rolled. */
export interface AttackPool {
  readonly target: UnitId;
  readonly kind: AttackKind;
  readonly via: 'beam' | 'gunslinger' | null;
  readonly arms: readonly Arm[];
  /** It needs the range that Long Shot gives. */
  readonly longShot: boolean;
  readonly dice: Pool;
  readonly keywords: readonly Keyword[];
  /** From terrain alone. */
  readonly cover: Cover;
  readonly smoke: number;
  /** From the attacking leader, in inches. */
  readonly gap: number;
  readonly fromAbove: boolean;
  readonly everyoneSees: boolean;
  /** The wound thresholds of the defenders in sight, together. */
  readonly exposed: number;
}

export interface AttackFrame {
  readonly type: 'attack';
  readonly unit: UnitId;
  readonly terms: AttackTerms;
  stage: string;
  pools: readonly AttackPool[];
  /** The pool being resolved. */
  index: number;
  /** The wounds that each resolved pool dealt. */
  dealt: readonly number[];
  /** The defenders that spent a dodge. */
  dodgers: readonly UnitId[];
  /** The loans of tokens that are used up. */
  loans: readonly string[];
  spentAim: boolean;
  later: readonly OpsFrame[];
  // The rest is about the pool being resolved.
  /** Whom the attacker, and the defender, were in melee with before it. */
  melee: readonly (readonly UnitId[])[];
  /** How many miniatures the defender had. */
  defenders: number;
  attack: Attack;
  defense: Defense;
  makashi: boolean;
  sniping: boolean;
  dice: readonly AttackDie[];
  crits: number;
  hits: number;
  blanks: number;
  /** It rolled a hit or a crit. */
  scored: boolean;
  aims: number;
  rerolledWithAim: boolean;
  pierce: number;
  guarded: readonly UnitId[];
  defenseDice: readonly DefenseDie[];
  blocks: number;
  wounds: number;
}

export interface GuardFrame {
  readonly type: 'guard';
  readonly unit: UnitId;
  stage: 'crits' | 'take' | 'roll' | 'reroll' | 'surges' | 'pierce';
  /** It may take crits too. */
  crits: boolean;
  taken: number;
  dice: readonly DefenseDie[];
  blocks: number;
}

export interface WoundsFrame {
  readonly type: 'wounds';
  readonly unit: UnitId;
  left: number;
}

/** Removes suppression from a unit that may keep some. */
export interface ShedFrame {
  readonly type: 'shed';
  readonly unit: UnitId;
  readonly n: number;
  readonly keep: number;
}

/** Repair or Treat. */
export interface MendFrame {
  readonly type: 'mend';
  readonly unit: UnitId;
  left: number;
  /** It does one or the other. */
  mode: 'tokens' | 'restore' | null;
}

/** Where an effect comes from. */
export interface Source {
  readonly name: string;
  readonly text: string;
  readonly seat: Seat;
  readonly self: UnitId | null;
  /** Null for a keyword. */
  readonly card: string | null;
  /** The upgrade's place on `self`, or `OWN`. */
  readonly slot: number;
}

/** What a moment tells its effects. */
export interface Facts {
  readonly kind?: AttackKind;
  readonly fixed?: boolean;
  readonly spentAim?: boolean;
  readonly wounds?: number;
  /** The command card that gave the order. */
  readonly orderedBy?: string | null;
  readonly drawn?: boolean;
}

export interface Context {
  readonly source: Source;
  readonly it: UnitId | null;
  readonly foe: UnitId | null;
  readonly facts: Facts;
}

export type Triggered = Extract<Effect, { readonly on: Moment }>;

export interface TriggerFrame extends Context {
  readonly type: 'trigger';
  readonly effect: Triggered;
  readonly key: string;
}

export interface OpsFrame extends Context {
  readonly type: 'ops';
  readonly ops: readonly Op[];
  pc: number;
  /** By the `pick` at hand. */
  picked: readonly UnitId[];
}

export type Frame =
  | RoundFrame
  | MissionFrame
  | PreparedFrame
  | OrdersFrame
  | TurnFrame
  | ActivationFrame
  | ActFrame
  | StandbyFrame
  | MoveFrame
  | ArrangeFrame
  | PlaceFrame
  | ShiftFrame
  | IntelFrame
  | AttackFrame
  | GuardFrame
  | WoundsFrame
  | ShedFrame
  | MendFrame
  | TriggerFrame
  | OpsFrame;
