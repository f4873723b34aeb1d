import type { Seat } from '../../game.ts';
import { topCards } from './deck.ts';
import { rulesOf } from './editions.ts';
import { causeOf, report, type Rule } from './report.ts';
import { cardAt, sideOf, type Card, type State } from './state.ts';
import { askWhichResources } from './turning.ts';
import { move } from './zones.ts';

export function readyResources(state: State, seat: Seat): number {
  let ready = 0;
  for (const handle of sideOf(state, seat).resources) if (!cardAt(state, handle).exhausted) ready++;
  return ready;
}

function turn(state: State, seat: Seat, count: number, exhausted: boolean): number {
  let turned = 0;
  for (const handle of sideOf(state, seat).resources) {
    if (turned === count) break;
    const card = cardAt(state, handle);
    if (card.exhausted === exhausted) continue;
    card.exhausted = exhausted;
    turned++;
  }
  return turned;
}

/** As `turn`, for the seat's own deed. It may start a frame, so it is the last thing that a step does. */
function turnOwn(state: State, seat: Seat, count: number, exhausted: boolean): number {
  const isAsked = !rulesOf(state).resourcesSwap && askWhichResources(state, seat, count, exhausted);
  return isAsked ? count : turn(state, seat, count, exhausted);
}

/** Readies or exhausts as many as it can, up to `count`, and returns how many that was. */
export function turnResources(
  state: State,
  seat: Seat,
  count: number,
  change: 'readied' | 'exhausted',
): number {
  const amount = change === 'readied' ? turnOwn(state, seat, count, false) : turn(state, seat, count, true);
  if (state.log && amount > 0)
    report(state, { type: 'resources', seat, change, amount, cause: causeOf(state) });
  return amount;
}

/** `first` is spent before the others if it is a ready resource: a smuggled card helps to pay for itself. */
export function spendResources(state: State, seat: Seat, amount: number, first: Card | null = null): void {
  if (amount === 0) return;
  const paysItself = first?.zone === 'resources' && first.controller === seat && !first.exhausted;
  if (paysItself) first.exhausted = true;
  turnOwn(state, seat, paysItself ? amount - 1 : amount, true);
  if (state.log) report(state, { type: 'resources', seat, change: 'paid', amount, cause: causeOf(state) });
}

export function resourceTopCard(state: State, seat: Seat, rule: Rule | null = null): Card | null {
  const [top] = topCards(state, seat, 1);
  return top ? move(state, top, 'resources', seat, 'resourced', rule) : null;
}
