import type { Procedure } from '../contract/effects.ts';
import { countFaces } from '../dice/dice.ts';
import type { Speed } from '../geometry/index.ts';
import { rollAttack, rollDefense, times } from './chance.ts';
import type { Context } from './frames.ts';
import { changeMarker, markerAt, removeMarker } from './markers.ts';
import { moveFrame, placeFrame } from './new-frames.ts';
import { giveOrder } from './orders.ts';
import { score } from './scoring.ts';
import { deployed, unitAt, type State, type Unit } from './state.ts';
import { gain } from './tokens.ts';
import { inRange, inSight, woundsLeft } from './units.ts';
import { wound } from './wounds.ts';

const TOP_SCOUT = 3;
const DOUBLE_DELIVERY_ROUND = 4;

function selfDestruct(state: State, unit: Unit, dice: number): void {
  wound(state, unit, woundsLeft(unit));
  for (const victim of state.units) {
    if (victim === unit || !deployed(victim) || !inRange(unit, victim, 1) || !inSight(state, unit, victim))
      continue;
    const rolled = rollAttack(state, unit, 'effect', times(dice, 'black'));
    gain(state, victim, 'suppression', countFaces(rolled, 'hit'));
    wound(state, victim, countFaces(rolled, 'crit') + countFaces(rolled, 'surge'));
  }
}

/** The steps that only a keyword or a mission takes. */
export function follow(state: State, { source }: Context, name: Procedure, n: number, unit: Unit): void {
  const { stack } = state;
  switch (name) {
    case 'repair':
    case 'treat':
      return void stack.push({ type: 'mend', unit: unit.id, left: n, mode: null });
    case 'selfDestruct':
      return selfDestruct(state, unit, n);
    case 'tumble': {
      const dice = rollDefense(
        state,
        { seat: source.seat, id: source.self },
        'effect',
        times(unit.figures.length, 'white'),
      );
      return wound(state, unit, dice.length - countFaces(dice, 'blank'));
    }
    case 'infiltrate':
      return void stack.push(moveFrame(unit, { place: 'territory', optional: true }));
    case 'scout':
      return void stack.push(
        moveFrame(unit, {
          action: true,
          optional: true,
          speed: Math.min(n, TOP_SCOUT) as Speed,
          ignoresDifficult: true,
        }),
      );
    case 'jump':
      return void stack.push(moveFrame(unit, { action: true, jump: n }));
    case 'choosePassenger':
      return void (unitAt(state, source.self!).passenger = unit.id);
    case 'orderPassenger':
      return giveOrder(state, unitAt(state, unit.passenger!), null);
    case 'missionToken':
      return void stack.push(placeFrame(unit.seat, 'mission'));
    case 'claim':
      return void changeMarker(state, markerAt(state, n), { holder: unit.id });
    case 'tap':
      return void changeMarker(state, markerAt(state, n), { count: markerAt(state, n).count + 1 });
    case 'control':
      return void changeMarker(state, markerAt(state, n), { owner: unit.seat });
    case 'scrap':
      return removeMarker(state, markerAt(state, n));
    case 'deliver':
      removeMarker(state, markerAt(state, n));
      return score(state, unit.seat, state.round >= DOUBLE_DELIVERY_ROUND ? 2 : 1, 'secondary');
  }
}
