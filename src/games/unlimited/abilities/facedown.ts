import type { Seat } from '../../game.ts';
import type { Step } from '../rules/ability.ts';
import { ask, chosenOption, optionChoice } from '../rules/choices.ts';
import { rulesOf } from '../rules/editions.ts';
import { opponentsOf } from '../rules/seats.ts';
import { NOTHING, currentCards, sideOf, type Card, type Run, type State } from '../rules/state.ts';
import { returnControl } from './board.ts';
import { loop } from './flow.ts';
import { resources } from './kinds.ts';
import { randomPickStep } from './pick.ts';
import { anOpponentWho } from './players.ts';
import { enemy } from './qualities.ts';
import { exactly, it } from './targets.ts';
import { worded, type Effect, type Target } from './words.ts';

// To an opponent, resources differ only in being ready or not. Where their controller may swap which are the
// ready ones (1.7.4), any card may turn out to be in either state.

const READY_OR_EXHAUSTED = [optionChoice('ready'), optionChoice('exhausted')];

const resourcesOf = (state: State, seat: Seat): Card[] => currentCards(state, sideOf(state, seat).resources);
const areMixed = (cards: readonly Card[]): boolean =>
  cards.some((card) => card.exhausted !== cards[0]?.exhausted);

/** Puts a resource in the named state, by swapping with one of `others`. */
function swapInto(word: string, card: Card, others: readonly Card[]): void {
  const exhausted = word === 'exhausted';
  const partner = others.find((other) => other.exhausted === exhausted);
  if (!partner) return;
  partner.exhausted = card.exhausted;
  card.exhausted = exhausted;
}

const unpicked = (state: State, run: Run, seat = run.player): Card[] =>
  resourcesOf(state, seat).filter((card) => !run.held.includes(card.id));
const unpickedInAll = (state: State, run: Run): number =>
  opponentsOf(state, run.you).flatMap((seat) => unpicked(state, run, seat)).length;
const nextVictim = anOpponentWho((state, run, seat) => unpicked(state, run, seat).length > 0);

const inChosenState = resources({
  test: (state, run, card) =>
    card.controller === run.player &&
    !run.held.includes(card.id) &&
    (rulesOf(state).resourcesSwap || card.exhausted === (run.word === 'exhausted')),
});

function blindPickSteps(count: number): Step[] {
  const chooseState: Step = {
    run(state, run) {
      const left = unpicked(state, run);
      const takesAll = unpickedInAll(state, run) <= count - run.held.length;
      if (areMixed(left) && !takesAll) return ask(run.you, 'option', READY_OR_EXHAUSTED);
      run.word = left[0]?.exhausted ? 'exhausted' : 'ready';
    },
    answer(_, run, choice) {
      run.word = chosenOption(choice);
      return true;
    },
    frame: (_, run) => ({
      title: `${count > 1 ? `Resource ${run.held.length + 1} of ${count}: pick` : 'Pick'} a ready resource or an exhausted one?`,
    }),
  };
  const putBy: Step = {
    run(state, run) {
      for (const card of currentCards(state, run.it)) swapInto(run.word, card, unpicked(state, run));
      run.held = [...run.held, ...run.it];
    },
  };
  const wantsMore = (state: State, run: Run): boolean =>
    run.held.length < count && unpickedInAll(state, run) > 0;
  return [
    { run: (_, run) => void (run.held = NOTHING) },
    ...loop(wantsMore, [...nextVictim.steps, chooseState, randomPickStep(inChosenState, 1), putBy]),
    { run: (_, run) => void (run.it = run.held) },
  ];
}

/** The player says of each whose it is, and whether it is ready or exhausted; the rest is chance. */
export const enemyResources = (count: number): Target => ({
  ...exactly(count, resources(enemy)),
  pick: () => blindPickSteps(count),
});

const swapBeforeGiving: Step = {
  run(state, run) {
    const [card] = currentCards(state, run.it);
    if (!card || card.controller === card.owner || !rulesOf(state).resourcesSwap) return;
    if (areMixed(resourcesOf(state, card.controller)))
      return ask(card.controller, 'option', READY_OR_EXHAUSTED);
  },
  answer(state, run, choice) {
    for (const card of currentCards(state, run.it)) {
      swapInto(chosenOption(choice), card, resourcesOf(state, card.controller));
    }
    return true;
  },
  frame: () => ({
    title: 'You must give back a resource. Is it one of your ready ones, or an exhausted one?',
  }),
};

const giveBack = returnControl(worded('that resource', it));
export const returnThatResource: Effect = { ...giveBack, steps: [swapBeforeGiving, ...giveBack.steps] };
