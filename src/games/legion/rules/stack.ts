import type { ActivationFrame, AttackFrame, AttackPool, Frame } from './frames.ts';
import type { State, Unit } from './state.ts';

/** Takes a frame off the stack, from under any that it has pushed. */
export function finish(state: State, frame: Frame): undefined {
  state.stack.splice(state.stack.lastIndexOf(frame), 1);
}

/** Pushes frames so that they run in the order given. */
export function schedule(state: State, frames: readonly Frame[]): void {
  for (let index = frames.length - 1; index >= 0; index--) state.stack.push(frames[index]!);
}

export const currentActivation = (state: State): ActivationFrame | undefined =>
  state.stack.findLast((frame) => frame.type === 'activation');

/** The unit's own activation, if it is going on. */
export function activationOf(state: State, unit: Unit): ActivationFrame | undefined {
  const frame = currentActivation(state);
  return frame?.unit === unit.id ? frame : undefined;
}

export const currentAttack = (state: State): AttackFrame | undefined =>
  state.stack.findLast((frame) => frame.type === 'attack');

export const poolOf = (frame: AttackFrame): AttackPool => frame.pools[frame.index]!;

export function changePool(frame: AttackFrame, changes: Partial<AttackPool>): void {
  frame.pools = frame.pools.with(frame.index, { ...poolOf(frame), ...changes });
}
