import { ARENAS, ASPECTS } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Reading, Step } from '../rules/ability.ts';
import { ask, chosenOption, optionChoice } from '../rules/choices.ts';
import { allDefinitions } from '../rules/registry.ts';
import { causeOf, report } from '../rules/report.ts';
import type { Run, State } from '../rules/state.ts';
import { sentence } from './grammar.ts';
import { always, type Effect } from './words.ts';

function say(state: State, run: Run, text: string): true {
  if (state.log) report(state, { type: 'chose', seat: run.you, text, cause: causeOf(state) });
  run.did = true;
  return true;
}

/** Asks for a number from 0 up, into `amount`. */
export function numberStep(title: string, most: Reading<number>): Step {
  return {
    run(state, run) {
      const length = most(state, run) + 1;
      if (length === 1) return void (run.amount = 0);
      return ask(
        run.you,
        'number',
        Array.from({ length }, (_, value) => ({ kind: 'number', value })),
      );
    },
    answer(state, run, choice) {
      run.amount = choice.kind === 'number' ? choice.value : 0;
      return say(state, run, String(run.amount));
    },
    frame: () => ({ title: sentence(title) }),
  };
}

let highest: number | undefined;
const highestCost = (): number =>
  (highest ??= Math.max(...allDefinitions().map((definition) => definition.cost)));

/** Numbers above every card's cost are all alike, so one of them is enough. */
export const chooseNumber: Effect = {
  text: 'choose a number',
  steps: [numberStep('choose a number', () => highestCost() + 1)],
  possible: always,
};

function chooseWord(text: string, about: 'name' | 'option', choices: () => readonly Choice[]): Effect {
  const step: Step = {
    run: (_, run) => ask(run.you, about, choices()),
    answer(state, run, choice) {
      run.word = choice.kind === 'name' ? choice.name : chosenOption(choice);
      return say(state, run, run.word);
    },
    frame: () => ({ title: sentence(text) }),
  };
  return { text, steps: [step], possible: always };
}

export const chooseArena = chooseWord('choose an arena', 'option', () => ARENAS.map(optionChoice));

export const chooseAspect = chooseWord('choose an aspect', 'option', () => ASPECTS.map(optionChoice));

let names: readonly Choice[] | undefined;
export const nameACard = chooseWord(
  'name a card',
  'name',
  () =>
    (names ??= [...new Set(allDefinitions().map(({ info }) => info.name))]
      .sort()
      .map((name) => ({ kind: 'name', name }))),
);
