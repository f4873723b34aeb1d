import type { Seat } from '../../game.ts';
import { isPoi, radiusOf } from '../contract/markers.ts';
import type { Marker, MarkerKind } from '../contract/table.ts';
import { gapToToken, within, type Point } from '../geometry/index.ts';
import { journal } from './chance.ts';
import { SEATS, type State, type Unit } from './state.ts';
import { isIncognito, isPanicked } from './units.ts';

// The tokens that lie on the table or are carried.

const TACTICAL: readonly MarkerKind[] = ['smoke', 'mission', 'blast', 'strafe', 'jammer'];

export const isObjectiveToken = ({ kind, holder }: Marker): boolean =>
  holder === null && !TACTICAL.includes(kind);

/** Whether a seat's units have reason to go there. */
export const isPrize = (marker: Marker, seat: Seat): boolean =>
  isObjectiveToken(marker) && (marker.kind !== 'base' || marker.owner !== seat);

export const markersOf = (state: State, kind: MarkerKind): Marker[] =>
  state.markers.filter((marker) => marker.kind === kind);
export const markerAt = (state: State, id: number): Marker =>
  state.markers.find((marker) => marker.id === id)!;
export const heldBy = (state: State, unit: Unit, kind: MarkerKind): Marker[] =>
  state.markers.filter((marker) => marker.holder === unit.id && marker.kind === kind);

function setMarkers(
  state: State,
  markers: readonly Marker[],
  marker: Marker,
  change: 'placed' | 'changed' | 'removed',
): void {
  state.markers = markers;
  if (isPoi(marker)) state.pois = markers.filter(isPoi).map(({ x, y }) => ({ x, y }));
  journal.log?.push({ type: 'marker', marker, change });
}

export function addMarker(
  state: State,
  kind: MarkerKind,
  { x, y }: Point,
  owner: Seat | null,
  holder: Unit | null = null,
): void {
  const marker = { id: state.nextMarker++, kind, x, y, owner, holder: holder?.id ?? null, count: 0 };
  setMarkers(state, [...state.markers, marker], marker, 'placed');
}

export function changeMarker(state: State, old: Marker, changes: Partial<Marker>): Marker {
  const marker = { ...old, ...changes };
  setMarkers(
    state,
    state.markers.map((each) => (each.id === old.id ? marker : each)),
    marker,
    'changed',
  );
  return marker;
}

export function removeMarker(state: State, marker: Marker): void {
  setMarkers(
    state,
    state.markers.filter(({ id }) => id !== marker.id),
    marker,
    'removed',
  );
}

export const contests = (state: State, unit: Unit, marker: Marker): boolean =>
  marker.holder === null &&
  within(gapToToken(unit, marker, radiusOf(marker), true), 0.5) &&
  !isIncognito(unit) &&
  !isPanicked(state, unit);

export const contesting = (state: State, seat: Seat, marker: Marker): Unit[] =>
  state.units.filter((unit) => unit.seat === seat && contests(state, unit, marker));

export function securedBy(state: State, marker: Marker): Seat | null {
  const [first, second] = SEATS.map((seat) => contesting(state, seat, marker).length) as [number, number];
  return first === second ? null : first > second ? 0 : 1;
}
