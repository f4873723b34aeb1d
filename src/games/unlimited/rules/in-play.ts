import type { Seat } from '../../game.ts';
import type { Arena, Handle, Zone } from '../contract/basics.ts';
import { hasTrait, isLeader, refresh } from './attributes.ts';
import { FLAG, HOOK } from './bits.ts';
import { followHost, rescue } from './entering.ts';
import { removeAll } from './leave-play.ts';
import { definitionOf, idOf, printedOn } from './registry.ts';
import { RULE, causeOf, placeOf, refTo, report } from './report.ts';
import { isEliminated } from './seats.ts';
import {
  NONE,
  cardAt,
  currentAttack,
  currentCards,
  isUnit,
  newRun,
  nudge,
  sideOf,
  touch,
  type Card,
  type State,
} from './state.ts';
import { statute } from './statutes.ts';
import { announce, noteIncident } from './triggers.ts';
import { delist, enlist, move } from './zones.ts';

export const canReady = (card: Card): boolean => card.exhausted && (card.now.flags & FLAG.cannotReady) === 0;

/** Readies or exhausts a card. Returns whether that changed it. */
export function turnCard(state: State, card: Card, type: 'readied' | 'exhausted'): boolean {
  if (card.zone === 'upgrade' || (type === 'readied' ? !canReady(card) : card.exhausted)) return false;
  card.exhausted = type === 'exhausted';
  nudge(state);
  if (type === 'readied' && isUnit(card)) noteIncident(state, 'readied', card.controller, card.id);
  if (!state.log) return true;
  const [seat, cause] = [card.controller, causeOf(state)];
  if (card.zone === 'resources') report(state, { type: 'resources', seat, change: type, amount: 1, cause });
  else report(state, { type, seat, target: refTo(card), cause });
  return true;
}

/** A friendly Vehicle with a free seat (v8 7.5.17). */
function takesPilot(state: State, pilot: Card, unit: Card, seat: Seat): boolean {
  if (unit.controller !== seat || !hasTrait(unit, 'Vehicle')) return false;
  const aboard = unit.upgrades.filter(
    (handle) => handle !== pilot.id && hasTrait(cardAt(state, handle), 'Pilot'),
  );
  return aboard.length === 0 || aboard.length <= statute(state, 'extraPilot', seat, unit.id);
}

/** Whether a card may go on a unit as an upgrade when `seat` controls it. */
export function fits(state: State, upgrade: Card, unit: Card, seat: Seat): boolean {
  const { restriction, type } = definitionOf(upgrade);
  if (restriction && (upgrade.now.flags & FLAG.abilitiesLost) === 0)
    return restriction.accepts(state, newRun(restriction.id, upgrade.id, seat), unit);
  return type === 'upgrade' || takesPilot(state, upgrade, unit, seat);
}

/** The card stays the same copy: it neither leaves nor enters play (v8 3.5.6, 8.36). */
function shift(state: State, card: Card, zone: Zone, host: Handle): void {
  const from = state.log && placeOf(state, card);
  if (card.zone === 'upgrade') announce(state, HOOK.detached, card.id, card.host);
  delist(state, card);
  card.zone = zone;
  card.host = host;
  card.now = printedOn(card);
  enlist(state, card);
  touch(state);
  if (from)
    report(state, {
      type: 'moved',
      how: 'shifted',
      card: idOf(card),
      from,
      to: placeOf(state, card),
      cause: causeOf(state),
    });
}

/** Moves a unit to the other arena, or makes an attached Pilot a unit there. */
export const moveToArena = (state: State, card: Card, arena: Arena): void => shift(state, card, arena, NONE);

/** A unit sheds its damage, upgrades and captives as it becomes an upgrade. */
function board(state: State, unit: Card, host: Card): void {
  removeAll(state, currentCards(state, unit.upgrades), 'defeated', unit.controller, RULE.becameUpgrade);
  const captives = currentCards(state, unit.captives);
  unit.damage = 0;
  unit.hurtBy = NONE;
  unit.exhausted = false;
  unit.stamp = state.stamp++;
  shift(state, unit, 'upgrade', host.id);
  for (const captive of captives) rescue(state, captive, RULE.guardLeft);
}

function reattach(state: State, upgrade: Card, unit: Card): void {
  announce(state, HOOK.detached, upgrade.id, upgrade.host);
  delist(state, upgrade);
  upgrade.host = unit.id;
  upgrade.stamp = state.stamp++;
  followHost(state, upgrade);
  enlist(state, upgrade);
  touch(state);
  if (state.log) {
    report(state, { type: 'attached', upgrade: refTo(upgrade), host: refTo(unit), cause: causeOf(state) });
  }
}

/** Attaches a card to a unit without playing it: an upgrade, a unit, or a card that comes into play under `seat`. */
export function attach(state: State, card: Card, unit: Card, seat: Seat): void {
  if (card.host === unit.id) return;
  let upgrade = card;
  if (card.zone === 'upgrade') reattach(state, card, unit);
  else if (isUnit(card)) board(state, card, unit);
  else upgrade = move(state, card, 'upgrade', seat, 'shifted', null, unit.id);
  refresh(state);
  announce(state, HOOK.attached, upgrade.id, unit.id);
}

/** If a third player takes the defender, the attack goes on against them (v8 11.4.5). */
function followDefender(state: State, { id, controller }: Card): void {
  const attack = currentAttack(state);
  if (attack?.defenders[0] === id && controller !== attack.seat) attack.defending = controller;
}

/** Gives `seat` control of a unit, an upgrade, a resource or a Credit. Returns whether that counts as done (8.9.2). */
export function takeControl(state: State, card: Card, seat: Seat): boolean {
  if (card.controller === seat) return true;
  if (card.now.flags & FLAG.safeFromTheft || isEliminated(state, seat)) return false;
  if (isLeader(card)) {
    removeAll(state, [card], 'defeated', seat, RULE.leader);
    return true;
  }
  const isResource = card.zone === 'resources';
  if (isResource) {
    delist(state, card);
    sideOf(state, seat).resources.push(card.id);
    state.informed |= (1 << seat) & ~card.knownTo;
    card.knownTo |= 1 << seat;
    card.glimpsedBy = 0;
  }
  if (card.zone === 'tokens') delist(state, card);
  card.controller = seat;
  followDefender(state, card);
  if (card.zone === 'tokens') enlist(state, card);
  if (card.zone === 'upgrade') followHost(state, card);
  for (const handle of card.upgrades) followHost(state, cardAt(state, handle));
  state.mayClash = true;
  touch(state);
  if (state.log) {
    report(state, { type: 'control', seat, target: isResource ? null : refTo(card), cause: causeOf(state) });
  }
  return true;
}
