import { shelterFrom, sheltersNear } from './cover.ts';
import { footprint, type Field, type Spot, type Squad, type Zone } from './field.ts';
import { footing, groundAround, overlap, poseAgainst, type Footing } from './ground.ts';
import { baseGap, miniTouches, whollyInZones } from './measure.ts';
import { standsOnImpassable } from './move.ts';
import { refuse, type Refusal, type Refused } from './refusals.ts';
import { bearing, capsule, distance, norm, type Point, type Pose } from './shapes.ts';
import { blockersBetween, inSight, silhouette } from './sight.ts';
import { BASES, SILHOUETTES, SLACK } from './sizes.ts';

/** How the miniatures of a unit are to stand round their leader. */
export interface Formation {
  /** With the leader. */
  readonly count: number;
  /** In inches. */
  readonly reach: number;
  readonly avoidDifficult?: boolean;
  /** The enemy units to touch. No others may be touched. */
  readonly engage?: readonly Squad[];
  /** Every base must be wholly inside these. */
  readonly zones?: readonly Zone[];
  /** Spots that have cover against this point are taken first. */
  readonly threat?: Point;
  /** For repulsor vehicles. */
  readonly onImpassable?: boolean;
}

/** Between neighbouring bases. */
const ELBOW_ROOM = 0.15;
const RINGS = 24;
const FINE = 1 / 3;
const CONTACT_SIDES = 18;

/** A honeycomb of unit spacing, nearest first, and behind the leader before in front of it. */
const HONEYCOMB: readonly (Point & { readonly length: number })[] = (() => {
  const steps = Array.from({ length: 2 * RINGS + 1 }, (_, index) => index - RINGS);
  return steps
    .flatMap((row) => steps.map((column) => ({ x: (row * Math.sqrt(3)) / 2, y: column + row / 2 })))
    .map(({ x, y }) => ({ x, y, length: norm(x, y) }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length + 0.3 * a.x - (b.length + 0.3 * b.x));
})();

/** The rules for the followers of one leader. */
interface Placer {
  /** Whether a base can stand there at all, beside those already placed. */
  stand(pose: Pose, placed: readonly Spot[]): Footing | Refusal;
  /** What keeps it from being in cohesion there, if anything. */
  strays(found: Footing): Refusal | null;
}

function placerOf(field: Field, squad: Squad, leader: Spot, formation: Formation, range: number): Placer {
  const ground = groundAround(field, squad, leader, range);
  const local = { ...field, terrain: ground.terrain };
  const onImpassable = formation.onImpassable ?? standsOnImpassable(local, squad, leader);
  const impassable = onImpassable ? [] : ground.terrain.filter(({ movement }) => movement === 'impassable');
  const eyes = silhouette(squad, leader);
  return {
    stand(pose, placed): Footing | Refusal {
      if (placed.some((other) => baseGap(squad.base, other, squad.base, pose) < -SLACK)) return 'onMiniature';
      const found = footing(ground, pose, onImpassable);
      if (typeof found === 'string') return found;
      return found.contacts.every((id) => formation.engage?.some((enemy) => enemy.id === id))
        ? found
        : 'touchesEnemy';
    },
    strays({ spot, difficult }): Refusal | null {
      if (baseGap(squad.base, leader, squad.base, spot) > formation.reach + SLACK) return 'farFromLeader';
      if (difficult && formation.avoidDifficult) return 'inDifficult';
      if (Math.abs(spot.z - leader.z) > squad.height + SLACK) return 'belowLeader';
      if (formation.zones && !whollyInZones(formation.zones, footprint(squad.base, spot)))
        return 'outsideZone';
      if (impassable.some(({ shape }) => overlap(shape, capsule(leader, spot, 2 * SLACK))))
        return 'acrossImpassable';
      const body = silhouette(squad, spot);
      return inSight(eyes, body, blockersBetween(local, eyes, body, squad.id, squad.id))
        ? null
        : 'hiddenFromLeader';
    },
  };
}

/** How far from the leader's centre a base in cohesion can extend. */
const rangeOf = (squad: Squad, formation: Formation): number =>
  formation.reach + 1.5 * BASES[squad.base].length;

function* honeycomb(leader: Spot, spacing: number, range: number): Generator<Pose> {
  const [cos, sin] = [Math.cos(leader.facing) * spacing, Math.sin(leader.facing) * spacing];
  for (const { x, y, length } of HONEYCOMB) {
    // The order favours the rear, so a spot that is out of range can come before some that are not.
    if (length * spacing > 2 * range) return;
    if (length * spacing <= range)
      yield { x: leader.x + x * cos - y * sin, y: leader.y + x * sin + y * cos, facing: leader.facing };
  }
}

/** Poses that touch the enemies, those nearest to a miniature first. */
function contactPoses(squad: Squad, near: Pose, enemies: readonly Squad[], range: number): Pose[] {
  const poses = enemies.flatMap((enemy) =>
    enemy.minis
      .filter((mini) => baseGap(squad.base, near, enemy.base, mini) <= range)
      .flatMap((mini) => {
        const [shape, first] = [footprint(enemy.base, mini), bearing(mini, near)];
        return Array.from({ length: CONTACT_SIDES }, (_, step) =>
          poseAgainst(squad.base, shape, first + (2 * Math.PI * step) / CONTACT_SIDES, near.facing),
        );
      }),
  );
  return poses.sort((a, b) => distance(a, near) - distance(b, near));
}

/** Adds followers to those already placed, of which the first is the leader. */
function fill(field: Field, squad: Squad, placed: Spot[], formation: Formation): Spot[] {
  if (placed.length >= formation.count) return placed;
  const leader = placed[0]!;
  const take = (placer: Placer, poses: () => Iterable<Pose>, wanted: (found: Footing) => boolean): void => {
    if (placed.length >= formation.count) return;
    for (const pose of poses()) {
      const found = placer.stand(pose, placed);
      if (typeof found !== 'string' && wanted(found) && placed.push(found.spot) >= formation.count) return;
    }
  };
  const placer = placerOf(field, squad, leader, formation, rangeOf(squad, formation));
  const cohesive = (found: Footing): boolean => placer.strays(found) === null;
  const { length } = BASES[squad.base];
  const [spacing, range] = [length + ELBOW_ROOM, formation.reach + length];
  const { engage, threat } = formation;

  if (engage?.length) {
    take(
      placer,
      () => contactPoses(squad, leader, engage, range),
      (found) => found.contacts.length === 1 && cohesive(found),
    );
  } else if (threat && !squad.vehicle) {
    const shelters = sheltersNear(field, leader, range, [squad.id], !BASES[squad.base].notched);
    const enemy = silhouette(
      { base: 'small', height: SILHOUETTES.small },
      { x: threat.x, y: threat.y, z: 0, facing: 0 },
    );
    const sheltered = (found: Footing): boolean =>
      shelterFrom(shelters, enemy, silhouette(squad, found.spot)) > 0 && cohesive(found);
    if (shelters.length > 0)
      take(placer, () => honeycomb(leader, spacing, Math.min(range, 3 * spacing)), sheltered);
  }
  take(placer, () => honeycomb(leader, spacing, range), cohesive);
  take(placer, () => honeycomb(leader, spacing * FINE, range), cohesive);
  if (placed.length >= formation.count) return placed;

  // Those for whom there is no room in cohesion go as near to the leader as they can.
  const anywhere = placerOf(field, squad, leader, formation, Infinity);
  const byDistance = (step: number): Pose[] =>
    [...honeycomb(leader, step, Infinity)].sort((a, b) => distance(a, leader) - distance(b, leader));
  take(
    anywhere,
    () => byDistance(spacing * FINE),
    ({ difficult }) => !(difficult && formation.avoidDifficult),
  );
  take(
    anywhere,
    () => byDistance(spacing),
    () => true,
  );
  if (placed.length < formation.count) throw new Error('There is no room on the table for the unit.');
  return placed;
}

/** The whole unit round its leader, who comes first. */
export function placeSquad(
  field: Field,
  squad: Squad,
  { x, y, z, facing }: Spot,
  formation: Formation,
): Spot[] {
  return fill(field, squad, [{ x, y, z, facing }], formation);
}

/**
 * Checks followers that a player has placed. The first pose is the leader's, whose move is checked elsewhere.
 * A miniature may be out of cohesion only where `placeSquad` has to put one.
 */
export function checkSquad(
  field: Field,
  squad: Squad,
  poses: readonly Pose[],
  formation: Formation,
): { readonly ok: true; readonly minis: Spot[] } | Refused {
  const [first, ...followers] = poses;
  if (!first || poses.length !== formation.count) return refuse('wrongCount');
  const found = footing(groundAround(field, squad, first, BASES[squad.base].length), first, true);
  if (typeof found === 'string') return refuse(found);
  const usual = placeSquad(field, squad, found.spot, formation);
  const placer = placerOf(field, squad, found.spot, formation, Infinity);
  const minis = [found.spot];
  for (const { x, y } of followers) {
    const stands = placer.stand({ x, y, facing: first.facing }, minis);
    if (typeof stands === 'string') return refuse(stands);
    if (stands.contacts.length > 1) return refuse('touchesTwo');
    const why = placer.strays(stands);
    if (why && !usual.some((spot) => distance(spot, stands.spot) < SLACK)) return refuse(why);
    minis.push(stands.spot);
  }
  const inContact = (spots: readonly Spot[]): number =>
    spots.filter((spot) => formation.engage?.some((enemy) => miniTouches(squad, spot, enemy))).length;
  return inContact(minis) < inContact(usual) ? refuse('notInContact') : { ok: true, minis };
}

/**
 * Brings a unit that is in melee into contact with the enemies: the leader first, then all who are out of
 * contact or cohesion. Each miniature keeps its place in the list. If none can touch, none moves.
 */
export function closeUp(field: Field, squad: Squad, enemies: readonly Squad[], reach: number): Spot[] {
  const spots = squad.minis.map(({ x, y, z, facing }): Spot => ({ x, y, z, facing }));
  const [first, ...followers] = spots;
  if (!first) return spots;
  const formation: Formation = { count: spots.length, reach, engage: enemies };
  const fights = (spot: Spot): boolean => enemies.some((enemy) => miniTouches(squad, spot, enemy));
  const fighting = followers.filter(fights);
  const leader = fights(first)
    ? first
    : (spotInContact(field, squad, first, fighting, formation) ?? fighting[0]);
  if (!leader) return spots;
  const placer = placerOf(field, squad, leader, formation, rangeOf(squad, formation));
  const staying = fighting.filter(
    (spot) => spot !== leader && placer.strays({ spot, difficult: false, contacts: [] }) === null,
  );
  const moved = fill(field, squad, [leader, ...staying], formation).slice(1 + staying.length);
  return [leader, ...followers.map((spot) => (staying.includes(spot) ? spot : moved.shift()!))];
}

function spotInContact(
  field: Field,
  squad: Squad,
  from: Spot,
  taken: readonly Spot[],
  formation: Formation,
): Spot | null {
  const placer = placerOf(field, squad, from, formation, Infinity);
  for (const pose of contactPoses(squad, from, formation.engage ?? [], Infinity)) {
    const found = placer.stand(pose, taken);
    if (typeof found !== 'string' && found.contacts.length === 1) return found.spot;
  }
  return null;
}
