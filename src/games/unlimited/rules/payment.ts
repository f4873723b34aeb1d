import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import { counted } from '../contract/wording.ts';
import type { Procedure, Topic } from './ability.ts';
import { HOOK } from './bits.ts';
import { DONE, ask, cardChoice, chosenCard } from './choices.ts';
import { turnCard } from './in-play.ts';
import { departureOf, leavePlay } from './leave-play.ts';
import { abilityAt } from './registry.ts';
import { RULE } from './report.ts';
import { readyResources, spendResources } from './resources.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentCards,
  sideOf,
  type Card,
  type PaymentFrame,
  type State,
} from './state.ts';
import { statutesOn } from './statutes.ts';

// Once a cost is known it is halved, then lowered by Credits, then paid with units and resources.
// `gone` are units that will not be there to help, such as those about to be exploited.

const isMoney = (token: Card): boolean =>
  token.now.abilities
    .map(abilityAt)
    .some((ability) => ability.kind === 'statute' && ability.topic === 'isMoney');

const creditsOf = (state: State, seat: Seat): Card[] =>
  currentCards(state, sideOf(state, seat).tokens).filter(isMoney);

const holds = (state: State, topic: Topic, seat: Seat, card: Handle, gone: readonly Handle[]): boolean =>
  statutesOn(state, topic, seat, card).some(({ scope }) => !gone.includes(scope.source));

const isHalved = (state: State, seat: Seat, gone: readonly Handle[] = NOTHING): boolean =>
  holds(state, 'halvesPayments', seat, NONE, gone);

function payingUnits(state: State, seat: Seat, gone: readonly Handle[], busy: Handle): readonly Handle[] {
  if ((state.hooks & HOOK.statute) === 0) return NOTHING;
  return state.units.filter((handle) => {
    const { controller, exhausted } = cardAt(state, handle);
    if (controller !== seat || exhausted || handle === busy || gone.includes(handle)) return false;
    return holds(state, 'paysWithUnit', seat, handle, gone);
  });
}

const isPlain = (state: State, seat: Seat): boolean =>
  (state.hooks & HOOK.statute) === 0 && sideOf(state, seat).tokens.length === 0;

/** Ready resources, and units that can stand in for them. The `busy` one is needed for another cost. */
export const spendable = (
  state: State,
  seat: Seat,
  gone: readonly Handle[] = NOTHING,
  busy: Handle = NONE,
): number => readyResources(state, seat) + payingUnits(state, seat, gone, busy).length;

/** The highest cost that the seat could pay. */
export function fundsOf(
  state: State,
  seat: Seat,
  gone: readonly Handle[] = NOTHING,
  busy: Handle = NONE,
): number {
  if (isPlain(state, seat)) return readyResources(state, seat);
  return (
    (spendable(state, seat, gone, busy) + creditsOf(state, seat).length) *
    (isHalved(state, seat, gone) ? 2 : 1)
  );
}

export const amountDue = (state: State, seat: Seat, cost: number): number =>
  isHalved(state, seat) ? Math.ceil(cost / 2) : cost;

/** "3 ready", "3 ready and 2 Credits". */
export function describeFunds(state: State, seat: Seat): string {
  const { length } = creditsOf(state, seat);
  return `${spendable(state, seat)} ready${length > 0 ? ` and ${counted(length, 'Credit')}` : ''}`;
}

/** Starts a payment that is worked out once the game has caught up. From `units` on, nothing lowers it. */
export function startPayment(
  state: State,
  seat: Seat,
  owed: number,
  card: Handle,
  stage: PaymentFrame['stage'] = 'halving',
): void {
  state.stack.push({ type: 'payment', seat, card, stage, owed });
}

/** What the seat could pay where an effect asks it to, which is not a cost and so is never halved. */
export const meansOf = (state: State, seat: Seat): number =>
  spendable(state, seat) + creditsOf(state, seat).length;

/** Pays for `card`. It may start a frame, so it is the last thing that a step does. */
export function pay(state: State, seat: Seat, cost: number, card: Handle, isCost = true): void {
  if (cost > 0 && !isPlain(state, seat))
    startPayment(state, seat, cost, card, isCost ? 'halving' : 'credits');
  else spendOn(state, seat, cost, card);
}

function spendOn(state: State, seat: Seat, amount: number, card: Handle): void {
  const isBeingPlayed = state.stack.some((frame) => frame.type === 'play' && frame.card === card);
  spendResources(state, seat, amount, isBeingPlayed ? cardAt(state, card) : null);
}

/** The card whose action is being paid for, if that action also exhausts it. */
function busyCard(state: State, frame: PaymentFrame): Handle {
  const below = state.stack[state.stack.indexOf(frame) - 1];
  const ability = below?.type === 'ability' ? abilityAt(below.ability) : null;
  return ability?.kind === 'action' && ability.exhausts ? frame.card : NONE;
}

function spendCredits(state: State, frame: PaymentFrame, count: number): void {
  frame.owed -= count;
  frame.stage = 'units';
  const below = state.stack[state.stack.indexOf(frame) - 1];
  if (below?.type === 'play') below.paid = frame.owed;
  const spent = creditsOf(state, frame.seat).slice(0, count);
  leavePlay(
    state,
    spent.map((credit) => departureOf(credit, 'defeated', frame.seat, RULE.credit, frame.card)),
  );
}

function finish(state: State, { seat, owed, card }: PaymentFrame): void {
  state.stack.pop();
  spendOn(state, seat, owed, card);
}

const numberOf = (choice: Choice): number => (choice.kind === 'number' ? choice.value : 0);

export const paymentProcedure: Procedure<PaymentFrame> = {
  run(state, frame) {
    const { seat, owed } = frame;
    const busy = busyCard(state, frame);
    if (frame.stage === 'halving') {
      frame.owed = amountDue(state, seat, owed);
      frame.stage = 'credits';
    } else if (frame.stage === 'credits') {
      const most = Math.min(owed, creditsOf(state, seat).length);
      const least = Math.max(0, owed - spendable(state, seat, NOTHING, busy));
      if (least >= most) return spendCredits(state, frame, most);
      return ask(
        seat,
        'number',
        Array.from({ length: most - least + 1 }, (_, more) => ({ kind: 'number', value: least + more })),
      );
    } else {
      const choices = owed > 0 ? payingUnits(state, seat, NOTHING, busy).map(cardChoice) : [];
      if (choices.length === 0) return finish(state, frame);
      return ask(seat, 'cards', owed <= readyResources(state, seat) ? [...choices, DONE] : choices);
    }
  },
  answer(state, frame, choice) {
    if (choice.kind === 'number') return spendCredits(state, frame, choice.value);
    if (choice.kind === 'done') return finish(state, frame);
    turnCard(state, cardAt(state, chosenCard(choice)), 'exhausted');
    frame.owed--;
  },
  frame: (_, { stage, owed, card }) =>
    stage === 'credits'
      ? {
          title: `This costs ${owed}. Each Credit that you spend pays 1 of it, and is gone for good.`,
          source: card,
          label: (choice) =>
            [counted(numberOf(choice), 'Credit'), counted(owed - numberOf(choice), 'resource')]
              .filter((part) => !part.startsWith('0'))
              .join(' and '),
        }
      : {
          title: `${owed} left to pay. You may exhaust a unit in place of a resource.`,
          source: card,
          label: (choice) => (choice.kind === 'done' ? `Pay ${counted(owed, 'resource')}` : undefined),
        },
};
