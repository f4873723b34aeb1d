import { z } from 'zod';
import { FACTIONS, MODES } from '../games/legion/content/types.ts';
import { choiceSchema } from '../games/legion/contract/choice.ts';
import { armySchema } from '../games/legion/contract/schemas.ts';
import { seatSchema } from '../games/unlimited/contract/basics.ts';
import { botSchema, gameStatusSchema, nameSchema, savedGamesSchema } from './games.ts';
import { legionDraftSchema, legionEventSchema, legionSceneSchema } from './legion-table.ts';
import { originSchema } from './practice.ts';
import { aGame, accepted, idSchema, nothing } from './shapes.ts';
import { playerSchema, presenceSchema } from './table.ts';

export const LEGION_BOTS = ['random', 'greedy', 'normal'] as const;

const layoutSchema = z.string().max(100);

/** The size of the armies, and the id of a terrain layout of that size; with null, a random one. */
export const battleSchema = z.object({ mode: z.enum(MODES), layout: layoutSchema.nullable() });
export type Battle = z.infer<typeof battleSchema>;

const armySummarySchema = z.object({ name: z.string().nullable(), faction: z.enum(FACTIONS) });

/** All that one screen needs to draw its battlefield. The host sends it after every change. */
export const legionUpdateSchema = presenceSchema.extend({
  armies: z.array(armySummarySchema),
  scene: legionSceneSchema,
  events: z.array(legionEventSchema),
});
export type LegionUpdate = z.infer<typeof legionUpdateSchema>;

const commanderSchema = z.discriminatedUnion('kind', [
  /** With `manual`, the person is asked the routine questions too. */
  z.object({ kind: z.literal('person'), name: nameSchema, army: armySchema, manual: z.boolean().optional() }),
  z.object({ kind: z.literal('bot'), bot: botSchema, army: armySchema }),
]);

export const newLegionGameSchema = z.object({
  /** Both armies are legal, and of one size. */
  players: z.array(commanderSchema).length(2),
  /** A random one if left out. */
  layout: layoutSchema.nullish(),
  /** Two people share the screen with no cover between their turns. */
  noCover: z.boolean().optional(),
});
export type NewLegionGame = z.infer<typeof newLegionGameSchema>;

export const legionSummarySchema = gameStatusSchema.extend({
  gameId: idSchema,
  players: z.array(playerSchema.extend({ army: armySummarySchema })),
  ...battleSchema.shape,
  lan: z.boolean(),
  /** The seat of this machine's player; null if there are several, or none. */
  seat: seatSchema.nullable(),
  origin: originSchema.optional(),
});
export type LegionSummary = z.infer<typeof legionSummarySchema>;

/** `games` are those of Unlimited. `legion`, in the same order, is left out while there are none. */
export const allSavedGamesSchema = savedGamesSchema.extend({
  legion: z.array(legionSummarySchema).optional(),
  /** The files that a list in a hurry has left out. */
  unread: z.int().optional(),
});
export type AllSavedGames = z.infer<typeof allSavedGamesSchema>;

/** What a LAN table adds to its room when Legion is played there. */
export const legionRoomSchema = battleSchema.extend({
  /** By seat. Only the viewer's own, and a bot's if the viewer arranges the table. */
  armies: z.array(armySchema.nullable()),
  /** The viewer wants to be asked the routine questions too. */
  manual: z.boolean(),
});

const answer = z.object({ gameId: idSchema, decision: z.int(), choices: z.array(choiceSchema).max(300) });

export const LEGION_REQUESTS = {
  /** As `draft`. With no draft, `refusal` says why. */
  legionDraft: {
    params: answer,
    result: z.object({ draft: legionDraftSchema.nullable(), refusal: z.string().nullable() }),
  },
  /** As `choose`, with a `legionTable` message before the reply. */
  legionChoose: { params: answer, result: accepted },

  /** In the lobby. The army must be legal, and of the table's size. */
  setArmy: { params: z.object({ army: armySchema }), result: nothing },
  /** In the lobby: whether the seat is asked the routine questions too. */
  setManual: { params: z.object({ manual: z.boolean() }), result: nothing },
  /** A change of size takes people's armies away, and gives each bot its faction's built-in one. */
  setBattle: { params: battleSchema, result: nothing },
  /** Seats a bot in the lobby. `setSeat` with null takes it away. */
  seatLegionBot: {
    params: z.object({ seat: seatSchema, bot: botSchema, army: armySchema }),
    result: nothing,
  },
} as const;

export const OWNER_LEGION_REQUESTS = {
  /** A `legionTable` or `cover` message comes before the reply. */
  newLegionGame: { params: newLegionGameSchema, result: aGame },
} as const;
