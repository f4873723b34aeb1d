import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { leadersOf, unitsOf, whyNotEditable } from '../../../games/unlimited/content/position-cards.ts';
import { ARENAS, type CardId, type CardInfo } from '../../../games/unlimited/contract/basics.ts';
import {
  positionSchema,
  type Position,
  type PositionSide,
  type PositionUnit,
} from '../../../games/unlimited/contract/position.ts';
import { cardAt, holderAt, isArena, unitAt, type CounterKind, type Place, type Thing } from './places.ts';

/** A card without abilities, for a resource or a deck card whose face does not matter. */
export const FILLER: CardId = 'underworld-thug';

/** The position after an edit, or why the edit makes no sense. */
export type Edited = { readonly position: Position } | { readonly why: string };

/** Changes a copy in place. Returns the reason if it cannot. */
export type Change = (draft: Position) => string | void;

function freshSide(leader: CardId, base: CardId): PositionSide {
  return {
    base: { card: base },
    leader: { card: leader },
    resources: Array.from({ length: 6 }, () => ({ card: FILLER })),
    deck: Array.from({ length: 10 }, () => FILLER),
  };
}

export const FRESH: Position = {
  active: 0,
  initiative: { holder: 0 },
  seats: [
    freshSide('luke-skywalker#faithful-friend', 'echo-base'),
    freshSide('darth-vader#dark-lord-of-the-sith', 'administrators-tower'),
  ],
};

/** A leader is deployed exactly while its card is in an arena, and a replaced leader's card leaves with it. */
function settleLeaders(side: PositionSide): void {
  const leaders = leadersOf(side);
  const stays = ({ card, controller }: { card: CardId; controller?: number | undefined }): boolean =>
    cardInfo(card).type !== 'leader' ||
    controller !== undefined ||
    leaders.some((each) => each.card === card);
  for (const arena of ARENAS) side[arena] &&= side[arena].filter(stays);
  const units = unitsOf(side);
  for (const unit of units) unit.upgrades &&= unit.upgrades.filter(stays);
  for (const leader of leaders) {
    const isIt = ({ card }: { card: CardId }): boolean => card === leader.card;
    const form = units.some(isIt)
      ? 'unit'
      : units.some(({ upgrades }) => upgrades?.some(isIt))
        ? 'pilot'
        : null;
    if (form === (leader.deployed ?? null)) continue;
    delete leader.epicUsed;
    delete leader.exhausted;
    if (form) leader.deployed = form;
    else delete leader.deployed;
  }
}

export function edited(position: Position, change: Change): Edited {
  const draft = structuredClone(position);
  const refused = change(draft);
  if (refused) return { why: refused };
  draft.seats.forEach(settleLeaders);
  const why = whyNotEditable(draft);
  if (why) return { why };
  const checked = positionSchema.safeParse(draft);
  return checked.success ? { position: checked.data } : { why: 'That is more than a position can hold.' };
}

/** Takes a card away. A base or a leader stays. */
function takeOut(draft: Position, place: Place): void {
  const { seat, zone, index = -1, part, partIndex = -1 } = place;
  if (part) holderAt(draft, place)?.[part]?.splice(partIndex, 1);
  else if (zone !== 'base' && zone !== 'leader' && zone !== 'player')
    draft.seats[seat]![zone]?.splice(index, 1);
}

export const remove =
  (place: Place): Change =>
  (draft) => {
    if (!place.part && (place.zone === 'base' || place.zone === 'leader'))
      return `Every player has a ${place.zone}. Put another in its place.`;
    takeOut(draft, place);
  };

function putCounter(draft: Position, counter: CounterKind, place: Place): string | void {
  const { seat, zone, index = 0, part } = place;
  const side = draft.seats[seat]!;
  const [unit, holder] = part ? [] : [unitAt(draft, place), holderAt(draft, place)];
  switch (counter) {
    case 'damage':
      if (!holder) return 'Damage goes on a unit or a base.';
      holder.damage = (holder.damage ?? 0) + 1;
      return;
    case 'exhaust': {
      const leader = zone === 'leader' ? leadersOf(side)[index] : undefined;
      const resources = zone === 'resources' ? side.resources?.slice(index) : undefined;
      const card =
        unit ?? (leader?.deployed ? undefined : leader) ?? resources?.find((each) => !each.exhausted);
      if (!card || card.exhausted) return 'Only a ready unit, leader or resource can be exhausted.';
      card.exhausted = true;
      return;
    }
    case 'shield':
    case 'experience':
    case 'advantage':
      if (!unit) return `${cardInfo(counter).name} tokens go on units.`;
      (unit.upgrades ??= []).push({ card: counter });
      return;
  }
  if (zone !== 'player') return 'That goes to a player.';
  if (counter === 'resource') (side.resources ??= []).push({ card: FILLER });
  else if (counter === 'credit') side.credits = (side.credits ?? 0) + 1;
  else if (counter === 'force') side.force = true;
  else if (counter === 'initiative') draft.initiative.holder = seat;
  else draft.active = seat;
}

function attach(draft: Position, info: CardInfo, place: Place): string | void {
  const unit = unitAt(draft, place);
  if (place.part === 'captured') {
    const guard = holderAt(draft, place);
    if (!guard || info.type !== 'unit' || info.token)
      return 'Only a unit that is no leader or token can be held captive.';
    return void (guard.captured ??= []).push({ card: info.id });
  }
  if (!unit) return `${info.name} is an upgrade, so it goes on a unit.`;
  if (place.part) {
    if (info.type === 'upgrade' || (info.upgradePower === null && info.pilotLines.length === 0))
      return `${info.name} cannot be a Pilot.`;
    if (!cardInfo(unit.card).traits.includes('Vehicle')) return 'A Pilot needs a Vehicle.';
  }
  (unit.upgrades ??= []).push({ card: info.id });
}

/** Makes the card the seat's leader, unless it is one already. */
function appoint(side: PositionSide, card: CardId, index: number): void {
  if (!leadersOf(side).some((leader) => leader.card === card))
    side[index > 0 ? 'secondLeader' : 'leader'] = { card };
}

/** Takes a leader's card out of the arenas. */
function recall(side: PositionSide, card: CardId): void {
  const isOther = (each: { card: CardId }): boolean => each.card !== card;
  for (const arena of ARENAS) side[arena] &&= side[arena].filter(isOther);
  for (const unit of unitsOf(side)) unit.upgrades &&= unit.upgrades.filter(isOther);
}

function putLeader(draft: Position, moved: PositionUnit, place: Place): string | void {
  const side = draft.seats[place.seat]!;
  const info = cardInfo(moved.card);
  const { zone, index, part } = place;
  if (zone === 'leader') {
    appoint(side, info.id, index ?? 0);
    return recall(side, info.id);
  }
  if (!isArena(zone) || (index !== undefined && part !== 'upgrades'))
    return `${info.name} is a leader. Put it in the leader’s place, or deploy it into an arena.`;
  if (!part && info.hp === null) return `${info.name} has no unit side.`;
  if (!part && info.arena !== zone) return `${info.name} deploys into the ${info.arena} arena.`;
  const vehicle = unitAt(draft, place);
  if (vehicle?.card === info.id) return 'It cannot pilot itself.';
  appoint(side, info.id, 0);
  recall(side, info.id);
  // The recall may have moved the Vehicle up its row.
  if (vehicle) return attach(draft, info, { ...place, index: side[zone]!.indexOf(vehicle) });
  (side[zone] ??= []).push(moved);
}

/** `wasInPlay` lets a unit stand in the other arena, as some cards make it. */
function putCard(draft: Position, moved: PositionUnit, place: Place, wasInPlay: boolean): string | void {
  const { seat, zone, index, part } = place;
  const side = draft.seats[seat]!;
  const info = cardInfo(moved.card);
  if (info.type === 'leader') return putLeader(draft, moved, place);
  if (info.type === 'base') {
    if (zone !== 'base' || part) return `${info.name} is a base. Put it in the base’s place.`;
    side.base = { card: info.id, damage: side.base.damage, captured: side.base.captured };
    return;
  }
  if (part || (isArena(zone) && info.type === 'upgrade')) return attach(draft, info, place);
  if (zone === 'base' || zone === 'leader' || zone === 'player')
    return `Put ${info.name} ${{ unit: 'in an arena', upgrade: 'on a unit', event: 'in a hand', token: '' }[info.type]} or a pile.`;
  if (isArena(zone)) {
    if (info.type === 'event')
      return `${info.name} is an event, which never stays in play. Put it in a hand.`;
    if (info.arena !== zone && !wasInPlay) return `${info.name} is a ${info.arena} unit.`;
    if (index !== undefined) return 'Put it beside that unit.';
    return void (side[zone] ??= []).push(moved);
  }
  if (info.token) return 'A token exists only while it is in play.';
  if (zone === 'resources') (side.resources ??= []).push({ card: info.id });
  else side[zone] = zone === 'deck' ? [info.id, ...(side.deck ?? [])] : [...(side[zone] ?? []), info.id];
}

function move(draft: Position, from: Place, to: Place): string | void {
  const card = cardAt(draft, from)!;
  const { type } = cardInfo(card);
  if (type === 'leader' || type === 'base') {
    if (from.seat !== to.seat) return `A ${type} stays on its own side. Take another from the list of cards.`;
  }
  const unit = from.part ? undefined : unitAt(draft, from);
  const isInZone = !from.part && !to.part && from.seat === to.seat && from.zone === to.zone;
  if (isInZone && to.zone !== 'deck') return 'It is there already.';
  if (unit && unit === unitAt(draft, to)) return 'It cannot go on itself.';
  if (unit && isArena(to.zone) && !to.part && from.seat !== to.seat) {
    const pilot = unit.upgrades?.find((upgrade) => cardInfo(upgrade.card).type === 'leader');
    if (pilot) return `${cardInfo(pilot.card).name} is aboard, and a leader stays on its own side.`;
  }
  const moved = unit ? { ...unit, owner: undefined } : { card };
  if (type === 'leader') return putLeader(draft, moved, to);
  const refused = putCard(draft, moved, to, !!unit);
  if (refused) return refused;
  // Cards are added at the end, so the old place still holds, but for a deck, which grows at its top.
  takeOut(draft, isInZone ? { ...from, index: from.index! + 1 } : from);
}

export const put =
  (thing: Thing, place: Place): Change =>
  (draft) => {
    if ('counter' in thing) return putCounter(draft, thing.counter, place);
    return 'card' in thing
      ? putCard(draft, { card: thing.card }, place, false)
      : move(draft, thing.from, place);
  };

/** Whether the thing can go there, short of the limits on size. */
export const fits = (position: Position, thing: Thing, place: Place): boolean =>
  !put(thing, place)(structuredClone(position));

/** Adds or takes away entries that `matches`, until the list has `count` of them. */
export function withCount<Item>(
  list: readonly Item[] = [],
  matches: (item: Item) => boolean,
  count: number,
  make: () => Item,
): Item[] {
  let kept = 0;
  const rest = list.filter((item) => !matches(item) || kept++ < count);
  return [...rest, ...Array.from({ length: Math.max(0, count - kept) }, make)];
}
