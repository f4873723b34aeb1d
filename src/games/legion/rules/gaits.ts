import type { ChoiceOf } from '../contract/choice.ts';
import { BASES, edgesOf, RANGE_BAND, type Gait, type Speed } from '../geometry/index.ts';
import type { MoveTerms } from './frames.ts';
import { cardOf, has, profileOf, valueOf } from './profile.ts';
import { activationOf } from './stack.ts';
import { deployed, sideOf, unitAt, type State, type Unit } from './state.ts';
import { courageOf, engagedWith, flies, isBulky, printedSpeed, speedLost, speedOf } from './units.ts';

// Whether a unit may move, and how. Each function gives the reason in words if it may not.

export type How = ChoiceOf<'move'>['how'];

const QUARTER_TURN = Math.PI / 2;
const TOP_SPEED = 3;

export const isNotched = (unit: Unit): boolean => BASES[unit.base].notched;
export const pivotLimit = (unit: Unit): number => (has(unit, 'fullPivot') ? Math.PI : QUARTER_TURN);
export const canEnterMelee = (state: State, unit: Unit): boolean =>
  !activationOf(state, unit)?.withdrew && profileOf(unit).weapons.some(({ weapon }) => weapon.melee);

/** Only a plain Move action may be a climb or a pivot. */
const isPlainAction = (terms: MoveTerms): boolean =>
  !!terms.action && !terms.compulsory && !terms.jump && !terms.speed;

const isPinned = (unit: Unit): boolean => unit.immobilize > 0 && speedOf(unit) === 0;

/** Whether a move would be a withdrawal. */
export function mustWithdraw(state: State, unit: Unit, terms: MoveTerms): boolean {
  return !terms.evenEngaged && engagedWith(state, unit).length > (has(unit, 'disengage') ? 1 : 0);
}

function whyNoWithdrawal(state: State, unit: Unit, terms: MoveTerms): string | null {
  const activation = activationOf(state, unit);
  if (!activation || !terms.action)
    return 'An engaged unit moves only by withdrawing, with a Move action in its own activation.';
  if (activation.charged) return 'A unit cannot move into melee and withdraw in the same activation.';
  if (activation.attacked && !isBulky(unit))
    return 'A unit cannot attack and withdraw in the same activation.';
  return activation.done.includes('standby')
    ? 'A unit cannot go on standby and withdraw in the same activation.'
    : null;
}

export function whyNoPivot(unit: Unit, terms: MoveTerms): string | null {
  if (!isNotched(unit)) return 'Only a unit on a notched base pivots.';
  if (!deployed(unit)) return 'The unit must deploy before it can pivot.';
  if (terms.pivotOnly) return null;
  if (!isPlainAction(terms)) return 'This move cannot be a pivot.';
  return isPinned(unit) ? 'The unit is immobilized.' : null;
}

function whyNotThatWay(state: State, unit: Unit, terms: MoveTerms, how: How, spur: boolean): string | null {
  if (terms.pivotOnly) return 'The unit may only pivot.';
  if (has(unit, 'stationary')) return 'A Stationary unit can only pivot.';
  if (isPinned(unit)) return 'The unit is immobilized.';
  if (spur && (!has(unit, 'spur') || courageOf(state, unit) === null)) return 'The unit cannot use Spur.';
  if (spur && (how === 'climb' || terms.speed)) return 'The speed of this move cannot be raised.';
  if (how === 'climb') {
    if (isNotched(unit) && !has(unit, 'climbingVehicle')) return 'A unit on a notched base cannot climb.';
    if (!isPlainAction(terms)) return 'This move cannot be a climb.';
  }
  if (how === 'reverse') {
    if (!isNotched(unit) || flies(unit)) return 'This kind of unit cannot reverse.';
    if (!deployed(unit) || terms.compulsory) return 'This move cannot be made in reverse.';
  }
  return null;
}

function speedFor(unit: Unit, terms: MoveTerms, how: How, spur: boolean, withdraws: boolean): number {
  if (how === 'climb') return Math.min(1, speedOf(unit));
  const raised = Math.min(TOP_SPEED, (withdraws ? 1 : printedSpeed(unit)) + (spur ? 1 : 0));
  const speed = terms.speed && !withdraws ? terms.speed : raised - speedLost(unit);
  return how === 'reverse' && speed > 1 ? speed - 1 : speed;
}

function originOf(state: State, unit: Unit, terms: MoveTerms): Gait['from'] {
  if (deployed(unit)) return undefined;
  if (terms.transport !== undefined) return { transport: unitAt(state, terms.transport) };
  return { edges: edgesOf(state, sideOf(state, unit.seat).territory) };
}

/** For every move but a pivot. */
export function gaitFor(
  state: State,
  unit: Unit,
  terms: MoveTerms,
  how?: How,
  spur: boolean = false,
): Gait | string {
  const withdraws = mustWithdraw(state, unit, terms);
  const why =
    whyNotThatWay(state, unit, terms, how, spur) ?? (withdraws ? whyNoWithdrawal(state, unit, terms) : null);
  if (why) return why;
  const speed = speedFor(unit, terms, how, spur, withdraws);
  if (speed < 1) return 'The unit has no speed left for this move.';
  const climb = how !== 'climb' ? 0 : has(unit, 'expertClimber') || has(unit, 'scale') ? 2 : 1;
  const heights = Math.max(climb, terms.jump ?? 0, valueOf(unit, 'speeder'));
  return {
    speed: speed as Speed,
    rise: Math.max(unit.height, heights * RANGE_BAND),
    ignoresDifficult:
      !!terms.ignoresDifficult || !!terms.jump || has(unit, 'unhindered') || has(unit, 'scale'),
    impassable: cardOf(unit).type === 'repulsorVehicle' ? 'lands' : terms.jump ? 'crosses' : undefined,
    turn: has(unit, 'speeder') ? 0 : how === 'climb' ? Math.PI : QUARTER_TURN,
    reverse: how === 'reverse',
    melee: !withdraws && canEnterMelee(state, unit),
    from: originOf(state, unit, terms),
  };
}

export const mayReposition = (unit: Unit, terms: MoveTerms, how: How): boolean =>
  has(unit, 'reposition') && isNotched(unit) && !terms.compulsory && how !== 'climb' && how !== 'pivot';

/** The gait of a unit that spends its Reposition on a pivot before it moves. */
export const afterPivot = (unit: Unit, gait: Gait): Gait => ({
  ...gait,
  turn: Math.min(Math.PI, (gait.turn ?? 0) + pivotLimit(unit)),
});

export function whyNoMove(state: State, unit: Unit, terms: MoveTerms): string | null {
  const gait = gaitFor(state, unit, terms);
  if (typeof gait !== 'string' || whyNoPivot(unit, terms) === null) return null;
  return typeof gaitFor(state, unit, terms, undefined, true) === 'string' ? gait : null;
}
