import {
  ATTACK_COLORS,
  blockChance,
  countFaces,
  type AttackDie,
  type DefenseDie,
  type DefenseFace,
} from './dice.ts';
import type { Attack, Defense, Guardian } from './profile.ts';

// The steps of an attack, with the routine choice at each. The engine's defaults and the exact odds both come
// from here, in the order in which an attack meets them.

/** An attack pool once its surges are converted. Cancelled dice have left it. */
export interface Results {
  readonly crits: number;
  readonly hits: number;
  readonly blanks: number;
}

const DICE_PER_AIM = 2;
const BACKUP_HITS = 2;
const BARRIER_HITS = 2;

export const diceForAim = (attack: Attack): number => DICE_PER_AIM + attack.precise;

/** Observation tokens are spent first, then every aim but these, for as long as a die would miss. */
export function aimsToKeep(attack: Attack, defense: Defense): number {
  if (attack.marksman) return attack.aims;
  return defense.immunePierce ? 0 : Math.min(attack.aims, attack.lethal);
}

/** How many surges can be converted. */
export const surgesConverted = (attack: Attack): number =>
  attack.surge ? Infinity : attack.critical + attack.surgeTokens;

/** The places of up to `count` dice to reroll: the best-coloured of those that would miss. */
export function rerollPicks(dice: readonly AttackDie[], attack: Attack, count: number): number[] {
  let spareSurges = countFaces(dice, 'surge') - surgesConverted(attack);
  const misses: number[] = [];
  for (const color of ATTACK_COLORS) {
    dice.forEach((die, index) => {
      if (die.color !== color) return;
      if (die.face === 'blank' || (die.face === 'surge' && spareSurges-- > 0)) misses.push(index);
    });
  }
  return misses.slice(0, count);
}

/** Critical first, then the chart, and surge tokens only for what is left. */
export function convertSurges(
  { crits, hits, blanks }: Results,
  surges: number,
  attack: Attack,
): Results & { readonly tokens: number } {
  const toCrits = attack.surge === 'crit' ? surges : Math.min(surges, attack.critical);
  const left = surges - toCrits;
  const tokens = attack.surge ? 0 : Math.min(left, attack.surgeTokens);
  const toHits = attack.surge ? left : tokens;
  return { crits: crits + toCrits, hits: hits + toHits, blanks: blanks + left - toHits, tokens };
}

/** Turns blanks to hits; then hits to crits, if the defender has a way to cancel hits. */
export function marksman(
  { crits, hits, blanks }: Results,
  aims: number,
  attack: Attack,
  defense: Defense,
): Results & { readonly aims: number } {
  if (!attack.marksman) return { crits, hits, blanks, aims: 0 };
  const toHits = Math.min(aims, blanks);
  const cancelsHits = defense.cover + defense.dodges + defense.armor > 0 || defense.backup;
  const toCrits = cancelsHits ? Math.min(aims - toHits, hits + toHits) : 0;
  return {
    crits: crits + toCrits,
    hits: hits + toHits - toCrits,
    blanks: blanks - toHits,
    aims: toHits + toCrits,
  };
}

/** How many white dice the cover pool holds. */
export function coverDice(hits: number, defense: Defense): number {
  if (defense.cover === 0 || hits === 0) return 0;
  return defense.lowProfile ? hits - 1 : hits;
}

export const coverFaceCancels = (face: DefenseFace, defense: Defense): boolean =>
  face === 'block' || (face === 'surge' && defense.cover === 2);

/** The hits that cover cancels besides those of its dice. */
export const freeCover = (hits: number, defense: Defense): number =>
  defense.lowProfile && defense.cover > 0 && hits > 0 ? 1 : 0;

/** A dodge for each result that one can cancel; and one against crits alone if it wakes Block or Duelist. */
export function dodge(results: Results, defense: Defense): Results & { readonly dodges: number } {
  const hits = Math.min(results.hits, defense.dodges);
  const crits = defense.outmaneuver ? Math.min(results.crits, defense.dodges - hits) : 0;
  const wakes = (defense.block || defense.duelist) && defense.dodges > 0 && results.crits > 0;
  const dodges = Math.max(hits + crits, wakes ? 1 : 0);
  return { crits: results.crits - crits, hits: results.hits - hits, blanks: results.blanks, dodges };
}

/** The attacker's part of Modify Attack Dice: Ram, then Impact. */
export function ramAndImpact({ crits, hits, blanks }: Results, attack: Attack, defense: Defense): Results {
  const fromBlanks = Math.min(blanks, attack.ram);
  const fromHits = Math.min(hits, attack.ram - fromBlanks + (defense.armor > 0 ? attack.impact : 0));
  return { crits: crits + fromBlanks + fromHits, hits: hits - fromHits, blanks: blanks - fromBlanks };
}

/** Shields that Ion burns, for nothing, as Modify Attack Dice starts. */
export const shieldsBurnt = (results: Results, attack: Attack, defense: Defense): number =>
  Math.min(defense.shields, attack.ion, results.hits + results.crits);

/** Aims spent on Lethal, of those that are left. */
export const lethalAims = (results: Results, aims: number, attack: Attack, defense: Defense): number =>
  results.hits + results.crits > 0 && !defense.immunePierce ? Math.min(aims, attack.lethal) : 0;

export function armorAndBackup(results: Results, defense: Defense): Results {
  const hits = Math.max(0, results.hits - defense.armor - (defense.backup ? BACKUP_HITS : 0));
  return { crits: results.crits, hits, blanks: results.blanks };
}

/** Spends up to `shields`, on crits first. */
export function shield(results: Results, shields: number): Results & { readonly shields: number } {
  const crits = Math.min(results.crits, shields);
  const hits = Math.min(results.hits, shields - crits);
  return {
    crits: results.crits - crits,
    hits: results.hits - hits,
    blanks: results.blanks,
    shields: crits + hits,
  };
}

export function barrier({ crits, hits, blanks }: Results): Results {
  if (hits < BARRIER_HITS && crits > 0) return { crits: crits - 1, hits, blanks };
  return { crits, hits: Math.max(0, hits - BARRIER_HITS), blanks };
}

/** A guardian takes all that it can, and rolls `taken` dice. */
export function guard(results: Results, guardian: Guardian): Results & { readonly taken: number } {
  const crits = guardian.crits ? Math.min(results.crits, guardian.x) : 0;
  const hits = Math.min(results.hits, guardian.x - crits);
  return {
    crits: results.crits - crits,
    hits: results.hits - hits,
    blanks: results.blanks,
    taken: crits + hits,
  };
}

export const surgesBlock = (defense: Defense, dodged: boolean): boolean =>
  defense.surge || (defense.block && dodged);

/** Surges block by the chart, or by tokens for as long as there are results to stop. */
export function countBlocks(
  blocks: number,
  surges: number,
  needed: number,
  defense: Defense,
  dodged: boolean,
): { readonly blocks: number; readonly tokens: number } {
  if (surgesBlock(defense, dodged)) return { blocks: blocks + surges, tokens: 0 };
  const tokens = Math.max(0, Math.min(surges, defense.surgeTokens, needed - blocks));
  return { blocks: blocks + tokens, tokens };
}

/**
 * The places of the defence dice to reroll, once. With Soresu Mastery that is all of them, if fewer block than
 * an average roll; with Uncanny Luck, the best-coloured of those that would fail.
 */
export function defenseRerolls(dice: readonly DefenseDie[], defense: Defense, dodged: boolean): number[] {
  const converts = surgesBlock(defense, dodged);
  let spareSurges = converts ? 0 : countFaces(dice, 'surge') - defense.surgeTokens;
  const failing: number[] = [];
  let average = 0;
  for (const color of ['red', 'white'] as const) {
    const chance = blockChance(color, converts);
    dice.forEach((die, index) => {
      if (die.color !== color) return;
      average += chance;
      if (die.face === 'blank' || (die.face === 'surge' && spareSurges-- > 0)) failing.push(index);
    });
  }
  if (defense.rerollAll && dice.length - failing.length < average - 1e-9)
    return dice.map((_, index) => index);
  return failing.slice(0, defense.rerolls);
}

/** All the Pierce of the pool, given the aims that went on rerolls and on Lethal. */
export const poolPierce = (attack: Attack, rerolledWithAim: boolean, lethal: number): number =>
  attack.pierce + lethal + (attack.duelist && rerolledWithAim ? 1 : 0);

/** How many of the defender's own blocks the pool's remaining Pierce can cancel. */
export function pierceFelt(pierce: number, defense: Defense, dodged: boolean): number {
  if (defense.immunePierce || (defense.duelist && dodged)) return 0;
  return Math.max(0, pierce - (defense.impervious ? 1 : 0));
}

export const woundsOf = (results: number, blocks: number, pierce: number, defense: Defense): number =>
  Math.min(defense.woundCap, Math.max(0, results - Math.max(0, blocks - pierce)));
