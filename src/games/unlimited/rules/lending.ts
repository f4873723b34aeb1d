import type { Ability, Constant } from './ability.ts';
import { HOOK, KEYWORD } from './bits.ts';
import { abilityAt } from './registry.ts';
import { newRun, type Attributes, type Card, type State } from './state.ts';
import { snapshot } from './zones.ts';

function removeAbility(now: Attributes, ability: Ability): void {
  if (ability.kind !== 'keyword') {
    const index = now.abilities.lastIndexOf(ability.id);
    now.abilities = now.abilities.filter((_, at) => at !== index);
  } else if (ability.keywords === KEYWORD.raid) now.raid = Math.max(0, now.raid - ability.value);
  else if (ability.keywords === KEYWORD.restore) now.restore = Math.max(0, now.restore - ability.value);
}

/**
 * A record of the card's abilities as they are now, for another card to borrow. What its own constant abilities give it
 * is left out, since they are lent too and will give it again.
 */
export function asLender(state: State, card: Card): Card {
  const now = { ...card.now };
  for (const id of card.now.abilities) {
    const constant = abilityAt(id) as Constant;
    const scope = newRun(id, card.id, card.controller);
    if (!(constant.hooks & HOOK.constant) || !constant.affects(state, scope).includes(card.id)) continue;
    for (const { gains, onlyWhile, times } of constant.changes) {
      for (const gain of gains.filter((each) => onlyWhile?.(state, scope, each) !== false))
        for (let left = times?.(state, scope) ?? 1; left > 0; left--) removeAbility(now, gain);
    }
  }
  return snapshot(state, { ...card, now });
}
