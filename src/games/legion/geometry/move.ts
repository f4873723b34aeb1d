import { footprint, type Field, type Spot, type Squad, type Zone } from './field.ts';
import { footing, groundAround, inDifficult, overlap, type Footing, type Ground } from './ground.ts';
import { touching, whollyInZones } from './measure.ts';
import { refuse, type Refusal, type Refused } from './refusals.ts';
import {
  ahead,
  bearing,
  capsule,
  clamp,
  distance,
  turnBetween,
  type Point,
  type Pose,
  type Shape,
} from './shapes.ts';
import { BASES, CONTACT, SLACK, TOOL, type BaseSize, type Speed } from './sizes.ts';
import { launchOnTable, reachOf, routeAlong, routesTo, type Gait, type Route, type Target } from './tool.ts';

/** A leader's move. The rest of the unit follows with `placeSquad`. */
export interface Move {
  readonly end: Spot;
  /** Of the base's centre: the start, the hinge if the tool is bent before the end, and the end. */
  readonly path: readonly Point[];
  readonly tool: Speed;
  /** To the far end of the fastest tool allowed. */
  readonly full: boolean;
  readonly slowed: boolean;
  /** The move would be too long if a miniature ended in difficult terrain. */
  readonly avoidDifficult: boolean;
  /** The enemy unit that the leader ends in contact with. */
  readonly contact: number | null;
  /** What cut a steered move short. */
  readonly halted: 'edge' | 'terrain' | 'miniature' | null;
}

export type Planned = { readonly ok: true; readonly move: Move } | Refused;

const SPEEDS = [1, 2, 3] as const;
const BACK_OFF = 0.2;
const BISECTIONS = 12;

export const slower = (speed: Speed): Speed => (speed === 3 ? 2 : 1);

/** The strips that a move covers: the tool's for a small base, and the base's own for a notched one. */
function sweep(size: BaseSize, path: readonly Point[]): Shape[] {
  const { notched, width, length } = BASES[size];
  const overhang = (length - width) / 2;
  return path.slice(1).map((to, leg) => {
    const from = path[leg]!;
    if (overhang === 0) return capsule(from, to, notched ? width / 2 - CONTACT : TOOL.width / 2);
    if (distance(from, to) < SLACK) return capsule(from, to, width / 2 - CONTACT);
    const heading = bearing(from, to);
    return capsule(ahead(from, heading, -overhang), ahead(to, heading, overhang), width / 2 - CONTACT);
  });
}

/** All that stays the same while the moves of one unit are tried. */
export interface Mover {
  readonly ground: Ground;
  readonly gait: Gait;
  readonly startZ: number;
  readonly startsSlowed: boolean;
}

export function moverOf(field: Field, squad: Squad, gait: Gait): Mover {
  const leader = gait.from
    ? 'transport' in gait.from
      ? gait.from.transport.minis[0]
      : undefined
    : squad.minis[0];
  const reach = gait.from ? Infinity : reachOf(squad.base, gait.speed) + BASES[squad.base].length;
  return {
    ground: groundAround(field, squad, leader ?? { x: 0, y: 0 }, reach),
    gait,
    startZ: leader?.z ?? 0,
    startsSlowed: squad.minis.some((mini) => inDifficult(field.terrain, footprint(squad.base, mini))),
  };
}

function landing({ ground, gait, startZ }: Mover, pose: Pose): Footing | Refusal {
  const found = footing(ground, pose, gait.impassable === 'lands');
  if (typeof found === 'string') return found;
  if (found.contacts.length > (gait.melee ? 1 : 0)) return gait.melee ? 'touchesTwo' : 'touchesEnemy';
  return Math.abs(found.spot.z - startZ) > gait.rise + SLACK ? 'tooHigh' : found;
}

/** Whether the route is open, leaving aside how far a slowed unit may go. */
function travel(mover: Mover, route: Route, tool: Speed): Move | Refusal {
  const { ground, gait, startZ } = mover;
  const found = landing(mover, route.end);
  if (typeof found === 'string') return found;
  let difficult = mover.startsSlowed || found.difficult;
  for (const strip of sweep(ground.squad.base, route.path)) {
    for (const piece of ground.terrain) {
      if (!overlap(piece.shape, strip)) continue;
      if (piece.movement === 'impassable' && !gait.impassable) return 'acrossImpassable';
      if (piece.kind !== 'area' && piece.height - startZ > gait.rise + SLACK) return 'blocked';
      if (piece.movement === 'difficult') difficult = true;
    }
  }
  const slowed = difficult && !gait.ignoresDifficult;
  return {
    end: found.spot,
    path: route.path,
    tool,
    full: route.full && tool === (slowed ? slower(gait.speed) : gait.speed),
    slowed,
    avoidDifficult: !gait.ignoresDifficult && tool > slower(gait.speed),
    contact: found.contacts[0] ?? null,
    halted: null,
  };
}

export function planWith(mover: Mover, to: Target): Planned {
  const {
    ground: { squad },
    gait,
  } = mover;
  const leader = squad.minis[0];
  if (!leader && !gait.from) return refuse('undeployed');
  if (![to.x, to.y, to.facing ?? 0].every(Number.isFinite)) return refuse('offTable');
  if (!gait.from && distance(leader!, to) > reachOf(squad.base, gait.speed) + CONTACT)
    return refuse('tooFar');
  if (BASES[squad.base].length === BASES[squad.base].width) {
    const found = landing(mover, { x: to.x, y: to.y, facing: 0 });
    if (typeof found === 'string') return refuse(found);
  }
  let why: Refusal | null = null;
  for (const tool of SPEEDS.slice(0, gait.speed)) {
    let reason: Refusal | null = null;
    for (const route of routesTo(squad, gait, tool, to)) {
      const move = travel(mover, route, tool);
      if (typeof move !== 'string' && !(move.slowed && move.avoidDifficult)) return { ok: true, move };
      reason ??= typeof move === 'string' ? move : 'slowed';
    }
    why = reason ?? why;
  }
  return refuse(why ?? (gait.from || !BASES[squad.base].notched ? 'tooFar' : 'tooSharp'));
}

/** A way to lay the tool so that the leader ends on the target, or why there is none. */
export const planMove = (field: Field, squad: Squad, gait: Gait, to: Target): Planned =>
  planWith(moverOf(field, squad, gait), to);

function inPlace(end: Spot, contact: number | null): Move {
  return {
    end,
    path: [end, end],
    tool: 1,
    full: false,
    slowed: false,
    avoidDifficult: false,
    contact,
    halted: null,
  };
}

function haltedBy(why: Refusal): Move['halted'] {
  if (why === 'offTable') return 'edge';
  return ['onMiniature', 'touchesEnemy', 'touchesTwo'].includes(why) ? 'miniature' : 'terrain';
}

/** A full move of a unit on the table with the tool laid as given, or as much of it as can be made. */
export function steer(
  field: Field,
  squad: Squad,
  gait: Gait,
  { turn, bend }: { readonly turn: number; readonly bend: number },
): Move {
  const leader = squad.minis[0];
  if (!leader) throw new Error('Only a unit on the table can be steered.');
  const mover = moverOf(field, squad, gait);
  const launch = launchOnTable(squad.base, leader, gait);
  const [swung, bent] = [clamp(turn, -launch.swing, launch.swing), clamp(bend, -TOOL.bend, TOOL.bend)];

  const farthest = (tool: Speed): Move => {
    const go = (length: number): Move | Refusal =>
      travel(mover, routeAlong(squad.base, gait, tool, launch, swung, bent, length), tool);
    let length = reachOf(squad.base, tool);
    let best = go(length);
    if (typeof best !== 'string') return best;
    let why = best;
    while (typeof best === 'string') {
      why = best;
      if (length === 0) {
        const held = field.squads.find(
          (other) => other.seat !== squad.seat && touching({ ...squad, minis: [leader] }, other),
        );
        return {
          ...inPlace({ x: leader.x, y: leader.y, z: leader.z, facing: leader.facing }, held?.id ?? null),
          halted: haltedBy(why),
        };
      }
      length = Math.max(0, length - BACK_OFF);
      best = go(length);
    }
    for (let step = BACK_OFF / 2, round = 0; round < BISECTIONS; round++, step /= 2) {
      const further = go(length + step);
      if (typeof further !== 'string') [best, length] = [further, length + step];
    }
    return { ...best, full: false, halted: haltedBy(why) };
  };

  const move = farthest(gait.speed);
  if (!(move.slowed && move.avoidDifficult)) return move;
  const slow = farthest(slower(gait.speed));
  return { ...slow, slowed: true, full: slow.halted === null };
}

/** Turns the leader about its centre. It may stay in contact with enemies, but not come into it. */
export function planPivot(field: Field, squad: Squad, facing: number, maxTurn: number): Planned {
  const leader = squad.minis[0];
  if (!leader) return refuse('undeployed');
  if (!(Math.abs(turnBetween(leader.facing, facing)) <= maxTurn + SLACK)) return refuse('tooSharp');
  const ground = groundAround(field, squad, leader, BASES[squad.base].length);
  const before = footing(ground, leader, true);
  const found = footing(
    ground,
    { x: leader.x, y: leader.y, facing },
    standsOnImpassable(field, squad, leader),
  );
  if (typeof found === 'string') return refuse(found);
  if (typeof before !== 'string' && found.contacts.some((id) => !before.contacts.includes(id)))
    return refuse('touchesEnemy');
  if (Math.abs(found.spot.z - leader.z) > squad.height) return refuse('tooHigh');
  return { ok: true, move: inPlace(found.spot, found.contacts[0] ?? null) };
}

export function standsOnImpassable(field: Field, squad: Squad, mini: Pose): boolean {
  const shape = footprint(squad.base, mini);
  return field.terrain.some((piece) => piece.movement === 'impassable' && overlap(piece.shape, shape));
}

/** Puts the leader down without a move. */
export function planPlacement(
  field: Field,
  squad: Squad,
  pose: Pose,
  { zones, melee }: { readonly zones?: readonly Zone[]; readonly melee?: boolean } = {},
): Planned {
  if (![pose.x, pose.y, pose.facing].every(Number.isFinite)) return refuse('offTable');
  const ground = groundAround(field, squad, pose, BASES[squad.base].length);
  const found = landing(
    { ground, gait: { speed: 1, rise: Infinity, melee }, startZ: 0, startsSlowed: false },
    pose,
  );
  if (typeof found === 'string') return refuse(found);
  if (zones && !whollyInZones(zones, footprint(squad.base, pose))) return refuse('outsideZone');
  return { ok: true, move: inPlace(found.spot, found.contacts[0] ?? null) };
}

/** The enemy units that the tool or the leader's base passed over. */
export function crossed(field: Field, squad: Squad, move: Pick<Move, 'path'>): Squad[] {
  const strips = sweep(squad.base, move.path);
  return field.squads.filter(
    (other) =>
      other.seat !== squad.seat &&
      other.minis.some((mini) => strips.some((strip) => overlap(strip, footprint(other.base, mini)))),
  );
}
