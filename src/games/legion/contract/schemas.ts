import { z } from 'zod';
import { LIST_LIMITS } from '../armies/list.ts';
import { FACTIONS, MODES, type Army } from '../content/types.ts';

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
