import type { Seat } from '../../game.ts';
import type { Handle, Zone } from '../contract/basics.ts';
import type { Arrival } from '../contract/events.ts';
import { rulesOf } from './editions.ts';
import { copyCard } from './clone.ts';
import { definitionOf, idOf, isUnique, printedOf } from './registry.ts';
import { EVERYONE, causeOf, placeOf, report, type Rule } from './report.ts';
import {
  NONE,
  NOTHING,
  VANISHED,
  cardAt,
  currentRun,
  isCurrent,
  isUnit,
  nudge,
  sideOf,
  touch,
  type Card,
  type DefId,
  type State,
} from './state.ts';

const isHidden = (zone: Zone): boolean => zone === 'deck' || zone === 'hand' || zone === 'resources';

const isPile = (zone: Zone): boolean => isHidden(zone) || zone === 'discard';

/** Starts a stay, without putting the card in its zone's list. */
export function newCard(state: State, def: DefId, owner: Seat, zone: Zone, seat: Seat, how: Arrival): Card {
  const card: Card = {
    id: state.cards.length,
    def,
    face: NONE,
    owner,
    controller: seat,
    zone,
    host: NONE,
    damage: 0,
    exhausted: false,
    epicUsed: false,
    uses: 0,
    knownTo: zone === 'deck' ? 0 : isHidden(zone) ? 1 << seat : EVERYONE,
    glimpsedBy: 0,
    next: NONE,
    arrival: how,
    arrivedAt: state.clock,
    stamp: state.stamp++,
    hurtBy: NONE,
    upgrades: NOTHING,
    captives: NOTHING,
    now: printedOf(def, zone),
  };
  state.cards.push(card);
  return card;
}

/** A record of the card as it is now, which stays so. */
export function snapshot(state: State, card: Card): Card {
  const record = copyCard({ ...card, id: state.cards.length, next: VANISHED });
  state.cards.push(record);
  return record;
}

function listOf(state: State, card: Card): Handle[] | null {
  switch (card.zone) {
    case 'deck':
      return sideOf(state, card.controller).deck;
    case 'hand':
      return sideOf(state, card.controller).hand;
    case 'discard':
      return sideOf(state, card.controller).discard;
    case 'resources':
      return sideOf(state, card.controller).resources;
    case 'ground':
    case 'space':
      return state.units;
    default:
      return null;
  }
}

/** Puts a card in the list of its zone, or under its host. */
export function enlist(state: State, card: Card): void {
  if (card.zone === 'upgrade') {
    const host = cardAt(state, card.host);
    host.upgrades = [...host.upgrades, card.id];
  } else if (card.zone === 'captured') {
    const guard = cardAt(state, card.host);
    guard.captives = [...guard.captives, card.id];
  } else if (card.zone === 'tokens') {
    const side = sideOf(state, card.controller);
    side.tokens = [...side.tokens, card.id];
  } else if (card.arrival === 'buried') listOf(state, card)?.unshift(card.id);
  else listOf(state, card)?.push(card.id);
  if ((card.zone === 'upgrade' || isUnit(card)) && isUnique(card)) state.mayClash = true;
}

export function delist(state: State, card: Card): void {
  if (card.host !== NONE) {
    const host = cardAt(state, card.host);
    if (!isCurrent(host)) return;
    if (card.zone === 'upgrade') host.upgrades = host.upgrades.filter((handle) => handle !== card.id);
    else host.captives = host.captives.filter((handle) => handle !== card.id);
    return;
  }
  if (card.zone === 'tokens') {
    const side = sideOf(state, card.controller);
    side.tokens = side.tokens.filter((handle) => handle !== card.id);
  }
  const list = listOf(state, card);
  if (!list) return;
  for (let index = list.lastIndexOf(card.id) + 1; index < list.length; index++) {
    list[index - 1] = list[index] as Handle;
  }
  list.pop();
}

/** A player who may swap ready resources gives up an exhausted one, unless another player has picked it. */
function leaveExhausted(state: State, card: Card): void {
  if (card.exhausted || !rulesOf(state).resourcesSwap) return;
  if ((currentRun(state)?.you ?? card.controller) !== card.controller) return;
  const spent = sideOf(state, card.controller).resources.find((handle) => cardAt(state, handle).exhausted);
  if (spent === undefined) return;
  cardAt(state, spent).exhausted = false;
  card.exhausted = true;
}

/** When a card leaves a hand unseen, those who knew cards there no longer know which are left. */
function blurHand(state: State, left: Card, arrived: Card): void {
  const blind = EVERYONE & ~(1 << left.controller);
  if (arrived.zone === 'resources') arrived.glimpsedBy = (left.knownTo | left.glimpsedBy) & blind;
  arrived.knownTo &= ~blind;
  for (const handle of sideOf(state, left.controller).hand) {
    const card = cardAt(state, handle);
    card.glimpsedBy = arrived.zone === 'resources' ? card.glimpsedBy | (card.knownTo & blind) : 0;
    card.knownTo &= ~blind;
  }
}

/** Whoever knew one copy in a hand takes any copy that leaves it for that one. */
function forgetTwin(state: State, left: Card): void {
  let unaware = EVERYONE & ~(left.knownTo | left.glimpsedBy);
  if (unaware === 0) return;
  const { hand, resources } = sideOf(state, left.controller);
  for (const list of [hand, resources]) {
    for (const handle of list) {
      const twin = cardAt(state, handle);
      if (twin.def !== left.def) continue;
      const aware = ((twin.zone === left.zone ? twin.knownTo : 0) | twin.glimpsedBy) & unaware;
      twin.knownTo &= ~aware;
      twin.glimpsedBy &= ~aware;
      unaware &= ~aware;
    }
  }
}

/** Those who knew that a card was among some of a deck's must not learn, by missing it, that it was the one taken. */
function blurDeck(state: State, left: Card, arrived: Card): void {
  const blind = left.glimpsedBy & ~arrived.knownTo;
  if (blind === 0) return;
  for (const handle of sideOf(state, left.controller).deck) cardAt(state, handle).glimpsedBy &= ~blind;
}

function carryKnowledge(state: State, left: Card, arrived: Card): void {
  arrived.knownTo |= left.knownTo;
  if (left.zone === 'hand' && isHidden(arrived.zone)) blurHand(state, left, arrived);
  else if (left.zone === 'resources' && arrived.zone === 'hand') arrived.glimpsedBy = left.glimpsedBy;
  else if (left.zone === 'hand' || left.zone === 'resources') forgetTwin(state, left);
  else if (left.zone === 'deck') blurDeck(state, left, arrived);
  state.informed |= arrived.knownTo & ~left.knownTo;
}

/** Ends a card's stay and starts its next, under `seat`. Units and resources arrive exhausted. */
export function move(
  state: State,
  card: Card,
  zone: Zone,
  seat: Seat,
  how: Arrival,
  rule: Rule | null = null,
  host: Handle = NONE,
): Card {
  if (card.zone === 'resources') leaveExhausted(state, card);
  delist(state, card);
  const arrived = newCard(state, card.def, card.owner, zone, seat, how);
  arrived.host = host;
  arrived.exhausted = zone === 'resources' || zone === 'leader' || isUnit(arrived);
  arrived.epicUsed = card.epicUsed;
  carryKnowledge(state, card, arrived);
  card.next = arrived.id;
  enlist(state, arrived);
  if (definitionOf(card).type === 'leader') {
    const side = sideOf(state, card.owner);
    side.leaders = side.leaders.map((handle) => (handle === card.id ? arrived.id : handle));
  }
  if (isPile(card.zone) && isPile(zone)) nudge(state);
  else touch(state);
  if (state.log) {
    const [from, to] = [placeOf(state, card), placeOf(state, arrived)];
    const id = idOf(card);
    const seenBefore = card.zone === 'hand' && isHidden(zone) ? 1 << card.controller : card.knownTo;
    const cause = causeOf(state, rule);
    report(state, { type: 'moved', how, card: id, from, to, cause }, arrived.knownTo, seenBefore);
  }
  return arrived;
}

/** Sets aside a token as it leaves play (3.7.3), or a card of an eliminated player. */
export function vanish(state: State, card: Card, how: Arrival, rule: Rule | null): void {
  delist(state, card);
  card.next = VANISHED;
  touch(state);
  if (!state.log) return;
  const [from, cause] = [placeOf(state, card), causeOf(state, rule)];
  const to = { zone: 'aside', seat: card.owner, handle: null, host: null } as const;
  report(state, { type: 'moved', how, card: idOf(card), from, to, cause }, card.knownTo, card.knownTo);
}

/** The card itself if it has not moved, else its next stay if that still lasts. */
export function whereItWent(state: State, handle: Handle): Card | null {
  const card = cardAt(state, handle);
  if (isCurrent(card)) return card;
  const next = card.next >= 0 ? cardAt(state, card.next) : null;
  return next && isCurrent(next) ? next : null;
}
