import type { Bot, Seat } from '../../game.ts';
import { pickFrom } from '../../random.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited, type Unlimited } from '../game.ts';
import { optionChoice } from '../rules/choices.ts';
import { definitionOf } from '../rules/registry.ts';
import { cardAt, sideOf, topFrame, type State } from '../rules/state.ts';
import { evaluate } from './evaluate.ts';
import { priceOf } from './look-ups.ts';
import { guess, isPlanning, leastWanted } from './shortlist.ts';

/** How many positions one choice is followed through before the rest of its action is settled at first sight. */
const POSITIONS_PER_CHOICE = 60;
const MOST_RESOURCES = 8;
/** The ways of doing nothing more, in the order in which they are liked. */
const IDLING = { blast: 0.03, initiative: 0.02, plan: 0.015, pass: 0.01 };

interface Budget {
  left: number;
}

/** Where a choice leads once the action that it belongs to is over, each seat choosing what is best for it. */
function endOf(before: State, choice: Choice, budget: Budget): State {
  const state = unlimited.clone(before);
  unlimited.apply(state, choice);
  budget.left--;
  const decision = unlimited.decision(state);
  if (decision.kind === 'over' || decision.topLevel || decision.about === 'resource') return state;
  let best = state;
  let highest = -Infinity;
  for (const next of decision.choices) {
    const end = endOf(state, next, budget);
    const worth = evaluate(end, decision.seat);
    if (worth > highest) [best, highest] = [end, worth];
    if (budget.left <= 0 || decision.about === 'name') break;
  }
  return best;
}

function chooseResource(state: State, seat: Seat, choices: readonly Choice[]): Choice {
  const { resources, hand } = sideOf(state, seat);
  const dearest = Math.max(...hand.map((card) => priceOf(state, seat, card)));
  const skip = choices.find((choice) => choice.kind === 'done');
  if (skip && resources.length >= Math.max(MOST_RESOURCES - hand.length / 2, dearest)) return skip;
  return leastWanted(
    state,
    seat,
    choices.filter((choice) => choice !== skip),
  );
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
  if (isPlanning(state)) return leastWanted(state, seat, choices);
  if (about === 'resource') return chooseResource(state, seat, choices);
  // Credits, and units that can pay, are used only where resources fall short.
  if (topFrame(state).type === 'payment') return guess(state, question);
  const now = evaluate(state, seat);
  const worths = choices.map((choice) => {
    // Ending the phase draws cards for both sides, which says nothing about the choice.
    if (choice.kind === 'pass' || choice.kind === 'initiative') return now + IDLING[choice.kind];
    if (choice.kind === 'counter' && choice.counter === 'plan') return now + IDLING.plan;
    const end = endOf(state, choice, { left: POSITIONS_PER_CHOICE });
    const isDecisive = end.eliminated !== state.eliminated || end.decision?.kind === 'over';
    return choice.kind === 'counter' && !isDecisive ? now + IDLING.blast : evaluate(end, seat);
  });
  const best = Math.max(...worths);
  return pickFrom(
    rng,
    choices.filter((_, index) => worths[index] === best),
  );
};
