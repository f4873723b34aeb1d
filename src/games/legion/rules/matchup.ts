import { keywordValue } from '../content/keywords.ts';
import type { KeywordName } from '../content/types.ts';
import { poolSize } from '../dice/dice.ts';
import type { Attack, Defense, Guardian } from '../dice/profile.ts';
import { ASSET_RADIUS, gapToToken, leaderGap, seesSquad, within, type Cover } from '../geometry/index.ts';
import { upgraded } from './forming.ts';
import type { AttackFrame, AttackPool, Facts } from './frames.ts';
import { canUse } from './kit.ts';
import { names } from './match.ts';
import { weaponHas } from './pools.ts';
import { cardOf, has, valueOf } from './profile.ts';
import { budgetOf } from './purse.ts';
import { activationOf, poolOf } from './stack.ts';
import { armyOf, deployed, fieldOf, unitAt, type State, type Unit } from './state.ts';
import { applies, decrees, listening } from './triggers.ts';
import {
  courageOf,
  inRange,
  inSight,
  isIncognito,
  isSuppressed,
  isUnconcerned,
  reachesCourage,
  tagged,
  woundsLeft,
} from './units.ts';

// Judges every condition of a pool, and leaves two flat records from which the dice and the odds both work.

const BACKUP_BEYOND = 2;
const MISSION_CRITICAL = 2;

export const inPool = (pool: AttackPool, name: KeywordName): number => keywordValue(pool.keywords, name);
const allHave = (pool: AttackPool, name: KeywordName): boolean =>
  pool.arms.every(({ weapon }) => weaponHas(weapon, name));

export const factsOf = (frame: AttackFrame, pool: AttackPool): Facts => ({
  kind: pool.kind,
  fixed: pool.kind === 'ranged' && inPool(pool, 'fixed') > 0,
  spentAim: frame.spentAim,
});

function nearMissionToken(state: State, holder: Unit, unit: Unit): boolean {
  return (
    has(holder, 'completeTheMission') &&
    state.markers.some(
      (marker) =>
        marker.kind === 'mission' &&
        marker.owner === holder.seat &&
        within(gapToToken(unit, marker, ASSET_RADIUS), 1),
    )
  );
}

export function isSniping(state: State, unit: Unit, pool: AttackPool): boolean {
  return allHave(pool, 'sniperTeam') && pool.everyoneSees && activationOf(state, unit)?.moved === false;
}

export function attackOf(state: State, frame: AttackFrame): Attack {
  const pool = poolOf(frame);
  const [unit, target] = [unitAt(state, frame.unit), unitAt(state, pool.target)];
  const hunts = has(unit, 'jediHunter') && cardOf(target).slots.includes('force');
  const chart = cardOf(unit).attackSurge ?? (has(unit, 'surgeToHit') ? 'hit' : null);
  const budget = budgetOf(state, frame.loans, unit, 'aim');
  return {
    dice: isSniping(state, unit, pool) ? upgraded(pool.dice, poolSize(pool.dice)) : pool.dice,
    surge: hunts || pool.arms.some(({ weapon }) => weapon.surge) ? 'crit' : chart,
    critical: inPool(pool, 'critical') + (nearMissionToken(state, unit, target) ? MISSION_CRITICAL : 0),
    surgeTokens: budget.surge,
    aims: budget.first,
    precise: valueOf(unit, 'precise'),
    observations: target.observation,
    marksman: has(unit, 'marksman'),
    lethal: inPool(pool, 'lethal'),
    duelist: pool.kind === 'melee' && has(unit, 'duelist'),
    ram: activationOf(state, unit)?.rammed ? inPool(pool, 'ram') : 0,
    impact: inPool(pool, 'impact'),
    ion: inPool(pool, 'ion'),
    pierce: inPool(pool, 'pierce') - (frame.makashi ? 1 : 0),
  };
}

function coverAgainst(state: State, unit: Unit, target: Unit, pool: AttackPool): Cover {
  const blasted = inPool(pool, 'blast') > 0 && !has(target, 'immuneBlast');
  if (
    pool.kind !== 'ranged' ||
    blasted ||
    isUnconcerned(target) ||
    (pool.fromAbove && has(unit, 'deathFromAbove'))
  )
    return 0;
  const raised = pool.cover + pool.smoke + valueOf(target, 'cover') + (isSuppressed(state, target) ? 1 : 0);
  return Math.max(0, Math.min(2, raised) - valueOf(unit, 'sharpshooter')) as Cover;
}

function hasBackup(state: State, target: Unit, pool: AttackPool): boolean {
  const leads = target.rank === 'commander' || target.rank === 'operative';
  if (
    !leads ||
    target.vehicle ||
    pool.kind !== 'ranged' ||
    within(pool.gap, BACKUP_BEYOND) ||
    has(target, 'guardian')
  )
    return false;
  if (target.order === 'up' && decrees(state, target.seat, 'drawsFire')) return false;
  return armyOf(state, target.seat).some(
    (ally) =>
      ally !== target &&
      !ally.vehicle &&
      within(leaderGap(ally, target), 0.5) &&
      (ally.rank === 'corps' ||
        has(ally, 'guardian') ||
        names(state, ally, 'retinue', target) ||
        names(state, target, 'entourage', ally)) &&
      !reachesCourage(state, ally) &&
      !isIncognito(ally) &&
      seesSquad(fieldOf(state), ally, 0, target),
  );
}

/** The allies that could use Guardian for the defender now. */
export function guardiansOf(state: State, frame: AttackFrame): Unit[] {
  const pool = poolOf(frame);
  const target = unitAt(state, pool.target);
  if (target.vehicle || has(target, 'guardian')) return [];
  return armyOf(state, target.seat).filter(
    (ally) =>
      names(state, ally, 'guardian', target) &&
      (pool.kind === 'ranged' || (pool.kind === 'melee' && has(ally, 'guardsMelee'))) &&
      !frame.guarded.includes(ally.id) &&
      deployed(ally) &&
      !reachesCourage(state, ally) &&
      inRange(ally, target, 1) &&
      inSight(state, ally, target),
  );
}

export const deflects = (unit: Unit, pool: AttackPool): boolean =>
  has(unit, 'deflect') && pool.kind === 'ranged' && !allHave(pool, 'highVelocity');

export const resistsPierce = (unit: Unit, pool: AttackPool): boolean =>
  has(unit, 'immunePierce') || (pool.kind === 'melee' && has(unit, 'immuneMeleePierce'));

export const guardianOf = (unit: Unit, pool: AttackPool): Guardian => ({
  x: valueOf(unit, 'guardian'),
  crits: canUse(unit, 'guardsCrits'),
  die: cardOf(unit).defense,
  surge: cardOf(unit).defenseSurge || deflects(unit, pool),
  immunePierce: resistsPierce(unit, pool),
});

export const mayDodge = (pool: AttackPool): boolean => !allHave(pool, 'highVelocity');

/** The most that the rules let the pool deal. */
export const mostWounds = (target: Unit, pool: AttackPool): number =>
  Math.min(pool.exposed, woundsLeft(target));

export const mayCapWounds = (target: Unit, pool: AttackPool): boolean =>
  pool.kind !== 'melee' && canUse(target, 'capsWounds');

export function defenseOf(state: State, frame: AttackFrame): Defense {
  const pool = poolOf(frame);
  const [unit, target] = [unitAt(state, frame.unit), unitAt(state, pool.target)];
  const ranged = pool.kind === 'ranged';
  const budget = budgetOf(state, frame.loans, target, 'dodge');
  const nerve = has(target, 'courageDice') ? (courageOf(state, target) ?? 0) - target.suppression : 0;
  return {
    die: cardOf(target).defense,
    surge: cardOf(target).defenseSurge || deflects(target, pool) || nearMissionToken(state, target, target),
    surgeTokens: budget.surge,
    cover: coverAgainst(state, unit, target, pool),
    lowProfile: has(target, 'lowProfile'),
    dodges: mayDodge(pool) ? budget.first : 0,
    outmaneuver: has(target, 'outmaneuver'),
    block: has(target, 'block'),
    duelist: pool.kind === 'melee' && has(target, 'duelist') && !frame.makashi,
    armor: valueOf(target, 'armor'),
    backup: hasBackup(state, target, pool),
    shields: ranged && !tagged(target, 'wheeling') ? target.shield : 0,
    barrier: listening(state, 'modify', target, unit, factsOf(frame, pool)).some((trigger) =>
      applies(state, trigger),
    ),
    guardians: guardiansOf(state, frame).map((ally) => guardianOf(ally, pool)),
    extraDice: Math.min(valueOf(target, 'dangerSense'), target.suppression),
    extraWhiteDice: Math.max(0, nerve),
    rerolls: valueOf(target, 'uncannyLuck'),
    rerollAll: ranged && has(target, 'soresuMastery'),
    impervious: has(target, 'impervious') && !frame.makashi,
    immunePierce: resistsPierce(target, pool) && !frame.makashi,
    woundCap: Math.min(mostWounds(target, pool), mayCapWounds(target, pool) ? 1 : Infinity),
  };
}
