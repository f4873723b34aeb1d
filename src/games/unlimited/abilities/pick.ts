import type { Handle } from '../contract/basics.ts';
import type { Step } from '../rules/ability.ts';
import { DONE, ask, cardChoice, chosenCard } from '../rules/choices.ts';
import { pickAtRandom } from '../rules/deck.ts';
import { NOTHING, type Run, type State } from '../rules/state.ts';
import { sentence } from './grammar.ts';
import { valueOf, type Amount, type Intent, type Kind } from './words.ts';

interface Picking {
  readonly kind: Kind;
  /** Fewer are picked if there are fewer to pick. */
  readonly min: Amount;
  readonly max: Amount;
  readonly title: string;
  readonly intent: Intent;
  /** What a card will cost to play, where it is picked for that. */
  readonly price?: (state: State, run: Run, card: Handle) => { cost: number; costNotes: string[] };
}

export const NO_LIMIT = 999;

export function finishPick(run: Run, picked: readonly Handle[]): true {
  run.it = picked;
  run.did = picked.length > 0;
  run.picked = NOTHING;
  return true;
}

function candidates(state: State, run: Run, kind: Kind): readonly Handle[] {
  const all = kind.all(state, run);
  return run.picked.length === 0 ? all : all.filter((handle) => !run.picked.includes(handle));
}

/** Picks cards into `it`, one at a time. Among secret cards it asks even if none qualifies, to give nothing away. */
export function pickStep(pick: Picking, mayDecline = false): Step {
  const { kind, min, max, title, intent, price } = pick;
  const asksAnyway = (state: State, run: Run): boolean =>
    (min === 0 && (kind.secret?.(state, run) ?? false)) ||
    (run.picked.length === 0 && (kind.veiled?.(state, run) ?? false));
  return {
    run(state, run) {
      if (valueOf(max, state, run) === 0) return void finishPick(run, NOTHING);
      const choices = candidates(state, run, kind).map(cardChoice);
      if (choices.length === 0 && !asksAnyway(state, run)) return void finishPick(run, run.picked);
      const mayStop =
        run.picked.length >= valueOf(min, state, run) || (mayDecline && run.picked.length === 0);
      if (mayStop || choices.length === 0) choices.push(DONE);
      return ask(run.you, 'cards', choices);
    },
    answer(state, run, choice) {
      if (choice.kind === 'done') return finishPick(run, run.picked);
      run.picked = [...run.picked, chosenCard(choice)];
      return run.picked.length === valueOf(max, state, run) && finishPick(run, run.picked);
    },
    frame(state, run) {
      const left = candidates(state, run, kind).length;
      const limit = valueOf(max, state, run);
      const most = Math.min(limit, run.picked.length + left);
      return {
        title: sentence(mayDecline ? `you may ${title}` : title),
        intent,
        price: (choice) => (choice.kind === 'card' ? price?.(state, run, choice.card) : undefined),
        gather:
          max === 1
            ? null
            : {
                min: Math.min(valueOf(min, state, run), most),
                max: kind.secret ? Math.min(limit, most + 1) : most,
                picked: [...run.picked],
              },
      };
    },
    declinable: () => pickStep(pick, true),
    picksResource: kind.areResources,
  };
}

export function randomPickStep(kind: Kind, count: number): Step {
  return {
    run(state, run) {
      const left = candidates(state, run, kind);
      if (state.rigged && left.length > 0) return ask(run.you, 'chance', left.map(cardChoice));
      finishPick(run, state.rigged ? run.picked : pickAtRandom(state, left, count));
    },
    answer(_, run, choice) {
      run.picked = [...run.picked, chosenCard(choice)];
      return run.picked.length === count && finishPick(run, run.picked);
    },
  };
}
