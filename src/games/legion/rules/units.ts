import type { Tag } from '../contract/effects.ts';
import type { Squad } from '../geometry/field.ts';
import { BASES, CONTACT, distance, squadGap, squadsSee, touching, within } from '../geometry/index.ts';
import { cardOf, has, profileOf, valueOf } from './profile.ts';
import { alive, deployed, fieldOf, OWN, type State, type Unit } from './state.ts';

// What can be read off a unit and its surroundings.

const COMMAND_RANGE = 3;
const PRESENCE_RANGE = 4;
const FIELD_COURAGE = 2;

export function nameOf(state: State, unit: Unit): string {
  const { name } = cardOf(unit);
  const alike = state.units.filter((each) => each.seat === unit.seat && cardOf(each).name === name);
  return alike.length > 1 ? `${name} ${alike.indexOf(unit) + 1}` : name;
}

export const tagged = (unit: Unit, tag: Tag): boolean => unit.tags.includes(tag);

/** What happened to a unit may still be measured from where it fell. */
const whereabouts = (unit: Unit): Squad => (alive(unit) ? unit : { ...unit, minis: unit.fell });

/** Undeployed allies are in range and sight of each other, and of nothing else. */
const togetherOffTable = (a: Unit, b: Unit): boolean =>
  a.seat === b.seat && !deployed(a) && !deployed(b) && alive(a) && alive(b);

export const inRange = (a: Unit, b: Unit, bands: number): boolean =>
  a === b || togetherOffTable(a, b) || within(squadGap(whereabouts(a), whereabouts(b)), bands);

export function inSight(state: State, a: Unit, b: Unit): boolean {
  if (a === b || togetherOffTable(a, b)) return true;
  const [from, to] = [whereabouts(a), whereabouts(b)];
  return from.minis.length > 0 && to.minis.length > 0 && squadsSee(fieldOf(state), from, to);
}

const spreads = new WeakMap<Unit['minis'], number>();

/** How far the unit's bases extend from the centre of its leader's. */
function spreadOf({ minis, base }: Unit): number {
  let spread = spreads.get(minis);
  if (spread === undefined) {
    spread = Math.max(...minis.map((mini) => distance(mini, minis[0]!))) + BASES[base].length / 2;
    spreads.set(minis, spread);
  }
  return spread;
}

export const inMelee = (a: Unit, b: Unit): boolean =>
  a.seat !== b.seat &&
  deployed(a) &&
  deployed(b) &&
  distance(a.minis[0]!, b.minis[0]!) <= spreadOf(a) + spreadOf(b) + CONTACT &&
  touching(a, b);

export const meleeFoes = (state: State, unit: Unit): Unit[] =>
  state.units.filter((each) => inMelee(unit, each));

const engages = (unit: Unit): boolean => !unit.vehicle && !has(unit, 'immuneMelee');

export const engagedWith = (state: State, unit: Unit): Unit[] =>
  engages(unit) ? meleeFoes(state, unit).filter(engages) : [];

export const isEngaged = (state: State, unit: Unit): boolean => engagedWith(state, unit).length > 0;

/** Creature and heavy troopers. */
export const isBulky = (unit: Unit): boolean =>
  cardOf(unit).type === 'creatureTrooper' || cardOf(unit).type === 'heavyDroidTrooper';

/** A repulsor vehicle that does not hover near the ground. */
export const flies = (unit: Unit): boolean =>
  cardOf(unit).type === 'repulsorVehicle' && !has(unit, 'hoverGround');

export function thresholdOf(unit: Unit, from: number): number {
  const { card, upgrades } = profileOf(unit);
  return (from === OWN ? null : upgrades[from]!.wounds) ?? card.wounds;
}

export const woundsOn = (unit: Unit): number => unit.figures.reduce((sum, { wounds }) => sum + wounds, 0);

/** The wounds that would defeat it. */
export const woundsLeft = (unit: Unit): number =>
  unit.figures.reduce((sum, { from, wounds }) => sum + thresholdOf(unit, from) - wounds, 0);

export const isHurt = (unit: Unit): boolean =>
  woundsOn(unit) > 0 || unit.figures.length < profileOf(unit).startingMinis;

export const isEnraged = (unit: Unit): boolean =>
  has(unit, 'enrage') && woundsOn(unit) >= valueOf(unit, 'enrage');
export const isIncognito = (unit: Unit): boolean => has(unit, 'incognito') && !tagged(unit, 'unmasked');
export const isUnconcerned = (unit: Unit): boolean => has(unit, 'unconcerned') && !tagged(unit, 'wheeling');

export const carries = (state: State, unit: Unit, kind?: string): boolean =>
  state.markers.some((marker) => marker.holder === unit.id && (!kind || marker.kind === kind));

/** Null for "-". */
export function courageOf(state: State, unit: Unit): number | null {
  const { courage } = profileOf(unit);
  if (courage === null || isEnraged(unit)) return null;
  return courage + (carries(state, unit, 'prisoner') ? 1 : 0);
}

export const reachesCourage = (state: State, unit: Unit): boolean =>
  unit.suppression > 0 && unit.suppression >= (courageOf(state, unit) ?? Infinity);

export const isSuppressed = (state: State, unit: Unit): boolean =>
  reachesCourage(state, unit) && !has(unit, 'unshakable');

/** Of one faction, or of one affiliation. */
export function areKin(a: Unit, b: Unit): boolean {
  const [one, two] = [cardOf(a), cardOf(b)];
  return one.faction === two.faction && one.affiliation === two.affiliation;
}

function courageLent(state: State, lender: Unit, unit: Unit): number {
  if (has(unit, 'selfPreservation') && !areKin(lender, unit)) return 0;
  const reach = has(lender, 'lendsCourage')
    ? PRESENCE_RANGE
    : lender.rank === 'commander'
      ? COMMAND_RANGE
      : 0;
  if (reach > 0 && inRange(lender, unit, reach)) return courageOf(state, lender) ?? Infinity;
  const leads =
    tagged(lender, 'fieldCommand') && areKin(lender, unit) && inRange(lender, unit, COMMAND_RANGE);
  return leads ? FIELD_COURAGE : 0;
}

export function isPanicked(state: State, unit: Unit): boolean {
  if (unit.suppression < 2 || unit.suppression < 2 * (courageOf(state, unit) ?? Infinity)) return false;
  return !state.units.some(
    (ally) => ally.seat === unit.seat && alive(ally) && unit.suppression < 2 * courageLent(state, ally, unit),
  );
}

/** Before anything that changes one move alone. */
export const printedSpeed = (unit: Unit): number => (has(unit, 'speedThree') ? 3 : cardOf(unit).speed);
export const speedLost = (unit: Unit): number => unit.immobilize + valueOf(unit, 'slowed');
export const speedOf = (unit: Unit): number => Math.max(0, printedSpeed(unit) - speedLost(unit));

export const byWorth = (a: Unit, b: Unit): number => profileOf(b).points - profileOf(a).points;
