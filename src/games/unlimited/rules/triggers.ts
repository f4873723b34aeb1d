import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Triggered } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK, KEYWORD } from './bits.ts';
import { endLasting } from './lasting.ts';
import { abilityAt, keywordTriggers } from './registry.ts';
import { isEliminated, opponentsOf } from './seats.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  isCurrent,
  newRun,
  type AbilityId,
  type Card,
  type Detail,
  type Happening,
  type Incident,
  type Run,
  type State,
} from './state.ts';

/** The moments that abilities look back at. */
const REMEMBERED =
  HOOK.discarded |
  HOOK.played |
  HOOK.attack |
  HOOK.damaged |
  HOOK.defeated |
  HOOK.leftPlay |
  HOOK.used |
  HOOK.drew |
  HOOK.healed |
  HOOK.entered;
const REMEMBERED_INCIDENTS: readonly Incident[] = ['acted', 'usedForce', 'created'];
const KEYWORD_MOMENTS = HOOK.played | HOOK.deployed | HOOK.attack | HOOK.entered;
const TRIGGERING_KEYWORDS =
  KEYWORD.ambush | KEYWORD.shielded | KEYWORD.restore | KEYWORD.saboteur | KEYWORD.support;

/** Each copy of the ability has a use, and each player their own, should the card change sides. */
export function isUsedUp(state: State, ability: AbilityId, source: Handle, seat: Seat): boolean {
  if (!abilityAt(ability).oncePerRound) return false;
  const isUse = (past: Happening): boolean =>
    past.moment === HOOK.used && past.ability === ability && past.card === source && past.seat === seat;
  const copies = cardAt(state, source).now.abilities.filter((id) => id === ability).length;
  return state.history.filter(isUse).length >= Math.max(1, copies);
}

/** A Bounty goes to the opponent who defeated or captured the unit. Failing that its controller picks one (7.5.13f). */
function bountyOn(state: State, ability: AbilityId, card: Card, { seat }: Happening): Run {
  const opponents = opponentsOf(state, card.controller);
  if (opponents.includes(seat)) return newRun(ability, card.id, seat);
  if (opponents.length === 1) return newRun(ability, card.id, opponents[0] as Seat);
  return { ...newRun(ability, card.id, card.controller), you: NONE };
}

function consider(state: State, ability: Triggered, card: Card, happening: Happening): void {
  if ((ability.hooks & happening.moment) === 0 || (ability.own && card.id !== happening.card)) return;
  if (
    card.now.flags & FLAG.borrowsWhenPlayed &&
    ability.ownHooks & HOOK.played &&
    happening.moment !== HOOK.played
  )
    return;
  if (isEliminated(state, card.controller)) return;
  const run =
    ability.keywords === KEYWORD.bounty
      ? bountyOn(state, ability.id, card, happening)
      : newRun(ability.id, card.id, card.controller);
  run.about = happening.card;
  run.other = happening.other;
  run.echo = happening.ability;
  run.moment = happening.moment;
  run.it = happening.card === NONE ? NOTHING : [happening.card];
  run.player = happening.seat;
  run.amount = happening.moment === HOOK.defeated ? 0 : happening.amount;
  if (ability.matches(state, run, happening)) state.waiting = [...state.waiting, run];
}

function considerCard(state: State, card: Card, happening: Happening): void {
  if ((card.now.hooks & happening.moment) === 0) return;
  for (const id of card.now.abilities) consider(state, abilityAt(id) as Triggered, card, happening);
}

/** Sets off only the card's abilities about itself, for a card that is not in play. Returns whether any went off. */
export function triggerOwn(state: State, card: Card, happening: Happening): boolean {
  const before = state.waiting;
  for (const id of card.now.abilities) {
    const ability = abilityAt(id) as Triggered;
    if (ability.own) consider(state, ability, card, happening);
  }
  return state.waiting !== before;
}

function considerDelayed(state: State, happening: Happening): void {
  for (const lasting of state.lasting) {
    const ability = abilityAt(lasting.scope.ability) as Triggered;
    if ((ability.hooks & happening.moment) === 0) continue;
    if (ability.own && lasting.scope.source !== happening.card) continue;
    if (!ability.matches(state, lasting.scope, happening)) continue;
    const { scope } = lasting;
    const isEcho = happening.detail === 'resolved';
    const run = isEcho
      ? { ...scope, about: happening.card, echo: happening.ability, amount: happening.amount }
      : scope;
    state.waiting = [...state.waiting, run];
    endLasting(state, (each) => each === lasting);
  }
}

/** A card that is removed from the game triggers nothing, but a delayed effect that waits for it to leave resolves. */
export function triggerAwaitedDeparture(state: State, { id: card }: Card): void {
  considerDelayed(state, {
    moment: HOOK.leftPlay,
    card,
    other: NONE,
    seat: NONE,
    amount: 0,
    detail: null,
    ability: NONE,
  });
}

/** Sets off the abilities that wait for a happening. A card that has left play still answers to its own. */
export function trigger(state: State, happening: Happening): void {
  const { moment } = happening;
  const subject = happening.card === NONE ? null : cardAt(state, happening.card);
  if (subject && moment & KEYWORD_MOMENTS && subject.now.keywords & TRIGGERING_KEYWORDS) {
    for (const ability of keywordTriggers) consider(state, ability, subject, happening);
  }
  if (subject && !isCurrent(subject) && moment !== HOOK.incident) considerCard(state, subject, happening);
  else if (subject && moment === HOOK.discarded && subject.now.hooks & moment)
    triggerOwn(state, subject, happening);
  if ((state.hooks & moment) === 0) return;
  for (const handle of state.sources) {
    const card = cardAt(state, handle);
    if (isCurrent(card)) considerCard(state, card, happening);
  }
  considerDelayed(state, happening);
}

export function asItWas(
  state: State,
  { moment, card, other, seat, amount, detail, ability }: Happening,
): Happening {
  const { controller, now, zone, host } = cardAt(state, card);
  const was = { controller, traits: now.traits, zone };
  return {
    moment,
    card,
    other,
    seat,
    amount,
    detail,
    ability,
    was:
      host === NONE
        ? was
        : { controller, traits: now.traits, zone, hostController: cardAt(state, host).controller },
  };
}

export function announce(
  state: State,
  moment: number,
  card: Handle = NONE,
  other: Handle = NONE,
  seat: Seat = NONE,
  amount = 0,
  detail: Detail = null,
  ability: AbilityId = NONE,
): void {
  const happening: Happening = { moment, card, other, seat, amount, detail, ability };
  if (moment & REMEMBERED) state.history.push(moment === HOOK.attack ? asItWas(state, happening) : happening);
  // Constant abilities can look back at an attack from the moment that it begins.
  if (moment === HOOK.attack) refresh(state);
  trigger(state, happening);
}

export function noteIncident(
  state: State,
  detail: Incident,
  seat: Seat,
  card: Handle = NONE,
  amount = 0,
  ability: AbilityId = NONE,
): void {
  const isRemembered = REMEMBERED_INCIDENTS.includes(detail);
  if (!isRemembered && (state.hooks & HOOK.incident) === 0) return;
  const happening: Happening = { moment: HOOK.incident, card, other: NONE, seat, amount, detail, ability };
  if (isRemembered) state.history.push(happening);
  if (state.hooks & HOOK.incident) trigger(state, happening);
}

/** The end of an attack within another by the same unit is remembered, so that abilities can tell the two apart. */
export function noteAttackOver(state: State, seat: Seat, card: Handle, isInner: boolean): void {
  const detail = 'attackOver';
  if (isInner)
    state.history.push({ moment: HOOK.incident, card, other: NONE, seat, amount: 0, detail, ability: NONE });
  noteIncident(state, detail, seat, card);
}

/** Starts to resolve the waiting abilities. Returns whether there were any. */
export function openWindow(state: State): boolean {
  if (state.waiting.length === 0) return false;
  state.stack.push({ type: 'window', triggers: state.waiting, seat: NONE });
  state.waiting = NOTHING;
  return true;
}

/** Keeps the waiting abilities back until `run` is over, so that what it triggers next goes first (7.1.7). */
export function holdWaiting(state: State, run: Run): void {
  if (state.waiting.length === 0) return;
  run.outer = [...run.outer, ...state.waiting];
  state.waiting = NOTHING;
}
