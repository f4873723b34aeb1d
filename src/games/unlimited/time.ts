import { IllegalChoice, type Seat } from '../game.ts';
import type { EventRecord } from './contract/events.ts';
import { endGame } from './rules/ending.ts';
import { decisionOf } from './rules/engine.ts';
import type { State } from './rules/state.ts';

/** Ends the game as it stands. The rules know no clock: whoever keeps one names the winner. */
export function endOnTime(state: State, winner: Seat, log?: EventRecord[]): void {
  if (decisionOf(state).kind === 'over') throw new IllegalChoice('The game is over.');
  state.log = log ?? null;
  endGame(state, [winner], 'time');
  state.log = null;
}
