import type { Cover, Field, Squad } from './field.ts';
import { closerThan, disc, gapToPoint, type Point, type Shape } from './shapes.ts';
import { blockersBetween, inSight, nearCorridor, silhouette, type Silhouette } from './sight.ts';
import { CONTACT, HALF_RANGE, POI, SLACK } from './sizes.ts';

export interface CoverReport {
  /** From terrain, tokens and vehicles alone. */
  readonly cover: Cover;
  /** By defending miniature: the best cover of whatever obscures it. */
  readonly obscured: readonly Cover[];
}

export interface Shelter {
  readonly shape: Shape;
  readonly top: number;
  readonly cover: Cover;
  readonly area: boolean;
}

const SEARCH_STEPS = 24;
/** An oblong base is taken as this many discs along its length. */
const SPINE = [-1, -0.5, 0, 0.5, 1];

/** All that can obscure a miniature within `reach` of a point, other than the units named. */
export function sheltersNear(
  field: Field,
  centre: Point,
  reach: number,
  except: readonly number[],
  barricades: boolean,
): Shelter[] {
  const around = disc(centre, reach);
  const shelters: Shelter[] = [];
  const add = (shape: Shape, top: number, cover: Cover, area: boolean): void => {
    if (cover > 0 && closerThan(shape, around, HALF_RANGE + SLACK))
      shelters.push({ shape, top, cover, area });
  };
  for (const { shape, height, cover, kind } of field.terrain) {
    if (barricades || kind !== 'barricade') add(shape, height, cover, kind === 'area');
  }
  for (const poi of field.pois) add(disc(poi, POI.radius), POI.height, 2, true);
  for (const squad of field.squads) {
    if (!squad.screens || except.includes(squad.id)) continue;
    for (const mini of squad.minis) add(silhouette(squad, mini).shape, mini.z + squad.height, 2, true);
  }
  return shelters;
}

/** Whether a prism blocks any line at all between two silhouettes. The lowest run from base to base. */
function intrudes(shape: Shape, top: number, from: Silhouette, to: Silhouette): boolean {
  if (top <= Math.min(from.bottom, to.bottom) + SLACK || !nearCorridor(shape, from.shape, to.shape))
    return false;
  const level = (top - from.bottom) / (to.bottom - from.bottom);
  const first = from.bottom >= top ? level : 0;
  const last = to.bottom >= top ? level : 1;
  const [a, b] = [from.shape, to.shape];
  return (a.halfLength > 0 ? SPINE : [0]).some((along) => {
    const [x, y] = [a.x + a.cos * a.halfLength * along, a.y + a.sin * a.halfLength * along];
    const gapAt = (t: number): number =>
      gapToPoint(shape, x + (b.x - x) * t, y + (b.y - y) * t) - a.radius - (b.radius - a.radius) * t;
    return dipsBelowZero(gapAt, first, last);
  });
}

/** For a convex function. */
function dipsBelowZero(value: (t: number) => number, from: number, to: number): boolean {
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const [left, right] = [from + (to - from) * 0.45, from + (to - from) * 0.55];
    const [atLeft, atRight] = [value(left), value(right)];
    if (Math.min(atLeft, atRight) < -SLACK) return true;
    if (atLeft < atRight) to = right;
    else from = left;
  }
  return false;
}

/** The best cover that nearby things give a trooper against an attacking leader. */
export function shelterFrom(shelters: readonly Shelter[], leader: Silhouette, target: Silhouette): Cover {
  let best: Cover = 0;
  for (const { shape, top, cover, area } of shelters) {
    if (cover <= best || !closerThan(shape, target.shape, HALF_RANGE + SLACK)) continue;
    const inside = area && closerThan(shape, target.shape, -SLACK);
    if (inside || (!closerThan(shape, leader.shape, CONTACT) && intrudes(shape, top, leader, target)))
      best = cover;
  }
  return best;
}

/** Pass `barricades: false` for defenders that get no cover from them. */
export function coverOf(
  field: Field,
  attacker: Squad,
  defender: Squad,
  { barricades }: { readonly barricades: boolean } = { barricades: true },
): CoverReport {
  const [first, centre] = [attacker.minis[0], defender.minis[0]];
  if (!first || !centre || defender.vehicle) return { cover: 0, obscured: defender.minis.map(() => 0) };
  const leader = silhouette(attacker, first);
  const targets = defender.minis.map((mini) => silhouette(defender, mini));
  const spread = Math.max(
    ...targets.map(({ shape }) => gapToPoint(shape, centre.x, centre.y) + 2 * shape.reach),
  );
  const shelters = sheltersNear(field, centre, spread, [attacker.id, defender.id], barricades);
  const obscured = targets.map((target) => {
    let best = shelterFrom(shelters, leader, target);
    if (best === 2) return best;
    const blockers = blockersBetween(field, leader, target, attacker.id, defender.id);
    if (inSight(leader, target, blockers)) return best;
    for (const { shape, top, cover } of blockers)
      if (cover > best && intrudes(shape, top, leader, target)) best = cover;
    return best;
  });
  const half = 2 * obscured.filter((cover) => cover > 0).length >= obscured.length;
  return { cover: half ? (obscured.includes(2) ? 2 : 1) : 0, obscured };
}
