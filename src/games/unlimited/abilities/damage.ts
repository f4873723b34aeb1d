import type { Handle } from '../contract/basics.ts';
import type { Reading, Step } from '../rules/ability.ts';
import { DONE, ask, cardChoice, chosenCard } from '../rules/choices.ts';
import { dealDamage, heal as healCard } from '../rules/damage.ts';
import { NOTHING, cardAt, currentCards, type Card, type Hit, type Run, type State } from '../rules/state.ts';
import { powerOf } from './amounts.ts';
import { numberStep } from './answers.ts';
import { damageText, listed, sentence } from './grammar.ts';
import { actOn, chosen, couldHave, firstOfTwo, isPicked, self } from './targets.ts';
import { valueOf, worded, type Amount, type Effect, type Intent, type Kind, type Target } from './words.ts';

const hitOn = (target: Handle, amount: number, source: Handle, run: Run): Hit => ({
  target,
  amount,
  source,
  by: run.controller,
  kind: 'ability',
  excess: 'stays',
});

/** Deals all the damage that the steps before it have lined up. */
const landStep: Step = {
  run(state, run) {
    const { hits } = run;
    run.hits = NOTHING;
    run.did = hits.length > 0;
    if (run.did) dealDamage(state, hits);
  },
};

function aimStep(dealer: Target, amount: Amount, target: Target): Step {
  return {
    run(state, run) {
      const [source] = dealer.get(state, run);
      if (source === undefined) return;
      const cards = currentCards(state, target.get(state, run));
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

interface Division {
  readonly title: string;
  readonly intent: Intent;
  readonly total: Reading<number>;
  readonly takers: Reading<readonly Handle[]>;
  /** When the player may stop: never, only before the first point, or at any time. */
  readonly stops: 'never' | 'atFirst' | 'anyTime';
}

/** Picks one card for each point, into `picked`. */
function divideStep(division: Division): Step {
  const { title, intent, total, takers, stops } = division;
  return {
    run(state, run) {
      run.did = run.picked.length > 0;
      const choices = run.picked.length < total(state, run) ? takers(state, run).map(cardChoice) : [];
      if (choices.length === 0) return;
      if (stops === 'anyTime' || (stops === 'atFirst' && !run.did)) choices.push(DONE);
      return ask(run.you, 'divide', choices);
    },
    answer(_, run, choice) {
      if (choice.kind !== 'done') run.picked = [...run.picked, chosenCard(choice)];
      return choice.kind === 'done';
    },
    frame(state, run) {
      const max = total(state, run);
      const gather = { min: stops === 'anyTime' ? 0 : max, max, picked: [...run.picked] };
      return { title: sentence(title.replace('_', String(max))), intent, gather };
    },
    declinable: () => divideStep({ ...division, stops: stops === 'never' ? 'atFirst' : stops }),
  };
}

const sharesOf = (run: Run, handle: Handle): number => run.picked.filter((pick) => pick === handle).length;

function takeShares(run: Run): [Handle, number][] {
  const shares = [...new Set(run.picked)].map((handle): [Handle, number] => [handle, sharesOf(run, handle)]);
  run.picked = NOTHING;
  return shares;
}

/** With a dealer it is that unit's damage, and may go to "any number" of units: to none, too. */
export function divideDamage(amount: Amount, kind: Kind, dealer?: Target): Effect {
  const where = `split as you like among ${kind.name(true)}`;
  const division: Division = {
    title: `split _ damage among ${kind.name(true)}`,
    intent: 'harm',
    total: (state, run) => valueOf(amount, state, run),
    takers: kind.all,
    stops: dealer ? 'atFirst' : 'never',
  };
  const aim: Step = {
    run(state, run) {
      const [source = run.source] = (dealer ?? self).get(state, run);
      run.hits = takeShares(run).map(([target, share]) => hitOn(target, share, source, run));
    },
  };
  const what = typeof amount === 'number' ? `${amount} damage` : `damage equal to ${amount.text}`;
  return {
    text: `${dealer ? `${dealer.text} deals` : 'deal'} ${what}, ${where}`,
    steps: [divideStep(division), aim, landStep],
    possible: (state, run) => kind.all(state, run).length > 0,
  };
}

const isDamaged = (card: Card): boolean => card.damage > 0;

/** Leaves what was healed in `amount`. */
function healEach(state: State, run: Run, cards: readonly Card[], most: (card: Card) => number): boolean {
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

export function divideHealing(most: number, kind: Kind): Effect {
  const text = `heal up to ${most} damage in all, split as you like among ${kind.name(true)}`;
  const takers: Reading<Handle[]> = (state, run) =>
    kind.all(state, run).filter((handle) => cardAt(state, handle).damage > sharesOf(run, handle));
  const act: Step = {
    run(state, run) {
      const shares = new Map(takeShares(run));
      run.did = healEach(
        state,
        run,
        currentCards(state, [...shares.keys()]),
        (card) => shares.get(card.id) ?? 0,
      );
    },
  };
  return {
    text,
    steps: [divideStep({ title: text, intent: 'help', total: () => most, takers, stops: 'anyTime' }), act],
    possible: (state, run) => takers(state, run).length > 0,
  };
}
