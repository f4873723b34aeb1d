import { commandCard } from '../content/index.ts';
import type { BasicAction, Choice } from '../contract/choice.ts';
import type { Prompt } from '../contract/table.ts';
import { DONE, framed, notAsked, refuse, type Ask, type Framing, type Step } from './ask.ts';
import { moveCandidates } from './candidates.ts';
import { journal } from './chance.ts';
import type { ActFrame, ActivationFrame, Context } from './frames.ts';
import { whyNoMove } from './gaits.ts';
import { exhausted, isTurned, ready, use } from './kit.ts';
import { contextOf } from './match.ts';
import { missionActions } from './mission-actions.ts';
import { attackFrame, moveFrame, offersToFlip, opsFrame } from './new-frames.ts';
import { whyNoAttack } from './pools.ts';
import { canDo } from './possible.ts';
import { has, marks, profileOf, type CardAction } from './profile.ts';
import { activationOf, finish, schedule } from './stack.ts';
import { openStandby } from './standby.ts';
import { alive, deployed, sideOf, unitAt, type State, type Unit } from './state.ts';
import { clear, gain, shed } from './tokens.ts';
import { fire, ownerOf, rulesOf, sourceOf } from './triggers.ts';
import { carries, flies, nameOf, reachesCourage } from './units.ts';

interface Action {
  readonly id: string;
  readonly name: string;
  readonly free: boolean;
  readonly card: CardAction | null;
}

const basic = (id: BasicAction, name: string, free: boolean = false): Action => ({
  id,
  name,
  free,
  card: null,
});
const ATTACK = basic('attack', 'Attack');
const MOVE = basic('move', 'Move');
const RECOVER = basic('recover', 'Recover');
const STANDBY = basic('standby', 'Standby');
const BASICS = [ATTACK, MOVE, basic('aim', 'Aim'), basic('dodge', 'Dodge'), RECOVER, STANDBY];
const COMPULSORY = basic('compulsory', 'Compulsory move', true);

export const COMPULSORY_MOVE = { action: true, compulsory: true } as const;

function actionsFor(state: State, unit: Unit): Action[] {
  const lent = sideOf(state, unit.seat)
    .inPlay.map(commandCard)
    .flatMap((card) => (ownerOf(state, unit.seat, card) === unit ? rulesOf(card).actions : []));
  const cards = [...profileOf(unit).actions, ...lent, ...missionActions(state, unit)];
  return [
    ...BASICS,
    ...cards.map((card) => ({ id: card.id, name: card.origin.name, free: card.cost === 'free', card })),
  ];
}

const moves = (action: Action): boolean => action === MOVE || action === COMPULSORY || action.id === 'jump';
const timesMade = (done: readonly string[], id: string): number => done.filter((each) => each === id).length;
/** A mission's action is one action, whichever token it is made on. */
const keyOf = ({ id }: Action): string => id.split('@')[0]!;

const contextFor = (unit: Unit, card: CardAction): Context => ({
  ...contextOf(unit),
  source: sourceOf(card.origin, unit.seat, unit),
});

function whyNoCardAction(state: State, unit: Unit, card: CardAction): string | null {
  const { slot, name } = card.origin;
  if (isTurned(unit, slot))
    return `${name} is ${profileOf(unit).upgrades[slot]!.use === 'expend' ? 'expended' : 'exhausted'}.`;
  if (unit.drained.filter((each) => each === slot).length >= (card.capacity ?? Infinity))
    return `${name} has no capacity left.`;
  return canDo(state, contextFor(unit, card), card.ops) ? null : `${name} would do nothing now.`;
}

function whyNoStandby(unit: Unit, activation: ActivationFrame | undefined): string | null {
  if (flies(unit)) return 'Only troopers and ground vehicles can go on standby.';
  if (activation?.done.includes('attack'))
    return 'A unit cannot attack and go on standby in the same activation.';
  return activation?.withdrew ? 'A unit cannot withdraw and go on standby in the same activation.' : null;
}

/** Leaves aside what the action costs. */
function whyNot(state: State, unit: Unit, action: Action): string | null {
  const activation = activationOf(state, unit);
  const done = activation?.done ?? [];
  if (!deployed(unit) && !moves(action) && (activation || action !== RECOVER))
    return 'The unit must deploy first, with a move.';
  if (action === ATTACK) return whyNoAttack(state, unit, { action: true });
  if (action === COMPULSORY) return whyNoMove(state, unit, COMPULSORY_MOVE);
  if (moves(action) && has(unit, 'speeder') && done.includes('move') && carries(state, unit))
    return 'A speeder that carries an asset makes just one Move action besides its compulsory one.';
  if (action === MOVE) return whyNoMove(state, unit, { action: true });
  const limit = action.card && action.free && has(unit, 'freeActionsTwice') ? 2 : 1;
  if (timesMade(done, keyOf(action)) >= limit)
    return `The unit has already made this action in this activation.`;
  if (action === STANDBY) return whyNoStandby(unit, activation);
  return action.card && whyNoCardAction(state, unit, action.card);
}

function recover(state: State, unit: Unit): void {
  fire(state, 'recovered', unit);
  schedule(
    state,
    offersToFlip(unit, (upgrade) => marks(upgrade, 'reconfigure')),
  );
  for (const slot of exhausted(unit)) ready(unit, slot);
  shed(state, unit, unit.suppression, unit.suppression);
}

function perform(state: State, unit: Unit, action: Action, free: boolean): void {
  journal.log?.push({ type: 'action', unit: unit.id, name: action.name, free });
  clear(unit, 'standby');
  if (action === ATTACK) return void state.stack.push(attackFrame(unit, { action: true }));
  if (!action.card && moves(action))
    return void state.stack.push(moveFrame(unit, action === MOVE ? { action: true } : COMPULSORY_MOVE));
  const activation = activationOf(state, unit);
  if (activation) activation.done = [...activation.done, keyOf(action)];
  if (!moves(action)) openStandby(state, unit);
  if (action.card) {
    const { origin, capacity, ops } = action.card;
    use(state, unit, origin.slot);
    if (capacity !== null) unit.drained = [...unit.drained, origin.slot];
    state.stack.push(opsFrame(contextFor(unit, action.card), ops));
  } else if (action === RECOVER) recover(state, unit);
  else {
    const token = action.id as 'aim' | 'dodge' | 'standby';
    if (token === 'standby') fire(state, 'tookStandby', unit);
    if (token === 'aim' && activation) fire(state, 'tookAim', unit);
    gain(state, unit, token);
  }
}

/** The order in which they are listed, so that the first that is allowed is a fair default. */
function priorityOf(state: State, unit: Unit, action: Action): number {
  if (action === RECOVER) return reachesCourage(state, unit) ? 2 : 6;
  if (action.card) return action.free && !moves(action) ? (action.id === 'selfDestruct' ? 9 : 0) : 5;
  return action === ATTACK ? 1 : action === MOVE ? 3 : action === COMPULSORY ? 8 : 4;
}

interface Menu {
  readonly actions: readonly Action[];
  whyNot(action: Action): string | null;
  whyNotDone(): string | null;
  take(action: Action | null): void;
}

function askAction(state: State, unit: Unit, framing: Framing, menu: Menu, doneLabel: string): Ask {
  const choiceOf = ({ id }: Action): Choice => ({ kind: 'action', action: id });
  const labels = { done: doneLabel, ...Object.fromEntries(menu.actions.map(({ id, name }) => [id, name])) };
  return {
    ...framing,
    labels,
    choices() {
      const open = menu.actions.filter((action) => menu.whyNot(action) === null);
      const ranked = open.map((action) => ({
        choice: choiceOf(action),
        rank: priorityOf(state, unit, action),
      }));
      if (menu.whyNotDone() === null) ranked.push({ choice: DONE, rank: 7 });
      return ranked.sort((a, b) => a.rank - b.rank).map(({ choice }) => choice);
    },
    refused(): Prompt['refused'] {
      const tried = menu.actions.map((action) => ({
        choice: choiceOf(action),
        label: action.name,
        why: menu.whyNot(action),
      }));
      return [...tried, { choice: DONE, label: doneLabel, why: menu.whyNotDone() }].flatMap(
        ({ why, ...rest }) => (why ? [{ ...rest, why }] : []),
      );
    },
    take(choice) {
      if (choice.kind !== 'action' && choice.kind !== 'done') return notAsked(framing);
      const action = choice.kind === 'done' ? null : menu.actions.find(({ id }) => id === choice.action);
      if (action === undefined) refuse('The unit has no such action.');
      const why = action ? menu.whyNot(action) : menu.whyNotDone();
      return why ? refuse(why) : menu.take(action);
    },
  };
}

/** The Make Actions step. It calls `end` once the unit is through. */
export function makeActions(state: State, frame: ActivationFrame, unit: Unit, end: () => void): Step {
  if (frame.halted) return void end();
  const owes = frame.owed.length > 0 && !frame.owed.some((id) => frame.done.includes(id));
  const isOwed = (action: Action): boolean =>
    frame.owed.some((id) => id === (moves(action) ? 'move' : action.id));
  const duty = `By its AI, the unit must ${frame.owed.join(' or ')}.`;
  const actions = actionsFor(state, unit);
  const canGoFirst = (): boolean => deployed(unit) || moveCandidates(state, unit, COMPULSORY_MOVE).length > 0;
  if (has(unit, 'speeder') && frame.done.length === 0 && canGoFirst()) actions.push(COMPULSORY);
  const menu: Menu = {
    actions,
    whyNot(action) {
      if (!action.free && frame.actions === 0) return 'The unit has no actions left.';
      const deploys = moves(action) && !deployed(unit);
      if (!action.free && owes && frame.actions === 1 && !isOwed(action) && !deploys) return duty;
      return whyNot(state, unit, action);
    },
    whyNotDone() {
      if (!deployed(unit) && menu.whyNot(MOVE) === null) return 'The unit must deploy.';
      return owes && BASICS.some((action) => isOwed(action) && menu.whyNot(action) === null) ? duty : null;
    },
    take(action) {
      if (!action) return end();
      if (!action.free) frame.actions--;
      perform(state, unit, action, action.free);
    },
  };
  if (
    frame.actions < 2 &&
    !actions.some((action) => action !== ATTACK && menu.whyNot(action) === null) &&
    menu.whyNot(ATTACK)
  )
    return void end();
  const left = ['only free actions', '1 action', `${frame.actions} actions`][Math.min(frame.actions, 2)];
  return askAction(
    state,
    unit,
    framed(unit, 'action', `${nameOf(state, unit)}: ${left} left.`),
    menu,
    'End the activation',
  );
}

function allowedBy(state: State, unit: Unit, allowed: ActFrame['allowed']): Action[] {
  const all = actionsFor(state, unit);
  if (allowed === 'any') return all;
  return all.filter((action) => (allowed === 'notAttack' ? action !== ATTACK : action.id === allowed));
}

export const canAct = (state: State, unit: Unit, allowed: ActFrame['allowed']): boolean =>
  allowedBy(state, unit, allowed).some((action) => whyNot(state, unit, action) === null);

export function runAct(state: State, frame: ActFrame): Step {
  const unit = unitAt(state, frame.unit);
  if (!alive(unit) || !canAct(state, unit, frame.allowed)) return finish(state, frame);
  const menu: Menu = {
    actions: allowedBy(state, unit, frame.allowed),
    whyNot: (action) => whyNot(state, unit, action),
    whyNotDone: () => null,
    take(action) {
      finish(state, frame);
      if (action) perform(state, unit, action, true);
    },
  };
  const title = `${frame.name}: ${nameOf(state, unit)} may make a free action.`;
  return askAction(state, unit, framed(unit, 'action', title, menu.actions.length === 1), menu, 'No action');
}
