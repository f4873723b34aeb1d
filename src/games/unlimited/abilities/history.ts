import { HOOK } from '../rules/bits.ts';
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

/** What has happened since the unit last began an attack. */
export function sinceAttackOf(state: State, attacker: number): Happening[] {
  const start = state.history.findLastIndex((past) => past.moment === HOOK.attack && past.card === attacker);
  return start < 0 ? [] : state.history.slice(start);
}

/** The happening's card, with the controller, form and traits that it had at the time. */
export function cardAsItWas(state: State, { card: handle, was }: Happening): Card {
  const card = cardAt(state, handle);
  return was
    ? {
        ...card,
        controller: was.controller,
        zone: was.zone ?? card.zone,
        now: { ...card.now, traits: was.traits },
      }
    : card;
}
