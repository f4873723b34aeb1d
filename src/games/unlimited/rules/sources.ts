import type { Ability, Statute, Topic } from './ability.ts';
import { abilityAt } from './registry.ts';
import { NOTHING, cardAt, isCurrent, newRun, type Lasting, type Run, type State } from './state.ts';

/** An ability that is in force, with a scope of its own to fill in. */
export interface InForce<A extends Ability> {
  readonly ability: A;
  readonly scope: Run;
  readonly stamp: number;
  /** The effect that it is, if no card holds it. */
  readonly lasting: Lasting | null;
}

/** The abilities of cards in play, and the lasting effects, that wait for `hook`, or the statutes on a topic. */
export function inForce<A extends Ability>(state: State, hook: number, topic?: Topic): readonly InForce<A>[] {
  if ((state.hooks & hook) === 0) return NOTHING;
  const found: InForce<A>[] = [];
  for (const handle of state.sources) {
    const card = cardAt(state, handle);
    if ((card.now.hooks & hook) === 0 || !isCurrent(card)) continue;
    for (const id of card.now.abilities) {
      const ability = abilityAt(id) as A;
      if ((ability.hooks & hook) === 0 || (topic && (ability as Statute).topic !== topic)) continue;
      found.push({ ability, scope: newRun(id, handle, card.controller), stamp: card.stamp, lasting: null });
    }
  }
  for (const lasting of state.lasting) {
    const ability = abilityAt(lasting.scope.ability) as A;
    if (ability.hooks & hook && (!topic || (ability as Statute).topic === topic))
      found.push({ ability, scope: { ...lasting.scope }, stamp: lasting.stamp, lasting });
  }
  return found;
}
