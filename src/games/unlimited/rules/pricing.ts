import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Permission, PlayRule, Routine } from './ability.ts';
import { HOOK, KEYWORD, countBits, iconBits } from './bits.ts';
import { rulesOf } from './editions.ts';
import { canBeCovered, exploitOf } from './exploit.ts';
import { fits } from './in-play.ts';
import { amountDue, describeFunds, fundsOf } from './payment.ts';
import { abilityAt, definitionOf, nameOf } from './registry.ts';
import { statute } from './statutes.ts';
import { inForce, type InForce } from './sources.ts';
import {
  NONE,
  NOTHING,
  NO_FAVOURS,
  currentCards,
  cardAt,
  newRun,
  sideOf,
  type AbilityId,
  type Card,
  type Play,
  type Side,
  type State,
} from './state.ts';

const PENALTY_PER_ICON = 2;

export const newPlay = (
  card: Handle,
  seat: Seat,
  via: AbilityId = NONE,
  discount = 0,
  free = false,
  pilot = false,
  favours = NO_FAVOURS,
): Play => ({ card, seat, via, discount, free, pilot, favours, host: NONE });

export const isAttached = (state: State, play: Play): boolean =>
  play.pilot || definitionOf(cardAt(state, play.card)).type === 'upgrade';

/** The same play with Piloting, if the card has it and nothing else has replaced its cost (v8 7.7.5e). */
export function asPilot(state: State, play: Play): Play | null {
  if ((cardAt(state, play.card).now.keywords & KEYWORD.piloting) === 0) return null;
  const permission = permissionOf(play);
  return permission?.cost || permission?.asUnit ? null : { ...play, pilot: true };
}

export const permissionOf = (play: Play): Permission | null =>
  play.via === NONE ? null : (abilityAt(play.via) as Permission);

export function playChoice({ card, via, pilot }: Play): Choice {
  const choice =
    via === NONE
      ? ({ kind: 'play', card } as const)
      : ({ kind: 'play', card, via: abilityAt(via).key } as const);
  return pilot ? { ...choice, pilot } : choice;
}

/** Rules see a Pilot as the upgrade that it is about to be, and a card with the keywords that its play gives it. */
function asItIsPlayed<T>(state: State, play: Play, read: () => T): T {
  const card = cardAt(state, play.card);
  const { keywords = 0 } = play.favours;
  if (play.pilot) state.cards[card.id] = { ...card, zone: 'upgrade', now: definitionOf(card).attached };
  else if (keywords)
    state.cards[card.id] = { ...card, now: { ...card.now, keywords: card.now.keywords | keywords } };
  const result = read();
  state.cards[card.id] = card;
  return result;
}

/** Every rule that bears on this play: the card's own, and those in force on the table. */
export function rulesFor(state: State, play: Play): readonly InForce<PlayRule>[] {
  const card = cardAt(state, play.card);
  if ((state.hooks & HOOK.playRule) === 0 && (card.now.hooks & HOOK.ownPlayRule) === 0) return NOTHING;
  const rules = [...inForce<PlayRule>(state, HOOK.playRule)];
  for (const id of card.now.abilities) {
    const ability = abilityAt(id);
    if (ability.kind !== 'playRule' || ability.hooks !== HOOK.ownPlayRule) continue;
    rules.push({ ability, scope: newRun(id, card.id, play.seat), stamp: 0, lasting: null });
  }
  return asItIsPlayed(state, play, () =>
    rules.filter(({ ability, scope }) => {
      scope.it = [play.card];
      scope.player = play.seat;
      scope.other = play.host;
      scope.echo = play.via;
      return ability.applies(state, scope);
    }),
  );
}

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : `−${-amount}`);

function iconsOf(state: State, seat: Seat): number {
  const { icons, base, leaders } = sideOf(state, seat);
  if ((state.hooks & HOOK.statute) === 0) return icons;
  const units = state.units.filter((handle) => statute(state, 'providesIcons', seat, handle));
  if (units.length === 0) return icons;
  return iconBits(
    currentCards(state, [...new Set([base, ...leaders, ...units])]).flatMap(
      (card) => definitionOf(card).info.aspects,
    ),
  );
}

const pilotingOf = (card: Card): Permission =>
  card.now.abilities.map(abilityAt).find((ability) => ability.keywords === KEYWORD.piloting) as Permission;

/** The cost of a play (6.2.3), before Exploit and halving. `notes` gathers the reasons why that is not the printed cost. */
export function priceOf(
  state: State,
  play: Play,
  rules: readonly InForce<PlayRule>[],
  notes?: string[],
): number {
  const card = cardAt(state, play.card);
  const permission = permissionOf(play);
  if (play.free || permission?.free) {
    notes?.push('free');
    return 0;
  }
  let { cost, icons } = definitionOf(card);
  const instead = (play.pilot ? pilotingOf(card) : permission)?.cost?.(card);
  if (instead) {
    [cost, icons] = [instead.resources, iconBits(instead.aspects)];
    notes?.push(`${play.pilot ? 'Piloting' : 'Smuggle'} cost ${cost}`);
  }
  let missing = icons & ~iconsOf(state, play.seat) & ~play.favours.waives & ~(permission?.waives ?? 0);
  for (const { ability, scope } of rules) {
    const change = asItIsPlayed(state, play, () => ability.costChange?.(state, scope) ?? 0);
    missing &= ~ability.waives;
    cost += change;
    if (change !== 0) notes?.push(`${signed(change)} ${nameOf(cardAt(state, scope.source))}`);
  }
  const penalty = (countBits(missing) - (missing & play.favours.waivesOne ? 1 : 0)) * PENALTY_PER_ICON;
  const discount = play.discount + (permission?.discount ?? 0);
  if (penalty > 0) notes?.push(`+${penalty} aspect penalty`);
  if (discount > 0) notes?.push(`−${discount} from this ability`);
  return Math.max(0, cost + penalty - discount);
}

/** A short cut for a card in hand whose price is all that there is to playing it. `NONE` for any other. */
export function plainPrice(state: State, card: Card, side: Side): number {
  const { type, cost, icons } = definitionOf(card);
  const hasRules = state.hooks & (HOOK.playRule | HOOK.statute) || card.now.hooks & HOOK.ownPlayRule;
  if (hasRules || type === 'upgrade' || card.now.keywords & (KEYWORD.piloting | KEYWORD.exploit)) return NONE;
  return cost + countBits(icons & ~side.icons) * PENALTY_PER_ICON;
}

const isPayable = (state: State, cost: Routine, play: Play): boolean =>
  cost.possible(state, newRun(cost.id, play.card, play.seat));

/** A cost that the player could pay in place of all others. */
export function alternativeCost(
  state: State,
  play: Play,
  rules: readonly InForce<PlayRule>[],
): Routine | null {
  for (const { ability } of rules) {
    if (!ability.alternativeCost) continue;
    if (permissionOf(play)?.smuggle && !rulesOf(state).smuggleTakesAlternativeCost) continue;
    if (isPayable(state, ability.alternativeCost, play)) return ability.alternativeCost;
  }
  return null;
}

export function canPayNormally(
  state: State,
  play: Play,
  rules: readonly InForce<PlayRule>[],
  ready: number,
): boolean {
  const price = priceOf(state, play, rules);
  if (price > ready) {
    const exploit = exploitOf(state, play, rules);
    if (exploit === 0 || !canBeCovered(state, play, price, exploit, NOTHING)) return false;
  }
  const extra = permissionOf(play)?.extraCost;
  if (extra && !isPayable(state, extra, play)) return false;
  for (const { ability } of rules)
    if (ability.extraCost && !isPayable(state, ability.extraCost, play)) return false;
  return true;
}

function isAllowed(state: State, play: Play, ready: number): boolean {
  const rules = rulesFor(state, play);
  for (const { ability } of rules) if (ability.forbids) return false;
  return canPayNormally(state, play, rules, ready) || alternativeCost(state, play, rules) !== null;
}

function mayGoOn(state: State, play: Play, host: Handle, ready: number): boolean {
  return (
    (play.favours.hosts?.includes(host) ?? true) &&
    isAllowed(state, { ...play, host }, ready) &&
    fits(state, cardAt(state, play.card), cardAt(state, host), play.seat)
  );
}

/** The units that an upgrade could be played on. */
export function hostsFor(state: State, play: Play): Handle[] {
  const ready = fundsOf(state, play.seat);
  return state.units.filter((host) => mayGoOn(state, play, host, ready));
}

/** `ready` is the seat's `fundsOf`. */
export function canPlay(state: State, play: Play, ready: number): boolean {
  if (!isAttached(state, play)) return isAllowed(state, play, ready);
  for (const host of state.units) if (mayGoOn(state, play, host, ready)) return true;
  return false;
}

/** The price to show: for an upgrade with no unit chosen, that on its cheapest one. */
export function quote(state: State, play: Play): { cost: number; costNotes: string[] } {
  const hosts = play.host === NONE && isAttached(state, play) ? hostsFor(state, play) : [];
  const quotes = (hosts.length > 0 ? hosts : [play.host]).map((host) => {
    const costNotes: string[] = [];
    const terms = { ...play, host };
    const rules = rulesFor(state, terms);
    const price = priceOf(state, terms, rules, costNotes);
    const [cost, exploit] = [amountDue(state, play.seat, price), exploitOf(state, terms, rules)];
    if (cost < price) costNotes.push('halved');
    if (exploit > 0) costNotes.push(`before Exploit ${exploit}`);
    return { cost, costNotes };
  });
  return quotes.reduce((best, each) => (each.cost < best.cost ? each : best));
}

/** Why `canPlay` says no. */
export function whyUnplayable(state: State, play: Play): string {
  const ban = rulesFor(state, play).find(({ ability }) => ability.forbids);
  if (ban)
    return ban.scope.source === play.card
      ? ban.ability.text
      : `${nameOf(cardAt(state, ban.scope.source))} forbids playing it.`;
  const { cost, costNotes } = quote(state, play);
  const because = costNotes.length > 0 ? ` (${costNotes.join(', ')})` : '';
  if (cost > amountDue(state, play.seat, fundsOf(state, play.seat)))
    return `It costs ${cost}${because}, and you have ${describeFunds(state, play.seat)}.`;
  return isAttached(state, play)
    ? 'There is no unit that it can attach to.'
    : 'Its other costs cannot be paid.';
}

/** The permissions by which `seat` could play a card from where it lies. */
export function permissionsFor(
  state: State,
  card: Card,
  seat: Seat,
  granted = inForce<Permission>(state, HOOK.permission),
): readonly Permission[] {
  if (granted.length === 0 && (card.now.hooks & HOOK.ownPermission) === 0) return NOTHING;
  const found = new Set<Permission>();
  for (const id of card.now.abilities) {
    const ability = abilityAt(id);
    if (ability.kind !== 'permission' || ability.hooks !== HOOK.ownPermission) continue;
    if (ability.from === card.zone && card.controller === seat) found.add(ability);
  }
  for (const { ability, scope } of granted) {
    if (scope.controller === seat && ability.from === card.zone && ability.allows(state, scope, card))
      found.add(ability);
  }
  return [...found];
}

/** The plays that permissions give `seat` from outside the hand, whether or not it can pay for them. */
export function permittedPlays(state: State, seat: Seat): Play[] {
  const granted = inForce<Permission>(state, HOOK.permission);
  const plays: Play[] = [];
  const add = (handles: readonly Handle[]): void => {
    for (const handle of handles) {
      if (granted.length === 0 && (cardAt(state, handle).now.hooks & HOOK.ownPermission) === 0) continue;
      for (const { id } of permissionsFor(state, cardAt(state, handle), seat, granted)) {
        plays.push(newPlay(handle, seat, id));
      }
    }
  };
  add(sideOf(state, seat).resources);
  if (granted.length > 0) for (const side of state.sides) add(side.discard);
  return plays;
}
