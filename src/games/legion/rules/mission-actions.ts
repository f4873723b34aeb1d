import type { Op, Procedure } from '../contract/effects.ts';
import { isPoi } from '../contract/markers.ts';
import type { Marker } from '../contract/table.ts';
import { ASSET_RADIUS, gapToToken, leaderGap, seesSquad, within } from '../geometry/index.ts';
import { contests, heldBy } from './markers.ts';
import { contextOf } from './match.ts';
import { opsFrame } from './new-frames.ts';
import { has, type CardAction } from './profile.ts';
import { FIRST_SCORING_ROUND, scoreOnceARound, secondaryRule } from './scoring.ts';
import { activationOf } from './stack.ts';
import { deployed, enemiesOnTable, fieldOf, OWN, type State, type Unit } from './state.ts';
import { gain } from './tokens.ts';

// What the battle cards let a unit do in its activation.

const SCANNER_RANGE = 2;

function mayClaim(state: State, unit: Unit, { kind, owner }: Marker): boolean {
  const moves = activationOf(state, unit)?.done.filter((id) => id === 'move').length ?? 0;
  if (has(unit, 'speeder') && moves > 1) return false;
  const handsFree = heldBy(state, unit, kind).length === 0;
  switch (kind) {
    case 'scanner':
      return owner === unit.seat && handsFree;
    case 'bomb':
      return handsFree;
    case 'cache':
      return handsFree && !unit.vehicle;
    case 'prisoner':
      return !unit.vehicle && (unit.rank === 'corps' || unit.rank === 'specialForces');
    default:
      return false;
  }
}

const actionOn = (marker: Marker, name: Procedure, label: string): CardAction => ({
  id: `${name}@${marker.id}`,
  origin: { name: label, text: '', card: null, slot: OWN },
  cost: name === 'claim' ? 'free' : 'card',
  ops: [{ op: 'procedure', name, n: marker.id }],
  capacity: null,
});

export function missionActions(state: State, unit: Unit): CardAction[] {
  return state.markers.flatMap((marker) => {
    const { kind, owner, holder } = marker;
    if (holder !== null || isPoi(marker)) return [];
    if (kind === 'jammer')
      return owner !== unit.seat && within(gapToToken(unit, marker, ASSET_RADIUS), 0.5)
        ? [actionOn(marker, 'scrap', 'Remove the scrambler')]
        : [];
    if (!contests(state, unit, marker)) return [];
    if (kind === 'core') return [actionOn(marker, 'tap', 'Work on the data core')];
    if (kind === 'relay')
      return owner === unit.seat ? [] : [actionOn(marker, 'control', 'Take control of the relay')];
    return mayClaim(state, unit, marker) ? [actionOn(marker, 'claim', `Claim the ${kind}`)] : [];
  });
}

export function missionAtActivationStart(state: State, unit: Unit): void {
  const [cache] = heldBy(state, unit, 'cache');
  if (!cache || state.round < FIRST_SCORING_ROUND) return;
  if (!state.markers.some((marker) => isPoi(marker) && contests(state, unit, marker))) return;
  const deliver: Op = { op: 'may', do: [{ op: 'procedure', name: 'deliver', n: cache.id }] };
  state.stack.push(
    opsFrame(contextOf(unit, 'the supply cache', 'Give it up for victory points.'), [deliver]),
  );
}

export function missionAtActivationEnd(state: State, unit: Unit): void {
  if (secondaryRule(state) !== 'observers' || !deployed(unit) || heldBy(state, unit, 'scanner').length === 0)
    return;
  const seen = enemiesOnTable(state, unit.seat).filter(
    (enemy) => within(leaderGap(unit, enemy), SCANNER_RANGE) && seesSquad(fieldOf(state), unit, 0, enemy),
  );
  for (const enemy of seen) gain(state, enemy, 'observation');
  if (seen.length >= 2 && state.round >= FIRST_SCORING_ROUND) scoreOnceARound(state, unit.seat, 1);
}
