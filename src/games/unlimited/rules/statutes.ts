import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Statute, Topic } from './ability.ts';
import { HOOK } from './bits.ts';
import { inForce, type InForce } from './sources.ts';
import { NONE, NOTHING, type State } from './state.ts';

/** The statutes on a topic that apply to a seat and a card. */
export function statutesOn(
  state: State,
  topic: Topic,
  seat: Seat,
  card: Handle = NONE,
): readonly InForce<Statute>[] {
  if ((state.hooks & HOOK.statute) === 0) return NOTHING;
  return inForce<Statute>(state, HOOK.statute, topic).filter(({ ability, scope }) => {
    scope.player = seat;
    scope.it = card === NONE ? NOTHING : [card];
    return ability.applies(state, scope);
  });
}

/** The sum of their values: 0 when the usual rule holds. */
export function statute(state: State, topic: Topic, seat: Seat, card: Handle = NONE): number {
  if ((state.hooks & HOOK.statute) === 0) return 0;
  return statutesOn(state, topic, seat, card).reduce((sum, { ability }) => sum + ability.value, 0);
}
