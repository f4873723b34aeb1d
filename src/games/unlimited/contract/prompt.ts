import { z } from 'zod';
import { cardRefSchema, counterSchema, handleSchema, seatSchema } from './basics.ts';

const key = z.string().max(300);

/** One small answer. Cards are named by handle and abilities by stable id, never by a position in a list. */
export const choiceSchema = z.discriminatedUnion('kind', [
  /** `via` names the ability that allows or pays for the play, such as Smuggle. `pilot` plays a unit as an upgrade. */
  z.object({
    kind: z.literal('play'),
    card: handleSchema,
    via: key.optional(),
    pilot: z.literal(true).optional(),
  }),
  /** Names the attacker. An `attackTarget` prompt follows. */
  z.object({ kind: z.literal('attack'), card: handleSchema }),
  z.object({ kind: z.literal('ability'), card: handleSchema, ability: key }),
  z.object({
    kind: z.literal('deploy'),
    card: handleSchema,
    ability: key,
    pilot: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal('initiative') }),
  z.object({ kind: z.literal('counter'), counter: counterSchema }),
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('card'), card: handleSchema }),
  z.object({ kind: z.literal('seat'), seat: seatSchema }),
  z.object({ kind: z.literal('number'), value: z.int() }),
  z.object({ kind: z.literal('name'), name: key }),
  /** `yes` and `no`, `keep` and `mulligan`, an arena, `top` and `bottom`, or one mode of an ability. */
  z.object({ kind: z.literal('option'), option: key }),
  /** Which waiting ability or replacement goes next. `about` is the card that set it off. */
  z.object({ kind: z.literal('resolve'), card: handleSchema, ability: key, about: handleSchema.optional() }),
  /** Declines, or ends a series of picks. */
  z.object({ kind: z.literal('done') }),
]);
export type Choice = z.infer<typeof choiceSchema>;

export const promptKindSchema = z.enum([
  /** `seat` choices: who starts with the initiative. */
  'firstPlayer',
  /** The options `keep` and `mulligan`. */
  'mulligan',
  /** `card` choices from the hand, gathered; in the regroup phase also `done`. */
  'resource',
  /** `play`, `attack`, `ability`, `deploy`, `initiative` and `pass`; in Twin Suns also `counter`. */
  'action',
  /** `card` choices: a defender or a base for `source`, the attacker. Asked again, with `done`, if it may attack two. */
  'attackTarget',
  /** `card` choices: a unit for `source`, the upgrade being played. */
  'attachTarget',
  /** `card` choices, and `done` if it may be declined. Gathered when several may be picked. */
  'cards',
  /** `card` choices, one for each point divided; the same card may be picked again. Always gathered. */
  'divide',
  /** `play` choices offered by an ability, and `done` if it may be declined. */
  'play',
  /** `option` choices, and `done` if it may be declined. */
  'option',
  /** `seat` choices, such as which opponent; gathered, with `done`, when several may be picked. */
  'player',
  'number',
  'name',
  /** `seat` choices: whose waiting abilities go first (7.6.10). */
  'triggerSeat',
  /** `resolve` choices (7.6.9). */
  'triggerOrder',
  /** `resolve` choices (7.7.5e). */
  'replacementOrder',
  /** Cards in `shown` have been looked at; the only choice is `done`. */
  'look',
  /** Only in a rigged game: `card` choices for a random pick, or `done` after a shuffle. */
  'chance',
]);
export type PromptKind = z.infer<typeof promptKindSchema>;

/** What a choice is expected to do to the cards on the table. It is worked out from the seat's view alone. */
const previewSchema = z.object({
  cards: z.array(
    z.object({
      handle: handleSchema,
      damage: z.int(),
      healed: z.int(),
      shieldsLost: z.int(),
      defeated: z.boolean(),
    }),
  ),
  /** False if further choices or hidden cards may change it. */
  certain: z.boolean(),
});
export type Preview = z.infer<typeof previewSchema>;

const optionSchema = z.object({
  choice: choiceSchema,
  /** Names the consequence, fit for a button or a screen reader. */
  label: z.string(),
  /** Resources that it really takes; for an upgrade, on its cheapest unit. */
  cost: z.int().optional(),
  /** Why that is not the printed cost, such as "+2 aspect penalty". */
  costNotes: z.array(z.string()).optional(),
  /** For `resolve`: the ability's card, and how many identical abilities wait. */
  source: cardRefSchema.optional(),
  count: z.int().optional(),
  preview: previewSchema.optional(),
});
export type Option = z.infer<typeof optionSchema>;

export const promptSchema = z.object({
  kind: promptKindSchema,
  /** What is asked, as a sentence. */
  title: z.string(),
  /** The card whose ability asks. */
  source: cardRefSchema.nullable(),
  /** Whether being picked is bad or good for a card. */
  intent: z.enum(['harm', 'help', 'neutral']),
  options: z.array(optionSchema),
  /** Cards that a player might try but cannot use or pick now, with the reason and what a play would cost. */
  blocked: z.array(z.object({ handle: handleSchema, why: z.string(), cost: z.int().optional() })),
  /** Cards to lay out because the table does not show them: searched, looked at, in a pile, or captured. */
  shown: z.array(cardRefSchema),
  /**
   * Present when the screen gathers picks and confirms once. The prompt repeats, with `picked` growing, until
   * `max` picks are made or `done` is chosen. It ends sooner when no candidate is left among open cards.
   */
  gather: z.object({ min: z.int(), max: z.int(), picked: z.array(z.int()) }).nullable(),
});
export type Prompt = z.infer<typeof promptSchema>;
