import type { Constant, PlayRule } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { arenaOf, entryChoiceOf, showFace } from '../rules/entering.ts';
import { moveToArena } from '../rules/in-play.ts';
import { definitionOf } from '../rules/registry.ts';
import { begin } from '../rules/resolve.ts';
import { inForce } from '../rules/sources.ts';
import { NONE, cardAt, newRun, touch, type Card, type Run, type State } from '../rules/state.ts';
import { snapshot } from '../rules/zones.ts';
import { routine } from './actions.ts';
import { followedBy, may } from './flow.ts';
import { whileThisStays } from './lasting.ts';
import { copiedStats, gainsWhenPlayedOf } from './modifiers.ts';
import { playRule } from './play-rules.ts';
import { actOn, chosen, self } from './targets.ts';
import { always, simply, type Effect, type Target } from './words.ts';

// What a unit takes from another as it enters play.

/** The last step brings the state checks back, which wait for the choice. */
function onEntry(text: string, effect: Effect): PlayRule {
  const steps = [...may(effect).steps, ...simply('', touch).steps];
  return playRule(text, HOOK.ownPlayRule, always, { onEntry: routine({ text, steps, possible: always }) });
}

/** Notes in the run the numbers that effects have set as the model's printed ones. Returns whether any has. */
function noteSetStats(state: State, run: Run, model: Card): boolean {
  const sets = inForce<Constant>(state, HOOK.constant)
    .filter(({ ability, scope }) => ability.affects(state, scope).includes(model.id))
    .toSorted((a, b) => a.stamp - b.stamp)
    .flatMap(({ ability, scope }) =>
      ability.changes.flatMap((change) => change.printed?.(state, scope) ?? []),
    );
  run.amount = sets.findLast(({ power }) => power !== undefined)?.power ?? definitionOf(model).printed.power;
  run.mark = sets.at(-1)?.hp ?? 0;
  return sets.length > 0;
}

/** A copy enters play as its model would, with the model's own choice. */
const chooseAsModel = simply('', (state, run) => {
  const copy = cardAt(state, run.source);
  const choice =
    copy.face === NONE || copy.face === copy.def ? null : entryChoiceOf({ ...copy, def: copy.face });
  if (choice) begin(state, newRun(choice.id, copy.id, run.you));
});

export function mayEnterAsCopyOf(target: Target): PlayRule {
  const text = `as this unit enters play, you may make it a copy of ${target.text}, though it stays a Clone and is not unique`;
  const become = actOn(`copy ${target.text}`, target, 'neutral', (state, run, [model]) => {
    if (!model) return false;
    const copy = cardAt(state, run.source);
    showFace(state, copy, definitionOf(model).index);
    if (arenaOf(copy) !== copy.zone) moveToArena(state, copy, arenaOf(copy));
    return noteSetStats(state, run, model);
  });
  const steps = [...followedBy(become, whileThisStays(self, copiedStats)).steps, ...chooseAsModel.steps];
  return onEntry(text, { ...become, steps });
}

export function mayEnterWithWhenPlayedOf(target: Target): PlayRule {
  const text = `as this unit enters play, you may give it the When Played abilities of ${target.text}`;
  const note = actOn(
    `copy the When Played abilities of ${target.text}`,
    target,
    'neutral',
    (state, run, cards) => {
      run.held = cards.map((card) => snapshot(state, card).id);
    },
  );
  return onEntry(text, {
    ...note,
    steps: [...note.steps, ...whileThisStays(self, gainsWhenPlayedOf(chosen)).steps],
  });
}
