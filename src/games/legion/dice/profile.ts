import type { Cover } from '../geometry/field.ts';
import type { DefenseColor, Pool } from './dice.ts';

/** All on the attacker's side that bears on one pool's dice. Keywords are summed, conditions already judged. */
export interface Attack {
  /** After upgrades and downgrades. */
  readonly dice: Pool;
  readonly surge: 'hit' | 'crit' | null;
  readonly critical: number;
  readonly surgeTokens: number;
  readonly aims: number;
  readonly precise: number;
  /** Observation tokens on the defender. */
  readonly observations: number;
  readonly marksman: boolean;
  readonly lethal: number;
  /** Duelist, in melee: Pierce 1 if an aim was spent on rerolls. */
  readonly duelist: boolean;
  readonly ram: number;
  /** With Weak Point. */
  readonly impact: number;
  readonly ion: number;
  readonly pierce: number;
}

/** All on the defender's side. */
export interface Defense {
  readonly die: DefenseColor;
  /** By its chart, Deflect or the like. */
  readonly surge: boolean;
  readonly surgeTokens: number;
  /** What counts in the end: after suppression, Cover, Sharpshooter and Blast, and 0 in melee. */
  readonly cover: Cover;
  readonly lowProfile: boolean;
  /** Those that it may spend: none against High Velocity. */
  readonly dodges: number;
  readonly outmaneuver: boolean;
  readonly block: boolean;
  /** Duelist, in melee: immune to Pierce if a dodge was spent. */
  readonly duelist: boolean;
  readonly armor: number;
  readonly backup: boolean;
  /** Active shields that it may spend against this attack. */
  readonly shields: number;
  /** An ally's Force Barrier: cancels 2 hits, or else 1 crit or 1 hit. */
  readonly barrier: boolean;
  /** The allies who take hits for it, in turn. Pierce spent on their blocks is lost to the attack. */
  readonly guardians: readonly Guardian[];
  /** Of its own colour, as from Danger Sense. */
  readonly extraDice: number;
  readonly extraWhiteDice: number;
  /** Uncanny Luck. */
  readonly rerolls: number;
  /** Soresu Mastery. */
  readonly rerollAll: boolean;
  readonly impervious: boolean;
  readonly immunePierce: boolean;
  /** The most wounds that it can suffer from this pool. */
  readonly woundCap: number;
}

export interface Guardian {
  readonly x: number;
  /** Whether it may take crits too. */
  readonly crits: boolean;
  readonly die: DefenseColor;
  readonly surge: boolean;
  readonly immunePierce: boolean;
}

export const PLAIN_ATTACK: Attack = {
  dice: { red: 0, black: 0, white: 0 },
  surge: null,
  critical: 0,
  surgeTokens: 0,
  aims: 0,
  precise: 0,
  observations: 0,
  marksman: false,
  lethal: 0,
  duelist: false,
  ram: 0,
  impact: 0,
  ion: 0,
  pierce: 0,
};

export const PLAIN_DEFENSE: Defense = {
  die: 'white',
  surge: false,
  surgeTokens: 0,
  cover: 0,
  lowProfile: false,
  dodges: 0,
  outmaneuver: false,
  block: false,
  duelist: false,
  armor: 0,
  backup: false,
  shields: 0,
  barrier: false,
  guardians: [],
  extraDice: 0,
  extraWhiteDice: 0,
  rerolls: 0,
  rerollAll: false,
  impervious: false,
  immunePierce: false,
  woundCap: Infinity,
};
