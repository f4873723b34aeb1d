import type { Seat } from '../game.ts';
import type { CardId, CardRef, Handle } from './contract/basics.ts';
import { definitionOf } from './rules/registry.ts';
import { refAt } from './rules/report.ts';
import { cardAt, sideOf, topFrame, type State } from './rules/state.ts';

// For checkers and the tutorial: these fix what a real game leaves to chance.

/** From now on a random pick is a `chance` question, and so is the moment after a shuffle. */
export function rig(state: State): State {
  state.rigged = true;
  return state;
}

export interface Shuffle {
  readonly seat: Seat;
  /** The cards that were mixed, top first: a whole deck, or those that went to its bottom. */
  readonly cards: readonly CardRef[];
}

/** The shuffle after which a rigged game waits, if it does. */
export function pendingShuffle(state: State): Shuffle | null {
  const frame = topFrame(state);
  if (frame.type !== 'shuffle') return null;
  const mixed = sideOf(state, frame.seat).deck.filter((handle) => frame.cards.includes(handle));
  return { seat: frame.seat, cards: mixed.reverse().map((handle) => refAt(state, handle)) };
}

/** Deals the faces of `handles` out again in the given order. Throws unless they are the same cards. */
function redeal(state: State, handles: readonly Handle[], order: readonly CardId[]): void {
  const cards = handles.map((handle) => cardAt(state, handle));
  const faces = cards.map((card) => ({ id: definitionOf(card).info.id, def: card.def, now: card.now }));
  if (order.length !== faces.length) throw new Error(`${order.length} cards cannot order ${faces.length}.`);
  const dealt = order.flatMap((id) => {
    const index = faces.findIndex((face) => face.id === id);
    if (index < 0) throw new Error(`The order has one "${id}" too many.`);
    return faces.splice(index, 1);
  });
  cards.forEach((card, index) => Object.assign(card, { def: dealt[index]?.def, now: dealt[index]?.now }));
}

/** Decides how the pending shuffle came out, top first. */
export function fixShuffle(state: State, order: readonly CardId[]): void {
  const shuffle = pendingShuffle(state);
  if (!shuffle) throw new Error('No shuffle is waiting.');
  redeal(
    state,
    shuffle.cards.map(({ handle }) => handle),
    order,
  );
}

/** Puts a whole deck in order, top first. */
export function fixDeck(state: State, seat: Seat, order: readonly CardId[]): void {
  redeal(state, sideOf(state, seat).deck.toReversed(), order);
}

/** Decides a seat's hand and then its deck, top first. */
export function fixDeal(state: State, seat: Seat, order: readonly CardId[]): void {
  const { hand, deck } = sideOf(state, seat);
  redeal(state, [...hand, ...deck.toReversed()], order);
}
