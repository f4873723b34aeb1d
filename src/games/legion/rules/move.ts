import type { Choice } from '../contract/choice.ts';
import type { MoveKind } from '../contract/events.ts';
import { capitalised } from '../contract/wording.ts';
import {
  closeUp,
  crossed,
  distance,
  miniTouches,
  placeSquad,
  planPlacement,
  REFUSALS,
  SLACK,
  type Point,
  type Spot,
} from '../geometry/index.ts';
import { DONE, notAsked, refuse, type Framing, type Step } from './ask.ts';
import { moveCandidates, pivots } from './candidates.ts';
import { journal } from './chance.ts';
import type { ArrangeFrame, AttackTerms, Frame, MoveFrame, MoveTerms } from './frames.ts';
import { isNotched, mayReposition, mustWithdraw, whyNoMove } from './gaits.ts';
import { expire } from './kit.ts';
import { formationOf, planOf, squadAt, type MovePlan } from './move-plan.ts';
import { attackFrame, moveFrame, offersToFlip } from './new-frames.ts';
import { overrunsAllowed } from './pools.ts';
import { has } from './profile.ts';
import { activationOf, finish, schedule } from './stack.ts';
import { openStandby } from './standby.ts';
import { alive, deployed, fieldOf, unitAt, type State, type Unit } from './state.ts';
import { clear, gain } from './tokens.ts';
import { listening } from './triggers.ts';
import { inMelee, isEnraged, meleeFoes, nameOf, speedOf } from './units.ts';

function put(unit: Unit, minis: readonly Spot[], how: MoveKind, path: readonly Point[] = []): void {
  unit.minis = minis;
  journal.log?.push({ type: 'moved', unit: unit.id, how, path, minis });
}

export const arrangeFrame = (
  unit: Unit,
  enemies: readonly Unit[],
  seat: number = unit.seat,
): ArrangeFrame => ({
  type: 'arrange',
  unit: unit.id,
  seat,
  enemies: enemies.map(({ id }) => id),
});

function noteInActivation(state: State, frame: MoveFrame, unit: Unit, { how, move }: MovePlan): void {
  const { terms } = frame;
  const activation = activationOf(state, unit);
  if (!activation) return;
  activation.moved = true;
  if (terms.action) activation.done = [...activation.done, terms.compulsory ? 'compulsory' : 'move'];
  if (how !== 'pivot' && mustWithdraw(state, unit, terms)) activation.withdrew = true;
  const atTopSpeed = how === 'standard' && move.full && (terms.speed ?? Infinity) >= speedOf(unit);
  if (atTopSpeed || !isNotched(unit)) activation.rammed = true;
  if (move.halted === 'edge') activation.halted = true;
}

function carryOut(state: State, frame: MoveFrame, unit: Unit, plan: MovePlan): void {
  const { how, move, minis } = plan;
  const enemy = move.contact === null || how === 'pivot' ? null : unitAt(state, move.contact);
  if (how !== 'placed') noteInActivation(state, frame, unit, plan);
  frame.made = how;
  frame.entered = !deployed(unit);
  frame.charged = enemy && !inMelee(unit, enemy) ? enemy.id : null;
  const activation = activationOf(state, unit);
  if (activation && frame.charged !== null) activation.charged = true;
  if ((how === 'standard' || how === 'reverse') && overrunsAllowed(unit) > 0)
    frame.crossed = crossed(fieldOf(state), unit, move).map(({ id }) => id);
  const mayPivot =
    how !== 'placed' && !plan.pivoted && mayReposition(unit, frame.terms, how === 'climb' ? how : undefined);
  frame.stage = mayPivot ? 'reposition' : 'react';
  if (how !== 'placed') clear(unit, 'standby');
  put(unit, minis, how, move.path);
  if (plan.spur) gain(state, unit, 'suppression');
  if (enemy) state.stack.push(arrangeFrame(enemy, meleeFoes(state, enemy)));
}

function titleOf(name: string, terms: MoveTerms, isDeployed: boolean): string {
  if (terms.place === 'prepared') return `Prepared Position: place ${name} in your territory.`;
  if (terms.place === 'territory') return `Infiltrate: place ${name} in your territory.`;
  if (terms.place) return `Place ${name} up to half range away.`;
  if (terms.pivotOnly) return `Pivot ${name}.`;
  if (terms.compulsory) return `Make the compulsory move of ${name}.`;
  const rule = terms.jump ? 'Jump' : terms.ignoresDifficult ? 'Scout' : null;
  const verb = isDeployed ? 'move' : 'deploy';
  return `${rule ? `${rule}: ${verb}` : capitalised(verb)} ${name}${terms.speed ? ` at speed ${terms.speed}` : ''}.`;
}

const framingOf = ({ seat, unit }: MoveFrame, title: string, done: string): Framing => ({
  seat,
  about: 'move',
  title,
  unit,
  labels: { done },
});

function choose(state: State, frame: MoveFrame, unit: Unit): Step {
  const { terms } = frame;
  if (!terms.place && whyNoMove(state, unit, terms)) return finish(state, frame);
  const title = titleOf(nameOf(state, unit), terms, deployed(unit));
  const framing = framingOf(frame, title, deployed(unit) ? 'Do not move' : 'Do not deploy yet');
  let listed: Choice[] | undefined;
  const choices = (): Choice[] => {
    listed ??= moveCandidates(state, unit, terms);
    return terms.optional || listed.length === 0 ? [...listed, DONE] : listed;
  };
  return {
    ...framing,
    choices,
    take(choice) {
      if (choice.kind === 'move' || choice.kind === 'steer')
        return carryOut(state, frame, unit, planOf(state, frame, choice));
      if (choice.kind !== 'done') return notAsked(framing);
      if (!terms.optional && !choices().includes(DONE)) refuse('This move must be made.');
      finish(state, frame);
      // A unit with no room to deploy gives up its activation.
      const activation = activationOf(state, unit);
      if (activation && !terms.optional && !deployed(unit)) activation.halted = true;
    },
  };
}

function reposition(state: State, frame: MoveFrame, unit: Unit): Step {
  const framing = framingOf(frame, `Reposition: pivot ${nameOf(state, unit)}?`, 'Do not pivot');
  return {
    ...framing,
    choices: () => [...pivots(state, unit), DONE],
    take(choice) {
      if (choice.kind === 'move') put(unit, planOf(state, frame, choice).minis, 'pivot');
      else if (choice.kind !== 'done') notAsked(framing);
      frame.stage = 'react';
    },
  };
}

/** The free Attack action that follows a Move action, if a keyword gives one. */
function followUps(frame: MoveFrame, unit: Unit): AttackTerms[] {
  const free = { action: true, optional: true } as const;
  if (has(unit, 'relentless')) return [{ ...free, name: 'Relentless' }];
  const attacks: AttackTerms[] = [];
  if (frame.charged !== null && (has(unit, 'charge') || isEnraged(unit)))
    attacks.push({ ...free, name: 'Charge', only: 'melee', among: [frame.charged] });
  if (has(unit, 'steady')) attacks.push({ ...free, name: 'Steady', only: 'ranged' });
  return attacks;
}

function afterDeploying(state: State, unit: Unit): Frame[] {
  const frames: Frame[] = offersToFlip(unit, ({ sides }) => sides !== null);
  const passenger = unit.passenger === null ? null : unitAt(state, unit.passenger);
  if (passenger && alive(passenger) && !deployed(passenger))
    frames.push(moveFrame(passenger, { speed: 1, transport: unit.id }));
  return frames;
}

function afterwards(state: State, frame: MoveFrame, unit: Unit): undefined {
  const { terms, made } = frame;
  finish(state, frame);
  const frames = frame.entered ? afterDeploying(state, unit) : [];
  const activation = activationOf(state, unit);
  if (terms.place === 'prepared') gain(state, unit, 'dodge');
  if (terms.action && (made === 'standard' || made === 'reverse'))
    frames.push(...listening(state, 'moved', unit, null, {}));
  if (activation && frame.crossed.length > 0 && activation.overruns < overrunsAllowed(unit))
    frames.push(
      attackFrame(unit, { optional: true, only: 'overrun', among: frame.crossed, name: 'Overrun' }),
    );
  if (activation && terms.action && !activation.halted)
    frames.push(...followUps(frame, unit).map((attack) => attackFrame(unit, attack)));
  if (terms.action) expire(unit, 'move');
  schedule(state, frames);
}

export function runMove(state: State, frame: MoveFrame): Step {
  const unit = unitAt(state, frame.unit);
  if (!alive(unit)) return finish(state, frame);
  switch (frame.stage) {
    case 'choose':
      return choose(state, frame, unit);
    case 'reposition':
      return reposition(state, frame, unit);
    case 'react':
      frame.stage = 'after';
      return frame.made === 'placed' ? undefined : openStandby(state, unit, frame.seat);
    case 'after':
      return afterwards(state, frame, unit);
  }
}

const samePlaces = (a: readonly Point[], b: readonly Point[]): boolean =>
  a.length === b.length && a.every((point, index) => distance(point, b[index]!) < SLACK);

/** A leader that touches an enemy stays where it is; one that does not must be put in contact. */
function leaderInMelee(state: State, unit: Unit, enemies: readonly Unit[], to: Point | undefined): Spot {
  const leader = unit.minis[0]!;
  if (!to || enemies.some((enemy) => miniTouches(unit, leader, enemy))) return leader;
  const planned = planPlacement(
    fieldOf(state),
    unit,
    { x: to.x, y: to.y, facing: leader.facing },
    { melee: true },
  );
  if (!planned.ok) refuse(REFUSALS[planned.why]);
  return enemies.some(({ id }) => id === planned.move.contact)
    ? planned.move.end
    : refuse('The leader must touch the enemy.');
}

export function runArrange(state: State, frame: ArrangeFrame): Step {
  const unit = unitAt(state, frame.unit);
  const scattered = frame.enemies.length === 0;
  const enemies = scattered
    ? meleeFoes(state, unit)
    : frame.enemies.map((id) => unitAt(state, id)).filter(deployed);
  if (!deployed(unit) || (scattered ? unit.minis.length === 1 : enemies.length === 0))
    return finish(state, frame);
  const formation = { ...formationOf(unit), engage: enemies };
  const leader = unit.minis[0]!;
  const usual = scattered
    ? placeSquad(fieldOf(state), unit, leader, formation)
    : closeUp(fieldOf(state), unit, enemies, formation.reach);
  if (!scattered && samePlaces(usual, unit.minis)) return finish(state, frame);
  const name = nameOf(state, unit);
  const title = scattered
    ? `Scatter: place the miniatures of ${name} in cohesion.`
    : `Close up ${name} in the melee.`;
  const framing: Framing = {
    seat: frame.seat,
    about: 'arrange',
    title,
    unit: unit.id,
    routine: !scattered,
    labels: { done: 'Leave them' },
  };
  const listed: Choice = { kind: 'arrange', minis: usual.map(({ x, y, facing }) => ({ x, y, facing })) };
  return {
    ...framing,
    choices: () => (scattered ? [listed, DONE] : [listed]),
    take(choice) {
      if (choice.kind === 'done' && scattered) return finish(state, frame);
      if (choice.kind !== 'arrange') return notAsked(framing);
      const minis = samePlaces(choice.minis, usual)
        ? usual
        : squadAt(
            state,
            unit,
            scattered ? leader : leaderInMelee(state, unit, enemies, choice.minis[0]),
            formation,
            choice.minis,
          );
      finish(state, frame);
      put(unit, minis, 'arranged');
    },
  };
}
