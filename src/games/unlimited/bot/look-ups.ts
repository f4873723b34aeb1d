import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import { hasTakenCounter } from '../rules/counters.ts';
import { newPlay, quote } from '../rules/pricing.ts';
import { cardAt, remainingHp, sideOf, type Card, type State } from '../rules/state.ts';

export const lifeOf = (state: State, seat: Seat): number =>
  remainingHp(cardAt(state, sideOf(state, seat).base));

export const unitsOf = (state: State, seat: Seat): Card[] =>
  state.units.map((handle) => cardAt(state, handle)).filter(({ controller }) => controller === seat);

/** What the seat would pay to play the card now. */
export const priceOf = (state: State, seat: Seat, card: Handle): number =>
  quote(state, newPlay(card, seat)).cost;

/** The seat has no more actions in this action phase. */
export const isOut = (state: State, seat: Seat): boolean =>
  state.phase === 'action' && hasTakenCounter(state, seat);

/** The seat has seen something hidden since the state was sampled. */
export const hasLearned = (state: State, seat: Seat): boolean => (state.informed & (1 << seat)) !== 0;
