import { isMidAttack } from '../rules/attack.ts';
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

/**
 * What has happened since the unit began its present attack, or failing that its last, without the attacks that it
 * made in the meantime. With `justOver`, the attack is the one that it has just finished.
 */
export function sinceAttackOf(state: State, attacker: number, justOver = false): Happening[] {
  const since: Happening[] = [];
  let inner = justOver && isMidAttack(state, attacker) ? -1 : 0;
  for (let index = state.history.length - 1; index >= 0; index--) {
    const past = state.history[index] as Happening;
    if (past.card === attacker && past.detail === 'attackOver') inner++;
    if (inner === 0) since.unshift(past);
    if (past.card === attacker && past.moment === HOOK.attack && inner-- === 0) return since;
  }
  return [];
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

/** As `cardAsItWas`, with the abilities that a played card had while it was paid for. */
export function cardAsPlayed(state: State, play: Happening): Card {
  const card = cardAsItWas(state, play);
  const { abilities } = (state.cards.findLast(({ next }) => next === card.id) ?? card).now;
  return { ...card, now: { ...card.now, abilities } };
}
