import type { Seat } from '../../game.ts';
import type { Phase } from '../contract/table.ts';
import type { Step } from './ask.ts';
import { journal } from './chance.ts';
import type { RoundFrame } from './frames.ts';
import { SEATS, startingWith, type State } from './state.ts';

/** The work of each stage of the round's chart. `next` moves on, by the event given. */
export type Stages = Readonly<
  Record<string, (state: State, frame: RoundFrame, next: (event?: string) => undefined) => Step>
>;

/** A stage in which each seat does one thing, and calls `done` when it has. */
export function inTurns(
  frame: RoundFrame,
  first: Seat,
  next: () => undefined,
  run: (seat: Seat, done: () => void) => Step,
): Step {
  if (frame.step === SEATS.length) return next();
  return run(startingWith(first)[frame.step]!, () => frame.step++);
}

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  journal.log?.push({ type: 'phase', round: state.round, phase });
}
