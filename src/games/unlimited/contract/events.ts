import { z } from 'zod';
import {
  cardIdSchema,
  cardRefSchema,
  counterSchema,
  handleSchema,
  outcomeShape,
  phaseSchema,
  seatSchema,
  zoneSchema,
} from './basics.ts';

/** Why something happened: a card, a rule (by its number in v2.0), or a card by way of a rule. */
const causeSchema = z.object({
  source: cardRefSchema.nullable(),
  rule: z.object({ number: z.string(), name: z.string() }).nullable(),
});
export type EventCause = z.infer<typeof causeSchema>;

/** `handle` is null where the viewer did not know the card at that place. `host` bears or guards it. */
const placeSchema = z.object({
  zone: zoneSchema,
  seat: seatSchema,
  handle: handleSchema.nullable(),
  host: cardRefSchema.nullable(),
});
export type Place = z.infer<typeof placeSchema>;

const arrivalSchema = z.enum([
  'dealt',
  'drawn',
  'played',
  'deployed',
  'created',
  'resourced',
  'discarded',
  'defeated',
  'returned',
  'captured',
  'rescued',
  /** Put on the bottom of a deck. */
  'buried',
  /** Put on top of a deck. */
  'stacked',
  /** Put back for a mulligan. */
  'shuffledIn',
  /** Stays where it is, under a new handle, so that showing it does not tell when it was drawn. */
  'renamed',
  /** Changes arena, or turns from a unit or a leader into an upgrade or back. A card in play keeps its handle. */
  'shifted',
  /** Leaves the table, or goes to its owner's discard pile, because a player is eliminated (11.3.1). */
  'removed',
]);
export type Arrival = z.infer<typeof arrivalSchema>;

const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

/** What happened, as one viewer saw it. Logs, animations and replays are built from these. */
export const gameEventSchema = z.discriminatedUnion('type', [
  event('phase', { round: z.int(), phase: phaseSchema }),
  /** `taken` is false when the seat is given the initiative at set-up. */
  event('initiative', { seat: seatSchema, taken: z.boolean() }),
  event('counter', { seat: seatSchema, counter: counterSchema }),
  event('passed', { seat: seatSchema }),
  event('mulligan', { seat: seatSchema, taken: z.boolean() }),
  /** Every change of zone. `card` is null if the viewer saw it at neither end. */
  event('moved', {
    how: arrivalSchema,
    card: cardIdSchema.nullable(),
    from: placeSchema,
    to: placeSchema,
    cause: causeSchema,
  }),
  /** Follows the card's `moved` event. */
  event('played', { seat: seatSchema, card: cardRefSchema, paid: z.int(), smuggled: z.boolean() }),
  /** An ability starts to resolve. */
  event('ability', {
    seat: seatSchema,
    source: cardRefSchema,
    kind: z.enum(['action', 'triggered', 'delayed', 'replacement']),
    text: z.string(),
  }),
  /** `defending` is given when there are more than two seats. */
  event('attack', {
    seat: seatSchema,
    attacker: cardRefSchema,
    defenders: z.array(cardRefSchema),
    defending: seatSchema.optional(),
  }),
  /** `seat` controls the target, here and below. */
  event('damaged', {
    seat: seatSchema,
    target: cardRefSchema,
    amount: z.int(),
    combat: z.boolean(),
    cause: causeSchema,
  }),
  event('prevented', { seat: seatSchema, target: cardRefSchema, amount: z.int(), cause: causeSchema }),
  event('healed', { seat: seatSchema, target: cardRefSchema, amount: z.int(), cause: causeSchema }),
  /** Not sent for an attacker exhausting, nor for readying in the regroup phase. */
  event('exhausted', { seat: seatSchema, target: cardRefSchema, cause: causeSchema }),
  event('readied', { seat: seatSchema, target: cardRefSchema, cause: causeSchema }),
  event('resources', {
    seat: seatSchema,
    change: z.enum(['paid', 'exhausted', 'readied']),
    amount: z.int(),
    cause: causeSchema,
  }),
  /** A lasting or delayed effect begins. */
  event('effect', {
    target: cardRefSchema.nullable(),
    text: z.string(),
    ends: z.string(),
    cause: causeSchema,
  }),
  /** `seat` takes control. `target` is null for a facedown resource. */
  event('control', { seat: seatSchema, target: cardRefSchema.nullable(), cause: causeSchema }),
  /** An upgrade in play moves to another unit. */
  event('attached', { upgrade: cardRefSchema, host: cardRefSchema, cause: causeSchema }),
  event('revealed', {
    seat: seatSchema,
    zone: zoneSchema,
    cards: z.array(cardRefSchema),
    cause: causeSchema,
  }),
  /** `seat` looks at cards in a zone of seat `of`. `cards` is empty for everyone else. */
  event('looked', {
    seat: seatSchema,
    of: seatSchema,
    zone: zoneSchema,
    count: z.int(),
    cards: z.array(cardRefSchema),
    cause: causeSchema,
  }),
  event('shuffled', { seat: seatSchema }),
  /** A leader turns to its other leader side, or a unit becomes a copy. `name` is what it is called now. */
  event('became', { seat: seatSchema, target: cardRefSchema, name: z.string(), cause: causeSchema }),
  /** An open answer that moves no card: a name, a number, an arena or a mode. */
  event('chose', { seat: seatSchema, text: z.string(), cause: causeSchema }),
  /**
   * Only with more than two seats. `by` is the other player who did it. Unless the game ends there, the seat's hand,
   * deck, discard pile and resources are emptied, and `removed` moves follow for the cards elsewhere.
   */
  event('eliminated', { seat: seatSchema, by: seatSchema.nullable(), reason: outcomeShape.reason }),
  event('ended', outcomeShape),
]);
export type GameEvent = z.infer<typeof gameEventSchema>;

/**
 * An event in full, as the host stores it. `seenBy` has one bit for each seat that saw the cards in it; for a
 * move, `seenBefore` is the same for the place that the card left.
 */
export interface EventRecord {
  readonly event: GameEvent;
  readonly seenBy: number;
  readonly seenBefore: number;
}
