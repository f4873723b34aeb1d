import type { Ability, Procedure, Step } from './ability.ts';
import { HOOK } from './bits.ts';
import { abilityAt } from './registry.ts';
import { refAt, report } from './report.ts';
import { NONE, NOTHING, topFrame, type Run, type State } from './state.ts';
import { announce, noteIncident, openWindow } from './triggers.ts';

function reportStart(state: State, ability: Ability, run: Run): void {
  if (ability.kind === 'routine' || (ability.kind === 'action' && ability.deploys)) return;
  if (ability.kind === 'triggered' && ability.rule && !ability.possible(state, run)) return;
  const kind =
    ability.kind === 'triggered'
      ? ability.delayed
        ? 'delayed'
        : 'triggered'
      : ability.kind === 'action'
        ? 'action'
        : 'replacement';
  report(state, {
    type: 'ability',
    seat: run.you,
    source: refAt(state, run.source),
    kind,
    text: ability.text,
  });
}

/** Puts an ability on the stack. */
export function begin(state: State, run: Run): void {
  if (state.log) reportStart(state, abilityAt(run.ability), run);
  run.mark = state.history.length;
  state.stack.push(run);
}

/** Runs a program that asks nothing and starts no frame, with no state check between its steps. */
export function runAtOnce(state: State, run: Run): void {
  const { program } = abilityAt(run.ability);
  for (; run.pc < program.length; run.pc++) (program[run.pc] as Step).run(state, run);
}

function finish(state: State, run: Run, ability: Ability): void {
  if (run.outer.length > 0) {
    if (openWindow(state)) return;
    state.waiting = run.outer;
    run.outer = NOTHING;
  }
  state.stack.pop();
  if (
    state.hooks & HOOK.incident &&
    ability.kind === 'triggered' &&
    ability.ownHooks & run.moment &&
    !ability.rule &&
    !ability.delayed
  ) {
    if (!(ability.optional && run.declined))
      noteIncident(state, 'resolved', run.controller, run.source, run.moment, ability.id);
  }
  if (ability.oncePerRound && (ability.kind === 'action' || !run.declined)) {
    announce(state, HOOK.used, run.source, NONE, run.controller, 0, null, ability.id);
  }
}

const stepOf = (run: Run): Step => abilityAt(run.ability).program[run.pc] as Step;

export const abilityProcedure: Procedure<Run> = {
  run(state, run) {
    const ability = abilityAt(run.ability);
    const { program } = ability;
    while (run.pc < program.length) {
      const question = (program[run.pc] as Step).run(state, run);
      if (question) return question;
      run.pc++;
      if (state.unchecked || topFrame(state) !== run) return;
    }
    finish(state, run, ability);
  },
  answer(state, run, choice) {
    if (stepOf(run).answer?.(state, run, choice)) run.pc++;
  },
  frame: (state, run) => ({
    title: abilityAt(run.ability).text,
    source: run.source,
    shown: run.seen,
    ...stepOf(run).frame?.(state, run),
  }),
};
