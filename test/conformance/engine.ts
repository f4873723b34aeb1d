import type { Question } from '../../src/games/game.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import type { TableView } from '../../src/games/unlimited/contract/table.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';

export type State = Unlimited['state'];

export const tableOf = (state: State): TableView => unlimited.scene(state, 'referee').table;

/** Null once the game is over. */
export function questionOf(state: State): Question<Choice> | null {
  const decision = unlimited.decision(state);
  return decision.kind === 'question' ? decision : null;
}

/** The state after a choice. The one before is left as it was. */
export function after(state: State, choice: Choice): State {
  const next = unlimited.clone(state);
  unlimited.apply(next, choice);
  return next;
}
