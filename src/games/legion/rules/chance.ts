import type { Seat } from '../../game.ts';
import { pickFrom } from '../../random.ts';
import type { UnitId } from '../contract/choice.ts';
import type { EventRecord, RollReason } from '../contract/events.ts';
import {
  ATTACK_FACES,
  DEFENSE_FACES,
  type AttackColor,
  type AttackDie,
  type DefenseColor,
  type DefenseDie,
} from '../dice/dice.ts';
import type { State } from './state.ts';

/** About the call that is running. Write `journal.log?.push(…)`, so that no event is built without a log. */
export const journal: { log: EventRecord[] | undefined; drafting: boolean } = {
  log: undefined,
  drafting: false,
};

/** Thrown in a draft, in place of rolling, drawing or revealing. */
export class BeyondDraft extends Error {}

export function withJournal<T>(log: EventRecord[] | undefined, drafting: boolean, run: () => T): T {
  const [oldLog, wasDrafting] = [journal.log, journal.drafting];
  journal.log = log;
  journal.drafting = drafting;
  try {
    return run();
  } finally {
    journal.log = oldLog;
    journal.drafting = wasDrafting;
  }
}

/** Comes before anything that tells a player what they could not know. */
export function disclose(): void {
  if (journal.drafting) throw new BeyondDraft();
}

export function atRandom<T>(state: State, items: readonly T[]): T {
  disclose();
  return pickFrom(state.rng, items);
}

/** The next fixed result, if there is one; otherwise a random one. */
export function drawFrom<T extends string>(state: State, results: readonly T[]): T {
  const [fixed] = state.fixed;
  if (fixed === undefined) return atRandom(state, results);
  disclose();
  const result = results.find((each) => each === fixed);
  if (!result) throw new Error(`The fixed result “${fixed}” is none of ${[...new Set(results)].join(', ')}.`);
  state.fixed = state.fixed.slice(1);
  return result;
}

/** A unit, or a player with no unit. */
export interface Roller {
  readonly seat: Seat;
  readonly id: UnitId | null;
}

export const times = <T>(count: number, item: T): T[] => new Array<T>(Math.max(0, count)).fill(item);

export function rollAttack(
  state: State,
  by: Roller,
  why: RollReason,
  colors: readonly AttackColor[],
): AttackDie[] {
  const dice = colors.map((color) => ({ color, face: drawFrom(state, ATTACK_FACES[color]) }));
  if (dice.length > 0) journal.log?.push({ type: 'rolled', seat: by.seat, unit: by.id, why, dice });
  return dice;
}

export function rollDefense(
  state: State,
  by: Roller,
  why: RollReason,
  colors: readonly DefenseColor[],
): DefenseDie[] {
  const dice = colors.map((color) => ({ color, face: drawFrom(state, DEFENSE_FACES[color]) }));
  if (dice.length > 0) journal.log?.push({ type: 'rolled', seat: by.seat, unit: by.id, why, dice });
  return dice;
}

/** One player rolls a red defence die, and wins on a block. */
export function tossUp(state: State, seat: Seat, why: RollReason): Seat {
  return rollDefense(state, { seat, id: null }, why, ['red'])[0]!.face === 'block' ? seat : 1 - seat;
}
