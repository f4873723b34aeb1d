import {
  bandOf,
  CONTACT,
  coverOf,
  leaderGap,
  RANGE_BAND,
  seesSquad,
  squadGap,
  type Field,
  type Squad,
} from '../geometry/index.ts';
import { has } from '../rules/profile.ts';
import { deployed, type Unit } from '../rules/state.ts';
import { isBulky, isIncognito } from '../rules/units.ts';
import { longestBand, MELEE, roughWounds } from './firepower.ts';
import { strideOf } from './prizes.ts';

/** How one unit stands to an enemy. */
export interface Bearing {
  readonly gap: number;
  readonly touching: boolean;
  readonly seen: boolean;
  readonly cover: number;
}

const OUT_OF_REACH: Bearing = { gap: Infinity, touching: false, seen: false, cover: 0 };
/** What is left of a shot for which the shooter must first find a line of sight, or is out of range. */
const UNSEEN = 0.5;
const DISTANT = 0.3;
const CHARGED = 0.85;

/** The leader, the last miniature and one between stand for the whole unit. */
function outline(unit: Unit): Squad {
  const { id, seat, base, height, vehicle, screens, minis } = unit;
  return minis.length <= 3
    ? unit
    : {
        id,
        seat,
        base,
        height,
        vehicle,
        screens,
        minis: [minis[0]!, minis[minis.length >> 1]!, minis.at(-1)!],
      };
}

export function bearingOf(field: Field, unit: Unit, target: Unit): Bearing {
  if (!deployed(unit) || !deployed(target)) return OUT_OF_REACH;
  const gap = leaderGap(unit, target);
  if (gap > longestBand(unit) * RANGE_BAND + strideOf(unit)) return { ...OUT_OF_REACH, gap };
  if (gap < RANGE_BAND && squadGap(unit, target) <= CONTACT)
    return { gap, touching: true, seen: true, cover: 0 };
  const shown = outline(target);
  const seen = seesSquad(field, unit, 0, shown);
  return {
    gap,
    touching: false,
    seen,
    cover: seen ? coverOf(field, unit, shown, { barricades: !isBulky(target) }).cover : 1,
  };
}

const attacksAfterMoving = (unit: Unit): boolean => has(unit, 'relentless') || has(unit, 'steady');

/**
 * About the most wounds that a unit could deal to a target in its next activation: aiming where it stands,
 * closing in to shoot, or charging. `dodges` are those that the target will have then.
 */
export function threatOf(
  unit: Unit,
  target: Unit,
  { gap, touching, seen, cover }: Bearing,
  dodges: number,
  engaged: readonly boolean[],
): number {
  const wounds = (band: number, aims: number): number =>
    roughWounds(unit, target, { band, cover, aims, dodges });
  if (touching) return has(target, 'immuneMelee') ? 0 : wounds(MELEE, 1);
  if (gap === Infinity || engaged[unit.id]) return 0;
  const stride = strideOf(unit);
  const moves = (has(unit, 'speeder') ? 2 : 1) + (attacksAfterMoving(unit) ? 1 : 0);
  const fading = (excess: number): number => (excess <= 0 ? 1 : DISTANT * Math.exp(-excess / RANGE_BAND));
  const chargeReach = stride * (has(unit, 'charge') || has(unit, 'relentless') ? 2 : 1) - 0.3;
  const charge =
    has(target, 'immuneMelee') || stride === 0 ? 0 : CHARGED * wounds(MELEE, 0) * fading(gap - chargeReach);
  const longest = longestBand(unit);
  if (longest === MELEE || engaged[target.id] || isIncognito(target)) return charge;
  const closed = Math.max(1, gap - moves * stride);
  const moving =
    wounds(Math.min(longest, bandOf(closed)), 0) *
    fading(closed - longest * RANGE_BAND) *
    (seen ? 0.95 : UNSEEN);
  return Math.max(charge, moving, seen ? wounds(bandOf(gap), 1) : 0);
}
