import { z } from 'zod';
import { armySchema } from '../games/legion/contract/schemas.ts';
import { anItem, idSchema, nothing, unreadableSchema } from './shapes.ts';

export const libraryArmySchema = z.object({
  id: idSchema,
  army: armySchema,
  /** Milliseconds since 1970. */
  createdAt: z.number(),
  changedAt: z.number(),
});
export type LibraryArmy = z.infer<typeof libraryArmySchema>;

const armyLibrarySchema = z.object({
  /** The most recently changed first. Every card in them is known. */
  armies: z.array(libraryArmySchema),
  unreadable: unreadableSchema,
});
export type ArmyLibrary = z.infer<typeof armyLibrarySchema>;

export const ARMY_REQUESTS = {
  listArmies: { params: nothing, result: armyLibrarySchema },
  /** Stores an army, legal or not, before it replies. With no `id`, it is a new one. */
  saveArmy: {
    params: z.object({ id: idSchema.optional(), army: armySchema }),
    result: libraryArmySchema,
  },
  /** The copy has a name of its own. */
  copyArmy: { params: anItem, result: libraryArmySchema },
  deleteArmy: { params: anItem, result: nothing },
  /** Undoes `deleteArmy`. */
  restoreArmy: { params: anItem, result: libraryArmySchema },
} as const;
