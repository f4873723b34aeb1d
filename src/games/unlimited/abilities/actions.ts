import { common, type Action, type Routine } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { cardAt, nudge } from '../rules/state.ts';
import { inOrder } from './flow.ts';
import { sentence } from './grammar.ts';
import { pay } from './resources.ts';
import { exactly } from './targets.ts';
import { always, simply, type Condition, type Effect, type Kind, type Target } from './words.ts';

export const routine = (effect: Effect): Routine => ({
  kind: 'routine',
  ...common(sentence(effect.text)),
  program: effect.steps,
  possible: effect.possible,
});

/** The cost of exhausting the card with the ability. */
export const EXHAUST = simply(
  'Exhaust',
  (state, run) => {
    cardAt(state, run.source).exhausted = true;
    nudge(state);
  },
  (state, run) => !cardAt(state, run.source).exhausted,
);

/** Among the costs, a number is resources. An action with no cost must be able to do something (6.4.2a). */
export function action(costs: readonly (number | Effect)[], ...effects: Effect[]): Action {
  const effect = inOrder(...effects);
  const payments = costs.map((cost) => (typeof cost === 'number' ? pay(cost, true) : cost));
  const prices = payments.map(({ text }) => text.replace(/^pay \[(.*)\]$/, '$1'));
  return {
    kind: 'action',
    ...common(
      `Action${costs.length > 0 ? ` [${prices.join(', ')}]` : ''}: ${sentence(effect.text)}`,
      HOOK.action,
    ),
    program: [...payments.flatMap((payment) => payment.steps), ...effect.steps],
    epic: false,
    deploys: false,
    exhausts: costs.includes(EXHAUST),
    anyPlayer: false,
    resources: costs.find((cost) => typeof cost === 'number') ?? 0,
    usable:
      costs.length === 0
        ? effect.possible
        : (state, run) => payments.every((payment) => payment.possible(state, run)),
    possible: effect.possible,
  };
}

export const epic = (ability: Action): Action => ({ ...ability, text: `Epic ${ability.text}`, epic: true });

export const epicAction = (...effects: Effect[]): Action => ({
  ...epic(action([], ...effects)),
  usable: always,
});

export const forOpponentsOnly = (ability: Action): Action => ({
  ...ability,
  text: `${ability.text} Only opponents may use this.`,
  anyPlayer: true,
  usable: (state, run) => cardAt(state, run.source).controller !== run.you && ability.usable(state, run),
});

export const forAnyPlayer = (ability: Action): Action => ({
  ...ability,
  text: `${ability.text} Every player may use this.`,
  anyPlayer: true,
});

/** An action that its card has while in the discard pile. */
export const fromDiscard = (ability: Action): Action => ({ ...ability, hooks: HOOK.discardAction });

/** As a cost, a pick among hidden cards cannot be declined, and must find all that it asks for. */
export const paying = (deed: (target: Target) => Effect, count: number, kind: Kind): Effect => ({
  ...deed(exactly(count, { ...kind, secret: null })),
  possible: (state, run) => kind.all(state, run).length >= count,
});

/** An effect that counts as a cost only while the condition holds. */
export const needing = (condition: Condition, effect: Effect): Effect => ({
  ...effect,
  possible: condition.test,
});
