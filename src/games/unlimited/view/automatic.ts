import type { Choice } from '../contract/prompt.ts';
import type { Triggered } from '../rules/ability.ts';
import { sameChoice } from '../rules/choices.ts';
import { decisionOf, framingOf } from '../rules/engine.ts';
import { abilityAt } from '../rules/registry.ts';
import { cardAt, topFrame, type Run, type State } from '../rules/state.ts';
import { eligibleTriggers, resolveChoice } from '../rules/window.ts';

/** Prompts that a person answers even when there is one choice: they aim, confirm or read. */
const ALWAYS_ASKED = ['action', 'attackTarget', 'attachTarget', 'look', 'resource', 'play'];

/** An order needs no thought when all but one of the abilities are routine. Those go first. */
function routineFirst(state: State, about: string, seat: number): Choice | null {
  const frame = topFrame(state);
  if (frame.type !== 'window') return null;
  const isRoutine = (run: Run): boolean => {
    const { routine, key } = abilityAt(run.ability) as Triggered;
    return routine || (key === 'shielded' && cardAt(state, run.source).arrival === 'created');
  };
  const waiting = eligibleTriggers(frame);
  if (about === 'triggerOrder') {
    const routine = waiting.find((run) => run.controller === seat && isRoutine(run));
    return routine ? resolveChoice(routine) : null;
  }
  return waiting.every((run) => run.controller !== seat || isRoutine(run)) ? { kind: 'seat', seat } : null;
}

export function automatic(state: State): Choice | null {
  const decision = decisionOf(state);
  if (decision.kind === 'over' || ALWAYS_ASKED.includes(decision.about)) return null;
  const { about, seat, choices } = decision;
  if (about === 'triggerOrder' || about === 'triggerSeat') {
    const first = routineFirst(state, about, seat);
    return choices.find((choice) => first && sameChoice(choice, first)) ?? null;
  }
  const [only] = choices;
  // A lone `done` is asked among secret cards: answering it at once would tell that none of them qualifies.
  if (choices.length !== 1 || !only || only.kind === 'done') return null;
  const isSecret = only.kind === 'card' && (framingOf(state).shown ?? []).includes(only.card);
  return isSecret ? null : only;
}
