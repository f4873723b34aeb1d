import type { Handle } from '../contract/basics.ts';
import type { Reading, Step } from '../rules/ability.ts';
import { dealDamage, heal as healCard } from '../rules/damage.ts';
import { NOTHING, currentCards, type Card, type Hit, type Run, type State } from '../rules/state.ts';
import { powerOf, thatMuch } from './amounts.ts';
import { numberStep } from './answers.ts';
import { damageText, listed } from './grammar.ts';
import { actOn, chosen, couldHave, firstOfTwo, isPicked, self } from './targets.ts';
import { valueOf, worded, type Amount, type Effect, type Target } from './words.ts';

export const hitOn = (target: Handle, amount: number, source: Handle, run: Run): Hit => ({
  target,
  amount,
  source,
  by: run.controller,
  kind: 'ability',
  excess: 'stays',
});

/** Deals all the damage that the steps before it have lined up. */
export const landStep: Step = {
  run(state, run) {
    const { hits } = run;
    run.hits = NOTHING;
    run.mark = state.history.length;
    run.did = hits.length > 0;
    if (run.did) dealDamage(state, hits);
  },
};

function aimStep(dealer: Target, amount: Amount, target: Target): Step {
  return {
    run(state, run) {
      const [source] = dealer.get(state, run);
      if (source === undefined) return;
      const cards = currentCards(state, target.get(state, run)).filter((card) => card.zone !== 'upgrade');
      run.hits = [
        ...run.hits,
        ...cards.map((card) => hitOn(card.id, valueOf(amount, state, run, card), source, run)),
      ];
    },
  };
}

export function deal(amount: Amount, target: Target): Effect {
  const text = `deal ${damageText(amount, `to ${target.text}`)}`;
  const steps = [...target.pick(text, 'harm'), aimStep(self, amount, target), landStep];
  return { text, steps, possible: couldHave(target) };
}

/** Leaves the number chosen in `amount`. */
export function dealUpTo(most: number, target: Target): Effect {
  const text = `deal up to ${most} damage to ${target.text}`;
  const limit = numberStep('choose how much damage to deal', (state, run) =>
    target.get(state, run).length > 0 ? most : 0,
  );
  return {
    text,
    steps: [...target.pick(text, 'harm'), limit, aimStep(self, thatMuch, target), landStep],
    possible: couldHave(target),
  };
}

/** Takes a `deal` effect. */
export const unpreventable = (effect: Effect): Effect => ({
  ...effect,
  text: effect.text.replace('damage', 'unpreventable damage'),
  steps: [
    ...effect.steps.slice(0, -1),
    { run: (_, run) => void (run.hits = run.hits.map((hit) => ({ ...hit, kind: 'unpreventable' }))) },
    landStep,
  ],
});

/** Each dealer hits each of the targets, all at the same time. If they are the same cards, each hits the others. */
export function eachDealsItsPower(dealers: Target, targets: Target): Effect {
  const aim: Step = {
    run(state, run) {
      run.hits = currentCards(state, dealers.get(state, run)).flatMap(({ id, now }) =>
        targets
          .get(state, run)
          .flatMap((target) =>
            target === id && dealers.get === targets.get ? [] : hitOn(target, now.power, id, run),
          ),
      );
    },
  };
  return {
    text: `${dealers.text} deals damage equal to its power to ${targets.text}`,
    steps: [aim, landStep],
    possible: couldHave(dealers),
  };
}

const mergeStep: Step = {
  run(_, run) {
    const merged = new Map<Handle, Hit>();
    for (const hit of run.hits)
      merged.set(hit.target, { ...hit, amount: hit.amount + (merged.get(hit.target)?.amount ?? 0) });
    run.hits = [...merged.values()];
  },
};

/** All the damage of a loop lands at the same time, as one hit on each card (v8 8.34.1a). */
export const atOnce = (effect: Effect): Effect => ({
  ...effect,
  steps: [
    ...effect.steps.map((step) => (step === landStep ? { run: () => undefined } : step)),
    mergeStep,
    landStep,
  ],
});

/** Several `deal` effects whose damage lands at the same time. */
export function together(...deals: Effect[]): Effect {
  return {
    text: `deal ${listed(deals.map((effect) => effect.text.replace(/^deal /, '')))}`,
    steps: [...deals.flatMap((effect) => effect.steps.filter((step) => step !== landStep)), landStep],
    possible: (state, run) => deals.some((effect) => effect.possible(state, run)),
  };
}

/** The power of the unit that `dealsDamage` picked. */
export const itsPower = worded('its power', powerOf(chosen));

/** A unit deals the damage. If it is picked, the amount and the target may call it `chosen`. */
export function dealsDamage(dealer: Target, amount: Amount, target: Target): Effect {
  const text = `${dealer.text} deals ${damageText(amount, `to ${target.text}`)}`;
  const [pickDealer, source] = firstOfTwo(
    dealer,
    target,
    `choose ${dealer.text} to deal the damage`,
    'neutral',
  );
  const rest = [
    ...target.pick(`choose ${target.text} to take the damage`, 'harm'),
    aimStep(source, amount, target),
    landStep,
  ];
  const needDealer: Step = {
    run(state, run) {
      if (source.get(state, run).length > 0) return;
      run.pc += rest.length;
    },
  };
  const hasDealer = isPicked(dealer) ? couldHave(dealer) : () => true;
  const hasTarget = couldHave(target);
  return {
    text,
    steps: [...pickDealer, needDealer, ...rest],
    possible: (state, run) => hasDealer(state, run) && hasTarget(state, run),
  };
}

const isDamaged = (card: Card): boolean => card.damage > 0;

/** Leaves what was healed in `amount`. */
export function healEach(
  state: State,
  run: Run,
  cards: readonly Card[],
  most: (card: Card) => number,
): boolean {
  run.amount = cards.reduce((sum, card) => sum + healCard(state, card, most(card)), 0);
  return run.amount > 0;
}

export const heal = (amount: Amount, target: Target): Effect =>
  actOn(
    `heal ${damageText(amount, `from ${target.text}`)}`,
    target,
    'help',
    (state, run, cards) => healEach(state, run, cards, (card) => valueOf(amount, state, run, card)),
    isDamaged,
  );

export const healAll = (target: Target): Effect =>
  actOn(
    `heal all damage from ${target.text}`,
    target,
    'help',
    (state, run, cards) => healEach(state, run, cards, (card) => card.damage),
    isDamaged,
  );

export function healUpTo(most: number, target: Target): Effect {
  const text = `heal up to ${most} damage from ${target.text}`;
  const healable: Reading<number> = (state, run) =>
    Math.min(most, currentCards(state, run.it)[0]?.damage ?? 0);
  const act: Step = {
    run: (state, run) => void (run.did = healEach(state, run, currentCards(state, run.it), () => run.amount)),
  };
  return {
    text,
    steps: [...target.pick(text, 'help'), numberStep('choose how much damage to heal', healable), act],
    possible: couldHave(target, isDamaged),
  };
}
