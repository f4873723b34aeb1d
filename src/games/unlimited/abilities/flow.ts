import type { Reading, Step } from '../rules/ability.ts';
import { YES_OR_NO, ask, chosenOption } from '../rules/choices.ts';
import type { Run, State } from '../rules/state.ts';
import { amountText, capitalised, listed, sentence, sentences, withGiftsJoined } from './grammar.ts';
import { couldHave } from './targets.ts';
import { always, simply, valueOf, type Amount, type Condition, type Effect, type Target } from './words.ts';

export const jump = (by: number): Step => ({ run: (_, run) => void (run.pc += by) });
export const skipUnless = (test: Reading<boolean>, length: number): Step => ({
  run: (state, run) => void (test(state, run) || (run.pc += length)),
});
/** Runs `body` for as long as `next` says that there is more. */
export const loop = (next: Reading<boolean>, body: readonly Step[]): Step[] => [
  skipUnless(next, body.length + 1),
  ...body,
  jump(-body.length - 2),
];

function joined(text: string, effects: readonly Effect[]): Effect {
  const [only] = effects;
  if (only && effects.length === 1) return only;
  return {
    text,
    steps: effects.flatMap((effect) => effect.steps),
    possible: (state, run) => effects.some((effect) => effect.possible(state, run)),
  };
}

const textsOf = (effects: readonly Effect[]): string[] => effects.map((effect) => effect.text);

/** One after another, each as its own sentence. */
export const inOrder = (...effects: Effect[]): Effect => joined(sentences(textsOf(effects)), effects);
/** One after another, in one sentence. */
export const all = (...effects: Effect[]): Effect =>
  joined(listed(withGiftsJoined(textsOf(effects))), effects);
/** Several prices, of which none is paid unless all can be. */
export const payingAll = (...prices: Effect[]): Effect => ({
  ...all(...prices),
  possible: (state, run) => prices.every((price) => price.possible(state, run)),
});
export const thenAfter = (first: Effect, second: Effect): Effect =>
  joined(`${first.text}, then ${second.text}`, [first, second]);

export const nothing = (text: string): Effect => simply(text, () => true);

const LONGEST_BUTTON = 48;
const buttonText = (text: string): string =>
  text.length > LONGEST_BUTTON ? 'Use the ability' : capitalised(text);

function decline(run: Run, length: number): void {
  run.pc += length;
  run.did = false;
  run.declined = true;
}

/** Asks whether to go on with the next `length` steps, unless they could do nothing. */
export function consentStep(title: string, yes: string, possible: Reading<boolean>, length: number): Step {
  return {
    run: (state, run) => (possible(state, run) ? ask(run.you, 'option', YES_OR_NO) : decline(run, length)),
    answer(_, run, choice) {
      if (chosenOption(choice) === 'no') decline(run, length);
      return true;
    },
    frame: () => ({ title, label: (choice) => (chosenOption(choice) === 'yes' ? yes : 'Decline') }),
  };
}

/** When the effect starts with a pick, declining that pick declines the effect. */
export function may(...effects: Effect[]): Effect {
  const effect = all(...effects);
  const text = `you may ${effect.text}`;
  const [first, ...rest] = effect.steps;
  const afterPick: Step = { run: (_, run) => void (run.did || decline(run, rest.length)) };
  const steps = first?.declinable
    ? [first.declinable(), afterPick, ...rest]
    : [
        consentStep(sentence(text), buttonText(effect.text), effect.possible, effect.steps.length),
        ...effect.steps,
      ];
  return { text, steps, possible: effect.possible, optional: true };
}

/** An effect that was taken up counts as used, whatever is turned down later in it. */
const takenUp: Step = { run: (_, run) => void (run.declined = false) };

function dependent(first: Effect, second: Effect, text: string, wanted: boolean): Effect {
  const optional = wanted && first.optional;
  const sequel = optional ? [...second.steps, takenUp] : second.steps;
  return {
    text,
    steps: [...first.steps, skipUnless((_, run) => run.did === wanted, sequel.length), ...sequel],
    possible: wanted ? first.possible : always,
    optional,
  };
}

const doerOf = ({ text }: Effect): string =>
  /^(an opponent|its controller|its owner|that player|the defending player|a player of your choice) /.test(
    text,
  )
    ? 'they'
    : 'you';

export function ifYouDo(first: Effect, ...rest: Effect[]): Effect {
  const second = all(...rest);
  const sequel = `if ${doerOf(first)} do, ${second.text}`.replace(' do, if ', ' do and ');
  return dependent(first, second, sentences([first.text, sequel]), true);
}

/** As `ifYouDo`, where the rest plainly needs the first to have happened. */
export function followedBy(first: Effect, ...rest: Effect[]): Effect {
  const second = inOrder(...rest);
  return dependent(first, second, sentences([first.text, second.text]), true);
}

export const ifYouDont = (first: Effect, second: Effect): Effect =>
  dependent(first, second, sentences([first.text, `if ${doerOf(first)} don’t, ${second.text}`]), false);

/** Does one thing if the first effect happened, and another if not. */
export function whetherOrNot(first: Effect, ifSo: Effect, otherwise: Effect): Effect {
  const branches = ifElse({ text: `${doerOf(first)} do`, test: (_, run) => run.did }, ifSo, otherwise);
  return {
    text: sentences([first.text, branches.text]),
    steps: [...first.steps, ...branches.steps],
    possible: always,
  };
}

export function onlyIf(condition: Condition, ...effects: Effect[]): Effect {
  const effect = all(...effects);
  const test: Reading<boolean> = (state, run) => (run.did = condition.test(state, run));
  return {
    text: `if ${condition.text}, ${effect.text}`,
    steps: [skipUnless(test, effect.steps.length), ...effect.steps],
    possible: (state, run) => condition.test(state, run) && effect.possible(state, run),
    optional: effect.optional,
  };
}

export function ifElse(condition: Condition, ifSo: Effect, otherwise: Effect): Effect {
  return {
    text: sentences([`if ${condition.text}, ${ifSo.text}`, `otherwise, ${otherwise.text}`]),
    steps: [
      skipUnless(condition.test, ifSo.steps.length + 1),
      ...ifSo.steps,
      jump(otherwise.steps.length),
      ...otherwise.steps,
    ],
    possible: (state, run) => (condition.test(state, run) ? ifSo : otherwise).possible(state, run),
  };
}

/** Stops early once the player declines. */
export function repeat(times: Amount, effect: Effect): Effect {
  const start: Step = {
    run: (state, run) => void Object.assign(run, { count: valueOf(times, state, run), declined: false }),
  };
  return {
    text: `${effect.text}, as many times as ${amountText(times)}`,
    steps: [start, ...loop((_, run) => !run.declined && run.count-- > 0, effect.steps)],
    possible: effect.possible,
  };
}

/** Does the effect `times` times, whatever is turned down. */
export function timesOver(times: Amount, effect: Effect): Effect {
  const start: Step = { run: (state, run) => void (run.count = valueOf(times, state, run)) };
  const [, rider] = (typeof times === 'object' && times.split) || [];
  return {
    text: rider ? `${rider}, ${effect.text}` : `${effect.text}, ${amountText(times)} times`,
    steps: [start, ...loop((_, run) => run.count-- > 0, effect.steps)],
    possible: effect.possible,
  };
}

function nextCard(_: State, run: Run): boolean {
  run.held = run.queue.slice(0, 1);
  run.queue = run.queue.slice(1);
  return run.held.length > 0;
}

/** Does the effects once for each of the target's cards, which they call `chosen`. */
export function forEach(target: Target, ...effects: Effect[]): Effect {
  const effect = all(...effects);
  const text = `for ${target.text}, ${effect.text}`;
  const start: Step = { run: (state, run) => void (run.queue = target.get(state, run)) };
  return {
    text,
    steps: [...target.pick(`choose ${target.text}`, 'neutral'), start, ...loop(nextCard, effect.steps)],
    possible: couldHave(target),
  };
}
