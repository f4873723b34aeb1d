import type { Seat } from '../../game.ts';
import { objectiveCard } from '../content/index.ts';
import { radiusOf } from '../contract/markers.ts';
import type { Marker } from '../contract/table.ts';
import {
  BASES,
  capsule,
  centreOf,
  distance,
  edgesOf,
  gapToPoint,
  HALF_RANGE,
  pointInZones,
  reachOf,
  type Point,
  type Speed,
} from '../geometry/index.ts';
import { isPrize } from '../rules/markers.ts';
import { SEATS, sideOf, type State, type Unit } from '../rules/state.ts';
import { speedOf } from '../rules/units.ts';

/** A place that is worth standing at. */
export interface Prize extends Point {
  readonly radius: number;
  /** By seat, about how many victory points a round it brings to secure it. */
  readonly worth: readonly number[];
  /** Contesting it is enough, so both sides can score it at once. */
  readonly shared: boolean;
}

const SIDE_PRIZE = 0.4;

function worthTo(state: State, marker: Marker, seat: Seat): number {
  if (marker.kind !== 'objective' || !state.mission.objective) return isPrize(marker, seat) ? SIDE_PRIZE : 0;
  const home = pointInZones(sideOf(state, seat).territory, marker);
  switch (objectiveCard(state.mission.objective).rule) {
    case 'checkpoints':
      return home ? 0.3 : 2.7;
    case 'bunkers':
      return marker.owner === seat ? 1 : 2 + marker.count / 2;
    case 'stockpiles':
      return distance(marker, centreOf(state)) < 1 ? 2 : 1;
    case 'towers':
      return home ? 0 : 1;
    case 'labs':
      return 0.8;
    case 'targets':
      return 1;
  }
}

export function prizesOf(state: State): Prize[] {
  const labs = state.mission.objective !== null && objectiveCard(state.mission.objective).rule === 'labs';
  return state.markers
    .map((marker) => ({
      x: marker.x,
      y: marker.y,
      radius: radiusOf(marker),
      worth: SEATS.map((seat) => worthTo(state, marker, seat)),
      shared: labs && marker.kind === 'objective',
    }))
    .filter(({ worth }) => worth.some((each) => each > 0));
}

/** How many inches the unit's leader is short of contesting a prize; zero or less if it contests it. */
export function shortfall(state: State, unit: Unit, prize: Prize): number {
  const near = prize.radius + HALF_RANGE + BASES[unit.base].width / 2;
  if (unit.minis[0]) return distance(unit.minis[0], prize) - near;
  const edges = edgesOf(state, sideOf(state, unit.seat).territory);
  return Math.max(
    1,
    Math.min(...edges.map(({ from, to }) => gapToPoint(capsule(from, to, 0), prize.x, prize.y))) - near,
  );
}

/** How far one move carries it. */
export const strideOf = (unit: Unit): number =>
  speedOf(unit) > 0 ? reachOf(unit.base, speedOf(unit) as Speed) : 0;
