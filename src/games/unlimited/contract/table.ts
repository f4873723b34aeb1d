import { z } from 'zod';
import {
  KEYWORDS,
  cardIdSchema,
  cardRefSchema,
  countersSchema,
  editionSchema,
  handleSchema,
  outcomeShape,
  phaseSchema,
  seatSchema,
} from './basics.ts';
import { gameEventSchema } from './events.ts';
import { promptKindSchema, promptSchema } from './prompt.ts';

const ownedCard = cardRefSchema.extend({ owner: seatSchema });

/** A lasting or delayed effect, or another card's constant ability, that bears on a card or a player. */
const effectSchema = z.object({ text: z.string(), source: cardIdSchema, ends: z.string() });
export type EffectView = z.infer<typeof effectSchema>;

const upgradeSchema = ownedCard.extend({ controller: seatSchema });

const unitSchema = ownedCard.extend({
  /** With every modifier. Damage is not taken off `hp`. */
  power: z.int(),
  hp: z.int(),
  damage: z.int(),
  exhausted: z.boolean(),
  /** All that it has now. `value` is the summed number of Raid, Restore or Exploit. */
  keywords: z.array(z.object({ keyword: z.enum(KEYWORDS), value: z.int().nullable() })),
  traits: z.array(z.string()),
  /** The card whose printed attributes it has in place of its own. */
  copyOf: cardIdSchema.optional(),
  /** Pilots and tokens included, the latter as the cards `shield`, `experience` and `advantage`. */
  upgrades: z.array(upgradeSchema),
  captured: z.array(ownedCard),
  effects: z.array(effectSchema),
  badges: z.array(
    z.enum([
      'cannotBeAttacked',
      'cannotReady',
      'cannotAttackBases',
      'abilitiesLost',
      'stolen',
      'cannotAttack',
      /** An upgrade makes it a leader unit. */
      'isLeader',
      /** Hidden protects it now. */
      'hidden',
      /** Its Coordinate abilities are on. */
      'coordinated',
    ]),
  ),
});
export type UnitView = z.infer<typeof unitSchema>;

const baseSchema = cardRefSchema.extend({
  hp: z.int(),
  damage: z.int(),
  epicUsed: z.boolean(),
  /** Uses so far of an ability that is limited for the whole game. */
  uses: z.int().optional(),
  captured: z.array(ownedCard),
  effects: z.array(effectSchema),
});
export type BaseView = z.infer<typeof baseSchema>;

/** While `deployed`, the same handle is also among the units or, for a `pilot`, the upgrades. Its state is there. */
const leaderSchema = cardRefSchema.extend({
  exhausted: z.boolean(),
  deployed: z.boolean(),
  pilot: z.boolean().optional(),
  /** Its `otherFace` is up. */
  flipped: z.boolean().optional(),
  epicUsed: z.boolean(),
});
export type LeaderView = z.infer<typeof leaderSchema>;

/** `known` is null for a card that the viewer may not see. */
const resourceSchema = z.object({
  known: cardRefSchema.nullable(),
  exhausted: z.boolean(),
  owner: seatSchema,
});

const sideSchema = z.object({
  /** The seat is out of the game. Its base is shown as it was last, and it has no other card. */
  eliminated: z.literal(true).optional(),
  /** With more than two seats: it is among those who have just passed in a row, or it has taken a counter. */
  passed: z.literal(true).optional(),
  base: baseSchema,
  leaders: z.array(leaderSchema),
  /** `known` is all of the viewer's own hand, and those cards of another that it has seen. */
  hand: z.object({ count: z.int(), known: z.array(cardRefSchema) }),
  /** `top` runs from the top card down while cards are known; `bottom` is in no particular order. */
  deck: z.object({ count: z.int(), top: z.array(cardRefSchema), bottom: z.array(cardIdSchema) }),
  /** Oldest first. */
  discard: z.array(cardRefSchema),
  resources: z.array(resourceSchema),
  /** Its Force token and Credits, as the cards `the-force` and `credit`. Left out when it has none. */
  tokens: z.array(cardRefSchema).optional(),
  /** The units that this seat controls, oldest first. */
  ground: z.array(unitSchema),
  space: z.array(unitSchema),
  /** Cards that the viewer saw in this hand, and that are now either still there or among the resources. */
  remembered: z.array(cardIdSchema),
  /** Effects that bear on the player rather than on a card. */
  effects: z.array(effectSchema),
  /** For the viewer's own seat: the deck as built, with the copies that it has not seen yet. */
  deckList: z.array(z.object({ card: cardIdSchema, copies: z.int(), unseen: z.int() })).nullable(),
});
export type SideView = z.infer<typeof sideSchema>;

/** The table as one viewer sees it. */
export const tableViewSchema = z.object({
  edition: editionSchema,
  /** 0 during set-up. */
  round: z.int(),
  phase: phaseSchema,
  active: seatSchema,
  /** While it is `inCentre` nobody controls it (11.3.4), and `holder` only goes first unless someone takes it. */
  initiative: z.object({ holder: seatSchema, taken: z.boolean(), inCentre: z.literal(true).optional() }),
  /** Present in Twin Suns, and only there. Once a seat is eliminated, the phase is that game's last. */
  counters: countersSchema.optional(),
  /** The other players have passed, so that one more pass ends the phase. */
  passed: z.boolean(),
  seats: z.array(sideSchema),
  attack: z.object({ attacker: handleSchema, defenders: z.array(handleSchema) }).nullable(),
  /** Who is being asked; null once the game is over. */
  waiting: z.object({ seat: seatSchema, kind: promptKindSchema }).nullable(),
  outcome: z.object(outcomeShape).nullable(),
});
export type TableView = z.infer<typeof tableViewSchema>;

/** What a screen draws. `prompt` is null unless the viewer is the one being asked. */
export const sceneSchema = z.object({ table: tableViewSchema, prompt: promptSchema.nullable() });
export type Scene = z.infer<typeof sceneSchema>;

/** Where an unconfirmed series of choices has got to. */
export const draftSchema = z.object({
  /** The table and the next prompt; null when nothing more can be asked before the choices are committed. */
  next: z.object({ table: tableViewSchema, prompt: promptSchema }).nullable(),
  /** What has happened in the draft so far, short of anything hidden. */
  events: z.array(gameEventSchema),
  /** A reason to ask before committing, such as paying for no effect. */
  warning: z.string().nullable(),
});
export type Draft = z.infer<typeof draftSchema>;
