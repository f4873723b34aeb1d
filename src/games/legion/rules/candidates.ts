import type { Choice, ChoiceOf, Place } from '../contract/choice.ts';
import type { Marker } from '../contract/table.ts';
import {
  ahead,
  BASES,
  bearing,
  clamp,
  distance,
  extent,
  HALF_RANGE,
  movesIntoMelee,
  moveToward,
  planMove,
  planPivot,
  POI,
  RANGE_BAND,
  pointInZones,
  reachOf,
  sampleMoves,
  steer,
  TOOL,
  turnBetween,
  type Gait,
  type Move,
  type Point,
} from '../geometry/index.ts';
import type { MoveTerms } from './frames.ts';
import { gaitFor, isNotched, pivotLimit, whyNoPivot, type How } from './gaits.ts';
import { contesting, isPrize } from './markers.ts';
import { placement, threatTo } from './move-plan.ts';
import { has } from './profile.ts';
import { deployed, enemiesOnTable, fieldOf, other, sideOf, type State, type Unit } from './state.ts';

// A short list of good places to move to. The engine accepts any other that it can verify.

const PRIZES = 3;
/** In inches, how much further a unit goes for a prize that has one ally fewer. */
const DETOUR = 8;
const SHELTERS = 2;
const SPREAD = 4;
/** Ends that are closer than this are offered once. */
const ALIKE = 0.75;
const BENDS = [-1, -2 / 3, -1 / 3, 0, 1 / 3, 2 / 3, 1].map((share) => share * TOOL.bend);
const DIRECTIONS = 8;
/** In inches, round the best spot for a placement. */
const NUDGES = [0, -2.5, 2.5, -5, 5];
/** How much of its edge a deploying unit tries, to either side of the point nearest to a goal. */
const EDGE_SEARCH = 3;

function homeOf(state: State, unit: Unit): Point {
  const zones = sideOf(state, unit.seat).territory;
  const { x1, x2, y1, y2 } = zones[unit.id % zones.length]!;
  const share = ((unit.id * 3) % 7) / 7 + 1 / 14;
  return unit.minis[0] ?? { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share };
}

/** The nearest things that are worth contesting. Those that an ally holds, or that lie at home, come later. */
function prizesFor(state: State, unit: Unit, from: Point): Point[] {
  const prizes = state.markers.filter((marker) => isPrize(marker, unit.seat));
  const cost = (prize: Marker): number => {
    const allies = contesting(state, unit.seat, prize).filter(({ id }) => id !== unit.id).length;
    const isHome = pointInZones(sideOf(state, unit.seat).territory, prize);
    return distance(from, prize) + DETOUR * (allies + (isHome ? 2 : 0));
  };
  return prizes
    .sort((a, b) => distance(from, a) - distance(from, b))
    .slice(0, PRIZES)
    .sort((a, b) => cost(a) - cost(b));
}

/** Spots in or behind the nearest cover. */
function sheltersFor(state: State, unit: Unit, from: Point, threat: Point, reach: number): Point[] {
  if (unit.vehicle) return [];
  return state.terrain
    .filter(({ cover, shape }) => cover > 0 && distance(from, shape) < reach + shape.reach)
    .sort((a, b) => distance(from, a.shape) - distance(from, b.shape))
    .slice(0, SHELTERS)
    .map(({ kind, movement, shape }) => {
      if (kind === 'area' && movement !== 'impassable') return shape;
      const away = bearing(threat, shape);
      return ahead(
        shape,
        away,
        extent(shape, Math.cos(away), Math.sin(away)) + BASES[unit.base].length * 0.6,
      );
    });
}

/** A deploying unit's gait, kept to the stretch of its edges that is nearest to a goal. */
function narrowed(gait: Gait, goal: Point): Gait {
  if (!gait.from || !('edges' in gait.from) || gait.from.edges.length === 0) return gait;
  const stretches = gait.from.edges.map(({ from, to, inward }) => {
    const on = ({ x, y }: Point, by: number): Point => ({
      x: clamp(x + by, from.x, to.x),
      y: clamp(y + by, from.y, to.y),
    });
    const middle = on(goal, 0);
    return {
      edge: { from: on(middle, -EDGE_SEARCH), to: on(middle, EDGE_SEARCH), inward },
      far: distance(middle, goal),
    };
  });
  return { ...gait, from: { edges: [stretches.sort((a, b) => a.far - b.far)[0]!.edge] } };
}

/** For a small base the straight way is usually open, and far cheaper to try than all the others. */
function toward(state: State, unit: Unit, gait: Gait, goal: Point): Move | null {
  const leader = unit.minis[0];
  if (leader && !isNotched(unit)) {
    const length = Math.min(distance(leader, goal), reachOf(unit.base, gait.speed));
    const straight = planMove(
      fieldOf(state),
      unit,
      { ...gait, melee: false },
      ahead(leader, bearing(leader, goal), length),
    );
    if (straight.ok) return straight.move;
  }
  return moveToward(fieldOf(state), unit, narrowed(gait, goal), goal);
}

function goodMoves(state: State, unit: Unit, gait: Gait, goals: readonly Point[]): Move[] {
  const field = fieldOf(state);
  const charges = gait.melee
    ? enemiesOnTable(state, unit.seat).flatMap((enemy) =>
        movesIntoMelee(field, unit, gait, enemy).slice(0, 1),
      )
    : [];
  const aimed = goals.flatMap((goal) => toward(state, unit, gait, goal) ?? []);
  const spread = deployed(unit) || aimed.length < 2 ? sampleMoves(field, unit, gait, SPREAD) : [];
  return [...aimed, ...charges, ...spread];
}

export function pivots(state: State, unit: Unit): ChoiceOf<'move'>[] {
  const { x, y, facing } = unit.minis[0]!;
  const limit = pivotLimit(unit);
  const toThreat = clamp(
    turnBetween(facing, bearing({ x, y }, threatTo(state, unit, { x, y }))),
    -limit,
    limit,
  );
  return [...new Set([toThreat, -Math.PI / 2, Math.PI / 2])]
    .filter((turn) => planPivot(fieldOf(state), unit, facing + turn, limit).ok)
    .map((turn) => ({ kind: 'move', how: 'pivot', to: { x, y, facing: facing + turn } }));
}

const runsOff = (state: State, unit: Unit, gait: Gait, bend: number): boolean =>
  steer(fieldOf(state), unit, { ...gait, melee: false }, { turn: 0, bend }).halted === 'edge';

/** Whether the unit is a speeder whose compulsory move would halt at an edge, however it is steered. */
export function isCornered(state: State, unit: Unit): boolean {
  if (!has(unit, 'speeder') || !deployed(unit)) return false;
  const gait = gaitFor(state, unit, { action: true, compulsory: true });
  return typeof gait !== 'string' && BENDS.every((bend) => runsOff(state, unit, gait, bend));
}

/** The bends of the tool, those that point the unit at the middle of the fight first, and into an edge last. */
function steerings(state: State, unit: Unit, gait: Gait): ChoiceOf<'steer'>[] {
  const leader = unit.minis[0]!;
  const leg = reachOf(unit.base, gait.speed) / 2;
  const hinge = ahead(leader, leader.facing, leg);
  const goal = prizesFor(state, unit, leader)[0] ?? threatTo(state, unit, leader);
  const centre = { x: (goal.x + state.width / 2) / 2, y: (goal.y + state.depth / 2) / 2 };
  const miss = (bend: number): number => distance(ahead(hinge, leader.facing + bend, leg), centre);
  const strays = new Set(BENDS.filter((bend) => runsOff(state, unit, gait, bend)));
  return BENDS.toSorted((a, b) => Number(strays.has(a)) - Number(strays.has(b)) || miss(a) - miss(b)).map(
    (bend) => ({ kind: 'steer', bend }),
  );
}

function placements(state: State, unit: Unit, terms: MoveTerms): ChoiceOf<'move'>[] {
  const home = homeOf(state, unit);
  const fits = (to: Place): boolean => placement(state, unit, terms, to).ok;
  if (terms.place === 'nearby') {
    const length = HALF_RANGE + BASES[unit.base].width;
    const ring = Array.from({ length: DIRECTIONS }, (_, step) =>
      ahead(home, (2 * Math.PI * step) / DIRECTIONS, length),
    );
    return ring.filter(fits).map((to) => ({ kind: 'move', to }));
  }
  const margin = BASES[unit.base].length / 2 + 0.05;
  const zones = sideOf(state, unit.seat).territory;
  const nearestTo = (goal: Point): Place | undefined =>
    zones
      .flatMap(({ x1, x2, y1, y2 }) => {
        const inside = (x: number, y: number): Point => ({
          x: clamp(x, x1 + margin, x2 - margin),
          y: clamp(y, y1 + margin, y2 - margin),
        });
        const { x, y } = inside(goal.x, goal.y);
        return NUDGES.flatMap((across) => NUDGES.map((down) => inside(x + across, y + down)));
      })
      .sort((a, b) => distance(a, goal) - distance(b, goal))
      .map(({ x, y }) => ({ x, y, facing }))
      .find(fits);
  const enemyHome = homeOf(state, { ...unit, seat: other(unit.seat) });
  const facing = bearing(home, threatTo(state, unit, home));
  const goals = [
    ...prizesFor(state, unit, home),
    ...sheltersFor(state, unit, home, enemyHome, 2 * RANGE_BAND),
    home,
  ];
  const spots = goals.flatMap((goal) => nearestTo(goal) ?? []);
  return spots
    .filter((spot, index) => spots.findIndex((each) => distance(each, spot) < ALIKE) === index)
    .map((to) => ({ kind: 'move', to }));
}

/** Towards objectives, into cover, towards and away from the enemy, into melee, and a few more. */
export function moveCandidates(state: State, unit: Unit, terms: MoveTerms): Choice[] {
  if (terms.place) return placements(state, unit, terms);
  const gait = gaitFor(state, unit, terms);
  if (terms.compulsory && typeof gait !== 'string' && deployed(unit)) return steerings(state, unit, gait);
  const from = homeOf(state, unit);
  const threat = threatTo(state, unit, from);
  const standOff = POI.radius + BASES[unit.base].length / 2 + 0.5;
  const prizes = prizesFor(state, unit, from).map((prize) => ahead(prize, bearing(prize, from), standOff));
  const choices: ChoiceOf<'move'>[] = [];
  const ends: Move[] = [];
  const add = (moves: readonly (Move | null)[], how?: How, spur?: true): void => {
    for (const move of moves) {
      if (!move || (terms.compulsory && !move.full)) continue;
      if (ends.some(({ end, contact }) => contact === move.contact && distance(end, move.end) < ALIKE))
        continue;
      ends.push(move);
      const { x, y, facing } = move.end;
      choices.push({ kind: 'move', to: { x, y, facing }, ...(how && { how }), ...(spur && { spur }) });
    }
  };
  const alsoTry = (goal: Point, how?: How, spur?: true): void => {
    const way = gaitFor(state, unit, terms, how, spur);
    if (typeof way !== 'string') add([toward(state, unit, way, goal)], how, spur);
  };
  const away = ahead(from, bearing(threat, from), 2 * RANGE_BAND);
  if (typeof gait !== 'string') {
    const reach = reachOf(unit.base, gait.speed);
    const goals = [
      ...prizes,
      threat,
      ...sheltersFor(state, unit, from, threat, reach),
      deployed(unit) ? away : from,
    ];
    add(goodMoves(state, unit, gait, goals));
  }
  const climbable = state.terrain.find(
    ({ kind, movement, height, shape }) =>
      kind === 'obstacle' &&
      movement !== 'impassable' &&
      height > unit.height &&
      distance(from, shape) < shape.reach + HALF_RANGE,
  );
  if (climbable && deployed(unit))
    alsoTry(unit.minis[0]!.z > 0 ? (prizes[0] ?? threat) : climbable.shape, 'climb');
  alsoTry(away, 'reverse');
  alsoTry(prizes[0] ?? threat, undefined, true);
  const staysPut = ({ to }: ChoiceOf<'move'>): number => Number(deployed(unit) && distance(from, to) < ALIKE);
  choices.sort((a, b) => staysPut(a) - staysPut(b));
  return whyNoPivot(unit, terms) === null ? [...choices, ...pivots(state, unit)] : choices;
}
