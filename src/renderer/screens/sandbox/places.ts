import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { leadersOf } from '../../../games/unlimited/content/position-cards.ts';
import { ARENAS, type Arena, type CardId } from '../../../games/unlimited/contract/basics.ts';
import type { Position, PositionUnit } from '../../../games/unlimited/contract/position.ts';
import { seatName } from '../../../games/unlimited/contract/wording.ts';

export const PILES = ['hand', 'resources', 'deck', 'discard'] as const;
export type Pile = (typeof PILES)[number];

/** A part of the position: a player, one of their zones, a card in it, or what lies on or under that card. */
export interface Place {
  readonly seat: number;
  readonly zone: Pile | Arena | 'base' | 'leader' | 'player';
  /** Which card of the zone. */
  readonly index?: number;
  readonly part?: 'upgrades' | 'captured';
  /** Which card of the part. */
  readonly partIndex?: number;
}

export const COUNTER_NAMES = {
  damage: 'Damage',
  exhaust: 'Exhaust',
  shield: 'Shield',
  experience: 'Experience',
  advantage: 'Advantage',
  resource: 'Resource',
  credit: 'Credit',
  force: 'The Force',
  initiative: 'Initiative',
  turn: 'Turn',
} as const;
export type CounterKind = keyof typeof COUNTER_NAMES;

export const TOKEN_UPGRADES = ['shield', 'experience', 'advantage'] as const;

/** What can be put somewhere: a card of the catalogue, a counter, or a card that is in the position already. */
export type Thing = { readonly card: CardId } | { readonly counter: CounterKind } | { readonly from: Place };

export const ZONE_NAMES: Readonly<Record<Pile | Arena, string>> = {
  hand: 'hand',
  resources: 'resources',
  deck: 'deck',
  discard: 'discard pile',
  ground: 'ground arena',
  space: 'space arena',
};

export const isArena = (zone: Place['zone']): zone is Arena => zone === 'ground' || zone === 'space';

export function unitAt({ seats }: Position, { seat, zone, index }: Place): PositionUnit | undefined {
  return isArena(zone) && index !== undefined ? seats[seat]![zone]?.[index] : undefined;
}

/** The unit or base at the place, whatever part of it is meant. */
export function holderAt(
  position: Position,
  place: Place,
): Pick<PositionUnit, 'card' | 'damage' | 'upgrades' | 'captured'> | undefined {
  return place.zone === 'base' ? position.seats[place.seat]!.base : unitAt(position, place);
}

export function cardAt(position: Position, place: Place): CardId | undefined {
  const { seat, zone, index, part, partIndex } = place;
  const side = position.seats[seat]!;
  if (part) return holderAt(position, place)?.[part]?.[partIndex ?? -1]?.card;
  if (zone === 'base') return side.base.card;
  if (zone === 'leader') return leadersOf(side)[index ?? 0]?.card;
  const held = zone === 'player' ? undefined : side[zone]?.[index ?? -1];
  return typeof held === 'object' ? held.card : held;
}

/** False for a place of another position, as when a file has been opened since. */
export const isThere = (position: Position, place: Place): boolean =>
  place.seat < position.seats.length && (place.zone === 'player' || cardAt(position, place) !== undefined);

export function nameOf(position: Position, thing: Thing): string {
  if ('counter' in thing) return COUNTER_NAMES[thing.counter];
  return cardInfo('card' in thing ? thing.card : cardAt(position, thing.from)!).name;
}

/** Such as "Player 1’s hand" or "Captured by Player 2’s Wampa (2)". */
export function describePlace(position: Position, place: Place): string {
  const { seat, zone, index = 0, part } = place;
  const player = seatName(seat);
  if (zone === 'player') return player;
  const unit = unitAt(position, place);
  if (!unit) {
    const name = `${player}’s ${zone === 'base' || zone === 'leader' ? zone : ZONE_NAMES[zone]}`;
    return part ? `Captured by ${name}` : zone === 'leader' && index > 0 ? `${name} (2)` : name;
  }
  const before = position.seats[seat]![zone as Arena]!.slice(0, index).filter(
    ({ card }) => card === unit.card,
  );
  const name = `${player}’s ${cardInfo(unit.card).name}${before.length > 0 ? ` (${before.length + 1})` : ''}`;
  return part === 'captured' ? `Captured by ${name}` : part ? `Pilot of ${name}` : name;
}

/** Every place that something might be put, the likeliest first. */
export function allPlaces({ seats }: Position): Place[] {
  const sides = seats.map((side, seat) => {
    const units = ARENAS.flatMap((zone) =>
      (side[zone] ?? []).map((_, index): Place => ({ seat, zone, index })),
    );
    const base: Place = { seat, zone: 'base' };
    const leaders = leadersOf(side).map((_, index): Place => ({ seat, zone: 'leader', index }));
    const zones = ([...ARENAS, ...PILES, 'player'] as const).map((zone): Place => ({ seat, zone }));
    const pilots = units.map((unit): Place => ({ ...unit, part: 'upgrades' }));
    const guards = [...units, base].map((guard): Place => ({ ...guard, part: 'captured' }));
    return { plain: [...units, base, ...leaders, ...zones], parts: [...pilots, ...guards] };
  });
  return [...sides.flatMap(({ plain }) => plain), ...sides.flatMap(({ parts }) => parts)];
}
