import { common, type Constant, type Reading, type Restriction } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { NOTHING } from '../rules/state.ts';
import { listed, sentence, withArticle } from './grammar.ts';
import { is } from './conditions.ts';
import { units } from './kinds.ts';
import { gains } from './modifiers.ts';
import { attachedUnit } from './targets.ts';
import type { Condition, Modifier, Quality, Target } from './words.ts';
import type { Ability } from '../rules/ability.ts';

export const modifiersText = (modifiers: readonly Modifier[]): string =>
  listed(modifiers.map(({ text }) => text));

export function constantAbility(
  text: string,
  affects: Reading<readonly number[]>,
  modifiers: readonly Modifier[],
  since: Reading<number> | null = null,
): Constant {
  const changes = modifiers.map((modifier) => modifier.change);
  return {
    kind: 'constant',
    ...common(sentence(text), HOOK.constant),
    uses: changes.flatMap((change) => change.gains),
    affects,
    changes,
    since,
    removes: changes.some((change) => change.removes),
  };
}

export const constant = (target: Target, ...modifiers: Modifier[]): Constant =>
  constantAbility(`${target.text} ${modifiersText(modifiers)}`, target.get, modifiers);

const inPerfect = (text: string): string =>
  text
    .replace('was defeated', 'has been defeated')
    .replace('you attacked', 'you have attacked')
    .replace('unit attacked', 'unit has attacked');

export function whilst(condition: Condition, target: Target, ...modifiers: Modifier[]): Constant {
  const subject = condition.text.startsWith(`${target.text} `) ? 'it' : target.text;
  return constantAbility(
    `while ${inPerfect(condition.text)}, ${subject} ${modifiersText(modifiers)}`,
    (state, run) => (condition.test(state, run) ? target.get(state, run) : NOTHING),
    modifiers,
    condition.since,
  );
}

export const attachedUnitGains = (...abilities: Ability[]): Constant =>
  constant(attachedUnit, gains(...abilities));

/** "If attached unit is a Jedi, it gains Grit." */
export const ifAttachedUnitIs = (quality: Quality, ...modifiers: Modifier[]): Constant =>
  whilst(is(attachedUnit, quality), attachedUnit, ...modifiers);

export function attachTo(...qualities: Quality[]): Restriction {
  const kind = units(...qualities);
  return {
    kind: 'restriction',
    ...common(`Goes only on ${withArticle(kind.name(false))}.`),
    accepts: kind.test,
  };
}
