import { z } from 'zod';
import type { CardId, Zone } from '../contract/basics.ts';
import type { Arrival } from '../contract/events.ts';
import { abilityAt, abilityByKey, allDefinitions, definitionAt, printedOf } from './registry.ts';
import { NONE, NOTHING, isCurrent, type Attributes, type Card, type DefId } from './state.ts';

/** A game has hundreds of card records, so a save holds each as this many numbers in one list. */
const ROW = 5;

/** Saves hold these numbers. Never change one. */
const ZONE_CODES: Record<Zone, number> = {
  deck: 0,
  hand: 1,
  discard: 2,
  resources: 3,
  base: 4,
  leader: 5,
  ground: 6,
  space: 7,
  upgrade: 8,
  captured: 9,
  aside: 10,
  tokens: 11,
};
const ARRIVAL_CODES: Record<Arrival, number> = {
  dealt: 0,
  drawn: 1,
  played: 2,
  deployed: 3,
  created: 4,
  resourced: 5,
  discarded: 6,
  defeated: 7,
  returned: 8,
  captured: 9,
  rescued: 10,
  buried: 11,
  shuffledIn: 12,
  renamed: 13,
  shifted: 14,
  stacked: 15,
  removed: 16,
};
const ZONES = Object.keys(ZONE_CODES) as Zone[];
const ARRIVALS = Object.keys(ARRIVAL_CODES) as Arrival[];

/** The lowest bit of each small field within a row's second number. */
const BIT = {
  owner: 0,
  controller: 2,
  zone: 4,
  arrival: 8,
  exhausted: 13,
  epicUsed: 14,
  knownTo: 15,
  glimpsedBy: 23,
} as const;

export const damaged = (why: string, cause?: unknown): Error =>
  new Error(`The saved game is damaged: ${why}.`, { cause });

export const numbersSchema = z.custom<number[]>(
  (value) => Array.isArray(value) && value.every((each) => Number.isInteger(each)),
  'expected a list of whole numbers',
);
const int = z.int();

export const packedSchema = z.object({
  /** For each handle in turn: the card's name, its small fields, `next`, `arrivedAt` and `stamp`. */
  rows: numbersSchema,
  /** The other fields, for the few records where they are not at their usual values. */
  details: z.array(
    z.object({
      id: int,
      host: int,
      damage: int,
      hurtBy: int,
      face: int.default(NONE),
      uses: int.default(0),
      upgrades: numbersSchema,
      captives: numbersSchema,
    }),
  ),
  /** Attributes are kept only as last known information. All the others are worked out again on restoring. */
  lastKnown: z.array(
    z.object({
      id: int,
      power: int,
      hp: int,
      keywords: int,
      raid: int,
      restore: int,
      exploit: int.default(0),
      flags: int,
      traits: z.array(z.string()),
      abilities: z.array(z.string()),
    }),
  ),
});
type Packed = z.infer<typeof packedSchema>;
type LastKnown = Packed['lastKnown'][number];

/** Numbers the cards of one save in the order in which they are met. */
export class CardNames {
  readonly ids: CardId[] = [];
  readonly #counted = new Uint16Array(allDefinitions().length);

  indexOf(def: DefId): number {
    return (this.#counted[def] ||= this.ids.push(definitionAt(def).info.id)) - 1;
  }
}

const smallFields = (card: Card): number =>
  (card.owner << BIT.owner) |
  (card.controller << BIT.controller) |
  (ZONE_CODES[card.zone] << BIT.zone) |
  (ARRIVAL_CODES[card.arrival] << BIT.arrival) |
  (Number(card.exhausted) << BIT.exhausted) |
  (Number(card.epicUsed) << BIT.epicUsed) |
  (card.knownTo << BIT.knownTo) |
  (card.glimpsedBy << BIT.glimpsedBy);

const hasDetails = ({ host, hurtBy, face, damage, uses, upgrades, captives }: Card): boolean =>
  host !== NONE || hurtBy !== NONE || face !== NONE || damage + uses + upgrades.length + captives.length > 0;

function packDetails(card: Card, names: CardNames): Packed['details'][number] {
  const { id, host, damage, hurtBy, uses } = card;
  const face = card.face === NONE ? NONE : names.indexOf(card.face);
  return { id, host, damage, hurtBy, face, uses, upgrades: [...card.upgrades], captives: [...card.captives] };
}

/** The hooks are left out, as they follow from the abilities. */
function packAttributes({ id, now: { hooks: _, traits, abilities, ...numbers } }: Card): LastKnown {
  return { id, ...numbers, traits: [...traits], abilities: abilities.map((each) => abilityAt(each).key) };
}

function unpackAttributes(saved: LastKnown): Attributes {
  const { power, hp, keywords, raid, restore, exploit, flags, traits } = saved;
  const abilities = saved.abilities.map((key) => abilityByKey(key).id);
  const hooks = abilities.reduce((bits, ability) => bits | abilityAt(ability).hooks, 0);
  return { power, hp, keywords, raid, restore, exploit, flags, traits, abilities, hooks };
}

export function packCards(cards: readonly Card[], names: CardNames): Packed {
  const packed: Packed = { rows: [], details: [], lastKnown: [] };
  for (const card of cards) {
    packed.rows.push(names.indexOf(card.def), smallFields(card), card.next, card.arrivedAt, card.stamp);
    if (hasDetails(card)) packed.details.push(packDetails(card, names));
    if (!isCurrent(card) && card.now !== printedOf(card.def, card.zone))
      packed.lastKnown.push(packAttributes(card));
  }
  return packed;
}

function unpackRow(rows: readonly number[], id: number, defAt: (index: number) => DefId): Card {
  const start = id * ROW;
  const def = defAt(rows[start] as number);
  const small = rows[start + 1] as number;
  const zone = ZONES[(small >> BIT.zone) & 0xf];
  const arrival = ARRIVALS[(small >> BIT.arrival) & 0x1f];
  if (!zone || !arrival) throw damaged(`card ${id} is in no known place`);
  return {
    id,
    def,
    face: NONE,
    owner: (small >> BIT.owner) & 3,
    controller: (small >> BIT.controller) & 3,
    zone,
    host: NONE,
    damage: 0,
    exhausted: ((small >> BIT.exhausted) & 1) === 1,
    epicUsed: ((small >> BIT.epicUsed) & 1) === 1,
    uses: 0,
    knownTo: (small >> BIT.knownTo) & 0xff,
    glimpsedBy: (small >> BIT.glimpsedBy) & 0xff,
    next: rows[start + 2] as number,
    arrival,
    arrivedAt: rows[start + 3] as number,
    stamp: rows[start + 4] as number,
    hurtBy: NONE,
    upgrades: NOTHING,
    captives: NOTHING,
    now: printedOf(def, zone),
  };
}

export function unpackCards({ rows, details, lastKnown }: Packed, defAt: (index: number) => DefId): Card[] {
  if (rows.length % ROW !== 0) throw damaged('its list of cards is cut short');
  const cards: Card[] = [];
  for (let id = 0; id < rows.length / ROW; id++) cards.push(unpackRow(rows, id, defAt));
  const cardAt = (id: number): Card => {
    const card = cards[id];
    if (!card) throw damaged(`it has no card ${id}`);
    return card;
  };
  for (const detail of details)
    Object.assign(cardAt(detail.id), detail, detail.face !== NONE && { face: defAt(detail.face) });
  for (const saved of lastKnown) cardAt(saved.id).now = unpackAttributes(saved);
  return cards;
}
