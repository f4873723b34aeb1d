import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import { HOOK } from './bits.ts';
import { replacementsFor } from './damage.ts';
import { rulesOf } from './editions.ts';
import { endLasting } from './lasting.ts';
import { abilityAt, definitionOf } from './registry.ts';
import { RULE, type Rule } from './report.ts';
import { begin } from './resolve.ts';
import {
  NONE,
  cardAt,
  currentAttack,
  currentCards,
  isCurrent,
  isUnit,
  type Card,
  type State,
} from './state.ts';
import { announce } from './triggers.ts';
import { move, vanish } from './zones.ts';

export interface Departure {
  readonly card: Card;
  readonly how: 'defeated' | 'returned' | 'buried' | 'captured';
  readonly by: Seat;
  readonly rule: Rule | null;
  readonly guard: Handle;
}

function noteFelledDefender(state: State, unit: Card): void {
  const attack = currentAttack(state);
  if (!attack?.defenders.includes(unit.id)) return;
  attack.felled = [...attack.felled, unit.id];
  if (rulesOf(state).defeatTriggersAtOnce) {
    announce(state, HOOK.defenderDefeated, attack.attacker, unit.id, attack.defending);
  }
}

function announceDeparture(state: State, { card, how, by }: Departure): void {
  if (card.zone === 'upgrade') announce(state, HOOK.detached, card.id, card.host, by);
  if (how === 'defeated') announce(state, HOOK.defeated, card.id, NONE, by);
  if (how === 'captured') announce(state, HOOK.captured, card.id, NONE, by);
  if (!isUnit(card)) return;
  announce(state, HOOK.leftPlay, card.id, NONE, by);
  if (how === 'defeated') noteFelledDefender(state, card);
}

function depart(state: State, { card, how, rule, guard }: Departure): void {
  const { info } = definitionOf(card);
  if (info.token) vanish(state, card, how, rule);
  else if (info.type === 'leader') move(state, card, 'leader', card.owner, how, rule);
  else if (how === 'captured') move(state, card, 'captured', card.owner, how, rule, guard);
  else
    move(
      state,
      card,
      how === 'defeated' ? 'discard' : how === 'returned' ? 'hand' : 'deck',
      card.owner,
      how,
      rule,
    );
  if (state.lasting.length > 0)
    endLasting(state, ({ until, tie }) => until === 'whileInPlay' && tie === card.id);
}

/** Returns a captive to play, exhausted, under its owner (8.34.3). */
export function rescue(state: State, captive: Card, rule: Rule | null = null): Card {
  const unit = move(
    state,
    captive,
    definitionOf(captive).info.arena ?? 'ground',
    captive.owner,
    'rescued',
    rule,
  );
  const own = unit.now.abilities.map(abilityAt);
  unit.exhausted = !own.some((ability) => ability.kind === 'playRule' && ability.entersReady);
  return unit;
}

/**
 * Takes cards out of play at the same moment, so that each one's abilities see the others go. Upgrades on the
 * units are defeated with them, and their captives are rescued.
 */
export function leavePlay(state: State, leaving: readonly Departure[]): void {
  const departures = leaving.map((departure): Departure => {
    const isLeader = definitionOf(departure.card).type === 'leader';
    return isLeader && departure.how !== 'defeated'
      ? { ...departure, how: 'defeated', rule: RULE.leader }
      : departure;
  });
  for (const { card, by } of leaving) {
    for (const handle of card.upgrades) {
      if (departures.some((departure) => departure.card.id === handle)) continue;
      departures.push({ card: cardAt(state, handle), how: 'defeated', by, rule: RULE.hostLeft, guard: NONE });
    }
  }
  for (const departure of departures) announceDeparture(state, departure);
  for (const departure of departures) depart(state, departure);
  for (const { card } of leaving) {
    for (const captive of currentCards(state, card.captives)) rescue(state, captive, RULE.guardLeft);
  }
}

export function removeAll(
  state: State,
  cards: readonly Card[],
  how: Departure['how'],
  by: Seat,
  rule: Rule | null = null,
): void {
  leavePlay(
    state,
    cards.map((card) => ({ card, how, by, rule, guard: NONE })),
  );
}

/** Each pair is a guard and the unit that it captures. A replacement's program starts once the rest are taken. */
export function capture(state: State, pairs: readonly (readonly [Card, Card])[], by: Seat): void {
  const departures: Departure[] = [];
  const instead = [];
  for (const [guard, card] of pairs) {
    if (!isCurrent(guard) || !isCurrent(card)) continue;
    const [replacement] = replacementsFor(state, 'capture', card.id, null);
    if (replacement) instead.push(replacement.scope);
    else departures.push({ card, how: 'captured', by, rule: null, guard: guard.id });
  }
  leavePlay(state, departures);
  for (const run of instead) begin(state, run);
}
