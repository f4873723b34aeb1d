import { IllegalChoice } from '../../game.ts';
import type { Choice } from '../contract/choice.ts';
import type { MoveFrame } from '../rules/frames.ts';
import { planOf } from '../rules/move-plan.ts';
import { unitAt, type State, type Unit } from '../rules/state.ts';

/** The move that is being asked for. */
export const moveAsked = (state: State): MoveFrame => state.stack.findLast((frame) => frame.type === 'move')!;

/** The unit as it would stand after a choice; null if the rules refuse it. */
export function afterMove(state: State, frame: MoveFrame, choice: Choice): Unit | null {
  const unit = unitAt(state, frame.unit);
  if (choice.kind !== 'move' && choice.kind !== 'steer') return unit;
  try {
    const { minis, spur } = planOf(state, frame, choice);
    return { ...unit, minis, suppression: unit.suppression + (spur ? 1 : 0) };
  } catch (error) {
    if (error instanceof IllegalChoice) return null;
    throw error;
  }
}

/** A state to measure in, not to play on: it shares all but the list of units. */
export const withUnit = (state: State, unit: Unit): State => ({
  ...state,
  units: state.units.with(unit.id, unit),
});
