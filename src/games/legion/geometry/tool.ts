import { footprint, type Squad } from './field.ts';
import type { Edge } from './measure.ts';
import {
  ahead,
  bearing,
  clamp,
  distance,
  nearestCore,
  turnBetween,
  type Point,
  type Pose,
} from './shapes.ts';
import { BASES, TOOL, type BaseSize, type Speed } from './sizes.ts';

// The ways to lay the jointed tool, with no regard to what is on the table.

/** How a unit moves this time. */
export interface Gait {
  /** After every change but that for difficult terrain. */
  readonly speed: Speed;
  /** In inches, how far it may step up or down, and how tall a thing it may cross. */
  readonly rise: number;
  readonly ignoresDifficult?: boolean;
  readonly impassable?: 'crosses' | 'lands';
  /** How far a notched base may turn before it moves. A quarter turn if left out. */
  readonly turn?: number;
  readonly reverse?: boolean;
  /** Whether it may end in contact with one enemy unit. */
  readonly melee?: boolean;
  /** Where it deploys from. */
  readonly from?: { readonly edges: readonly Edge[] } | { readonly transport: Squad };
}

/** A destination. A notched base that is given no facing takes that of the straightest way there. */
export interface Target extends Point {
  readonly facing?: number;
}

/** Where the centre of the base sets out. */
export interface Launch {
  readonly origin: Point;
  readonly heading: number;
  /** How far the first arm may swing to either side of the heading. */
  readonly swing: number;
  readonly fromEdge: boolean;
}

export interface Route {
  /** Of the base's centre: the start, the hinge if it is passed, and the end. */
  readonly path: readonly Point[];
  readonly end: Pose;
  /** Whether it ends at the far end of the tool. */
  readonly full: boolean;
}

/** Poses come back from screens and saves a little rounded. */
const LOOSE = 1e-3;
const SWING_STEP = Math.PI / 24;
const EDGE_STEP = 0.5;

/** From the centre of a base that is at one end of the tool to the hinge. */
export function legOf(size: BaseSize, tool: Speed): number {
  const { length, notched } = BASES[size];
  return length / 2 - (notched ? TOOL.notch : 0) + TOOL.length[tool] / 2;
}

export function firstLeg(size: BaseSize, tool: Speed, launch: Pick<Launch, 'fromEdge'>): number {
  return launch.fromEdge ? TOOL.prong + TOOL.length[tool] / 2 : legOf(size, tool);
}

/** How far the centre of a base travels in a full, straight move. */
export const reachOf = (size: BaseSize, tool: Speed): number => 2 * legOf(size, tool);

const backwards = (gait: Gait): number => (gait.reverse ? Math.PI : 0);

export function launchOnTable(size: BaseSize, leader: Pose, gait: Gait): Launch {
  const swing = BASES[size].notched ? (gait.turn ?? Math.PI / 2) : Math.PI;
  return {
    origin: { x: leader.x, y: leader.y },
    heading: leader.facing + backwards(gait),
    swing,
    fromEdge: false,
  };
}

/** Both prongs must rest on the stretch. */
export function launchOnEdge(edge: Edge, along: number): Launch {
  const at = clamp(along, TOOL.width / 2, distance(edge.from, edge.to) - TOOL.width / 2);
  return {
    origin: ahead(edge.from, bearing(edge.from, edge.to), at),
    heading: edge.inward,
    swing: 0,
    fromEdge: true,
  };
}

function launchesOnEdge(edge: Edge, size: BaseSize, tool: Speed, to: Target): Launch[] {
  const [dx, dy] = [to.x - edge.from.x, to.y - edge.from.y];
  const direction = bearing(edge.from, edge.to);
  const along = dx * Math.cos(direction) + dy * Math.sin(direction);
  const pastHinge =
    dx * Math.cos(edge.inward) + dy * Math.sin(edge.inward) - firstLeg(size, tool, { fromEdge: true });
  const leg = legOf(size, tool);
  if (pastHinge > leg + LOOSE || along < -leg || along > distance(edge.from, edge.to) + leg) return [];
  if (to.facing !== undefined) {
    const second = pastHinge / Math.cos(to.facing - edge.inward);
    return [launchOnEdge(edge, along), launchOnEdge(edge, along - second * Math.cos(to.facing - direction))];
  }
  const launches = [launchOnEdge(edge, along)];
  for (let aside = EDGE_STEP; aside <= leg; aside += EDGE_STEP) {
    launches.push(launchOnEdge(edge, along - aside), launchOnEdge(edge, along + aside));
  }
  return launches;
}

/** The tool touches the transport's base, as it would the base of a miniature that stood just inside it. */
export function launchFromTransport(size: BaseSize, transport: Squad, to: Point): Launch {
  const hull = footprint(transport.base, transport.minis[0]!);
  const core = nearestCore(hull, to);
  const heading = bearing(core, to);
  return {
    origin: ahead(core, heading, hull.radius - BASES[size].length / 2),
    heading,
    swing: Math.PI / 2,
    fromEdge: false,
  };
}

function launchesTo(squad: Squad, gait: Gait, tool: Speed, to: Target): Launch[] {
  if (!gait.from) return squad.minis[0] ? [launchOnTable(squad.base, squad.minis[0], gait)] : [];
  if ('transport' in gait.from) return [launchFromTransport(squad.base, gait.from.transport, to)];
  return gait.from.edges.flatMap((edge) => launchesOnEdge(edge, squad.base, tool, to));
}

/** The route of a base that goes `length` along a tool that is swung by `turn` and bent by `bend`. */
export function routeAlong(
  size: BaseSize,
  gait: Gait,
  tool: Speed,
  launch: Launch,
  turn: number,
  bend: number,
  length: number,
): Route {
  const first = firstLeg(size, tool, launch);
  const heading = launch.heading + turn;
  const hinge = ahead(launch.origin, heading, Math.min(first, length));
  const bent = length > first;
  const end = bent ? ahead(hinge, heading + bend, length - first) : hinge;
  const facing = turnBetween(0, heading + (bent ? bend : 0) + backwards(gait));
  const full = length >= first + legOf(size, tool) - LOOSE;
  return {
    path: bent ? [launch.origin, hinge, end] : [launch.origin, end],
    end: { x: end.x, y: end.y, facing },
    full,
  };
}

/** The headings of the first arm that are worth trying. */
function* headingsTo(launch: Launch, first: number, to: Point, travel: number | null): Generator<number> {
  const { origin, heading, swing } = launch;
  if (travel !== null) {
    // The hinge lies behind the destination, and `first` away from the origin.
    const along = (to.x - origin.x) * Math.cos(travel) + (to.y - origin.y) * Math.sin(travel);
    const square = along * along - distance(origin, to) ** 2 + first * first;
    yield bearing(origin, ahead(to, travel, Math.sqrt(Math.max(0, square)) - along));
    return;
  }
  const direct = clamp(turnBetween(heading, bearing(origin, to)), -swing, swing);
  yield heading + direct;
  for (let aside = SWING_STEP; aside <= Math.min(2 * swing, Math.PI / 4 + LOOSE); aside += SWING_STEP / 2) {
    yield heading + direct - aside;
    yield heading + direct + aside;
  }
}

/** Ways to lay one tool so that the base ends on the target, the straightest first. */
export function* routesTo(squad: Squad, gait: Gait, tool: Speed, target: Target): Generator<Route> {
  const fixed = BASES[squad.base].notched ? target.facing : undefined;
  const to = { x: target.x, y: target.y };
  const travel = fixed === undefined ? null : fixed + backwards(gait);
  const second = legOf(squad.base, tool);
  const arrive = (heading: number): Pose => ({
    x: to.x,
    y: to.y,
    facing: fixed ?? turnBetween(0, heading + backwards(gait)),
  });
  const aligned = (heading: number): boolean =>
    travel === null || Math.abs(turnBetween(travel, heading)) <= LOOSE;

  for (const launch of launchesTo(squad, gait, tool, { ...to, facing: fixed })) {
    const { origin } = launch;
    const first = firstLeg(squad.base, tool, launch);
    const length = distance(origin, to);
    if (length > first + second + LOOSE) continue;
    const swings = (heading: number): boolean =>
      Math.abs(turnBetween(launch.heading, heading)) <= launch.swing + LOOSE;
    const direct = length > LOOSE ? bearing(origin, to) : (travel ?? launch.heading);
    if (swings(direct) && aligned(direct))
      yield { path: [origin, to], end: arrive(direct), full: length >= first + second - LOOSE };
    if (length <= first) continue;
    for (const heading of headingsTo(launch, first, to, travel)) {
      const hinge = ahead(origin, heading, first);
      const [rest, onward] = [distance(hinge, to), bearing(hinge, to)];
      const bend = Math.abs(turnBetween(heading, onward));
      if (!swings(heading) || rest > second + LOOSE || bend > TOOL.bend + LOOSE || !aligned(onward)) continue;
      yield { path: [origin, hinge, to], end: arrive(onward), full: rest >= second - LOOSE };
    }
  }
}
