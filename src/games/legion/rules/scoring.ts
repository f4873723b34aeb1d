import type { Seat } from '../../game.ts';
import { objectiveCard, secondaryCard } from '../content/index.ts';
import type { ObjectiveRule, SecondaryRule } from '../contract/effects.ts';
import type { Ending } from '../contract/events.ts';
import { isPoi } from '../contract/markers.ts';
import type { Marker } from '../contract/table.ts';
import { centreOf, distance, gapToToken, inZones, POI, pointInZones, within } from '../geometry/index.ts';
import { journal } from './chance.ts';
import { changeMarker, contesting, contests, heldBy, markersOf, removeMarker, securedBy } from './markers.ts';
import { profileOf } from './profile.ts';
import {
  alive,
  armyOf,
  LAST_ROUND,
  other,
  SEATS,
  sideOf,
  startingWith,
  type State,
  type Unit,
} from './state.ts';
import { courageOf, isPanicked, reachesCourage, tagged } from './units.ts';

// Victory points, and the end of the game.

export const FIRST_SCORING_ROUND = 2;
const WINNING_SCORE = 12;
const BUNKER_WOUNDS = 3;

export const objectiveRule = ({ mission }: State): ObjectiveRule | null =>
  mission.objective ? objectiveCard(mission.objective).rule : null;
export const secondaryRule = ({ mission }: State): SecondaryRule | null =>
  mission.secondary ? secondaryCard(mission.secondary).rule : null;

export function score(state: State, seat: Seat, points: number, by: 'objective' | 'secondary'): void {
  if (points === 0) return;
  sideOf(state, seat).score += points;
  journal.log?.push({ type: 'scored', seat, points, card: state.mission[by]! });
}

/** Scores the secondary objective, if the seat has not done so this round. */
export function scoreOnceARound(state: State, seat: Seat, points: number): void {
  const side = sideOf(state, seat);
  if (side.boxRound === state.round) return;
  side.boxRound = state.round;
  score(state, seat, points, 'secondary');
}

/** Marks the first of the boxes that holds and is still empty, once a round. */
function markBox(
  state: State,
  seat: Seat,
  boxes: readonly (readonly [name: string, points: number, holds: () => boolean])[],
): void {
  const side = sideOf(state, seat);
  const box =
    side.boxRound !== state.round && boxes.find(([name, , holds]) => !side.boxes.includes(name) && holds());
  if (!box) return;
  side.boxes = [...side.boxes, box[0]];
  scoreOnceARound(state, seat, box[1]);
}

export function endGame(state: State, winners: readonly Seat[], ending: Ending): void {
  if (state.result) return;
  state.result = { winners, ending };
  journal.log?.push({ type: 'over', winners, ending });
}

export function afterSuppression(state: State, { seat }: Unit): void {
  if (secondaryRule(state) !== 'suppression') return;
  const army = armyOf(state, seat);
  markBox(state, other(seat), [
    ['allSuppressed', 2, () => army.every((unit) => unit.suppression > 0 || courageOf(state, unit) === null)],
    ['panicked', 2, () => army.some((unit) => isPanicked(state, unit))],
  ]);
}

/** The unit's attack has defeated an enemy. */
export function afterKill(state: State, unit: Unit): void {
  if (secondaryRule(state) !== 'sweep') return;
  const [own, enemy] = startingWith(unit.seat).map((seat) => sideOf(state, seat).territory);
  const leader = { ...unit, minis: alive(unit) ? unit.minis : unit.fell };
  markBox(state, unit.seat, [
    ['enemy', 2, () => inZones(enemy!, leader, 'partly', true)],
    ['allied', 1, () => inZones(own!, leader, 'partly', true)],
    ['contested', 1, () => !inZones([...own!, ...enemy!], leader, 'wholly', true)],
    ['any', 1, () => true],
  ]);
}

export function afterDefeat(state: State, unit: Unit): void {
  if (tagged(unit, 'marked')) score(state, other(unit.seat), 1, 'secondary');
  if (armyOf(state, unit.seat).length === 0) endGame(state, [other(unit.seat)], 'wipeOut');
}

const inTerritory = (state: State, seat: Seat, marker: Marker): boolean =>
  pointInZones(sideOf(state, seat).territory, marker);

function assaultBunkers(state: State, seat: Seat): void {
  for (const bunker of markersOf(state, 'objective')) {
    if (bunker.owner === seat || securedBy(state, bunker) !== seat) continue;
    const elite = contesting(state, seat, bunker).some(({ rank }) =>
      ['commander', 'operative', 'specialForces'].includes(rank),
    );
    const hit = changeMarker(state, bunker, { count: bunker.count + (elite ? 2 : 1) });
    if (hit.count < BUNKER_WOUNDS) continue;
    removeMarker(state, hit);
    score(state, seat, 3, 'objective');
  }
}

function bombBase(state: State, seat: Seat): void {
  const base = markersOf(state, 'base').find(({ owner }) => owner !== seat);
  if (!base || securedBy(state, base) !== seat) return;
  const bombs = contesting(state, seat, base).flatMap((unit) => heldBy(state, unit, 'bomb'));
  if (bombs.length === 0) return;
  for (const marker of [...bombs, base]) removeMarker(state, marker);
  score(state, seat, 4, 'secondary');
}

/** Bunkers and bases are destroyed as the End Phase starts. */
export function demolish(state: State): void {
  const seats = startingWith(state.blue);
  if (objectiveRule(state) === 'bunkers' && state.round >= FIRST_SCORING_ROUND)
    for (const seat of seats) assaultBunkers(state, seat);
  for (const seat of seats) bombBase(state, seat);
}

/** What the objective would give the seat if it were scored now. */
function objectivePoints(state: State, seat: Seat): number {
  const tokens = markersOf(state, 'objective');
  const secures = (marker: Marker): boolean => securedBy(state, marker) === seat;
  const sum = (points: (marker: Marker) => number): number =>
    tokens.reduce((total, marker) => total + points(marker), 0);
  switch (objectiveRule(state)) {
    case 'checkpoints':
      return sum((marker) => {
        if (inTerritory(state, seat, marker))
          return contesting(state, other(seat), marker).length === 0 ? 1 : 0;
        return inTerritory(state, other(seat), marker) && secures(marker) ? 2 : 0;
      });
    case 'stockpiles':
      return sum((marker) => (!secures(marker) ? 0 : distance(marker, centreOf(state)) < 1 ? 2 : 1));
    case 'towers':
      return sum((marker) => {
        const tapped =
          secures(marker) || contesting(state, seat, marker).some((unit) => tagged(unit, 'intel'));
        return tapped && !inTerritory(state, seat, marker) ? 1 : 0;
      });
    case 'labs':
      return Math.max(
        0,
        Math.min(3, tokens.filter((marker) => contesting(state, seat, marker).length > 0).length - 1),
      );
    case 'bunkers':
    case 'targets':
      return tokens.filter(secures).length;
    case null:
      return 0;
  }
}

function isScanning(state: State, unit: Unit): boolean {
  return (
    heldBy(state, unit, 'scanner').length > 0 &&
    unit.minis.length > 0 &&
    !inZones(sideOf(state, unit.seat).territory, unit, 'partly') &&
    !state.markers.some(
      (marker) => isPoi(marker) && inTerritory(state, unit.seat, marker) && contests(state, unit, marker),
    )
  );
}

const readyCores = (state: State, seat: Seat): Marker[] =>
  markersOf(state, 'core').filter((core) => core.count >= 2 && securedBy(state, core) === seat);

/** What the secondary objective would give the seat in an End Phase from round 2. */
function secondaryPoints(state: State, seat: Seat): number {
  const army = armyOf(state, seat);
  const shaken = (units: readonly Unit[]): number =>
    units.filter((unit) => reachesCourage(state, unit)).length;
  switch (secondaryRule(state)) {
    case 'suppression':
      return shaken(armyOf(state, other(seat))) > shaken(army) ? 1 : 0;
    case 'scanners':
      return army.filter((unit) => isScanning(state, unit)).length >= 2 ? 1 : 0;
    case 'cores':
      return readyCores(state, seat).length;
    case 'prisoners': {
      const exchanges = markersOf(state, 'exchange');
      const near = (unit: Unit): boolean =>
        exchanges.some((exchange) => within(gapToToken(unit, exchange, POI.radius), 1));
      return army.filter((unit) => heldBy(state, unit, 'prisoner').length > 0 && near(unit)).length;
    }
    case 'relays':
      return Math.min(
        2,
        Math.floor(markersOf(state, 'relay').filter(({ owner }) => owner === seat).length / 2),
      );
    default:
      return 0;
  }
}

function captureScanner(state: State, seat: Seat): void {
  const side = sideOf(state, seat);
  const found = markersOf(state, 'scanner').some(
    (scanner) =>
      scanner.owner !== seat &&
      contesting(state, seat, scanner).some((unit) => heldBy(state, unit, 'scanner').length > 0),
  );
  if (!found || side.boxes.includes('scanner')) return;
  side.boxes = [...side.boxes, 'scanner'];
  score(state, seat, 2, 'secondary');
}

export function scoreRound(state: State): void {
  const seats = startingWith(state.priority);
  if (state.round >= FIRST_SCORING_ROUND) {
    for (const seat of seats) score(state, seat, objectivePoints(state, seat), 'objective');
    for (const seat of seats) score(state, seat, secondaryPoints(state, seat), 'secondary');
    for (const core of seats.flatMap((seat) => readyCores(state, seat))) removeMarker(state, core);
  }
  if (secondaryRule(state) === 'scanners') for (const seat of seats) captureScanner(state, seat);
}

const pointsLost = (state: State, seat: Seat): number =>
  state.units.reduce(
    (sum, unit) => sum + (unit.seat === seat && !alive(unit) ? profileOf(unit).points : 0),
    0,
  );

/** As an End Phase finishes. */
export function checkVictory(state: State): void {
  const lead = sideOf(state, 0).score - sideOf(state, 1).score;
  const leader = lead > 0 ? 0 : 1;
  if (lead !== 0 && sideOf(state, leader).score >= WINNING_SCORE)
    return endGame(state, [leader], 'twelvePoints');
  if (state.round < LAST_ROUND) return;
  if (lead !== 0) return endGame(state, [leader], 'points');
  const spared = pointsLost(state, 1) - pointsLost(state, 0);
  return spared === 0 ? endGame(state, SEATS, 'draw') : endGame(state, [spared > 0 ? 0 : 1], 'losses');
}
