import { seatName } from '../contract/wording.ts';
import type { Step } from '../rules/ability.ts';
import { ask, chosenOption, optionChoice } from '../rules/choices.ts';
import { causeOf, report } from '../rules/report.ts';
import { isMultiplayer } from '../rules/seats.ts';
import { jump, loop } from './flow.ts';
import { capitalised, listed, sentence } from './grammar.ts';
import { you } from './players.ts';
import { always, valueOf, type Amount, type Effect, type Players } from './words.ts';

// A choice among effects.

const MODE = 'mode';

/** Asks for a mode that has not been chosen yet, and runs it. */
function modeSteps(chooser: Players, modes: readonly Effect[]): Step[] {
  const bodies: Step[][] = [];
  for (const mode of [...modes].reverse()) bodies.unshift([...mode.steps, jump(bodies.flat().length)]);
  const indexOf = (option: string): number => Number(option.slice(MODE.length));
  const labelOf = (option: string): string => capitalised(modes[indexOf(option)]?.text ?? '');
  const question: Step = {
    run(state, run) {
      const open = modes.flatMap((mode, index) =>
        run.modes & (1 << index) || (mode.strict && !mode.possible(state, run))
          ? []
          : [optionChoice(MODE + index)],
      );
      const [seat] = chooser.get(state, run);
      if (open.length > 0 && seat !== undefined) return ask(seat, 'option', open);
      run.pc += bodies.flat().length;
    },
    answer(state, run, choice) {
      const index = indexOf(chosenOption(choice));
      if (state.log) {
        const [seat = run.you] = chooser.get(state, run);
        report(state, { type: 'chose', seat, text: labelOf(chosenOption(choice)), cause: causeOf(state) });
      }
      run.modes |= 1 << index;
      run.pc += bodies.slice(0, index).flat().length;
      return true;
    },
    frame: (state, run) => ({
      title:
        chooser === you
          ? 'Choose one.'
          : `Choose what ${isMultiplayer(state) ? seatName(run.you) : 'your opponent'} does.`,
      label: (choice) => labelOf(chosenOption(choice)),
    }),
  };
  return [...chooser.steps, question, ...bodies.flat()];
}

const forgetModes: Step = { run: (_, run) => void (run.modes = 0) };
const bulleted = (modes: readonly Effect[]): string =>
  modes.map((mode) => `\n• ${sentence(mode.text)}`).join('');

export const chooseOne = (...modes: Effect[]): Effect => ({
  text: `either ${listed(
    modes.map(({ text }) => text),
    'or',
  )}`,
  steps: [forgetModes, ...modeSteps(you, modes)],
  possible: (state, run) => modes.some((mode) => mode.possible(state, run)),
});

/** As `chooseOne`, for modes that are too long for one sentence. */
export const chooseMode = (...modes: Effect[]): Effect => ({
  ...chooseOne(...modes),
  text: `choose one:${bulleted(modes)}`,
});

/** Another player chooses which of the modes you carry out. */
export const theyChoose = (chooser: Players, ...modes: Effect[]): Effect => ({
  text: `${chooser.text} chooses what you do:${bulleted(modes)}`,
  steps: [forgetModes, ...modeSteps(chooser, modes)],
  possible: always,
});

/** Each mode resolves before the next is chosen. */
export function chooseDifferent(count: Amount, ...modes: Effect[]): Effect {
  const start: Step = { run: (state, run) => void (run.count = valueOf(count, state, run)) };
  const lead = typeof count === 'number' ? `do ${count} of these` : `do as many of these as ${count.text}`;
  return {
    text: `${lead}, in any order:${bulleted(modes)}`,
    steps: [start, ...loop((_, run) => run.count-- > 0, modeSteps(you, modes))],
    possible: always,
  };
}
