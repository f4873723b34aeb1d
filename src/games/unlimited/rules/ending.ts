import type { Outcome, Seat } from '../../game.ts';
import { report } from './report.ts';
import { seatsFrom } from './seats.ts';
import { cardAt, remainingHp, sideOf, type State } from './state.ts';

/** Several winners draw (5.6.3), unless they have `shared` the victory. */
export function endGame(state: State, winners: Seat[], reason: Outcome['reason'], shared = false): void {
  const result = { winners, reason, ...(shared && { shared }) };
  state.decision = { kind: 'over', ...result };
  if (state.log) report(state, { type: 'ended', ...result });
}

/** Twin Suns ends with the phase of its first elimination (12.7.1). Set-up is not a phase. */
export const isLastPhase = (state: State): boolean =>
  state.twinSuns && state.eliminated !== 0 && state.phase !== 'setup';

export function endByRemainingHp(state: State): void {
  const hpOf = (seat: Seat): number => remainingHp(cardAt(state, sideOf(state, seat).base));
  const seats = seatsFrom(state, 0);
  const most = Math.max(...seats.map(hpOf));
  const winners = seats.filter((seat) => hpOf(seat) === most);
  endGame(state, winners, 'rules', winners.length > 1);
}
