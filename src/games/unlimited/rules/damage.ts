import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Procedure, Replacement } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK } from './bits.ts';
import { ask, sameChoice } from './choices.ts';
import { rulesOf } from './editions.ts';
import { nameOf } from './registry.ts';
import { RULE, causeOf, refAt, refTo, report, type Rule } from './report.ts';
import { inForce, type InForce } from './sources.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentAttack,
  isCurrent,
  remainingHp,
  sideOf,
  touch,
  type Card,
  type DamageFrame,
  type Hit,
  type State,
} from './state.ts';
import { announce } from './triggers.ts';

export const isSafeFrom = (card: Card, seat: Seat): boolean =>
  (card.now.flags & FLAG.safeFromEnemyAbilities) !== 0 && card.controller !== seat;

/** Puts damage on a card, past any replacement. */
export function inflict(state: State, hit: Hit, rule: Rule | null): void {
  if (hit.amount <= 0) return;
  const target = cardAt(state, hit.target);
  target.damage += hit.amount;
  target.hurtBy = hit.by;
  touch(state);
  const combat = hit.kind === 'combat';
  if (state.log) {
    const cause = causeOf(state, rule);
    if (combat) cause.source = refAt(state, hit.source);
    const { amount } = hit;
    report(state, { type: 'damaged', seat: target.controller, target: refTo(target), amount, combat, cause });
  }
  announce(state, HOOK.damaged, hit.target, hit.source, hit.by, hit.amount, combat ? 'combat' : null);
}

function land(state: State, hit: Hit): void {
  const target = cardAt(state, hit.target);
  if (!isCurrent(target)) return;
  const rule = hit.kind === 'combat' ? RULE.combat : null;
  const spills = hit.excess !== 'stays' && (target.now.flags & FLAG.survivesWithoutHp) === 0;
  const excess = spills ? hit.amount - remainingHp(target) : 0;
  if (excess <= 0) return inflict(state, hit, rule);
  inflict(state, { ...hit, amount: hit.amount - excess }, rule);
  const attack = currentAttack(state);
  if (hit.excess === 'attack' && attack) attack.excess = excess;
  else
    inflict(state, { ...hit, target: sideOf(state, target.controller).base, amount: excess }, RULE.overwhelm);
}

function reportPrevented(state: State, hit: Hit, amount: number, by: Handle): void {
  const target = cardAt(state, hit.target);
  const cause = { source: refAt(state, by), rule: null };
  report(state, { type: 'prevented', seat: target.controller, target: refTo(target), amount, cause });
}

/** Deals damage to all its targets at the same time. The last thing that a step does, as it may start a frame. */
export function dealDamage(state: State, proposed: readonly Hit[]): void {
  const hits = proposed.filter((hit) => {
    const target = cardAt(state, hit.target);
    if (hit.amount <= 0 || !isCurrent(target)) return false;
    if (hit.kind !== 'ability' || !isSafeFrom(target, hit.by)) return true;
    if (state.log) reportPrevented(state, hit, hit.amount, hit.target);
    return false;
  });
  if (state.hooks & HOOK.replacement) state.stack.push({ type: 'damage', hits, index: 0, applied: NOTHING });
  else for (const hit of hits) land(state, hit);
}

/** The replacements that could change what is about to happen to a card. */
export function replacementsFor(
  state: State,
  event: Replacement['replaces'],
  card: Handle,
  hit: Hit | null,
): InForce<Replacement>[] {
  return inForce<Replacement>(state, HOOK.replacement).filter(({ ability, scope }) => {
    scope.about = card;
    return ability.replaces === event && ability.applies(state, scope, hit);
  });
}

/** One of each kind: it makes no difference which of two like cards offers a replacement. */
function candidates(state: State, frame: DamageFrame, hit: Hit): InForce<Replacement>[] {
  if (hit.amount === 0) return [];
  return replacementsFor(state, 'damage', hit.target, hit)
    .filter(
      ({ scope }) => !frame.applied.some((a) => a.ability === scope.ability && a.source === scope.source),
    )
    .filter(({ ability }, index, all) => all.findIndex((other) => other.ability === ability) === index);
}

const choiceOf = ({ ability, scope }: InForce<Replacement>): Choice => ({
  kind: 'resolve',
  card: scope.source,
  ability: ability.key,
});

function replace(state: State, frame: DamageFrame, { ability, scope }: InForce<Replacement>): void {
  const hit = frame.hits[frame.index] as Hit;
  const logged = state.log?.length ?? 0;
  const altered = ability.alter(state, scope, hit);
  if (state.log) {
    const consequences = state.log.splice(logged);
    const amount = altered.target === hit.target ? hit.amount - altered.amount : hit.amount;
    reportPrevented(state, hit, amount, scope.source);
    state.log.push(...consequences);
  }
  frame.hits = frame.hits.map((each, index) => (index === frame.index ? altered : each));
  frame.applied = [...frame.applied, { ability: ability.id, source: scope.source }];
  refresh(state);
}

/** 7.7.5e. */
function chooserOf(state: State, hit: Hit, options: readonly InForce<Replacement>[]): Seat {
  const seats = new Set(options.map(({ scope }) => scope.controller));
  const [only = NONE] = seats;
  const affected = cardAt(state, hit.target).controller;
  return seats.size === 1 && !rulesOf(state).affectedOrdersReplacements ? only : affected;
}

export const damageProcedure: Procedure<DamageFrame> = {
  run(state, frame) {
    for (let hit = frame.hits[frame.index]; hit; hit = frame.hits[frame.index]) {
      const options = candidates(state, frame, hit);
      if (options.length > 1)
        return ask(chooserOf(state, hit, options), 'replacementOrder', options.map(choiceOf));
      if (options[0]) replace(state, frame, options[0]);
      else {
        frame.index++;
        frame.applied = NOTHING;
      }
    }
    state.stack.pop();
    for (const hit of frame.hits) land(state, hit);
  },
  answer(state, frame, choice) {
    const options = candidates(state, frame, frame.hits[frame.index] as Hit);
    replace(
      state,
      frame,
      options.find((option) => sameChoice(choiceOf(option), choice)) as InForce<Replacement>,
    );
  },
  frame(state, frame) {
    const { target, amount } = frame.hits[frame.index] as Hit;
    const name = nameOf(cardAt(state, target));
    return {
      title: `${name} is about to take ${amount} damage. Which effect applies first?`,
      source: target,
    };
  },
};

/** Returns how much was healed. */
export function heal(state: State, card: Card, most: number): number {
  const amount = card.now.flags & FLAG.cannotBeHealed ? 0 : Math.min(most, card.damage);
  if (amount <= 0) return 0;
  card.damage -= amount;
  touch(state);
  if (state.log) {
    report(state, {
      type: 'healed',
      seat: card.controller,
      target: refTo(card),
      amount,
      cause: causeOf(state),
    });
  }
  return amount;
}
