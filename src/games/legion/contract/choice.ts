import { z } from 'zod';
import type { Question } from '../../game.ts';

/** A unit's place in the list of both armies' units. It never changes. */
export type UnitId = number;

/** Far more than any unit, pool or mission has. */
const MOST = 200;
const index = z.int().min(0).max(MOST);
const measure = z.number().min(-1000).max(1000);
const word = z.string().max(100);
/** Without `facing`, a notched base faces as its move leaves it. */
const place = z.object({ x: measure, y: measure, facing: measure.optional() }).readonly();
/** Every miniature of a unit, the leader first. */
const squad = z.array(place).max(MOST).readonly();

const kind = <Kind extends string, Fields extends z.ZodRawShape>(
  name: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Fields> => z.object({ kind: z.literal(name), ...fields });

export const choiceSchema = z.discriminatedUnion('kind', [
  kind('yes', {}),
  /** No, stop, or end the activation. */
  kind('done', {}),
  kind('option', { id: word }),
  kind('count', { n: index }),
  kind('card', { card: word }),
  kind('unit', { unit: index }),
  /** A miniature, by its place in its unit. */
  kind('mini', { mini: index }),
  kind('marker', { marker: z.int().min(0) }),
  /** From the order pool. */
  kind('draw', {}),
  kind('pass', {}),
  /** A `BasicAction`, or the id of a card action or a mission's action. */
  kind('action', { action: word }),
  /** Where the leader ends. The rest are placed in cohesion, unless `minis` says where they go. */
  kind('move', {
    to: place,
    how: z.enum(['climb', 'reverse', 'pivot']).optional(),
    spur: z.literal(true).optional(),
    minis: squad.optional(),
  }),
  /** A compulsory move, with the tool bent by so many radians. */
  kind('steer', { bend: measure, minis: squad.optional() }),
  kind('arrange', { minis: squad }),
  /** Puts down a token or a barricade. */
  kind('place', { at: place }),
  /** One attack pool. Without `arms`, each miniature adds its best weapons. */
  kind('attack', {
    target: index,
    arms: z
      .array(z.object({ mini: index, weapon: word }).readonly())
      .max(MOST)
      .readonly()
      .optional(),
    via: z.enum(['beam', 'gunslinger']).optional(),
  }),
  /** Dice by their places in the roll. */
  kind('reroll', {
    token: z.enum(['aim', 'observation', 'luck']),
    dice: z.array(index).max(MOST).readonly(),
  }),
]);

export type Choice = Readonly<z.infer<typeof choiceSchema>>;
export type ChoiceOf<Kind extends Choice['kind']> = Extract<Choice, { readonly kind: Kind }>;
export type Place = z.infer<typeof place>;

/** `compulsory` is a speeder's free move, when it is made first. */
export type BasicAction = 'move' | 'attack' | 'aim' | 'dodge' | 'recover' | 'standby' | 'compulsory';

export type About =
  | 'mission'
  | 'edge'
  | 'command'
  | 'commander'
  | 'order'
  /** Activate a unit that has an order, draw, or pass. */
  | 'turn'
  /** Which token, or which unit of the drawn rank. */
  | 'activate'
  | 'rally'
  | 'action'
  | 'standby'
  | 'move'
  | 'arrange'
  | 'place'
  | 'attack'
  /** A further pool of the same attack. */
  | 'split'
  | 'reroll'
  /** How many tokens to spend or keep. */
  | 'spend'
  | 'guard'
  | 'wound'
  /** Whether to use an optional rule. */
  | 'may'
  | 'pick'
  | 'option'
  | 'promote';

/** The first choice is always the sensible default. */
export interface LegionQuestion extends Question<Choice> {
  readonly about: About;
  /** The unit that the question is about. */
  readonly unit: UnitId | null;
  /** Whether the default is nearly always right, so that nobody need be asked. */
  readonly routine: boolean;
}
