import type { Ability } from '../rules/ability.ts';
import { rulesOf } from '../rules/editions.ts';
import { startLasting } from '../rules/lasting.ts';
import { cardAt, isCurrent, type Duration } from '../rules/state.ts';
import { constantAbility, modifiersText } from './constants.ts';
import { all, followedBy, onlyIf } from './flow.ts';
import { listed, sentence, sentences, uncapitalised } from './grammar.ts';
import { isBoon, mustAttack } from './modifiers.ts';
import { actOn, isPicked, it } from './targets.ts';
import { thisLeavesPlay } from './timings.ts';
import { triggered } from './triggers.ts';
import {
  always,
  worded,
  type Condition,
  type Effect,
  type Modifier,
  type Target,
  type Timing,
} from './words.ts';

/** Puts an ability in force for a time. It keeps what `it` and the other words mean now. */
export function lasts(text: string, ability: Ability, until: Duration): Effect {
  return {
    text,
    steps: [{ run: (state, run) => startLasting(state, ability, run, until), uses: [ability] }],
    possible: always,
  };
}

function modify(target: Target, modifiers: readonly Modifier[], until: Duration, span: string): Effect {
  const gifts = modifiers.flatMap(({ gift }) => gift ?? []);
  const text =
    gifts.length === modifiers.length
      ? `give ${target.text} ${listed(gifts)} ${span}`
      : isPicked(target)
        ? sentences([
            `choose ${target.text}`,
            `${span}, ${target.single ? 'it' : 'each of them'} ${modifiersText(modifiers)}`,
          ])
        : `${span}, ${target.text} ${modifiersText(modifiers)}`;
  const settled = modifiers.map((modifier) => modifier.fixed ?? modifier);
  const measure = modifiers.find((modifier) => modifier.fixed)?.fixed?.measure;
  const ability = constantAbility(modifiersText(settled), it.get, settled);
  const effect = actOn(text, target, modifiers.every(isBoon) ? 'help' : 'harm', (state, run, cards) => {
    const amount = measure?.get(state, run, null) ?? run.amount;
    startLasting(state, ability, { ...run, amount, it: cards.map((card) => card.id) }, until);
  });
  const last = effect.steps.length - 1;
  return {
    ...effect,
    steps: effect.steps.map((step, index) => (index === last ? { ...step, uses: [ability] } : step)),
  };
}

export const forPhase = (target: Target, ...modifiers: Modifier[]): Effect =>
  modify(target, modifiers, 'phase', 'for this phase');
export const forRound = (target: Target, ...modifiers: Modifier[]): Effect =>
  modify(target, modifiers, 'round', 'for this round');
export const forAttack = (target: Target, ...modifiers: Modifier[]): Effect =>
  modify(target, modifiers, 'attack', 'for this attack');

export const whileThisStays = (target: Target, ...modifiers: Modifier[]): Effect =>
  modify(target, modifiers, 'whileInPlay', 'while this unit is in play');

/** Puts an ability in force that, unlike `forPhase`, also reaches cards that arrive later. */
export const throughPhase = (ability: Ability): Effect =>
  lasts(`this phase, ${uncapitalised(ability.text)}`, ability, 'phase');

export const compelAttack = (target: Target): Effect =>
  worded(
    `if it can, ${target.text} must attack as its controller’s next action this phase, and attack a unit if it can`,
    modify(target, [mustAttack], 'nextAction', ''),
  );

export const whileInPlay = (ability: Ability): Effect =>
  lasts(`for as long as this unit stays in play, ${uncapitalised(ability.text)}`, ability, 'whileInPlay');

/** A delayed effect. */
function delayed(timing: Timing, until: Duration, effects: readonly Effect[]): Effect {
  const effect = all(...effects);
  const text = `${until === 'phase' ? `${timing.text.replace(/^when/, 'the next time')} this phase` : timing.text}, ${effect.text}`;
  return lasts(text, { ...triggered(timing, effect), text: sentence(text), delayed: true }, until);
}

export const later = (timing: Timing, ...effects: Effect[]): Effect => delayed(timing, 'used', effects);
export const nextTimeThisPhase = (timing: Timing, ...effects: Effect[]): Effect =>
  delayed(timing, 'phase', effects);

const mayStillBegin: Condition = {
  text: '',
  test: (state, run) => isCurrent(cardAt(state, run.source)) || rulesOf(state).endedDurationLasts,
};

/** An effect that is undone when this unit leaves play. If it has left already, nothing happens (v8.0 7.7.4f). */
export function untilThisLeavesPlay(effect: Effect, undo: Effect): Effect {
  const both = followedBy(effect, later(thisLeavesPlay, undo));
  return worded(both.text, onlyIf(mayStillBegin, both));
}
