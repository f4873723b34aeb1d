import { keywordsNamed } from '../content/keywords.ts';
import { countFaces } from '../dice/dice.ts';
import { COMPULSORY_MOVE, makeActions } from './actions.ts';
import { askWhether, framed, type Step } from './ask.ts';
import { journal, rollDefense, times } from './chance.ts';
import { activationChart } from './charts.ts';
import type { ActivationFrame } from './frames.ts';
import { exhausted, expire, ready } from './kit.ts';
import { missionAtActivationEnd, missionAtActivationStart } from './mission-actions.ts';
import { moveFrame } from './new-frames.ts';
import { bit, has, is, marks, profileOf, valueOf } from './profile.ts';
import { finish } from './stack.ts';
import { alive, armyOf, deployed, unitAt, type State, type Unit } from './state.ts';
import { adjust, canShed, clear, shed } from './tokens.ts';
import { fire } from './triggers.ts';
import { courageOf, isPanicked, isSuppressed, nameOf } from './units.ts';
import { wound } from './wounds.ts';

const ACTIONS = 2;

/** Rolls for vehicle damage and for ion tokens, each of which can cost one action. */
function mishaps(state: State, unit: Unit): number {
  const fails = (why: 'damage' | 'ion', count: number): number =>
    countFaces(rollDefense(state, unit, why, times(count, 'white')), 'blank') > 0 ? 1 : 0;
  return fails('damage', has(unit, 'ai') ? 0 : unit.damage) + fails('ion', unit.ion);
}

function rally(state: State, unit: Unit, next: () => void): Step {
  if (!canShed(unit)) return void next();
  const color = has(unit, 'indomitable') ? 'red' : 'white';
  const take = (steadily: boolean): void => {
    const dice = steadily ? [] : rollDefense(state, unit, 'rally', times(unit.suppression, color));
    next();
    shed(state, unit, steadily ? 1 : dice.length - countFaces(dice, 'blank'));
  };
  const steadied =
    unit.order === 'up' && armyOf(state, unit.seat).some((ally) => has(ally, 'steadiesRallies'));
  if (!steadied) return void take(false);
  const title = `${nameOf(state, unit)}: remove 1 suppression in place of rolling to rally?`;
  const expected = unit.suppression * (color === 'red' ? 2 / 3 : 1 / 3);
  return askWhether(framed(unit, 'rally', title, true), expected <= 1, take);
}

function followsAi(state: State, unit: Unit): boolean {
  const depleted = unit.vehicle && 2 * unit.figures.length <= profileOf(unit).startingMinis;
  return has(unit, 'ai') && unit.order !== 'up' && (isSuppressed(state, unit) || unit.damage > 0 || depleted);
}

function countActions(state: State, frame: ActivationFrame, unit: Unit): void {
  const lost = valueOf(unit, 'fewerActions') + (isSuppressed(state, unit) && !is(unit, 'droid') ? 1 : 0);
  frame.actions = Math.max(0, frame.actions + valueOf(unit, 'extraAction') - lost);
  if (followsAi(state, unit))
    frame.owed = [
      ...new Set(keywordsNamed(profileOf(unit).keywords, 'ai').flatMap(({ actions }) => actions)),
    ];
}

/** What the end of an activation does to the unit's own tokens and cards. */
function upkeep(state: State, frame: ActivationFrame, unit: Unit): void {
  const due = unit.held - (frame.heldOver ?? 0);
  wound(state, unit, unit.poison + due);
  adjust(unit, 'held', -due);
  for (const token of ['poison', 'ion', 'immobilize'] as const) clear(unit, token);
  for (const slot of exhausted(unit))
    if (marks(profileOf(unit).upgrades[slot], 'cycle') && !(frame.used & bit(slot))) ready(unit, slot);
  if (frame.panicked) shed(state, unit, courageOf(state, unit) ?? 0);
  missionAtActivationEnd(state, unit);
}

export function runActivation(state: State, frame: ActivationFrame): Step {
  const unit = unitAt(state, frame.unit);
  const { stage } = frame;
  const next = (event?: string): undefined => void (frame.stage = activationChart.after(stage, event));
  if (!alive(unit) && stage !== 'over') return next('defeated');
  switch (stage) {
    case 'start':
      journal.log?.push({ type: 'activated', unit: unit.id });
      state.usedNow = [];
      frame.actions = ACTIONS - mishaps(state, unit);
      missionAtActivationStart(state, unit);
      fire(state, 'activationStart', unit, null, { drawn: frame.drawn });
      return next();
    case 'rally':
      return rally(state, unit, next);
    case 'rallied':
      fire(state, 'rallied', unit);
      return next();
    case 'countActions':
      frame.panicked = isPanicked(state, unit);
      if (frame.panicked) {
        journal.log?.push({ type: 'panicked', unit: unit.id });
        return next('panicked');
      }
      countActions(state, frame, unit);
      fire(state, 'actionsStart', unit);
      return next();
    case 'actions':
      return makeActions(state, frame, unit, next);
    case 'compulsory':
      if (has(unit, 'speeder') && deployed(unit) && !frame.halted && !frame.done.includes('compulsory'))
        state.stack.push(moveFrame(unit, COMPULSORY_MOVE));
      return next();
    case 'end':
      fire(state, 'activationEnd', unit);
      return next();
    case 'upkeep':
      upkeep(state, frame, unit);
      return next();
    case 'token':
      expire(unit, 'move', 'activation');
      unit.order = 'down';
      journal.log?.push({ type: 'order', unit: unit.id, order: 'down' });
      return next();
    default:
      finish(state, frame);
      state.usedNow = [];
      if (alive(unit)) fire(state, 'activated', unit);
      return undefined;
  }
}
