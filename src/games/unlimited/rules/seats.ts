import type { Seat } from '../../game.ts';
import type { State } from './state.ts';

// Who is at the table, and in what order. An eliminated seat is in none of these lists.

export const isEliminated = (state: State, seat: Seat): boolean => ((state.eliminated >> seat) & 1) === 1;

/** More than two players began the game, however many are left. */
export const isMultiplayer = (state: State): boolean => state.sides.length > 2;

/** The seat itself or, if it is out, the next one clockwise. */
export function firstFrom(state: State, seat: Seat): Seat {
  let first = seat % state.sides.length;
  while (isEliminated(state, first)) first = (first + 1) % state.sides.length;
  return first;
}

/** Every player, clockwise from `first`. */
export function seatsFrom(state: State, first: Seat): Seat[] {
  const seats = state.sides.map((_, offset) => (first + offset) % state.sides.length);
  return state.eliminated === 0 ? seats : seats.filter((seat) => !isEliminated(state, seat));
}

/** Clockwise from the seat's left. */
export const opponentsOf = (state: State, seat: Seat): Seat[] =>
  seatsFrom(state, seat).filter((other) => other !== seat);

export const playersLeft = (state: State): number =>
  state.eliminated === 0 ? state.sides.length : seatsFrom(state, 0).length;
