import { ASPECTS, type Aspect } from '../contract/basics.ts';
import { common, type Permission, type PlayRule, type Step } from '../rules/ability.ts';
import { HOOK, allIconsOf } from '../rules/bits.ts';
import { routine } from './actions.ts';
import { nothing } from './flow.ts';
import { allOf, eachYouPlay } from './conditions.ts';
import { capitalised, inResources, sentence, thirdPerson } from './grammar.ts';
import { forPhase, lasts } from './lasting.ts';
import { callingItThe, couldHave, it } from './targets.ts';
import {
  always,
  valueOf,
  type Amount,
  type Condition,
  type Effect,
  type Kind,
  type Measure,
  type Modifier,
  type Target,
} from './words.ts';

// Abilities that bear on playing cards. A `plays` condition names the cards that a rule is about.

export function playRule(
  text: string,
  hooks: number,
  applies: PlayRule['applies'],
  terms: Partial<PlayRule>,
): PlayRule {
  const costs = [terms.extraCost, terms.alternativeCost, terms.rider, terms.onEntry].flatMap(
    (cost) => cost ?? [],
  );
  return {
    kind: 'playRule',
    ...common(sentence(text), hooks),
    uses: costs,
    applies,
    costChange: null,
    exploit: 0,
    rider: null,
    onEntry: null,
    waives: 0,
    once: false,
    forbids: false,
    blanks: false,
    entersReady: false,
    extraCost: null,
    alternativeCost: null,
    ...terms,
  };
}

const onTable = (text: string, plays: Condition, terms: Partial<PlayRule>): PlayRule =>
  playRule(text, HOOK.playRule, plays.test, terms);

export const ALL_ICONS = ASPECTS.reduce((icons, aspect) => icons | allIconsOf(aspect), 0);

export const costsLess = (plays: Condition, less: number): PlayRule =>
  onTable(`${plays.text} costs ${inResources(less)} less`, plays, { costChange: () => -less });
export const costsMore = (plays: Condition, more: number): PlayRule =>
  onTable(`${plays.text} costs ${inResources(more)} more`, plays, { costChange: () => more });
export const noAspectPenalty = (plays: Condition): PlayRule =>
  onTable(`${plays.text} has no aspect penalty`, plays, { waives: ALL_ICONS });
export const isBlank = (plays: Condition): PlayRule =>
  onTable(`${plays.text} loses all abilities`, plays, { blanks: true });
export const isForbidden = (text: string, plays: Condition): PlayRule =>
  onTable(text, plays, { forbids: true });
export const costsExtra = (plays: Condition, cost: Effect): PlayRule =>
  onTable(
    `${plays.text} has an extra cost: that player ${thirdPerson(cost.text).replace(/^deal /, 'deals ')}`,
    plays,
    {
      extraCost: routine(cost),
    },
  );

/** What the next card of a kind gets. */
interface Boon {
  readonly discount?: Amount;
  readonly exploit?: number;
  readonly with?: Modifier;
  readonly ready?: boolean;
  readonly free?: boolean;
  /** Only a play that meets it counts. */
  readonly provided?: Condition;
  /** A play that does not meet it uses the discount up for nothing. */
  readonly onlyIf?: Condition;
}

function boonText({ discount, exploit, with: modifier, ready }: Boon): string {
  if (discount !== undefined) return `costs ${lessText(discount)}`;
  if (modifier) return `${modifier.text} for this phase`;
  return exploit ? `gains Exploit ${exploit}` : ready ? 'enters play ready' : 'may be played for free';
}

export function lessText(less: Amount): string {
  if (typeof less === 'number') return `${inResources(less)} less`;
  return less.split ? `${inResources(less.split[0])} less ${less.split[1]}` : `${less.text} less`;
}

export function nextYouPlay(kind: Kind, boon: Boon): Effect {
  const { discount, provided, onlyIf } = boon;
  const condition = provided ?? onlyIf;
  const text = `the next ${kind.name(false)} you play this phase ${boonText(boon)}${condition ? ` if ${condition.text}` : ''}`;
  const rule = onTable(text, provided ? allOf(eachYouPlay(kind), provided) : eachYouPlay(kind), {
    once: true,
    costChange:
      discount === undefined
        ? null
        : (state, run) =>
            onlyIf?.test(state, run) === false ? 0 : -(typeof discount === 'number' ? discount : run.amount),
    exploit: boon.exploit ?? 0,
    entersReady: boon.ready ?? false,
    rider: boon.with ? routine(forPhase(it, boon.with)) : null,
    alternativeCost: boon.free ? routine(nothing('play it for free')) : null,
  });
  const effect = lasts(text, rule, 'phase');
  if (typeof discount !== 'object') return effect;
  return {
    ...effect,
    steps: [{ run: (state, run) => void (run.amount = valueOf(discount, state, run)) }, ...effect.steps],
  };
}

export const discountNext = (kind: Kind, discount: Amount): Effect => nextYouPlay(kind, { discount });

/** One effect that lasts for several plays. Each copy of it waits for the one before to be used. */
export function discountSeveral(plays: number, kind: Kind, less: number): Effect {
  const text = `each of the next ${plays} ${kind.name(true)} you play this phase costs ${inResources(less)} less`;
  const isOldest: Condition = {
    text: '',
    test: (state, run) =>
      !state.lasting.some(
        ({ scope }) =>
          scope.ability === run.ability &&
          scope.word === '' &&
          scope.mark === run.mark &&
          scope.amount < run.amount,
      ),
  };
  const one = lasts(
    text,
    onTable(text, allOf(eachYouPlay(kind), isOldest), { once: true, costChange: () => -less }),
    'phase',
  );
  const numbered = Array.from({ length: plays }, (_, index): Step[] => [
    {
      run: (state, run) =>
        void Object.assign(run, { amount: index, mark: index === 0 ? state.stamp : run.mark }),
    },
    ...one.steps,
  ]);
  return { text, steps: numbered.flat(), possible: always };
}

// Rules of the card being played.

export const thisCostsLessBy = (less: Measure): PlayRule =>
  playRule(`this card costs ${lessText(less)}`, HOOK.ownPlayRule, always, {
    costChange: (state, run) => -less.get(state, run, null),
  });

export const cannotBePlayedIf = (text: string, condition: Condition): PlayRule =>
  playRule(text, HOOK.ownPlayRule, condition.test, { forbids: true });

export const thisCostsLess = (condition: Condition, less: number): PlayRule =>
  playRule(
    `this card costs ${inResources(less)} less if ${condition.text}`,
    HOOK.ownPlayRule,
    condition.test,
    {
      costChange: () => -less,
    },
  );

export const thisHasNoPenalty = (condition: Condition, aspect?: Aspect): PlayRule =>
  playRule(
    `this card has no ${aspect ? `[${capitalised(aspect)}] ` : ''}aspect penalty if ${condition.text}`,
    HOOK.ownPlayRule,
    condition.test,
    { waives: aspect ? allIconsOf(aspect) : ALL_ICONS },
  );

export const entersPlayReady = (condition?: Condition): PlayRule =>
  playRule(
    `${condition ? `if ${condition.text}, ` : ''}this unit is ready when it enters play`,
    HOOK.ownPlayRule,
    condition?.test ?? always,
    { entersReady: true },
  );

export const insteadOfItsCost = (cost: Effect): PlayRule =>
  playRule(`in place of paying for this card, you may ${cost.text}`, HOOK.ownPlayRule, always, {
    alternativeCost: { ...routine(cost), waivesAll: true },
  });

export function permission(
  text: string,
  hooks: number,
  terms: Partial<Permission> & Pick<Permission, 'from'>,
): Permission {
  return {
    kind: 'permission',
    ...common(text, hooks),
    uses: terms.extraCost ? [terms.extraCost] : [],
    allows: always,
    smuggle: false,
    plot: false,
    free: false,
    discount: 0,
    waives: 0,
    asUnit: false,
    cost: null,
    extraCost: null,
    ...terms,
  };
}

interface DiscardTerms {
  readonly free?: boolean;
  readonly discount?: number;
  readonly noPenalty?: boolean;
  readonly asUnit?: boolean;
}

export function mayPlayFromDiscard(
  target: Target,
  { free = false, discount = 0, noPenalty, asUnit = false }: DiscardTerms,
): Effect {
  const price = free ? ' for free' : noPenalty ? ' with no aspect penalty' : ` for ${lessText(discount)}`;
  const text = `you may play ${target.text} from the discard pile${price} this phase`;
  const allowed = permission(sentence(text), HOOK.permission, {
    from: 'discard',
    free,
    discount,
    asUnit,
    waives: noPenalty ? ALL_ICONS : 0,
    allows: (_, run, card) => run.it.includes(card.id),
  });
  const grant = lasts(text, allowed, 'phase');
  const skipIfNone: Step = { run: (_, run) => void (run.it.length === 0 && run.pc++) };
  return {
    text,
    steps: [...callingItThe(target).steps, skipIfNone, ...grant.steps],
    possible: couldHave(target),
  };
}
