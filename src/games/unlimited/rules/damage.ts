import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Procedure, Replacement } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { ask, sameChoice } from './choices.ts';
import { rulesOf } from './editions.ts';
import { endLasting } from './lasting.ts';
import { begin } from './resolve.ts';
import { statute } from './statutes.ts';
import { nameOf } from './registry.ts';
import { RULE, causeOf, refAt, refTo, report, type Rule } from './report.ts';
import { inForce, type InForce } from './sources.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentAttack,
  isCurrent,
  isUnit,
  nudge,
  remainingHp,
  sideOf,
  topFrame,
  touch,
  type Card,
  type DamageFrame,
  type Hit,
  type State,
} from './state.ts';
import { announce } from './triggers.ts';

/** Whether one of `flags` protects the card from an ability that `seat` controls. */
export const isSafeFrom = (card: Card, seat: Seat, flags: number): boolean =>
  (card.now.flags & flags) !== 0 && card.controller !== seat;

const isPreventable = (state: State, hit: Hit): boolean =>
  hit.kind !== 'indirect' &&
  hit.kind !== 'unpreventable' &&
  !statute(state, 'unpreventable', hit.by, hit.source);

/** Puts damage on a card, past any replacement. */
function inflict(state: State, hit: Hit, rule: Rule | null): void {
  if (hit.amount <= 0) return;
  const target = cardAt(state, hit.target);
  target.damage += hit.amount;
  const source = hit.source === NONE ? null : cardAt(state, hit.source);
  // A unit that deals the damage makes its own controller the one who defeats (v8 1.18.1).
  target.hurtBy = hit.kind === 'ability' && source && isUnit(source) ? source.controller : hit.by;
  if (target.now.keywords & KEYWORD.grit) touch(state);
  else nudge(state);
  state.unchecked = true;
  const combat = hit.kind === 'combat';
  if (state.log) {
    const cause = causeOf(state, rule);
    if (combat) cause.source = refAt(state, hit.source);
    const { amount } = hit;
    report(state, { type: 'damaged', seat: target.controller, target: refTo(target), amount, combat, cause });
  }
  announce(
    state,
    HOOK.damaged,
    hit.target,
    hit.source,
    hit.by,
    hit.amount,
    combat ? 'combat' : hit.kind === 'indirect' ? 'indirect' : null,
  );
}

/** Damage in the middle of something else, which only replacements that ask nothing can change. */
export function inflictAtOnce(state: State, proposed: Hit, rule: Rule): void {
  let hit = proposed;
  for (const { ability, scope, lasting } of replacementsFor(state, 'damage', hit.target, hit)) {
    if (ability.program.length > 0 || hit.amount === 0) continue;
    if (ability.once) endLasting(state, (each) => each === lasting);
    const altered = ability.alter(state, scope, hit);
    if (state.log && altered.amount < hit.amount)
      reportPrevented(state, hit, hit.amount - altered.amount, scope.source);
    hit = altered;
  }
  inflict(state, hit, rule);
}

/** Takes the excess off the hits that pass it on, and adds one hit for all that goes to a base. */
function spill(state: State, hits: readonly Hit[]): readonly Hit[] {
  if (hits.every(({ excess }) => excess === 'stays' || excess === 'spilled')) return hits;
  let spilled: Hit | undefined;
  const trimmed = hits.map((hit): Hit => {
    if (hit.excess === 'stays' || hit.excess === 'spilled') return hit;
    const target = cardAt(state, hit.target);
    const spills = isCurrent(target) && (target.now.flags & FLAG.survivesWithoutHp) === 0;
    const excess = spills ? Math.max(0, hit.amount - remainingHp(target)) : 0;
    const attack = currentAttack(state);
    if (hit.excess === 'attack' && attack) attack.excess += excess;
    else if (excess > 0) {
      const amount = (spilled?.amount ?? 0) + excess;
      spilled = { ...hit, target: sideOf(state, target.controller).base, amount, excess: 'spilled' };
    }
    return { ...hit, amount: hit.amount - excess, excess: 'stays' };
  });
  return spilled ? [...trimmed, spilled] : trimmed;
}

function land(state: State, hit: Hit): void {
  if (!isCurrent(cardAt(state, hit.target))) return;
  const usual = hit.kind === 'combat' ? RULE.combat : hit.kind === 'indirect' ? RULE.indirect : null;
  inflict(state, hit, hit.excess === 'spilled' ? RULE.overwhelm : usual);
}

/** They land at the same time. What spills is told straight after the first blow, which it came from. */
function landAll(state: State, hits: readonly Hit[]): void {
  const [first] = hits;
  const last = hits[hits.length - 1];
  const ordered =
    first && hits.length > 2 && last?.excess === 'spilled' ? [first, last, ...hits.slice(1, -1)] : hits;
  for (const hit of ordered) land(state, hit);
}

function reportPrevented(state: State, hit: Hit, amount: number, by: Handle): void {
  const target = cardAt(state, hit.target);
  const cause = { source: refAt(state, by), rule: null };
  report(state, { type: 'prevented', seat: target.controller, target: refTo(target), amount, cause });
}

/** A unit that may spend its Shields on others gets to do so before they go on its own damage. */
function rescuersLast(state: State, hits: readonly Hit[]): readonly Hit[] {
  if (hits.length < 2) return hits;
  const hasChoice = (hit: Hit): number => (cardAt(state, hit.target).now.hooks & HOOK.replacement ? 1 : 0);
  return hits.toSorted((a, b) => hasChoice(a) - hasChoice(b));
}

/** Deals damage to all its targets at the same time. The last thing that a step does, as it may start a frame. */
export function dealDamage(state: State, proposed: readonly Hit[]): void {
  const hits = proposed.filter((hit) => {
    const target = cardAt(state, hit.target);
    if (hit.amount <= 0 || !isCurrent(target)) return false;
    if (
      hit.kind !== 'ability' ||
      !isSafeFrom(target, hit.by, FLAG.safeFromEnemyAbilities) ||
      !isPreventable(state, hit)
    )
      return true;
    if (state.log) reportPrevented(state, hit, hit.amount, hit.target);
    return false;
  });
  if (state.hooks & HOOK.replacement)
    state.stack.push({ type: 'damage', hits: rescuersLast(state, hits), index: 0, applied: NOTHING });
  else landAll(state, spill(state, hits));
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
  if (hit.amount === 0 || !isCurrent(cardAt(state, hit.target))) return [];
  return replacementsFor(state, 'damage', hit.target, hit)
    .filter(({ ability }) => !ability.prevents || isPreventable(state, hit))
    .filter(
      ({ scope, stamp }) =>
        !frame.applied.some(
          (a) => a.ability === scope.ability && a.source === scope.source && (a.stamp ?? stamp) === stamp,
        ),
    )
    .filter(({ ability }, index, all) => all.findIndex((other) => other.ability === ability) === index);
}

const choiceOf = ({ ability, scope }: InForce<Replacement>): Choice => ({
  kind: 'resolve',
  card: scope.source,
  ability: ability.key,
});

/** Changes the hit whose replacements are being applied. */
export function alterHit(state: State, source: Handle, alter: (hit: Hit) => Hit): void {
  const frame = state.stack.findLast((each) => each.type === 'damage') as DamageFrame;
  const hit = frame.hits[frame.index] as Hit;
  const logged = state.log?.length ?? 0;
  const altered = alter(hit);
  const prevented = altered.target === hit.target ? hit.amount - altered.amount : hit.amount;
  if (state.log && prevented > 0) {
    const consequences = state.log.splice(logged);
    reportPrevented(state, hit, prevented, source);
    state.log.push(...consequences);
  }
  frame.hits = frame.hits.map((each, index) => (index === frame.index ? altered : each));
}

/** A replacement with a program alters the hit from there, if its player agrees. */
function replace(
  state: State,
  frame: DamageFrame,
  { ability, scope, lasting, stamp }: InForce<Replacement>,
): void {
  frame.applied = [...frame.applied, { ability: ability.id, source: scope.source, stamp }];
  if (ability.once) endLasting(state, (each) => each === lasting);
  if (ability.program.length > 0) begin(state, scope);
  else alterHit(state, scope.source, (hit) => ability.alter(state, scope, hit));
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
      // What an earlier replacement changed is checked before anyone is asked.
      if (options.length > 1 && state.unchecked) return;
      if (options.length > 1)
        return ask(chooserOf(state, hit, options), 'replacementOrder', options.map(choiceOf));
      if (options[0]) {
        replace(state, frame, options[0]);
        if (topFrame(state) !== frame) return;
      } else {
        frame.applied = NOTHING;
        if (++frame.index === frame.hits.length) frame.hits = spill(state, frame.hits);
      }
    }
    state.stack.pop();
    landAll(state, frame.hits);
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
export function heal(state: State, card: Card, most: number, rule: Rule | null = null): number {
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
      cause: causeOf(state, rule),
    });
  }
  announce(state, HOOK.healed, card.id, NONE, card.controller, amount);
  return amount;
}
