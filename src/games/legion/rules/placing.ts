import { barricadeAt } from '../content/index.ts';
import type { Choice, Place } from '../contract/choice.ts';
import { radiusOf } from '../contract/markers.ts';
import type { MarkerKind } from '../contract/table.ts';
import {
  ahead,
  ASSET_RADIUS,
  bearing,
  capsule,
  centreOf,
  closerThan,
  disc,
  distance,
  footprint,
  gap,
  gapToPoint,
  HALF_RANGE,
  onTable,
  RANGE_BAND,
  SLACK,
  tokenFits,
  TOOL,
  zoneShape,
  type Point,
  type Shape,
} from '../geometry/index.ts';
import { blockersBetween, inSight, silhouette } from '../geometry/sight.ts';
import { countFaces } from '../dice/dice.ts';
import { DONE, notAsked, refuse, type Framing, type Step } from './ask.ts';
import { journal, rollAttack, times } from './chance.ts';
import type { PlaceFrame } from './frames.ts';
import { addMarker, changeMarker, markerAt, markersOf, removeMarker } from './markers.ts';
import { finish } from './stack.ts';
import { enemiesOnTable, fieldOf, other, SEATS, sideOf, unitAt, type State } from './state.ts';
import { gain } from './tokens.ts';

// Putting down tokens and barricades.

const OFFERED = 8;
const GRID = 2;
const STRAFING_DICE = 4;
const NOWHERE = 'A token cannot lie there.';

interface Placing {
  readonly title: string;
  readonly optional?: true;
  readonly routine?: true;
  /** Spots to try, the best first. */
  spots(): Place[];
  whyNot(at: Place): string | null;
  put(at: Place): void;
}

function heartOf(state: State, seat: number): Point {
  const zones = sideOf(state, seat).territory.map(zoneShape);
  const mean = (axis: 'x' | 'y'): number => zones.reduce((sum, zone) => sum + zone[axis], 0) / zones.length;
  return { x: mean('x'), y: mean('y') };
}

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const nearest = (points: readonly Point[], to: Point): Point[] =>
  points.toSorted((a, b) => distance(a, to) - distance(b, to));

function gridNear({ width, depth }: State, goal: Point): Point[] {
  const points: Point[] = [];
  for (let x = GRID; x < width; x += GRID) for (let y = GRID; y < depth; y += GRID) points.push({ x, y });
  return nearest(points, goal);
}

const ringsRound = (centre: Point, ...radii: number[]): Point[] =>
  radii.flatMap((radius) =>
    Array.from({ length: 12 }, (_, step) => ahead(centre, (step * Math.PI) / 6, radius)),
  );

const meetsTerritory = (state: State, seat: number, shape: Shape): boolean =>
  sideOf(state, seat).territory.some((zone) => closerThan(zoneShape(zone), shape, -SLACK));

const edgeGaps = (
  { width, depth }: State,
  { x, y }: Point,
  radius: number,
): { long: number[]; short: number[] } => ({
  long: [y - radius, depth - y - radius],
  short: [x - radius, width - x - radius],
});

/** Whether it is clear of the other tokens that lie on the table. */
const isClear = (state: State, shape: Shape, except: number | null = null): boolean =>
  !state.markers.some(
    (marker) =>
      marker.id !== except &&
      marker.holder === null &&
      marker.kind !== 'smoke' &&
      closerThan(disc(marker, radiusOf(marker)), shape, -SLACK),
  );

/** What a new token's own rule asks of its place. */
function whyNotNew(state: State, kind: MarkerKind, at: Point): string | null {
  const radius = radiusOf({ kind });
  const token = disc(at, radius);
  const { long, short } = edgeGaps(state, at, radius);
  const contested = SEATS.every((seat) => !meetsTerritory(state, seat, token));
  const crowded = markersOf(state, kind).some((each) => gap(disc(each, radius), token) <= RANGE_BAND);
  if (kind === 'base' && Math.min(...long, ...short) <= RANGE_BAND)
    return 'It must be beyond range 1 of every edge.';
  if ((kind === 'mission' || kind === 'cache' || kind === 'core') && !contested)
    return 'It must be in contested territory.';
  if ((kind === 'cache' || kind === 'core') && Math.min(...long, ...short) <= 2 * RANGE_BAND)
    return 'It must be beyond range 2 of every edge.';
  if (kind === 'relay' && Math.max(...long) > 3 * RANGE_BAND + SLACK)
    return 'It must be within range 3 of both long edges.';
  if (kind === 'relay' && Math.min(...short) <= RANGE_BAND)
    return 'It must be beyond range 1 of the short edges.';
  if ((kind === 'cache' || kind === 'core' || kind === 'relay') && crowded)
    return 'It must be beyond range 1 of the others.';
  return tokenFits(fieldOf(state), at, radius) && isClear(state, token) ? null : NOWHERE;
}

const TITLES: Partial<Record<PlaceFrame['what'], string>> = {
  base: 'Place your base.',
  cache: 'Place a supply cache.',
  core: 'Place a data core.',
  relay: 'Place a comms relay.',
  mission: 'Place a priority mission token.',
  jammer: 'Place the scrambler.',
  blast: 'Mark where the ordnance will fall.',
  strafe: 'Mark where the strafing run will start.',
};

function newToken(state: State, { seat, what }: PlaceFrame, kind: MarkerKind): Placing {
  const hostile = kind === 'blast' || kind === 'strafe' || kind === 'jammer';
  const foes = hostile ? enemiesOnTable(state, seat).map(({ minis }) => minis[0]!) : [];
  const home = heartOf(state, hostile ? other(seat) : seat);
  const goal = nearest(foes, centreOf(state))[0] ?? (kind === 'base' ? home : between(home, centreOf(state)));
  const shared = kind === 'cache' || kind === 'core' || kind === 'relay';
  return {
    title: TITLES[what]!,
    spots: () => gridNear(state, goal),
    whyNot: (at) => whyNotNew(state, kind, at),
    put: (at) => addMarker(state, kind, at, shared ? null : seat),
  };
}

function barricade(state: State, { seat, placed }: PlaceFrame): Placing {
  const [home, away] = [heartOf(state, seat), heartOf(state, other(seat))];
  const facing = bearing(home, away) + Math.PI / 2;
  const shapeAt = (at: Place): Shape => barricadeAt({ x: at.x, y: at.y, facing: at.facing ?? facing }).shape;
  const pois = nearest(state.pois, centreOf(state)).map((poi) => ahead(poi, bearing(away, home), 2));
  return {
    title: 'Place a barricade.',
    optional: true,
    spots: () =>
      [...pois, ...gridNear(state, between(home, centreOf(state)))].map((at) => ({ ...at, facing })),
    whyNot(at) {
      const shape = shapeAt(at);
      const own = state.terrain.slice(state.terrain.length - placed);
      if (!onTable(fieldOf(state), shape)) return 'The barricade must be on the table.';
      if (meetsTerritory(state, other(seat), shape)) return 'A barricade cannot go in enemy territory.';
      if (own.some((piece) => gap(piece.shape, shape) <= RANGE_BAND))
        return 'It must be beyond range 1 of your other barricades.';
      const crossed = state.terrain.some(
        (piece) =>
          (piece.kind !== 'area' || piece.movement === 'impassable') && closerThan(piece.shape, shape, 0),
      );
      const crushed = state.units.some(({ base, minis }) =>
        minis.some((mini) => closerThan(footprint(base, mini), shape, 0)),
      );
      return crossed || crushed || !isClear(state, shape) ? 'Something else is already there.' : null;
    },
    put(at) {
      state.terrain = [...state.terrain, barricadeAt({ x: at.x, y: at.y, facing: at.facing ?? facing })];
      journal.log?.push({ type: 'barricade', seat, at });
    },
  };
}

function smoke(state: State, frame: PlaceFrame): Placing {
  const unit = unitAt(state, frame.unit!);
  const leader = unit.minis[0]!;
  return {
    title: 'Place a smoke token.',
    spots: () => ringsRound(leader, 1.5, 4),
    whyNot(at) {
      const token = disc(at, ASSET_RADIUS);
      if (gapToPoint(footprint(unit.base, leader), at.x, at.y) + ASSET_RADIUS > RANGE_BAND + SLACK)
        return 'It must be completely within range 1 of the leader.';
      const smoked = markersOf(state, 'smoke').some((each) => distance(each, at) < 2 * ASSET_RADIUS);
      if (smoked || !tokenFits(fieldOf(state), at, ASSET_RADIUS) || !isClear(state, token)) return NOWHERE;
      const under = state.terrain.filter(
        ({ kind, shape }) => kind !== 'area' && closerThan(shape, token, -SLACK),
      );
      const ground = Math.max(0, ...under.map(({ height }) => height));
      const [eyes, puff] = [silhouette(unit, leader), { shape: token, bottom: ground, top: ground + 0.1 }];
      return inSight(eyes, puff, blockersBetween(fieldOf(state), eyes, puff, unit.id, unit.id))
        ? null
        : 'The leader must see it.';
    },
    put: (at) => addMarker(state, 'smoke', at, frame.seat),
  };
}

/** The opponent of the unit that dropped an asset places it: within half range, or as near as can be. */
function drop(state: State, frame: PlaceFrame): Placing {
  const unit = unitAt(state, frame.unit!);
  const leader = unit.minis[0] ?? unit.fell[0] ?? heartOf(state, unit.seat);
  const base = footprint(unit.base, { facing: 0, ...leader });
  const fits = (at: Point): boolean => tokenFits(fieldOf(state), at, ASSET_RADIUS);
  const close = (at: Point): boolean => gap(base, disc(at, ASSET_RADIUS)) <= HALF_RANGE + SLACK;
  const rings = ringsRound(leader, base.radius + HALF_RANGE, base.radius + 1.5, 0.5);
  const refuge = (): Point[] => (rings.some(fits) ? [] : gridNear(state, leader).filter(fits).slice(0, 1));
  return {
    title: `Place the dropped ${markerAt(state, frame.marker!).kind}.`,
    routine: true,
    spots: () => [...nearest(rings, heartOf(state, frame.seat)), ...refuge()],
    whyNot(at) {
      if (!fits(at)) return NOWHERE;
      return close(at) || refuge().some((spot) => distance(spot, at) < SLACK)
        ? null
        : 'It must be within half range of the leader.';
    },
    put: ({ x, y }) => changeMarker(state, markerAt(state, frame.marker!), { x, y, holder: null }),
  };
}

function shift(state: State, frame: PlaceFrame): Placing {
  const marker = markerAt(state, frame.marker!);
  const radius = radiusOf(marker);
  const others = { ...fieldOf(state), pois: state.pois.filter((poi) => distance(poi, marker) > SLACK) };
  return {
    title: 'Shift the target by up to half range.',
    spots: () => [
      ...nearest(ringsRound(marker, HALF_RANGE + 2 * radius, HALF_RANGE), heartOf(state, frame.seat)),
      marker,
    ],
    whyNot(at) {
      if (distance(at, marker) - 2 * radius > HALF_RANGE + SLACK)
        return 'It must be within half range of where it is.';
      return distance(at, marker) < SLACK ||
        (tokenFits(others, at, radius) && isClear(state, disc(at, radius), marker.id))
        ? null
        : NOWHERE;
    },
    put: ({ x, y }) => changeMarker(state, marker, { x, y }),
  };
}

function line(state: State, frame: PlaceFrame): Placing {
  const marker = markerAt(state, frame.marker!);
  const length = 2 * RANGE_BAND + ASSET_RADIUS;
  const under = (at: Point): State['units'] => {
    const shapes = [capsule(marker, at, TOOL.width / 2), disc(marker, ASSET_RADIUS)];
    return state.units.filter(({ base, minis }) =>
      minis.some((mini) => shapes.some((shape) => closerThan(shape, footprint(base, mini), 0))),
    );
  };
  const worth = (at: Point): number =>
    under(at).reduce((sum, unit) => sum + (unit.seat === frame.seat ? -1 : 1), 0);
  return {
    title: 'Choose where the strafing run ends.',
    spots: () => ringsRound(marker, length).sort((a, b) => worth(b) - worth(a)),
    whyNot: (at) =>
      distance(at, marker) > length + SLACK ? 'It must be within range 2 of the marker.' : null,
    put(at) {
      const dice = rollAttack(state, { seat: frame.seat, id: null }, 'effect', times(STRAFING_DICE, 'black'));
      removeMarker(state, marker);
      for (const unit of under(at))
        gain(state, unit, 'suppression', countFaces(dice, 'hit') + countFaces(dice, 'crit'));
    },
  };
}

function placingOf(state: State, frame: PlaceFrame): Placing {
  const { what } = frame;
  switch (what) {
    case 'barricade':
      return barricade(state, frame);
    case 'smoke':
      return smoke(state, frame);
    case 'drop':
      return drop(state, frame);
    case 'shift':
      return shift(state, frame);
    case 'line':
      return line(state, frame);
    default:
      return newToken(state, frame, what);
  }
}

export function runPlace(state: State, frame: PlaceFrame): Step {
  if (frame.placed === frame.count) return finish(state, frame);
  const placing = placingOf(state, frame);
  const spots: Place[] = [];
  for (const at of placing.spots()) {
    if (spots.length === OFFERED) break;
    if (spots.every((each) => distance(each, at) > GRID) && placing.whyNot(at) === null) spots.push(at);
  }
  if (spots.length === 0) return finish(state, frame);
  const framing: Framing = {
    seat: frame.seat,
    about: 'place',
    title: placing.title,
    routine: placing.routine,
    labels: { done: 'Place no more' },
  };
  const choices = spots.map(({ x, y, facing }): Choice => ({
    kind: 'place',
    at: facing === undefined ? { x, y } : { x, y, facing },
  }));
  return {
    ...framing,
    choices: () => (placing.optional ? [...choices, DONE] : choices),
    take(choice) {
      if (choice.kind === 'done' && placing.optional) return finish(state, frame);
      if (choice.kind !== 'place') return notAsked(framing);
      const why = placing.whyNot(choice.at);
      if (why) refuse(why);
      placing.put(choice.at);
      frame.placed++;
    },
  };
}
