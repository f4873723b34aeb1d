import { IllegalChoice } from '../../game.ts';
import type { ChoiceOf, UnitId } from '../contract/choice.ts';
import type { AttackPreview } from '../contract/table.ts';
import type { Attack, Defense } from '../dice/profile.ts';
import type { Spot } from '../geometry/index.ts';
import { DONE } from './ask.ts';
import { withJournal } from './chance.ts';
import { step } from './engine.ts';
import { usableIn } from './forming.ts';
import type { AttackFrame, AttackPool } from './frames.ts';
import { attackOf, defenseOf, factsOf } from './matchup.ts';
import { attackFrame, UNROLLED } from './new-frames.ts';
import { whyNoAttack } from './pools.ts';
import { activationOf, currentAttack, poolOf } from './stack.ts';
import { alive, clone, unitAt, type State } from './state.ts';
import { fire } from './triggers.ts';

// What an attack would be before its dice are rolled, found by playing it on a copy with the default choices.

export interface Forecast {
  readonly pool: AttackPool;
  readonly attack: Attack;
  readonly defense: Defense;
  readonly usable: () => AttackPreview['usable'];
}

const BEFORE_THE_ROLL = [
  'formPool',
  'additional',
  'rollAttack.gather',
  'rollAttack.makashi',
  'rollAttack.roll',
];

/** Takes the default at every step, but declares no further pool, since it would have no bearing on this one. */
function runUntil(state: State, frame: AttackFrame, stage: string): void {
  while (frame.stage !== stage || state.stack.at(-1) !== frame) {
    const ask = step(state);
    ask?.take(ask.about === 'split' ? DONE : ask.choices()[0]!);
  }
}

/** For the pool at the frame's index. It changes the state. */
function forecastPool(state: State, frame: AttackFrame): Forecast {
  runUntil(state, frame, 'rollAttack.roll');
  const { index } = frame;
  const pool = poolOf(frame);
  const attack = attackOf(state, frame);
  fire(state, 'cover', unitAt(state, pool.target), unitAt(state, frame.unit), factsOf(frame, pool));
  runUntil(state, frame, 'rollAttack.roll');
  return { pool, attack, defense: defenseOf(state, frame), usable: () => usableIn(state, frame, index) };
}

function formAndForecast(state: State, choice: ChoiceOf<'attack'>): Forecast {
  const frame = currentAttack(state)!;
  step(state)!.take(choice);
  frame.index = frame.pools.length - 1;
  return forecastPool(state, frame);
}

/** For the pools that are declared, if the first of them is still to be rolled. */
export function forecastPools(original: State): Forecast[] {
  if (original.result || !BEFORE_THE_ROLL.includes(currentAttack(original)?.stage ?? '')) return [];
  const state = clone(original);
  const frame = currentAttack(state)!;
  return withJournal(undefined, true, () => {
    const forecasts = [forecastPool(state, frame)];
    for (const [index, { target }] of frame.pools.entries()) {
      if (index <= frame.index || !alive(unitAt(state, target))) continue;
      Object.assign(frame, UNROLLED, { index, stage: 'rollAttack.gather' });
      forecasts.push(forecastPool(state, frame));
    }
    return forecasts;
  });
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
