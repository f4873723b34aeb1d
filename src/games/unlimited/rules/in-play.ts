import type { Seat } from '../../game.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK } from './bits.ts';
import { rulesOf } from './editions.ts';
import { removeAll } from './leave-play.ts';
import { definitionOf } from './registry.ts';
import { RULE, causeOf, placeOf, refTo, report } from './report.ts';
import { NONE, cardAt, newRun, sideOf, touch, type Card, type DefId, type State } from './state.ts';
import { announce } from './triggers.ts';
import { delist, enlist, move, newCard } from './zones.ts';

export const canReady = (card: Card): boolean => card.exhausted && (card.now.flags & FLAG.cannotReady) === 0;

/** Readies or exhausts a card. Returns whether that changed it. */
export function turnCard(state: State, card: Card, type: 'readied' | 'exhausted'): boolean {
  if (type === 'readied' ? !canReady(card) : card.exhausted) return false;
  card.exhausted = type === 'exhausted';
  touch(state);
  if (!state.log) return true;
  const [seat, cause] = [card.controller, causeOf(state)];
  if (card.zone === 'resources') report(state, { type: 'resources', seat, change: type, amount: 1, cause });
  else report(state, { type, seat, target: refTo(card), cause });
  return true;
}

function followHost(state: State, upgrade: Card): void {
  if (!definitionOf(upgrade).info.token || !rulesOf(state).tokensFollowUnit) return;
  upgrade.owner = upgrade.controller = cardAt(state, upgrade.host).controller;
}

/** Returns the token. */
export function giveToken(state: State, def: DefId, unit: Card, by: Seat): Card {
  const token = newCard(state, def, by, 'upgrade', by, 'created');
  token.host = unit.id;
  followHost(state, token);
  enlist(state, token);
  touch(state);
  if (state.log) {
    const from = { zone: 'aside', seat: token.owner, handle: null, host: null } as const;
    const [card, to] = [definitionOf(token).info.id, placeOf(state, token)];
    report(state, { type: 'moved', how: 'created', card, from, to, cause: causeOf(state) });
  }
  return token;
}

/** Whether an upgrade may go on a unit when `seat` controls it. */
export function fits(state: State, upgrade: Card, unit: Card, seat: Seat): boolean {
  const { restriction } = definitionOf(upgrade);
  return !restriction || restriction.accepts(state, newRun(restriction.id, upgrade.id, seat), unit);
}

/** Moves an upgrade in play to another unit. */
export function reattach(state: State, upgrade: Card, unit: Card): void {
  if (upgrade.host === unit.id) return;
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
  announce(state, HOOK.attached, upgrade.id, unit.id);
}

/** Gives `seat` control of a unit, an upgrade or a resource. */
export function takeControl(state: State, card: Card, seat: Seat): void {
  if (card.controller === seat) return;
  if (definitionOf(card).type === 'leader') return removeAll(state, [card], 'defeated', seat, RULE.leader);
  const isResource = card.zone === 'resources';
  if (isResource) {
    delist(state, card);
    sideOf(state, seat).resources.push(card.id);
    state.informed |= (1 << seat) & ~card.knownTo;
    card.knownTo |= 1 << seat;
    card.glimpsedBy = 0;
  }
  card.controller = seat;
  if (card.zone === 'upgrade') followHost(state, card);
  for (const handle of card.upgrades) followHost(state, cardAt(state, handle));
  state.mayClash = true;
  touch(state);
  if (state.log) {
    report(state, { type: 'control', seat, target: isResource ? null : refTo(card), cause: causeOf(state) });
  }
}

/** Turns a leader to its unit side, ready (3.4.4). */
export function deploy(state: State, leader: Card): void {
  const unit = move(
    state,
    leader,
    definitionOf(leader).info.arena ?? 'ground',
    leader.controller,
    'deployed',
  );
  unit.exhausted = false;
  refresh(state);
  announce(state, HOOK.deployed, unit.id, NONE, unit.controller);
}
