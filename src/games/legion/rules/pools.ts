import { keywordsNamed, keywordValue } from '../content/keywords.ts';
import type { KeywordName, Weapon } from '../content/types.ts';
import type { ChoiceOf } from '../contract/choice.ts';
import { bandOf, inArc, leaderGap, seesSquad } from '../geometry/index.ts';
import type { Arm, AttackKind, AttackPool, AttackTerms } from './frames.ts';
import { isTurned } from './kit.ts';
import { has, marks, profileOf, valueOf, type Carried } from './profile.ts';
import { stockOf } from './purse.ts';
import { activationOf } from './stack.ts';
import { deployed, enemiesOnTable, fieldOf, other, OWN, unitAt, type State, type Unit } from './state.ts';
import { decrees } from './triggers.ts';
import { inMelee, inRange, isBulky, isEngaged, isIncognito, tagged } from './units.ts';

// Who may be attacked, and with which weapons. Each check gives the reason in words if it fails.

const LONGER_RANGE_LIMIT = 4;

/** An attack, as far as it is declared. */
export interface Declaring {
  readonly state: State;
  readonly unit: Unit;
  readonly terms: AttackTerms;
  readonly pools: readonly AttackPool[];
  /** Whether an aim is there to spend on Long Shot, or is already spent. */
  readonly longShot: boolean;
  readonly engaged: boolean;
}

/** One more pool of it. */
export interface Aiming extends Declaring {
  readonly target: Unit;
  readonly via: AttackPool['via'];
  readonly kind: AttackKind;
  readonly gap: number;
  sees(mini: number): boolean;
}

export const weaponHas = (weapon: Weapon, name: KeywordName): boolean =>
  weapon.keywords.some((keyword) => keyword.name === name);

export const overrunsAllowed = (unit: Unit): number =>
  profileOf(unit).weapons.reduce(
    (most, { weapon }) => Math.max(most, keywordValue(weapon.keywords, 'overrun')),
    0,
  );

export function aimingAt(declaring: Declaring, target: Unit, via: AttackPool['via'] = null): Aiming {
  const { state, unit, terms, pools, longShot, engaged } = declaring;
  const gap = leaderGap(unit, target);
  const melee = inMelee(unit, target) && !has(target, 'immuneMelee');
  const kind = terms.only === 'overrun' ? 'overrun' : melee ? 'melee' : 'ranged';
  const seen: boolean[] = [];
  const sees = (mini: number): boolean =>
    kind !== 'ranged' || (seen[mini] ??= seesSquad(fieldOf(state), unit, mini, target));
  return { state, unit, terms, pools, longShot, engaged, target, via, kind, gap, sees };
}

/** The weapons that the attack may draw on. */
export const arsenalOf = ({ unit, terms }: Declaring): readonly Carried[] =>
  terms.weapon ? [{ weapon: terms.weapon, slot: OWN, bearer: 'one' }] : profileOf(unit).weapons;

/** The last band that it reaches without Long Shot. */
export function reachOf({ unit, terms }: Declaring, { range }: Weapon): number {
  const most = range?.[1] ?? 0;
  return has(unit, 'longerRange') && !terms.weapon && most < LONGER_RANGE_LIMIT ? most + 1 : most;
}

const armsUsed = (pools: readonly AttackPool[]): Arm[] => pools.flatMap(({ arms, via }) => (via ? [] : arms));

function whyNotFired(aiming: Aiming, weapon: Weapon): string | null {
  const { unit, target, via } = aiming;
  const { name, range } = weapon;
  if (!range) return `${name} can be used only in melee.`;
  if (aiming.engaged && !weaponHas(weapon, 'versatile') && !has(unit, 'allVersatile'))
    return 'An engaged unit cannot make ranged attacks.';
  const band = bandOf(aiming.gap);
  const most = reachOf(aiming, weapon) + (aiming.longShot && weaponHas(weapon, 'longShot') ? 1 : 0);
  if (band < range[0]) return `The target is at range ${band}, too close for ${name}.`;
  if (band > most && via !== 'beam') return `The target is at range ${band}, too far for ${name}.`;
  return reachOf(aiming, weapon) === 1 && has(target, 'immuneRange1Weapons')
    ? 'The target is immune to range 1 weapons.'
    : null;
}

function whyNotAgain({ pools, via, unit }: Aiming, { weapon, slot }: Carried): string | null {
  const used = armsUsed(pools).some((arm) => arm.weapon.name === weapon.name);
  if (via)
    return used && (via !== 'beam' || weaponHas(weapon, 'beam'))
      ? null
      : `${weapon.name} cannot be used again like that.`;
  if (used) return `All ${weapon.name} weapons must go in the same pool.`;
  return isTurned(unit, slot) ? `${weapon.name} is exhausted.` : null;
}

/** Whoever bears it. */
export function whyNotWeapon(aiming: Aiming, carried: Carried): string | null {
  const { weapon } = carried;
  if (weaponHas(weapon, 'overrun') !== (aiming.kind === 'overrun'))
    return aiming.kind === 'overrun'
      ? `${weapon.name} cannot overrun.`
      : `${weapon.name} is used only to overrun.`;
  if (aiming.kind === 'melee' && !weapon.melee)
    return `${weapon.name} cannot be used on a unit in melee with the attacker.`;
  return (aiming.kind === 'ranged' ? whyNotFired(aiming, weapon) : null) ?? whyNotAgain(aiming, carried);
}

/** With Barrage, a second Attack action rules out Arsenal. */
function weaponsEach({ state, unit, terms }: Declaring): number {
  const second = terms.action && has(unit, 'barrage') && activationOf(state, unit)?.done.includes('attack');
  return second ? 1 : Math.max(1, valueOf(unit, 'arsenal'));
}

/** `arms` are those that are in this pool so far. */
export function whyNotBearer(
  aiming: Aiming,
  carried: Carried,
  mini: number,
  arms: readonly Arm[],
): string | null {
  const { unit, target, via, terms } = aiming;
  const { weapon, slot, bearer } = carried;
  const figure = unit.figures[mini];
  if (!figure) return 'The unit has no such miniature.';
  if (marks(profileOf(unit).upgrades[figure.from], 'noncombatant')) return 'A noncombatant adds no weapons.';
  if ((bearer === 'added' && figure.from !== slot) || (terms.weapon && mini > 0))
    return `That miniature does not have ${weapon.name}.`;
  const single = bearer === 'one' || aiming.kind === 'overrun';
  if (arms.some((arm) => arm.weapon.name === weapon.name && (single || arm.mini === mini)))
    return `${weapon.name} can be added only once.`;
  const before = armsUsed(aiming.pools).filter((arm) => arm.mini === mini);
  if (via) {
    if (arms.some((arm) => arm.weapon.name !== weapon.name)) return 'This pool holds just one weapon.';
    if (!before.some((arm) => arm.weapon.name === weapon.name))
      return `That miniature has not used ${weapon.name}.`;
  } else if (before.length + arms.filter((arm) => arm.mini === mini).length >= weaponsEach(aiming))
    return 'That miniature has added all the weapons that it may.';
  const arcs = keywordsNamed(weapon.keywords, 'fixed').flatMap((fixed) => fixed.arcs);
  if (arcs.length > 0 && !arcs.some((arc) => inArc(unit.minis[mini]!, arc, target)))
    return `The target is outside the arc of ${weapon.name}.`;
  return aiming.sees(mini) ? null : 'That miniature cannot see the target.';
}

function whyNotChained({ state, unit, pools, target, via, kind }: Aiming): string | null {
  if (pools.length === 0 || kind !== 'ranged') return 'That needs a ranged weapon that is already in a pool.';
  if (via === 'gunslinger') {
    if (!has(unit, 'gunslinger')) return 'The unit does not have Gunslinger.';
    return pools.some((pool) => pool.via) ? 'Gunslinger works once in an attack, and not with Beam.' : null;
  }
  const first = pools.find((pool) => !pool.via && pool.arms.some(({ weapon }) => weaponHas(weapon, 'beam')));
  const beams = pools.filter((pool) => pool.via);
  if (
    !first ||
    beams.length >= keywordValue(first.keywords, 'beam') ||
    beams.some((pool) => pool.via !== 'beam')
  )
    return 'No Beam attack is left.';
  const last = (beams.at(-1) ?? first).target;
  return inRange(unitAt(state, last), target, 1)
    ? null
    : 'A Beam must go on to a unit within range 1 of the last.';
}

/** Leaves aside the weapons. */
function whyNotTarget(aiming: Aiming): string | null {
  const { state, unit, terms, target, kind } = aiming;
  if (target.seat === unit.seat) return 'Only an enemy unit can be attacked.';
  if (!deployed(target)) return 'That unit is not on the table.';
  if (terms.among && !terms.among.includes(target.id)) return 'This attack cannot be made on that unit.';
  if (terms.barred?.includes(target.id) || aiming.pools.some((pool) => pool.target === target.id))
    return 'That unit is already attacked.';
  if (terms.only && terms.only !== kind) return `This must be a ${terms.only} attack.`;
  if (isIncognito(target) && bandOf(aiming.gap) > 1) return 'That unit is Incognito, and beyond range 1.';
  if (kind === 'ranged' && isEngaged(state, target))
    return 'An engaged unit cannot be the target of a ranged attack.';
  return aiming.via ? whyNotChained(aiming) : null;
}

const LEADER_BLIND = 'The unit’s leader cannot see the target.';

/** Why no weapon at all can be brought to bear. */
export function whyNoPool(aiming: Aiming): string | null {
  const why = whyNotTarget(aiming);
  if (why) return why;
  const fitting = arsenalOf(aiming).filter(
    ({ weapon }) =>
      (aiming.kind === 'melee' ? weapon.melee : weapon.range !== null) || aiming.kind === 'overrun',
  );
  const usable = fitting.filter((carried) => whyNotWeapon(aiming, carried) === null);
  if (usable.length === 0) {
    const longest = fitting.toSorted((a, b) => reachOf(aiming, b.weapon) - reachOf(aiming, a.weapon))[0];
    return longest ? whyNotWeapon(aiming, longest) : `The unit has no ${aiming.kind} weapon.`;
  }
  if (!aiming.sees(0)) return LEADER_BLIND;
  const borne = usable.some((carried) =>
    aiming.unit.figures.some((_, mini) => !whyNotBearer(aiming, carried, mini, [])),
  );
  return borne ? null : whyNotBearer(aiming, usable[0]!, 0, []);
}

const drawsFire = ({ target }: Aiming): boolean => !target.vehicle && target.order === 'up';

/** Every pool that could be formed next. */
export function openAims(declaring: Declaring): Aiming[] {
  const { state, unit, pools } = declaring;
  const chains = (['gunslinger', 'beam'] as const).filter((name) =>
    pools.some(({ keywords }) => has(unit, name) || keywordValue(keywords, name) > 0),
  );
  const aims = enemiesOnTable(state, unit.seat)
    .flatMap((target) => [null, ...chains].map((via) => aimingAt(declaring, target, via)))
    .filter((aiming) => whyNoPool(aiming) === null);
  return decrees(state, other(unit.seat), 'drawsFire') && aims.some(drawsFire)
    ? aims.filter(drawsFire)
    : aims;
}

/** What a choice aims at, or why it cannot. */
export function aimingFor(declaring: Declaring, choice: ChoiceOf<'attack'>): Aiming | string {
  const { state, unit } = declaring;
  const target = state.units[choice.target];
  if (!target) return 'There is no such unit.';
  const aiming = aimingAt(declaring, target, choice.via);
  const why = whyNoPool(aiming);
  if (why) return why;
  const diverted =
    !drawsFire(aiming) &&
    decrees(state, other(unit.seat), 'drawsFire') &&
    openAims(declaring).some(drawsFire);
  return diverted ? 'The attack must be made on a trooper unit that has a face-up order.' : aiming;
}

export const declaringOf = (
  state: State,
  unit: Unit,
  terms: AttackTerms,
  pools: readonly AttackPool[] = [],
): Declaring => ({
  state,
  unit,
  terms,
  pools,
  longShot: hasLongShot(state, unit, pools),
  engaged: isEngaged(state, unit),
});

function hasLongShot(state: State, unit: Unit, pools: readonly AttackPool[]): boolean {
  if (!profileOf(unit).weapons.some(({ weapon }) => weaponHas(weapon, 'longShot'))) return false;
  return pools.some((pool) => pool.longShot) || stockOf(state, [], unit, 'aim') > 0;
}

/** Leaves aside whether it has a target. */
export function whyCannotAttack(state: State, unit: Unit, terms: AttackTerms): string | null {
  const activation = activationOf(state, unit);
  if (!deployed(unit)) return 'The unit is not on the table.';
  if (tagged(unit, 'wheeling')) return 'A unit in Wheel Mode cannot attack.';
  if (activation?.withdrew && !isBulky(unit))
    return 'A unit cannot withdraw and attack in the same activation.';
  if (!activation || !terms.action) return null;
  if (activation.done.includes('standby'))
    return 'A unit cannot go on standby and attack in the same activation.';
  const limit = has(unit, 'barrage') && !activation.usedArsenal ? 2 : 1;
  return activation.done.filter((id) => id === 'attack').length >= limit
    ? 'The unit has already made its Attack action.'
    : null;
}

export function whyNoAttack(state: State, unit: Unit, terms: AttackTerms): string | null {
  const why = whyCannotAttack(state, unit, terms);
  if (why) return why;
  const declaring = declaringOf(state, unit, terms);
  const found = enemiesOnTable(state, unit.seat).some(
    (target) => whyNoPool(aimingAt(declaring, target)) === null,
  );
  return found ? null : 'No enemy is in range and sight.';
}
