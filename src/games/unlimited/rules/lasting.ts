import type { Ability } from './ability.ts';
import { FLAG } from './bits.ts';
import { rulesOf } from './editions.ts';
import { causeOf, refAt, report } from './report.ts';
import {
  NONE,
  cardAt,
  currentAttack,
  inherit,
  isCurrent,
  touch,
  type Duration,
  type Lasting,
  type Run,
  type State,
} from './state.ts';
import { nameOf } from './registry.ts';

export function describeEnd(state: State, { until, scope }: Lasting): string {
  switch (until) {
    case 'attack':
    case 'wholeAttack':
      return 'for this attack';
    case 'phase':
      return 'for this phase';
    case 'round':
      return 'for this round';
    case 'nextAction':
      return 'until its next action';
    case 'whileInPlay':
      return `while ${nameOf(cardAt(state, scope.source))} is in play`;
    case 'used':
      return 'once';
  }
}

/** The effect's text, with the card name that was chosen for it. */
export const describeLasting = (ability: Ability, scope: Run): string =>
  scope.word
    ? ability.text.replace('with that name', `named ${scope.word}`)
    : ability.text.replace(/([+−])X/g, `$1${scope.amount}`);

function tieOf(state: State, run: Run, until: Duration): number {
  if (until === 'attack' || until === 'wholeAttack') return currentAttack(state)?.attacker ?? NONE;
  if (until === 'whileInPlay') return run.source;
  return until === 'nextAction' ? cardAt(state, run.it[0] as number).controller : NONE;
}

/** Starts a lasting or delayed effect that keeps the bound values of `run`. */
export function startLasting(
  state: State,
  ability: Ability,
  run: Run,
  until: Duration,
  tie = tieOf(state, run, until),
): void {
  if ((until === 'attack' || until === 'wholeAttack') && tie === NONE) return;
  const alreadyOver = until === 'whileInPlay' && !isCurrent(cardAt(state, tie));
  if (alreadyOver && !rulesOf(state).endedDurationLasts) return;
  const lasting = { scope: inherit(ability.id, run), until, tie, stamp: state.stamp++ };
  if (ability.kind === 'constant')
    lasting.scope.queue = run.it.filter((handle) => cardAt(state, handle).now.flags & FLAG.gainsNothing);
  state.lasting = [...state.lasting, lasting];
  state.hooks |= ability.hooks;
  touch(state);
  if (!state.log) return;
  const text = describeLasting(ability, run);
  const targets = ability.kind === 'constant' ? ability.affects(state, lasting.scope) : [NONE];
  for (const handle of targets) {
    const target = handle === NONE ? null : refAt(state, handle);
    report(state, { type: 'effect', target, text, ends: describeEnd(state, lasting), cause: causeOf(state) });
  }
}

export function endLasting(state: State, ends: (lasting: Lasting) => boolean): void {
  if (!state.lasting.some(ends)) return;
  state.lasting = state.lasting.filter((lasting) => !ends(lasting));
  touch(state);
}
