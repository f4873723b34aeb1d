import { footprint, type Field, type Squad } from './field.ts';
import { poseAgainst } from './ground.ts';
import { moverOf, planWith, slower, type Move, type Mover } from './move.ts';
import { ahead, bearing, distance, type Point } from './shapes.ts';
import { BASES, TOOL, type Speed } from './sizes.ts';
import {
  firstLeg,
  launchFromTransport,
  launchOnEdge,
  launchOnTable,
  legOf,
  reachOf,
  routeAlong,
  type Gait,
  type Launch,
  type Target,
} from './tool.ts';

// Good places to offer, out of the endless number where a move can end.

const HEADINGS = 16;
const EDGE_SPACING = 2;
const BENDS = [-1, -2 / 3, -1 / 3, 1 / 3, 2 / 3, 1].map((share) => share * TOOL.bend);
/** Round an enemy's base, starting from the side that faces the mover. */
const APPROACHES = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => (step * Math.PI) / 6);
const MELEE_MOVES = 3;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function launchesOf(squad: Squad, gait: Gait): Launch[] {
  if (!gait.from) return squad.minis[0] ? [launchOnTable(squad.base, squad.minis[0], gait)] : [];
  if ('transport' in gait.from) {
    const { transport } = gait.from;
    return Array.from({ length: HEADINGS }, (_, step) => {
      const far = ahead(transport.minis[0]!, (2 * Math.PI * step) / HEADINGS, BASES[transport.base].length);
      return { ...launchFromTransport(squad.base, transport, far), swing: 0 };
    });
  }
  return gait.from.edges.flatMap((edge) => {
    const count = Math.ceil(distance(edge.from, edge.to) / EDGE_SPACING);
    return Array.from({ length: count }, (_, step) => launchOnEdge(edge, (step + 0.5) * EDGE_SPACING));
  });
}

/** Ends of the tool, laid in many ways: of full moves, and of shorter ones. */
interface Ends {
  readonly far: readonly Target[];
  readonly near: readonly Target[];
}

/** One gait is usually tried towards several goals in a row. */
const lastEnds = new WeakMap<Gait, Ends & Pick<Squad, 'base' | 'minis'>>();

function toolEnds(squad: Squad, gait: Gait): Ends {
  const { base, minis } = squad;
  let ends = lastEnds.get(gait);
  if (ends?.minis !== minis || ends.base !== base)
    lastEnds.set(gait, (ends = { ...layOut(squad, gait), base, minis }));
  return ends;
}

function layOut(squad: Squad, gait: Gait): Ends {
  const far: Target[] = [];
  const near: Target[] = [];
  for (const launch of launchesOf(squad, gait)) {
    const lay = (turn: number, bend: number): void => {
      const end = (tool: Speed, share: number): Target => {
        const length = firstLeg(squad.base, tool, launch) + legOf(squad.base, tool);
        return routeAlong(squad.base, gait, tool, launch, turn, bend, share * length).end;
      };
      far.push(end(gait.speed, 1));
      near.push(end(gait.speed, 0.85), end(slower(gait.speed), gait.speed > 1 ? 1 : 0.7));
      if (bend === 0) near.push(end(1, 0.45));
    };
    const steps = Math.floor((launch.swing * HEADINGS) / (2 * Math.PI) + 1e-9);
    const whole = launch.swing >= Math.PI;
    for (let step = whole ? 1 - steps : -steps; step <= steps; step++)
      lay((2 * Math.PI * step) / HEADINGS, 0);
    if (!whole && !gait.from) for (const bend of BENDS) lay(Math.sign(bend) * launch.swing, bend);
  }
  return { far, near };
}

/** Quicker than sorting when, as usual, only the first few are wanted. */
function* leastFirst<Item>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => number,
): Generator<Item> {
  const keys = items.map(keyOf);
  for (let left = items.length; left > 0; left--) {
    let least = 0;
    for (let index = 1; index < keys.length; index++) if (keys[index]! < keys[least]!) least = index;
    keys[least] = Infinity;
    yield items[least]!;
  }
}

/** The items in an order in which any first few are well spread. */
const scattered = <Item>(items: readonly Item[]): Iterable<Item> =>
  leastFirst(items, (_, index) => (index * GOLDEN) % 1);

function legalOf(mover: Mover, targets: Iterable<Target>, count: number): Move[] {
  const moves: Move[] = [];
  if (count <= 0) return moves;
  for (const target of targets) {
    const planned = planWith(mover, target);
    if (planned.ok && moves.push(planned.move) >= count) break;
  }
  return moves;
}

/** Up to `count` legal moves that are spread over all that the unit can reach, most of them at full length. */
export function sampleMoves(field: Field, squad: Squad, gait: Gait, count: number = 12): Move[] {
  const mover = moverOf(field, squad, { ...gait, melee: false });
  const { far, near } = toolEnds(squad, gait);
  const long = legalOf(mover, scattered(far), Math.ceil((2 * count) / 3));
  return [...long, ...legalOf(mover, scattered(near), count - long.length)];
}

/** A legal move that ends on the point, or else as near to it as any of many that are tried. */
export function moveToward(field: Field, squad: Squad, gait: Gait, point: Point): Move | null {
  const { far, near } = toolEnds(squad, gait);
  const targets: Target[] = [{ x: point.x, y: point.y }, ...far, ...near];
  const leader = squad.minis[0];
  if (leader && !gait.from) {
    for (const tool of new Set([gait.speed, slower(gait.speed)])) {
      targets.push(ahead(leader, bearing(leader, point), reachOf(squad.base, tool)));
    }
  }
  return (
    legalOf(
      moverOf(field, squad, { ...gait, melee: false }),
      leastFirst(targets, (target) => distance(target, point)),
      1,
    )[0] ?? null
  );
}

/** A few moves that end in contact with the enemy unit, the shortest first. */
export function movesIntoMelee(field: Field, squad: Squad, gait: Gait, enemy: Squad): Move[] {
  const { length, width } = BASES[squad.base];
  const slack = (length + BASES[enemy.base].length) / 2;
  const launches = launchesOf(squad, gait);
  const targets = enemy.minis.flatMap((mini) => {
    const origin = launches.reduce<Point | null>(
      (best, launch) =>
        best && distance(best, mini) <= distance(launch.origin, mini) ? best : launch.origin,
      null,
    );
    if (!origin || distance(origin, mini) > reachOf(squad.base, gait.speed) + slack) return [];
    const [shape, side] = [footprint(enemy.base, mini), bearing(mini, origin)];
    const oblong = length > width;
    return (oblong ? [0] : APPROACHES).map((aside) => {
      const pose = poseAgainst(squad.base, shape, side + aside, side + (gait.reverse ? 0 : Math.PI));
      return { target: oblong ? pose : { x: pose.x, y: pose.y }, length: distance(origin, pose) };
    });
  });
  if (targets.length === 0) return [];
  const shortestFirst = targets.sort((a, b) => a.length - b.length).map(({ target }) => target);
  return legalOf(moverOf(field, squad, { ...gait, melee: true }), shortestFirst, MELEE_MOVES).filter(
    ({ contact }) => contact === enemy.id,
  );
}
