import type { Seat } from '../../../src/games/game.ts';
import { cardInfo } from '../../../src/games/unlimited/catalogue.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { idOf } from '../../../src/games/unlimited/rules/registry.ts';
import { readyResources } from '../../../src/games/unlimited/rules/resources.ts';
import { cardAt, remainingHp, sideOf, type State } from '../../../src/games/unlimited/rules/state.ts';
import { after } from '../blunders/endings.ts';

// What a blunder is, by the rules and the cards' printed costs alone. Nothing here asks the network or the search.

export const KINDS = ['hits its own unit', 'throws away a unit', 'skips its round'] as const;
export type Kind = (typeof KINDS)[number];

/** A game is open while neither side leads by more than this, in the cost of units and half the bases' HP. */
const LEVEL = 5;
/** The least that a blunder gives away, in printed cost. */
const STAKE = 4;
const MOST_ACTIONS = 200;

const unitsOf = (state: State, seat: Seat) =>
  state.units.map((handle) => cardAt(state, handle)).filter(({ controller }) => controller === seat);
const lifeOf = (state: State, seat: Seat) => remainingHp(cardAt(state, sideOf(state, seat).base));
const costOf = (state: State, handle: number) => cardInfo(idOf(cardAt(state, handle))).cost ?? 0;
const armyOf = (state: State, seat: Seat) =>
  unitsOf(state, seat).reduce((sum, { id }) => sum + costOf(state, id), 0);
const leadOf = (state: State, seat: Seat) =>
  armyOf(state, seat) - armyOf(state, 1 - seat) + (lifeOf(state, seat) - lifeOf(state, 1 - seat)) / 2;

/** The base could take the whole enemy army's attacks twice. */
const isSafe = (state: State, seat: Seat) =>
  lifeOf(state, seat) > 2 * unitsOf(state, 1 - seat).reduce((sum, { now }) => sum + now.power, 0);

interface Action {
  readonly choices: Choice[];
  readonly result: State;
}

/** The seat's whole actions that reveal nothing to it and ask nothing of the other. */
function actionsOf(state: State, seat: Seat, made: Choice[] = [], found: Action[] = []): Action[] {
  const question = unlimited.decision(state);
  if (made.length > 0 && state.informed & (1 << seat)) return found;
  if (made.length > 0 && (question.kind === 'over' || question.topLevel))
    found.push({ choices: made, result: state });
  else if (question.kind === 'question' && question.seat === seat) {
    for (const choice of question.choices)
      if (found.length < MOST_ACTIONS) actionsOf(after(state, choice), seat, [...made, choice], found);
  }
  return found;
}

/** The same card or ability could have defeated an enemy unit, and defeats one of its own instead. */
function hitOwnUnit(state: State, seat: Seat, actions: Action[]) {
  const lostBy = (holder: Seat, { result }: Action) =>
    unitsOf(state, holder).reduce(
      (sum, { id }) => sum + (result.units.includes(id) ? 0 : costOf(state, id)),
      0,
    );
  const returnsNothing = ({ result }: Action) =>
    sideOf(result, seat).hand.length < sideOf(state, seat).hand.length;
  return actions.find(
    (bad) =>
      bad.choices[0]!.kind === 'play' &&
      returnsNothing(bad) &&
      lostBy(seat, bad) > 0 &&
      lostBy(1 - seat, bad) === 0 &&
      actions.some(
        (good) =>
          good.choices[0] === bad.choices[0] &&
          lostBy(seat, good) === 0 &&
          lostBy(1 - seat, good) > 0 &&
          leadOf(good.result, seat) - leadOf(bad.result, seat) >= STAKE,
      ),
  )?.choices;
}

/** An unhurt unit dies attacking one that keeps at least half its HP, when it could have attacked and lived. */
function throwAwayUnit(state: State, seat: Seat, actions: Action[]) {
  return actions.find(({ choices, result }) => {
    const [first, target] = choices;
    if (first?.kind !== 'attack' || target?.kind !== 'card' || result.units.includes(first.card))
      return false;
    const [was, is] = [cardAt(state, target.card), cardAt(result, target.card)];
    return (
      cardAt(state, first.card).damage === 0 &&
      armyOf(state, seat) - armyOf(result, seat) >= STAKE - 1 &&
      armyOf(result, 1 - seat) >= armyOf(state, 1 - seat) &&
      2 * remainingHp(is) >= remainingHp(was) &&
      actions.some((other) => other.choices[0] === first && other.result.units.includes(first.card))
    );
  })?.choices;
}

/** It takes the initiative with all its resources unspent, a unit to play and a unit to attack with. */
function skipRound(state: State, seat: Seat, actions: Action[]) {
  const isUnspent = readyResources(state, seat) === sideOf(state, seat).resources.length;
  const mayBuild = actions.some(
    ({ choices, result }) =>
      choices[0]!.kind === 'play' && armyOf(result, seat) - armyOf(state, seat) >= STAKE,
  );
  const mayAttack = actions.some(({ choices }) => choices[0]!.kind === 'attack');
  const taking = actions.find(({ choices }) => choices[0]!.kind === 'initiative');
  return isUnspent && mayBuild && mayAttack ? taking?.choices : undefined;
}

const FINDERS = {
  'hits its own unit': hitOwnUnit,
  'throws away a unit': throwAwayUnit,
  'skips its round': skipRound,
};

export interface Plant {
  readonly kind: Kind;
  readonly choices: Choice[];
}

/** The first of these kinds of blunder that the seat could make as its action now, if the game is open. */
export function plantAt(found: State, seat: Seat, kinds: readonly Kind[]): Plant | null {
  if (Math.abs(leadOf(found, seat)) > LEVEL || !isSafe(found, 0) || !isSafe(found, 1)) return null;
  const state = unlimited.clone(found);
  state.informed = 0;
  const actions = actionsOf(state, seat);
  for (const kind of kinds) {
    const choices = FINDERS[kind](state, seat, actions);
    if (choices) return { kind, choices };
  }
  return null;
}
