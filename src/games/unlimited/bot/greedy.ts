import type { Bot, Seat } from '../../game.ts';
import { pickFrom } from '../../random.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited, type Unlimited } from '../game.ts';
import { chosenCard, optionChoice } from '../rules/choices.ts';
import { newPlay, quote } from '../rules/pricing.ts';
import { definitionOf } from '../rules/registry.ts';
import { cardAt, sideOf, topFrame, type State } from '../rules/state.ts';
import { evaluate } from './evaluate.ts';
import { guess } from './shortlist.ts';

/** How many positions one choice is followed through before the rest of its action is settled at first sight. */
const POSITIONS_PER_CHOICE = 60;
const MOST_RESOURCES = 8;

interface Budget {
  left: number;
}

/** The worth of a choice once the action that it belongs to is over, each side choosing what is best for it. */
function worthOf(before: State, choice: Choice, seat: Seat, budget: Budget): number {
  const state = unlimited.clone(before);
  unlimited.apply(state, choice);
  budget.left--;
  const decision = unlimited.decision(state);
  if (decision.kind === 'over' || decision.topLevel || decision.about === 'resource')
    return evaluate(state, seat);
  const sign = decision.seat === seat ? 1 : -1;
  let best = -Infinity;
  for (const next of decision.choices) {
    best = Math.max(best, sign * worthOf(state, next, seat, budget));
    if (budget.left <= 0 || decision.about === 'name') break;
  }
  return sign * best;
}

const priceOf = (state: State, seat: Seat, card: number): number => quote(state, newPlay(card, seat)).cost;

/** Gives up the card that is furthest from being played, or least worth playing. */
function chooseResource(state: State, seat: Seat, choices: readonly Choice[]): Choice {
  const { resources, hand } = sideOf(state, seat);
  const dearest = Math.max(...hand.map((card) => priceOf(state, seat, card)));
  const skip = choices.find((choice) => choice.kind === 'done');
  if (skip && resources.length >= Math.max(MOST_RESOURCES - hand.length / 2, dearest)) return skip;
  const keepWorth = (choice: Choice): number => {
    const gap = priceOf(state, seat, chosenCard(choice)) - Math.max(2, resources.length + 1);
    const isUnit = definitionOf(cardAt(state, chosenCard(choice))).type === 'unit';
    return (isUnit ? 1.5 : 0) - (gap > 0 ? gap : -gap / 2);
  };
  return choices
    .filter((choice) => choice !== skip)
    .reduce((worst, each) => (keepWorth(each) < keepWorth(worst) ? each : worst));
}

function wantsMulligan(state: State, seat: Seat): boolean {
  const isEarlyUnit = (card: number): boolean =>
    definitionOf(cardAt(state, card)).type === 'unit' && priceOf(state, seat, card) <= 3;
  return sideOf(state, seat).hand.filter(isEarlyUnit).length < 2;
}

/** Takes whatever leaves it best off at the end of the present action. It looks no further. */
export const greedy: Bot<Unlimited> = (question, look, rng) => {
  const { seat, about, choices } = question;
  if (choices.length === 1 || about === 'name') return pickFrom(rng, choices);
  if (about === 'firstPlayer') return { kind: 'seat', seat };
  const state = unlimited.sample(look(), [], rng);
  if (about === 'mulligan') return optionChoice(wantsMulligan(state, seat) ? 'mulligan' : 'keep');
  if (about === 'resource') return chooseResource(state, seat, choices);
  // Credits, and units that can pay, are used only where resources fall short.
  if (topFrame(state).type === 'payment') return guess(state, question);
  const now = evaluate(state, seat);
  const worths = choices.map((choice) => {
    // Ending the phase draws cards for both sides, which says nothing about the choice.
    if (choice.kind === 'pass') return now + 0.01;
    if (choice.kind === 'initiative') return now + 0.02;
    return worthOf(state, choice, seat, { left: POSITIONS_PER_CHOICE });
  });
  const best = Math.max(...worths);
  return pickFrom(
    rng,
    choices.filter((_, index) => worths[index] === best),
  );
};
