import { ASPECTS, type Aspect } from '../contract/basics.ts';
import { common, type Permission, type PlayRule, type Step } from '../rules/ability.ts';
import { HOOK, allIconsOf } from '../rules/bits.ts';
import { routine } from './actions.ts';
import { eachYouPlay } from './conditions.ts';
import { capitalised, inResources, sentence, thirdPerson } from './grammar.ts';
import { lasts } from './lasting.ts';
import { callingItThe, couldHave } from './targets.ts';
import { always, type Condition, type Effect, type Kind, type Target } from './words.ts';

// Abilities that bear on playing cards. A `plays` condition names the cards that a rule is about.

function playRule(
  text: string,
  hooks: number,
  applies: PlayRule['applies'],
  terms: Partial<PlayRule>,
): PlayRule {
  const costs = [terms.extraCost, terms.alternativeCost].flatMap((cost) => cost ?? []);
  return {
    ...common(sentence(text), hooks),
    kind: 'playRule',
    uses: costs,
    applies,
    costChange: 0,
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

const ALL_ICONS = ASPECTS.reduce((icons, aspect) => icons | allIconsOf(aspect), 0);

export const costsLess = (plays: Condition, less: number): PlayRule =>
  onTable(`${plays.text} costs ${inResources(less)} less`, plays, { costChange: -less });
export const costsMore = (plays: Condition, more: number): PlayRule =>
  onTable(`${plays.text} costs ${inResources(more)} more`, plays, { costChange: more });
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

export function discountNext(kind: Kind, less: number): Effect {
  const text = `the next ${kind.name(false)} you play this phase costs ${inResources(less)} less`;
  return lasts(text, onTable(text, eachYouPlay(kind), { costChange: -less, once: true }), 'phase');
}

// Rules of the card being played.

export const thisCostsLess = (condition: Condition, less: number): PlayRule =>
  playRule(
    `this card costs ${inResources(less)} less if ${condition.text}`,
    HOOK.ownPlayRule,
    condition.test,
    {
      costChange: -less,
    },
  );

export const thisHasNoPenalty = (condition: Condition, aspect?: Aspect): PlayRule =>
  playRule(
    `this card has no ${aspect ? `[${capitalised(aspect)}] ` : ''}aspect penalty if ${condition.text}`,
    HOOK.ownPlayRule,
    condition.test,
    { waives: aspect ? allIconsOf(aspect) : ALL_ICONS },
  );

export const entersPlayReady = (): PlayRule =>
  playRule('this unit is ready when it enters play', HOOK.ownPlayRule, always, { entersReady: true });

export const insteadOfItsCost = (cost: Effect): PlayRule =>
  playRule(`in place of paying for this card, you may ${cost.text}`, HOOK.ownPlayRule, always, {
    alternativeCost: routine(cost),
  });

export function permission(
  text: string,
  hooks: number,
  terms: Partial<Permission> & Pick<Permission, 'from'>,
): Permission {
  return {
    ...common(text, hooks),
    kind: 'permission',
    uses: terms.extraCost ? [terms.extraCost] : [],
    allows: always,
    smuggle: false,
    free: false,
    cost: null,
    extraCost: null,
    ...terms,
  };
}

export function mayPlayFreeFromDiscard(target: Target): Effect {
  const text = `you may play ${target.text} from your discard pile for free this phase`;
  const allowed = permission(sentence(text), HOOK.permission, {
    from: 'discard',
    free: true,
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
