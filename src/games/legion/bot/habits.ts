import { commandCard } from '../content/index.ts';
import type { Choice, ChoiceOf } from '../contract/choice.ts';
import { woundOdds, type Odds } from '../dice/index.ts';
import { leaderGap, RANGE_BAND } from '../geometry/index.ts';
import { forecastChoice } from '../rules/forecast.ts';
import type { MoveTerms } from '../rules/frames.ts';
import { profileOf, valueOf } from '../rules/profile.ts';
import { standbyRange } from '../rules/standby.ts';
import { enemiesOnTable, type State, type Unit } from '../rules/state.ts';
import { inMelee } from '../rules/units.ts';
import { MELEE, roughWounds } from './firepower.ts';
import { strideOf } from './prizes.ts';

// What both of the thinking bots do by rote.

const FIRST_BATTLE_ROUND = 2;

/** The first of the items that score highest. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let [best, most]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value > most) [best, most] = [item, value];
  }
  return best;
}

/** Saves the quick cards for when the armies are in range of each other. */
export function commandChoice(choices: readonly Choice[], round: number): Choice {
  return bestOf(choices, (choice) => {
    if (choice.kind !== 'card') return -Infinity;
    const { pips, effects } = commandCard(choice.card);
    const special = Math.min(1, effects.length) / 2;
    if (round < FIRST_BATTLE_ROUND) return pips;
    return round === FIRST_BATTLE_ROUND ? special - Math.abs(pips - 2.25) : special - pips;
  })!;
}

export const actionNamed = (choices: readonly Choice[], id: string): Choice | undefined =>
  choices.find((choice) => choice.kind === 'action' && choice.action === id);

/** A free card action that does no harm, or any action that the mission gives. */
export function sideAction(choices: readonly Choice[], unit: Unit): Choice | undefined {
  const free = profileOf(unit).actions.filter(
    ({ cost, id }) => cost === 'free' && id !== 'selfDestruct' && id !== 'jump',
  );
  return choices.find(
    (choice) =>
      choice.kind === 'action' &&
      (choice.action.includes('@') || free.some(({ id }) => id === choice.action)),
  );
}

/** A paid card action that helps allies, for an action that has no better use. */
export function helpfulAction(choices: readonly Choice[], unit: Unit): Choice | undefined {
  const paid = profileOf(unit).actions.filter(({ cost, id }) => cost === 'card' && id !== 'jump');
  return paid.map(({ id }) => actionNamed(choices, id)).find((choice) => choice !== undefined);
}

/** The pool whose exact odds score best. */
export function attackChoice(
  state: State,
  choices: readonly Choice[],
  score: (target: Unit, odds: Odds) => number,
): Choice {
  const whole = choices.filter(
    (choice): choice is ChoiceOf<'attack'> => choice.kind === 'attack' && !choice.arms,
  );
  if (whole.length < 2) return choices[0]!;
  return bestOf(whole, (choice) => {
    const { attack, defense } = forecastChoice(state, choice);
    return score(state.units[choice.target]!, woundOdds(attack, defense));
  })!;
}

/** Whether an enemy that has yet to go could well move into the range of the unit's standby, and be shot there. */
export function isWorthWatching(state: State, unit: Unit): boolean {
  const range = standbyRange(unit);
  return enemiesOnTable(state, unit.seat).some(
    (enemy) =>
      enemy.order !== 'down' &&
      leaderGap(unit, enemy) <= range * RANGE_BAND + strideOf(enemy) &&
      roughWounds(unit, enemy, { band: inMelee(unit, enemy) ? MELEE : range, cover: 0, aims: 0, dodges: 0 }) >
        0,
  );
}

/** The terms of a Move action, or of the unit's Jump. */
export const termsOf = (unit: Unit, action: string): MoveTerms =>
  action === 'jump' ? { action: true, jump: valueOf(unit, 'jump') } : { action: true };
