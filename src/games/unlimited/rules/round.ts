import type { Seat } from '../../game.ts';
import type { Phase } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Framing, Procedure } from './ability.ts';
import { actionChoices, frameAction, takeAction } from './actions.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK } from './bits.ts';
import { roundChart } from './charts.ts';
import {
  DONE,
  ask,
  cardChoice,
  chosenCard,
  chosenOption,
  chosenSeat,
  optionChoice,
  seatChoice,
  seatLabels,
} from './choices.ts';
import { hasTakenCounter } from './counters.ts';
import { draw, shuffleDeck } from './deck.ts';
import { endByRemainingHp, isLastPhase } from './ending.ts';
import { canReady } from './in-play.ts';
import { endLasting } from './lasting.ts';
import { RULE, report } from './report.ts';
import { firstFrom, isEliminated, playersLeft, seatsFrom } from './seats.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentCards,
  nudge,
  sideOf,
  type Ask,
  type RoundFrame,
  type State,
} from './state.ts';
import { statute, statutesOn } from './statutes.ts';
import { announce, noteIncident, openWindow } from './triggers.ts';
import { move } from './zones.ts';

const OPENING_HAND = 6;
const OPENING_RESOURCES = 2;
const REGROUP_DRAW = 2;
const KEEP_OR_MULLIGAN = [optionChoice('keep'), optionChoice('mulligan')];

/** The seat whose turn it is at a stage that every seat goes through. */
const seatServed = (state: State, frame: RoundFrame): Seat =>
  (state.initiative + frame.served) % state.sides.length;

/** With the counter in the centre, the turn order goes on from the seat that had it. */
const firstPlayer = (state: State): Seat => firstFrom(state, state.initiative);

/** Whether some seat has still to be served. Eliminated ones are passed over. */
function isServing(state: State, frame: RoundFrame): boolean {
  while (frame.served < state.sides.length && isEliminated(state, seatServed(state, frame))) frame.served++;
  return frame.served < state.sides.length;
}

function startPhase(state: State, phase: Phase): void {
  if (phase === 'action') {
    state.round++;
    state.roundClock = state.clock + 1;
    state.history = [];
    state.initiativeTaken = false;
  } else state.blast = state.plan = NONE;
  state.phase = phase;
  state.clock++;
  state.phaseStart = state.history.length;
  state.active = firstPlayer(state);
  state.passes = 0;
  nudge(state);
  refresh(state);
  if (state.log) report(state, { type: 'phase', round: state.round, phase });
  announce(state, phase === 'action' ? HOOK.actionPhaseStarts : HOOK.regroupStarts);
}

function handOver(state: State): string {
  const [extra] = statutesOn(state, 'extraAction', state.active);
  if (extra) {
    endLasting(state, (lasting) => lasting === extra.lasting);
    return 'next';
  }
  for (;;) {
    state.active = firstFrom(state, state.active + 1);
    if (state.passes >= playersLeft(state)) return 'allPassed';
    if (!hasTakenCounter(state, state.active)) return 'next';
    state.passes++;
  }
}

function finishPlan(state: State, frame: RoundFrame, choice: Choice): void {
  const card = cardAt(state, chosenCard(choice));
  move(state, card, 'deck', card.owner, 'buried', RULE.plan);
  frame.stage = roundChart.after(frame.stage);
}

function readyEverything(state: State): void {
  for (const handle of state.units) {
    const unit = cardAt(state, handle);
    if (!canReady(unit) || unit.now.flags & FLAG.staysExhausted) continue;
    unit.exhausted = false;
    noteIncident(state, 'readied', unit.controller, handle);
  }
  for (const side of state.sides) {
    for (const handle of side.resources) cardAt(state, handle).exhausted = false;
    for (const handle of side.leaders) {
      const leader = cardAt(state, handle);
      if (leader.zone === 'leader') leader.exhausted = false;
    }
  }
  nudge(state);
  announce(state, HOOK.readyStep);
}

const openingHand = (state: State, seat: Seat): number => OPENING_HAND + statute(state, 'openingHand', seat);

/** Extra regroup phases are counted as the first one ends. The round lasts through all of them. */
function endRegroup(state: State, frame: RoundFrame): string {
  if (frame.encores === NONE) frame.encores = statute(state, 'extraRegroup', NONE);
  const isLast = frame.encores-- === 0;
  endLasting(state, ({ until }) => until === 'phase' || (isLast && until === 'round'));
  return isLast ? 'next' : 'again';
}

function askForResource(state: State, frame: RoundFrame): Ask | void {
  const seat = seatServed(state, frame);
  const choices: Choice[] = [];
  for (const handle of sideOf(state, seat).hand)
    if (!frame.picked.includes(handle)) choices.push(cardChoice(handle));
  if (choices.length === 0) return void frame.served++;
  if (state.phase === 'regroup') choices.push(DONE);
  return ask(seat, 'resource', choices);
}

function resource(state: State, frame: RoundFrame, choice: Choice): void {
  const seat = seatServed(state, frame);
  const opening = state.phase === 'setup';
  if (choice.kind === 'card') frame.picked = [...frame.picked, chosenCard(choice)];
  if (opening && frame.picked.length < Math.min(OPENING_RESOURCES, sideOf(state, seat).hand.length)) return;
  for (const card of currentCards(state, frame.picked)) {
    move(state, card, 'resources', seat, 'resourced', opening ? RULE.setUp : RULE.regroup).exhausted =
      !opening;
  }
  frame.picked = NOTHING;
  frame.served++;
}

function askForMulligan(state: State, frame: RoundFrame): Ask | void {
  const seat = seatServed(state, frame);
  return statute(state, 'noMulligan', seat) ? void frame.served++ : ask(seat, 'mulligan', KEEP_OR_MULLIGAN);
}

function mulligan(state: State, frame: RoundFrame, taken: boolean): void {
  const seat = seatServed(state, frame);
  if (state.log) report(state, { type: 'mulligan', seat, taken });
  if (!taken) return void frame.served++;
  for (const card of currentCards(state, sideOf(state, seat).hand)) {
    move(state, card, 'deck', seat, 'shuffledIn', RULE.setUp);
  }
  shuffleDeck(state, seat);
  frame.stage = roundChart.after(frame.stage, 'mulligan');
}

function run(state: State, frame: RoundFrame): Ask | void {
  if (frame.stage !== 'action.plan' && openWindow(state)) return;
  let event = 'next';
  switch (frame.stage) {
    case 'action.turn':
      if (isEliminated(state, state.active)) break;
      return ask(state.active, 'action', actionChoices(state));
    case 'action.handOver':
      event = handOver(state);
      break;
    case 'action.plan': {
      const { hand } = sideOf(state, state.active);
      if (hand.length > 0) return ask(state.active, 'cards', hand.map(cardChoice));
      break;
    }
    case 'setup.firstPlayer':
      if (state.initiative === NONE)
        return ask(state.active, 'firstPlayer', seatsFrom(state, 0).map(seatChoice));
      state.active = state.initiative;
      if (state.log) report(state, { type: 'initiative', seat: state.initiative, taken: false });
      break;
    case 'setup.deal':
      for (const seat of seatsFrom(state, state.initiative))
        draw(state, seat, openingHand(state, seat), RULE.setUp);
      break;
    case 'setup.mulligan':
      if (isServing(state, frame)) return askForMulligan(state, frame);
      frame.served = 0;
      break;
    case 'setup.redraw':
      draw(state, seatServed(state, frame), openingHand(state, seatServed(state, frame)), RULE.setUp);
      frame.served++;
      break;
    case 'setup.resource':
    case 'regroup.resource':
      if (isServing(state, frame)) return askForResource(state, frame);
      frame.served = 0;
      break;
    case 'action.start':
    case 'regroup.start':
      if (isLastPhase(state)) event = 'wasLastPhase';
      else startPhase(state, frame.stage === 'action.start' ? 'action' : 'regroup');
      break;
    case 'regroup.draw':
      for (const seat of seatsFrom(state, state.initiative)) draw(state, seat, REGROUP_DRAW, RULE.regroup);
      break;
    case 'regroup.ready':
      readyEverything(state);
      break;
    case 'action.end':
    case 'regroup.end':
      state.active = firstPlayer(state);
      announce(state, HOOK.phaseEnds);
      break;
    case 'action.expire':
      endLasting(state, ({ until }) => until === 'phase' || until === 'nextAction');
      break;
    case 'regroup.expire':
      event = endRegroup(state, frame);
      break;
    case 'over':
      return endByRemainingHp(state);
    default:
      throw new Error(`The round has no stage "${frame.stage}".`);
  }
  frame.stage = roundChart.after(frame.stage, event);
}

function frame(state: State, round: RoundFrame): Framing {
  switch (round.stage) {
    case 'setup.firstPlayer':
      return {
        title: 'Who starts with the initiative?',
        label: seatLabels(state, 'I go first', 'My opponent goes first'),
      };
    case 'action.plan':
      return { title: 'Plan: put a card from your hand on the bottom of your deck.' };
    case 'setup.mulligan':
      return {
        title: 'Keep this hand, or shuffle it back and draw a new one?',
        label: (choice) => (chosenOption(choice) === 'keep' ? 'Keep' : 'Mulligan'),
      };
    case 'setup.resource':
      return {
        title: 'Choose two cards to be your first resources.',
        gather: { min: OPENING_RESOURCES, max: OPENING_RESOURCES, picked: [...round.picked] },
      };
    case 'regroup.resource':
      return {
        title: 'You may choose a card to be a resource.',
        gather: { min: 0, max: 1, picked: [] },
        label: (choice) => (choice.kind === 'done' ? 'Skip the resource' : undefined),
      };
    default:
      return frameAction(state);
  }
}

export const roundProcedure: Procedure<RoundFrame> = {
  run,
  answer(state, round, choice) {
    if (round.stage === 'action.turn') {
      const isPlan = choice.kind === 'counter' && choice.counter === 'plan';
      round.stage = roundChart.after(round.stage, isPlan ? 'planned' : 'next');
      takeAction(state, choice);
    } else if (round.stage === 'action.plan') finishPlan(state, round, choice);
    else if (round.stage === 'setup.firstPlayer') state.initiative = chosenSeat(choice);
    else if (round.stage === 'setup.mulligan') mulligan(state, round, chosenOption(choice) === 'mulligan');
    else resource(state, round, choice);
  },
  frame,
};
