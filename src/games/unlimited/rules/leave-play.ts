import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Procedure } from './ability.ts';
import { isLeader } from './attributes.ts';
import { HOOK, ROLE } from './bits.ts';
import { replacementsFor } from './damage.ts';
import { rulesOf } from './editions.ts';
import { rescue } from './entering.ts';
import { endLasting } from './lasting.ts';
import { definitionAt } from './registry.ts';
import { RULE, type Rule } from './report.ts';
import { begin } from './resolve.ts';
import {
  NONE,
  cardAt,
  currentAttack,
  currentCards,
  isCurrent,
  isUnit,
  touch,
  type Card,
  type Departure,
  type LeavingFrame,
  type State,
} from './state.ts';
import { announce } from './triggers.ts';
import { move, snapshot, vanish } from './zones.ts';

export const departureOf = (
  card: Card,
  how: Departure['how'],
  by: Seat,
  rule: Rule | null = null,
  other: Handle = NONE,
): Departure => ({ card: card.id, zone: card.zone, how, by, rule, other });

function announceDefeat(state: State, card: Card, { by, rule, other }: Departure): void {
  if (other !== NONE) return announce(state, HOOK.defeated, card.id, other, by, 0, 'cost');
  const attack = currentAttack(state);
  const role =
    attack?.attacker === card.id ? ROLE.attacker : attack?.defenders.includes(card.id) ? ROLE.defender : 0;
  const detail = rule?.number === RULE.noHp.number && card.hurtBy !== NONE ? 'damage' : null;
  announce(state, HOOK.defeated, card.id, attack && role ? attack.attacker : NONE, by, role, detail);
}

function noteFelledDefender(state: State, unit: Card): void {
  const attack = currentAttack(state);
  if (!attack?.defenders.includes(unit.id)) return;
  attack.felled = [...attack.felled, unit.id];
  if (rulesOf(state).defeatTriggersAtOnce) {
    announce(state, HOOK.defenderDefeated, attack.attacker, unit.id, attack.defending);
  }
}

function announceDeparture(state: State, departure: Departure): void {
  const { how, by } = departure;
  const card = cardAt(state, departure.card);
  if (card.zone === 'upgrade') announce(state, HOOK.detached, card.id, card.host, by);
  if (how === 'defeated') announceDefeat(state, card, departure);
  if (how === 'captured') announce(state, HOOK.captured, card.id, NONE, by);
  if (!isUnit(card)) return;
  announce(state, HOOK.leftPlay, card.id, NONE, by);
  if (how === 'defeated') noteFelledDefender(state, card);
}

const DESTINATION = {
  defeated: 'discard',
  returned: 'hand',
  buried: 'deck',
  stacked: 'deck',
  resourced: 'resources',
  captured: 'captured',
} as const;

function depart(state: State, { card: handle, how, by, rule, other }: Departure): void {
  const card = cardAt(state, handle);
  const { info } = definitionAt(card.def);
  if (info.token) vanish(state, card, how, rule);
  else if (info.type === 'leader') move(state, card, 'leader', card.owner, how, rule);
  else
    move(
      state,
      card,
      DESTINATION[how],
      how === 'resourced' ? by : card.owner,
      how,
      rule,
      how === 'captured' ? other : NONE,
    );
  if (state.lasting.length > 0)
    endLasting(state, ({ until, tie }) => until === 'whileInPlay' && tie === handle);
}

function withUpgrades(state: State, leaving: readonly Departure[]): Departure[] {
  const departures = [...leaving];
  for (const { card, by } of leaving) {
    for (const handle of cardAt(state, card).upgrades) {
      if (departures.some((departure) => departure.card === handle)) continue;
      departures.push(departureOf(cardAt(state, handle), 'defeated', by, RULE.hostLeft));
    }
  }
  return departures;
}

function departAll(state: State, departures: readonly Departure[]): void {
  for (const departure of departures) announceDeparture(state, departure);
  for (const departure of departures) depart(state, departure);
  for (const { card } of departures) {
    for (const captive of currentCards(state, cardAt(state, card).captives))
      rescue(state, captive, RULE.guardLeft);
  }
}

const reprievesFor = (state: State, { card, how }: Departure): ReturnType<typeof replacementsFor> =>
  how === 'defeated' ? replacementsFor(state, 'defeat', card, null) : [];

function withRecord(state: State, departure: Departure): Departure {
  const card = cardAt(state, departure.card);
  return isUnit(card) ? { ...departure, before: snapshot(state, card).id } : departure;
}

/** A unit is last known as it was when it began to leave, with a Pilot that has since got out. */
function restoreRecord(state: State, { card, before }: Departure): void {
  if (before === undefined) return;
  const { now, upgrades } = cardAt(state, before);
  Object.assign(cardAt(state, card), { now, upgrades });
}

/**
 * Takes cards out of play at the same moment, so that each one's abilities see the others go. Upgrades on the
 * units are defeated with them, and their captives are rescued. It may start a frame.
 */
export function leavePlay(state: State, leaving: readonly Departure[]): void {
  const departures = withUpgrades(
    state,
    leaving.map((departure) =>
      departure.how !== 'defeated' && isLeader(cardAt(state, departure.card))
        ? { ...departure, how: 'defeated', rule: RULE.leader, other: NONE }
        : departure,
    ),
  );
  if (
    state.hooks & HOOK.replacement &&
    departures.some((departure) => reprievesFor(state, departure).length > 0)
  )
    state.stack.push({
      type: 'leaving',
      departures: departures.map((each) => withRecord(state, each)),
      index: 0,
    });
  else departAll(state, departures);
}

/** A card is spared by changing its form, and then so is one that was leaving only because it did. */
function isStillLeaving(state: State, departure: Departure): boolean {
  const card = cardAt(state, departure.card);
  return isCurrent(card) && card.zone === departure.zone;
}

export const leavingProcedure: Procedure<LeavingFrame> = {
  run(state, frame) {
    const departure = frame.departures[frame.index++];
    if (departure) {
      const [reprieve] = isStillLeaving(state, departure) ? reprievesFor(state, departure) : [];
      if (reprieve) begin(state, { ...reprieve.scope, held: frame.departures.map(({ card }) => card) });
      return;
    }
    state.stack.pop();
    touch(state);
    const departures = withUpgrades(
      state,
      frame.departures.filter((each) => isStillLeaving(state, each)),
    );
    for (const each of departures) restoreRecord(state, each);
    departAll(state, departures);
  },
  answer: () => undefined,
  frame: () => ({ title: '' }),
};

export const removeAll = (
  state: State,
  cards: readonly Card[],
  how: Departure['how'],
  by: Seat,
  rule: Rule | null = null,
): void =>
  leavePlay(
    state,
    cards.map((card) => departureOf(card, how, by, rule)),
  );

/** Each pair is a guard and the card that it captures. A replacement's program starts once the rest are taken. */
export function capture(state: State, pairs: readonly (readonly [Card, Card])[], by: Seat): void {
  const departures: Departure[] = [];
  const instead = [];
  for (const [guard, card] of pairs) {
    if (!isCurrent(guard) || !isCurrent(card)) continue;
    const [replacement] = replacementsFor(state, 'capture', card.id, null);
    if (replacement) instead.push(replacement.scope);
    else if (isUnit(card)) departures.push(departureOf(card, 'captured', by, null, guard.id));
    else move(state, card, 'captured', card.owner, 'captured', null, guard.id);
  }
  leavePlay(state, departures);
  for (const run of instead) begin(state, run);
}
