import { common, type Action, type Routine } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { deploy } from '../rules/in-play.ts';
import { cardAt, touch } from '../rules/state.ts';
import { youHaveResources } from './conditions.ts';
import { inOrder, onlyIf } from './flow.ts';
import { sentence } from './grammar.ts';
import { pay } from './resources.ts';
import { simply, type Effect } from './words.ts';

export const routine = (effect: Effect): Routine => ({
  ...common(sentence(effect.text)),
  kind: 'routine',
  program: effect.steps,
  possible: effect.possible,
});

/** The cost of exhausting the card with the ability. */
export const EXHAUST = simply(
  'Exhaust',
  (state, run) => {
    cardAt(state, run.source).exhausted = true;
    touch(state);
  },
  (state, run) => !cardAt(state, run.source).exhausted,
);

/** Among the costs, a number is resources. An action with no cost must be able to do something (6.4.2a). */
export function action(costs: readonly (number | Effect)[], ...effects: Effect[]): Action {
  const effect = inOrder(...effects);
  const payments = costs.map((cost) => (typeof cost === 'number' ? pay(cost) : cost));
  const prices = payments.map(({ text }) => text.replace(/^pay \[(.*)\]$/, '$1'));
  return {
    ...common(
      `Action${costs.length > 0 ? ` [${prices.join(', ')}]` : ''}: ${sentence(effect.text)}`,
      HOOK.action,
    ),
    kind: 'action',
    program: [...payments.flatMap((payment) => payment.steps), ...effect.steps],
    epic: false,
    deploys: false,
    anyPlayer: false,
    resources: costs.find((cost) => typeof cost === 'number') ?? 0,
    usable:
      costs.length === 0
        ? effect.possible
        : (state, run) => payments.every((payment) => payment.possible(state, run)),
    possible: effect.possible,
  };
}

export function epicAction(...effects: Effect[]): Action {
  const ability = action([], ...effects);
  return { ...ability, text: `Epic ${ability.text}`, epic: true, usable: () => true };
}

export const forAnyPlayer = (ability: Action): Action => ({
  ...ability,
  text: `${ability.text} Every player may use this.`,
  anyPlayer: true,
});

/** An action that its card has while in the discard pile. */
export const fromDiscard = (ability: Action): Action => ({ ...ability, hooks: HOOK.discardAction });

export function deployAction(resources: number): Action {
  const turnOver = simply('deploy this leader', (state, run) => deploy(state, cardAt(state, run.source)));
  const ability = epicAction(onlyIf(youHaveResources(resources), turnOver));
  return { ...ability, deploys: true, usable: ability.possible };
}
