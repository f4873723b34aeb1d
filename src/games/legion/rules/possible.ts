import { commandCard } from '../content/index.ts';
import type { Op, Procedure } from '../contract/effects.ts';
import { canAct } from './actions.ts';
import type { AttackTerms, Context, MoveTerms } from './frames.ts';
import { whyNoMove } from './gaits.ts';
import { exhausted } from './kit.ts';
import { amountOf, holds, matching, unitFor } from './match.ts';
import { cardOrdersLeft, whyNoOrder } from './orders.ts';
import { whyNoAttack } from './pools.ts';
import { cardOf, has, profileOf, valueOf } from './profile.ts';
import { currentAttack } from './stack.ts';
import { alive, deployed, sideOf, unitAt, type State, type Unit } from './state.ts';
import { canGain, canShed } from './tokens.ts';
import { carries, isUnconcerned, woundsOn } from './units.ts';
import { mendings } from './wounds.ts';

// Whether an op would do anything, so that nobody is asked a pointless question.

export type OpOf<Name extends Op['op']> = Extract<Op, { readonly op: Name }>;

/** More than any army has units. */
const MOST_ATTACKS = 50;

export const subjectOf = (state: State, context: Context, op: Op): Unit | null =>
  unitFor(state, context, 'who' in op ? op.who : 'it');

export const moveTerms = ({ speed, evenEngaged }: OpOf<'move'>): MoveTerms => ({
  speed,
  optional: true,
  ...(evenEngaged && { evenEngaged }),
});

export function attackTerms(
  { source, foe }: Context,
  { weapon, times = 1, onFoe }: OpOf<'attack'>,
): AttackTerms {
  const among = onFoe && foe !== null && { among: [foe] };
  return {
    optional: true,
    name: source.name,
    again: Math.min(times, MOST_ATTACKS) - 1,
    ...(weapon && { weapon }),
    ...among,
  };
}

function issuerOf(state: State, context: Context, op: OpOf<'order'>, unit: Unit): Unit {
  const { commander } = sideOf(state, context.source.seat);
  if (op.byCard && commander !== null) return unitAt(state, commander);
  return op.own ? unit : (unitFor(state, context, 'self') ?? unit);
}

export function readiable(context: Context, { cards }: OpOf<'ready'>, unit: Unit): number[] {
  const isForce = (slot: number): boolean => profileOf(unit).upgrades[slot]!.slot === 'force';
  return exhausted(unit).filter((slot) =>
    cards === 'this' ? slot === context.source.slot : isForce(slot) === (cards === 'force'),
  );
}

export const reclaimable = (state: State, { source }: Context, { owner }: OpOf<'reclaim'>): string[] =>
  sideOf(state, source.seat).discard.filter((id) => commandCard(id).owner === owner);

/** The units for which a `pick` would do something. */
export const pickable = (state: State, context: Context, op: OpOf<'pick'>): Unit[] =>
  matching(state, context, op.units).filter((unit) => canDoAny(state, { ...context, it: unit.id }, op.do));

function canFollow(state: State, name: Procedure, n: number, unit: Unit): boolean {
  switch (name) {
    case 'repair':
    case 'treat':
      return !isUnconcerned(unit) && mendings(unit, null).length > 0;
    case 'selfDestruct':
      return 2 * woundsOn(unit) >= cardOf(unit).wounds;
    case 'jump':
      return (
        !(has(unit, 'weighedDown') && carries(state, unit)) &&
        !whyNoMove(state, unit, { action: true, jump: n })
      );
    case 'choosePassenger':
      return !state.units.some(({ passenger }) => passenger === unit.id);
    case 'orderPassenger':
      return unit.passenger !== null && !whyNoOrder(state, unit, unitAt(state, unit.passenger));
    default:
      return true;
  }
}

function canDoTo(state: State, context: Context, op: Op, unit: Unit): boolean {
  switch (op.op) {
    case 'gain':
      return canGain(state, unit, op.token) && amountOf(state, context, op.n) > 0;
    case 'remove':
      return op.token === 'suppression' ? canShed(unit) : unit[op.token] > 0;
    case 'grant':
      return !op.traits?.includes('keepsDodge') || unit.dodge > 0;
    case 'order':
      return (
        !whyNoOrder(state, issuerOf(state, context, op, unit), unit) &&
        (!op.byCard || cardOrdersLeft(state, unit.seat) > 0)
      );
    case 'returnOrder':
      return unit.order === 'up' || (!!op.evenSpent && unit.order === 'down');
    case 'activate':
      return unit.order === 'up';
    case 'move':
      return !whyNoMove(state, unit, moveTerms(op));
    case 'act':
      return canAct(state, unit, op.action);
    case 'attack':
      return !whyNoAttack(state, unit, attackTerms(context, op));
    case 'ready':
      return readiable(context, op, unit).length > 0;
    case 'recharge':
      return unit.shield < valueOf(unit, 'shielded');
    case 'smoke':
    case 'hurl':
    case 'lendWeapon':
      return deployed(unit);
    case 'procedure':
      return canFollow(state, op.name, op.n ?? 0, unit);
    default:
      return true;
  }
}

export function canDoOne(state: State, context: Context, op: Op): boolean {
  switch (op.op) {
    case 'each':
      return matching(state, context, op.units).length > 0;
    case 'pick':
      return pickable(state, context, op).length > 0;
    case 'oneOf':
      return op.options.some((ops) => canDoAny(state, context, ops));
    case 'may':
      return canDo(state, context, op.do);
    case 'repeat':
      return amountOf(state, context, op.n) > 0;
    case 'if':
      return canDoAny(state, context, (holds(state, context, op.if) ? op.do : op.else) ?? []);
    case 'cancel':
      return (currentAttack(state)?.[op.result === 'hit' ? 'hits' : 'crits'] ?? 0) > 0;
    case 'reclaim':
      return reclaimable(state, context, op).length > 0;
    case 'addDice':
    case 'addKeyword':
    case 'afterAttack':
    case 'passToken':
    case 'toHand':
    case 'chooseAgain':
    case 'setAside':
    case 'barricades':
    case 'marker':
      return true;
    default: {
      const unit = subjectOf(state, context, op);
      return unit !== null && alive(unit) && canDoTo(state, context, op, unit);
    }
  }
}

export const canDoAny = (state: State, context: Context, ops: readonly Op[]): boolean =>
  ops.some((op) => canDoOne(state, context, op));

const isCost = (op: Op): boolean => op.op === 'wound' || (op.op === 'gain' && op.token === 'suppression');

/** For what is optional: its first op works, and if that is a cost, so does something that it pays for. */
export function canDo(state: State, context: Context, [first, ...rest]: readonly Op[]): boolean {
  if (!first || !canDoOne(state, context, first)) return false;
  return !isCost(first) || rest.length === 0 || canDoAny(state, context, rest);
}
