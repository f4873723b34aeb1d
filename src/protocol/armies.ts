import { z } from 'zod';
import { armySchema } from '../games/legion/contract/schemas.ts';
import { librarySchema } from './decks.ts';
import { deckIdSchema } from './games.ts';

export const libraryArmySchema = z.object({
  id: deckIdSchema,
  army: armySchema,
  /** Milliseconds since 1970. */
  createdAt: z.number(),
  changedAt: z.number(),
});
export type LibraryArmy = z.infer<typeof libraryArmySchema>;

const armyLibrarySchema = z.object({
  /** The most recently changed first. Every card in them is known. */
  armies: z.array(libraryArmySchema),
  unreadable: librarySchema.shape.unreadable,
});
export type ArmyLibrary = z.infer<typeof armyLibrarySchema>;

const anArmy = z.object({ id: deckIdSchema });

export const ARMY_REQUESTS = {
  listArmies: { params: z.object({}), result: armyLibrarySchema },
  /** Stores an army, legal or not, before it replies. With no `id`, it is a new one. */
  saveArmy: {
    params: z.object({ id: deckIdSchema.optional(), army: armySchema }),
    result: libraryArmySchema,
  },
  /** The copy has a name of its own. */
  copyArmy: { params: anArmy, result: libraryArmySchema },
  deleteArmy: { params: anArmy, result: z.object({}) },
  /** Undoes `deleteArmy`. */
  restoreArmy: { params: anArmy, result: libraryArmySchema },
} as const;
