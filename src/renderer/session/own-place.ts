import { z } from 'zod';
import { aGame, idSchema } from '../../protocol/shapes.ts';

/** A game or an event on this machine alone. The host does not put a screen that connects back at it unasked. */
export const ownPlaceSchema = z.union([
  z.object({ eventId: idSchema }),
  /** A game that began in the middle may have no save, and then does not outlast its host. */
  aGame.extend({ mayBeUnsaved: z.boolean() }),
]);
export type OwnPlace = z.infer<typeof ownPlaceSchema>;
