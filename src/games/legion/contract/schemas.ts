import { z } from 'zod';
import { LIST_LIMITS } from '../armies/list.ts';
import { FACTIONS, MODES, type Army } from '../content/types.ts';
import type { Setup } from './setup.ts';

// Shapes and limits only, so that a screen can check messages without the catalogue.

const id = z.string().max(100);
const ids = z.array(id).max(LIST_LIMITS.namesInAList);

/** An army, finished or not. `armyProblems` says whether its cards exist and whether it is legal. */
export const armySchema: z.ZodType<Army, Army> = z.object({
  name: z.string().max(200).nullable(),
  faction: z.enum(FACTIONS),
  mode: z.enum(MODES),
  units: z.array(z.object({ id, upgrades: ids })).max(LIST_LIMITS.units),
  commandCards: ids,
  battleDeck: z.object({ objectives: ids, secondaries: ids, advantages: ids }).nullable(),
});

/** Fixed dice are for tests, and never come from outside. */
export const setupSchema: z.ZodType<Omit<Setup, 'fixed'>> = z.object({
  armies: z.tuple([armySchema, armySchema]),
  layout: id.optional(),
  manual: z.array(z.int().min(0).max(1)).max(2).optional(),
});
