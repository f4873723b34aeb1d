import { cardAt, type Card, type Happening, type State } from '../rules/state.ts';

type Match = (past: Happening) => boolean;

function happenedSince(state: State, start: number, moment: number, matches: Match): boolean {
  for (let index = start; index < state.history.length; index++) {
    const past = state.history[index] as Happening;
    if (past.moment === moment && matches(past)) return true;
  }
  return false;
}

export const happenedThisPhase = (state: State, moment: number, matches: Match): boolean =>
  happenedSince(state, state.phaseStart, moment, matches);

export const happenedThisRound = (state: State, moment: number, matches: Match): boolean =>
  happenedSince(state, 0, moment, matches);

export const happeningsThisPhase = (state: State, moment: number): Happening[] =>
  state.history.slice(state.phaseStart).filter((past) => past.moment === moment);

/** The happening's card, with the controller and traits that it had at the time. */
export function cardAsItWas(state: State, { card: handle, was }: Happening): Card {
  const card = cardAt(state, handle);
  return was ? { ...card, controller: was.controller, now: { ...card.now, traits: was.traits } } : card;
}
