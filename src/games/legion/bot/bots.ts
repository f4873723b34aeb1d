import type { Bot } from '../../game.ts';
import { pickFrom } from '../../random.ts';
import type { About, Choice, LegionQuestion } from '../contract/choice.ts';
import { legion, type Legion } from '../game.ts';
import type { State } from '../rules/state.ts';
import { greedyChoice } from './greedy.ts';
import { commandChoice } from './habits.ts';
import { normalChoice, type Effort } from './normal.ts';

export const BOT_NAMES = ['random', 'greedy', 'normal'] as const;
export type BotName = (typeof BOT_NAMES)[number];

const NORMAL_ITERATIONS = 400;

/** A bot that thinks about some kinds of question, in a state dealt from its view, and takes the default in the rest. */
function thinking(
  topics: readonly About[],
  choose: (state: State, question: LegionQuestion) => Choice,
): Bot<Legion> {
  return (asked, look, rng) => {
    const question = asked as LegionQuestion;
    const { about, choices, routine } = question;
    if (choices.length === 1 || routine) return choices[0]!;
    if (about === 'command') return commandChoice(choices, look().round);
    return topics.includes(about) ? choose(legion.sample(look(), null, rng), question) : choices[0]!;
  };
}

export function createBot(name: BotName, effort: Partial<Effort> = {}): Bot<Legion> {
  switch (name) {
    case 'random':
      return ({ choices }, _, rng) => pickFrom(rng, choices);
    case 'greedy':
      return thinking(['action', 'move', 'attack'], greedyChoice);
    case 'normal':
      return thinking(['turn', 'activate', 'action', 'move', 'attack'], (state, question) =>
        normalChoice(state, question, { iterations: NORMAL_ITERATIONS, ...effort }),
      );
  }
}
