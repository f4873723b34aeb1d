import type { Seat } from '../../games/game.ts';
import { isJudged } from '../../games/unlimited/bot/review.ts';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import type { Ask, State } from '../../games/unlimited/rules/state.ts';
import { unpackCheckpoint, type Step } from '../saves/format.ts';

/** A decision of a recorded game, with every secret. Only the seat's view of it may reach a search. */
export interface Recorded {
  readonly step: number;
  readonly state: State;
  readonly question: Ask;
  readonly played: Choice[];
}

/** The state after these choices; null if today's rules do not allow them. */
function after(before: State | null, choices: readonly Choice[]): State | null {
  try {
    const state = before && unlimited.clone(before);
    for (const choice of state ? choices : []) unlimited.apply(state!, choice);
    return state;
  } catch {
    return null;
  }
}

/** The decisions that a review judges, in order. One that today's rules cannot play as recorded is left out. */
export function* decisionsOf(steps: readonly Step[], seat: Seat): Generator<Recorded> {
  let state: State | null = null;
  let open: Recorded | null = null;
  for (const [step, { seat: chooser, choices, checkpoint }] of steps.entries()) {
    const question = state && unlimited.decision(state);
    const next: State | null = after(state, choices);
    const asked = next && chooser === seat && choices.length > 0 && question?.kind === 'question' && question;
    if (open && (!asked || asked.topLevel || asked.about === 'resource')) {
      yield open;
      open = null;
    }
    if (asked && isJudged(asked, state!.round)) open = { step, state: state!, question: asked, played: [] };
    open?.played.push(...choices);
    state = checkpoint === null ? next : unlimited.restore(unpackCheckpoint(checkpoint).state);
  }
  if (open) yield open;
}
