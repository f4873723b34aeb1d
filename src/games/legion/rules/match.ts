import type { Amount, Condition, Units, Who } from '../contract/effects.ts';
import type { Context } from './frames.ts';
import { kindsNamed } from './keyword-effects.ts';
import type { KeywordName } from '../content/types.ts';
import { cardOf, has, is, profileOf } from './profile.ts';
import { alive, deployed, OWN, sideOf, unitAt, type State, type Unit } from './state.ts';
import { areKin, inRange, inSight, isHurt, isPanicked, isSuppressed, tagged, woundsOn } from './units.ts';

// Reads the filters, conditions and amounts of effects.

export function unitFor(state: State, context: Context, who: Who = 'it'): Unit | null {
  const id = who === 'self' ? context.source.self : context[who];
  return id === null ? null : unitAt(state, id);
}

/** The context of a rule that is the unit's own. */
export const contextOf = (unit: Unit, name: string = '', text: string = ''): Context => ({
  source: { name, text, seat: unit.seat, self: unit.id, card: null, slot: OWN },
  it: unit.id,
  foe: null,
  facts: {},
});

function isOfKind(unit: Unit, filter: Units): boolean {
  return (
    (!filter.ranks || filter.ranks.includes(unit.rank)) &&
    (!filter.breeds || filter.breeds.some((breed) => is(unit, breed))) &&
    (!filter.ids || filter.ids.includes(unit.kit.card)) &&
    (!filter.faction || cardOf(unit).faction === filter.faction) &&
    (!filter.has || has(unit, filter.has)) &&
    (!filter.lacks || !has(unit, filter.lacks)) &&
    (!filter.commands || unit.rank === 'commander' || has(unit, 'fieldCommander'))
  );
}

function isInState(state: State, context: Context, unit: Unit, filter: Units): boolean {
  return (
    (filter.maxMinis === undefined || unit.figures.length <= filter.maxMinis) &&
    (filter.deployed === undefined || deployed(unit) === filter.deployed) &&
    (!filter.faceUpOrder || unit.order === 'up') &&
    (!filter.noOrder || unit.order === 'none') &&
    (!filter.orderedByThisCard || isThisCard(context, unit, unit.orderedBy)) &&
    (!filter.wounded || woundsOn(unit) > 0) &&
    (!filter.hurt || isHurt(unit)) &&
    (!filter.observed || unit.observation > 0) &&
    (!filter.tagged || tagged(unit, filter.tagged)) &&
    (!filter.untagged || !tagged(unit, filter.untagged)) &&
    (!filter.shaken || (isSuppressed(state, unit) && !isPanicked(state, unit)))
  );
}

/** Both players may have played a card of one name. */
const isThisCard = ({ source }: Context, unit: Unit | null, card: string | null | undefined): boolean =>
  !!card && card === source.card && unit?.seat === source.seat;

export function matches(state: State, context: Context, unit: Unit, filter: Units): boolean {
  if (filter.is && unitFor(state, context, filter.is) !== unit) return false;
  if (filter.not && unitFor(state, context, filter.not) === unit) return false;
  if (filter.side && (unit.seat === context.source.seat) !== (filter.side === 'ally')) return false;
  if (!isOfKind(unit, filter) || !isInState(state, context, unit, filter)) return false;
  if (filter.anyOf && !filter.anyOf.some((each) => matches(state, context, unit, each))) return false;
  if (filter.within === undefined && !filter.inSight && !filter.kin) return true;
  const anchor = unitFor(state, context, filter.of ?? 'self');
  return (
    anchor !== null &&
    (!filter.kin || areKin(anchor, unit)) &&
    (filter.within === undefined || inRange(anchor, unit, filter.within)) &&
    (!filter.inSight || inSight(state, anchor, unit))
  );
}

export const matching = (state: State, context: Context, filter: Units): Unit[] =>
  state.units.filter((unit) => alive(unit) && matches(state, context, unit, filter));

/** Whether one of the holder's instances of a keyword, such as Guardian or Retinue, names the unit. */
export function names(state: State, holder: Unit, keyword: KeywordName, unit: Unit): boolean {
  if (!has(holder, keyword)) return false;
  return matches(state, contextOf(holder), unit, { anyOf: kindsNamed(profileOf(holder).keywords, keyword) });
}

export function holds(state: State, context: Context, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { facts, source } = context;
  const side = sideOf(state, source.seat);
  const fits = (who: Who): boolean => {
    const filter = condition[who];
    const unit = filter && unitFor(state, context, who);
    return !filter || (!!unit && matches(state, context, unit, filter));
  };
  return (
    (!condition.attack || facts.kind === condition.attack) &&
    (!condition.fixedWeapon || !!facts.fixed) &&
    (!condition.spentAim || !!facts.spentAim) &&
    (!condition.wounded || !!facts.wounds) &&
    (condition.orderedBy !== 'commandCard' || !!facts.orderedBy) &&
    (condition.orderedBy !== 'thisCard' || isThisCard(context, unitFor(state, context), facts.orderedBy)) &&
    (!condition.drawn || !!facts.drawn) &&
    (condition.round === undefined || state.round === condition.round) &&
    (condition.fromRound === undefined || state.round >= condition.fromRound) &&
    (!condition.passToken || side.passes > 0) &&
    (condition.divulged === undefined || (side.divulged === source.card) === condition.divulged) &&
    fits('self') &&
    fits('it') &&
    fits('foe') &&
    (!condition.any || matching(state, context, condition.any).length > 0)
  );
}

export function amountOf(state: State, context: Context, amount: Amount = 1): number {
  if (typeof amount === 'number') return amount;
  if (amount === 'wounds') return context.facts.wounds ?? 0;
  if (amount === 'defeatedEnemies')
    return state.units.filter((unit) => unit.seat !== context.source.seat && !alive(unit)).length;
  return matching(state, context, amount.count).length;
}
