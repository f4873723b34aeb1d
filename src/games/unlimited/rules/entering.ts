import type { Seat } from '../../game.ts';
import type { Arena, Handle } from '../contract/basics.ts';
import type { Routine } from './ability.ts';
import { refresh } from './attributes.ts';
import { FLAG, HOOK, iconBits } from './bits.ts';
import { rulesOf } from './editions.ts';
import { abilityAt, definitionAt, definitionOf, idOf, isToken, nameOf, printedOn } from './registry.ts';
import { causeOf, placeOf, refTo, report, type Rule } from './report.ts';
import { begin } from './resolve.ts';
import { NONE, cardAt, newRun, sideOf, touch, type Card, type DefId, type State } from './state.ts';
import { statute } from './statutes.ts';
import { announce } from './triggers.ts';
import { enlist, move, newCard } from './zones.ts';

// The ways into play other than being played.

export const arenaOf = (card: Card): Arena => definitionOf(card).info.arena ?? 'ground';

/** The choice that is made as the unit enters play, if its own card has one. */
export function entryChoiceOf(unit: Card): Routine | null {
  if (unit.def === NONE) return null;
  const { hooks, abilities } = definitionAt(unit.def).printed;
  if ((hooks & HOOK.ownPlayRule) === 0 || unit.now.flags & FLAG.abilitiesLost) return null;
  for (const ability of abilities.map(abilityAt))
    if (ability.kind === 'playRule' && ability.onEntry) return ability.onEntry;
  return null;
}

export function followHost(state: State, upgrade: Card): void {
  if (!isToken(upgrade) || !rulesOf(state).tokensFollowUnit) return;
  upgrade.owner = upgrade.controller = cardAt(state, upgrade.host).controller;
}

/** Creates a token for `seat`: a unit, an upgrade on `host`, or one that the player holds. */
export function createToken(state: State, def: DefId, seat: Seat, host: Handle = NONE): Card {
  const { type, info } = definitionAt(def);
  const token = newCard(
    state,
    def,
    seat,
    type === 'upgrade' ? 'upgrade' : (info.arena ?? 'tokens'),
    seat,
    'created',
  );
  token.host = host;
  if (host !== NONE) followHost(state, token);
  enlist(state, token);
  if (type === 'unit') token.exhausted = statute(state, 'entersReady', seat, token.id) === 0;
  touch(state);
  if (state.log) {
    const from = { zone: 'aside', seat: token.owner, handle: null, host: null } as const;
    report(state, {
      type: 'moved',
      how: 'created',
      card: idOf(token),
      from,
      to: placeOf(state, token),
      cause: causeOf(state),
    });
  }
  return token;
}

export function announceEntry(state: State, unit: Card): void {
  refresh(state);
  announce(state, HOOK.entered, unit.id, NONE, unit.controller);
}

/** Returns a captive to play, exhausted, under its owner (8.34.3). It may start a frame. */
export function rescue(state: State, captive: Card, rule: Rule | null = null): Card {
  const unit = move(state, captive, arenaOf(captive), captive.owner, 'rescued', rule);
  refresh(state);
  const isReady = (id: number): boolean => {
    const ability = abilityAt(id);
    if (ability.kind !== 'playRule' || ability.hooks !== HOOK.ownPlayRule || !ability.entersReady)
      return false;
    return ability.applies(state, newRun(id, unit.id, unit.controller));
  };
  unit.exhausted =
    !unit.now.abilities.some(isReady) && !statute(state, 'entersReady', unit.controller, unit.id);
  touch(state);
  announceEntry(state, unit);
  const choice = entryChoiceOf(unit);
  if (choice) begin(state, newRun(choice.id, unit.id, unit.controller));
  return unit;
}

/** Turns a leader to its other side: a ready unit (3.4.4), or an upgrade on `host`. */
export function deploy(state: State, leader: Card, host: Handle = NONE): void {
  const zone = host === NONE ? arenaOf(leader) : 'upgrade';
  const deployed = move(state, leader, zone, leader.controller, 'deployed', null, host);
  deployed.exhausted = false;
  refresh(state);
  announce(state, HOOK.deployed, deployed.id, host, deployed.controller);
  if (host === NONE) announceEntry(state, deployed);
  else announce(state, HOOK.attached, deployed.id, host);
}

/** Gives a card the printed attributes of another, or with `NONE` its own again. */
export function showFace(state: State, card: Card, face: DefId): void {
  card.face = face;
  card.now = printedOn(card);
  const side = sideOf(state, card.controller);
  side.icons = iconBits(
    [side.base, ...side.leaders].flatMap((handle) => definitionOf(cardAt(state, handle)).info.aspects),
  );
  touch(state);
  if (state.log)
    report(state, {
      type: 'became',
      seat: card.controller,
      target: refTo(card),
      name: nameOf(card),
      cause: causeOf(state),
    });
}
