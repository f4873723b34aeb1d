import type { Token } from '../contract/effects.ts';
import type { Tokens } from '../contract/table.ts';
import { askCount, framed, type Step } from './ask.ts';
import { journal } from './chance.ts';
import type { ShedFrame } from './frames.ts';
import { finish } from './stack.ts';
import { names } from './match.ts';
import { has, valueOf } from './profile.ts';
import { afterSuppression } from './scoring.ts';
import { alive, unitAt, type State, type Unit } from './state.ts';
import { fire } from './triggers.ts';
import { courageOf, flies, inRange, nameOf } from './units.ts';

const TEAMWORK_RANGE = 2;

/** Adds or takes tokens, and sets nothing off. */
export function adjust(unit: Unit, token: keyof Tokens, by: number): void {
  const change = Math.max(by, -unit[token]);
  if (change === 0) return;
  unit[token] += change;
  journal.log?.push({ type: 'tokens', unit: unit.id, token, change });
}

export const clear = (unit: Unit, token: keyof Tokens): void => adjust(unit, token, -unit[token]);

export function canGain(state: State, unit: Unit, token: Token): boolean {
  if (token === 'suppression') return courageOf(state, unit) !== null;
  return token !== 'standby' || (unit.standby === 0 && !flies(unit));
}

export function gain(state: State, unit: Unit, token: Token, n: number = 1): void {
  if (n <= 0 || !alive(unit) || !canGain(state, unit, token)) return;
  adjust(unit, token, token === 'standby' ? 1 : n);
  if (token === 'suppression') {
    clear(unit, 'standby');
    afterSuppression(state, unit);
    fire(state, 'gainedSuppression', unit);
  }
  if (token !== 'aim' && token !== 'dodge') return;
  for (const ally of state.units) {
    if (ally.seat !== unit.seat || ally === unit || !alive(ally)) continue;
    const teamed = names(state, ally, 'teamwork', unit) || names(state, unit, 'teamwork', ally);
    if (teamed && inRange(unit, ally, TEAMWORK_RANGE)) adjust(ally, token, 1);
  }
}

export const canShed = (unit: Unit): boolean => unit.suppression > 0 && !has(unit, 'unshakable');

/** Removes suppression, of which the owner may keep up to `keep` tokens. */
export function shed(
  state: State,
  unit: Unit,
  count: number,
  keep: number = valueOf(unit, 'dangerSense'),
): void {
  const n = Math.min(count, unit.suppression);
  if (n <= 0 || !canShed(unit)) return;
  if (keep > 0) state.stack.push({ type: 'shed', unit: unit.id, n, keep: Math.min(n, keep) });
  else adjust(unit, 'suppression', -n);
}

/** By default a unit keeps what its Danger Sense can use, short of being suppressed. */
export function runShed(state: State, frame: ShedFrame): Step {
  const unit = unitAt(state, frame.unit);
  const useful = Math.min(valueOf(unit, 'dangerSense'), (courageOf(state, unit) ?? 0) - 1);
  const title = `${nameOf(state, unit)}: keep how many of the suppression tokens that would be removed?`;
  return askCount(
    framed(unit, 'spend', title, true),
    frame.keep,
    useful - (unit.suppression - frame.n),
    (kept) => {
      finish(state, frame);
      adjust(unit, 'suppression', kept - frame.n);
    },
  );
}
