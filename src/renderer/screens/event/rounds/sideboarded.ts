import { z } from 'zod';
import { deckDraftSchema } from '../../../../games/unlimited/decks/deck.ts';
import type { EventView } from '../../../../protocol/events.ts';
import { storedValue } from '../../../session/storage.ts';

/** A deck as the player has changed it for one game. The host hears of it when they are ready. */
const sideboardedSchema = z.object({
  game: z.string(),
  deck: deckDraftSchema,
  /** What the builder holds, while it is open. */
  editing: deckDraftSchema.nullable(),
});
export type Sideboarded = z.infer<typeof sideboardedSchema>;

/** Outlasts a reload of the page. */
export const keptSideboarding = storedValue('sideboarded', sideboardedSchema);

/** Names the viewer's next game, apart from every other game, seat and event. */
export function nextGameIn({ eventId, own }: EventView): string {
  return `${eventId} ${own?.entrant} ${own?.match?.step}`;
}

/** Null unless the changes are for the game that the viewer is getting ready for. */
export function pendingIn(event: EventView, sideboarded: Sideboarded | null): Sideboarded | null {
  return sideboarded?.game === nextGameIn(event) && event.own?.match?.todo === 'ready' ? sideboarded : null;
}
