import type { Seat } from '../../game.ts';
import { askFrom, DONE, framed, type Step } from './ask.ts';
import { journal } from './chance.ts';
import type { AttackTerms, MoveTerms, StandbyFrame } from './frames.ts';
import { whyNoMove } from './gaits.ts';
import { attackFrame, moveFrame } from './new-frames.ts';
import { whyNoAttack } from './pools.ts';
import { has } from './profile.ts';
import { activationOf, finish } from './stack.ts';
import { deployed, unitAt, type State, type Unit } from './state.ts';
import { clear } from './tokens.ts';
import { inRange, inSight, nameOf } from './units.ts';

export const standbyRange = (unit: Unit): number => (has(unit, 'sentinel') ? 3 : 2);

/** After a unit's attack, move or action, before anything else that follows from it. */
export function openStandby(state: State, actor: Unit, cause: Seat = actor.seat): undefined {
  if (
    state.phase === 'activation' &&
    state.units.some((unit) => unit.standby > 0 && unit.seat !== actor.seat)
  )
    state.stack.push({ type: 'standby', actor: actor.id, cause, asked: [] });
}

export function runStandby(state: State, frame: StandbyFrame): Step {
  const actor = unitAt(state, frame.actor);
  const watcher = state.units.find(
    (unit) =>
      unit.standby > 0 &&
      unit.seat !== actor.seat &&
      unit.seat !== frame.cause &&
      !frame.asked.includes(unit.id) &&
      deployed(unit) &&
      deployed(actor) &&
      !activationOf(state, unit) &&
      inRange(unit, actor, standbyRange(unit)) &&
      inSight(state, unit, actor),
  );
  if (!watcher) return finish(state, frame);
  const attack: AttackTerms = { action: true, among: [actor.id] };
  const move: MoveTerms = { action: true };
  const answer = (action: 'attack' | 'move'): { kind: 'action'; action: typeof action } => ({
    kind: 'action',
    action,
  });
  const choices = [
    ...(whyNoAttack(state, watcher, attack) ? [] : [answer('attack')]),
    DONE,
    ...(whyNoMove(state, watcher, move) ? [] : [answer('move')]),
  ];
  const title = `Standby: answer ${nameOf(state, actor)} with ${nameOf(state, watcher)}?`;
  const labels = { attack: 'Attack', move: 'Move', done: 'Keep waiting' };
  return askFrom({ ...framed(watcher, 'standby', title), labels }, choices, (choice) => {
    frame.asked = [...frame.asked, watcher.id];
    if (choice.kind === 'done') return;
    clear(watcher, 'standby');
    journal.log?.push({ type: 'action', unit: watcher.id, name: labels[choice.action], free: true });
    state.stack.push(choice.action === 'attack' ? attackFrame(watcher, attack) : moveFrame(watcher, move));
  });
}
