import { IllegalChoice } from '../../game.ts';
import type { ChoiceOf, UnitId } from '../contract/choice.ts';
import type { Attack, Defense } from '../dice/profile.ts';
import type { Spot } from '../geometry/index.ts';
import { withJournal } from './chance.ts';
import { step } from './engine.ts';
import type { AttackFrame, AttackPool } from './frames.ts';
import { attackOf, defenseOf, factsOf } from './matchup.ts';
import { attackFrame } from './new-frames.ts';
import { whyNoAttack } from './pools.ts';
import { activationOf, currentAttack, poolOf } from './stack.ts';
import { clone, unitAt, type State } from './state.ts';
import { fire } from './triggers.ts';

// What an attack would be before its dice are rolled, found by playing it on a copy with the default choices.

export interface Forecast {
  readonly pool: AttackPool;
  readonly attack: Attack;
  readonly defense: Defense;
}

function runWhile(state: State, goOn: () => boolean): void {
  while (goOn()) {
    const ask = step(state);
    ask?.take(ask.choices()[0]!);
  }
}

/** For the pool that a copy's attack is about to roll. It changes the copy. */
export function forecastAtRoll(state: State, frame: AttackFrame): Forecast {
  const pool = poolOf(frame);
  const attack = attackOf(state, frame);
  fire(state, 'cover', unitAt(state, pool.target), unitAt(state, frame.unit), factsOf(frame, pool));
  runWhile(state, () => state.stack.at(-1) !== frame);
  return { pool, attack, defense: defenseOf(state, frame) };
}

function formAndForecast(state: State, choice: ChoiceOf<'attack'>): Forecast {
  const frame = currentAttack(state)!;
  step(state)!.take(choice);
  const atRoll = (): boolean => frame.stage === 'rollAttack.roll' && state.stack.at(-1) === frame;
  while (!atRoll()) {
    // Further pools have no bearing on this one.
    if (frame.stage === 'additional' && state.stack.at(-1) === frame) {
      frame.index = frame.pools.length - 1;
      step(state)?.take({ kind: 'done' });
    }
    runWhile(state, () => !atRoll() && (frame.stage !== 'additional' || state.stack.at(-1) !== frame));
  }
  return forecastAtRoll(state, frame);
}

/** For an answer to the question of an attack that is being declared. Throws `IllegalChoice` as `apply` would. */
export const forecastChoice = (state: State, choice: ChoiceOf<'attack'>): Forecast =>
  withJournal(undefined, true, () => formAndForecast(clone(state), choice));

/** For any unit's best pool against a target, from where it stands or would move to. Null if it could not attack. */
export function forecast(
  original: State,
  id: UnitId,
  target: UnitId,
  minis?: readonly Spot[],
): Forecast | null {
  const state = clone(original);
  const unit = unitAt(state, id);
  const terms = { among: [target] };
  if (minis) {
    unit.minis = minis;
    const activation = activationOf(state, unit);
    if (activation) activation.moved = true;
  }
  if (whyNoAttack(state, unit, terms)) return null;
  state.stack.push(attackFrame(unit, terms));
  try {
    return withJournal(undefined, true, () => formAndForecast(state, { kind: 'attack', target }));
  } catch (error) {
    if (error instanceof IllegalChoice) return null;
    throw error;
  }
}
