import { z } from 'zod';
import { cardIdSchema } from '../../../../games/unlimited/contract/basics.ts';
import type { GameEvent } from '../../../../games/unlimited/contract/events.ts';
import type { EventView } from '../../../../protocol/events.ts';
import type { TableUpdate } from '../../../../protocol/table.ts';
import { storedValue } from '../../../session/storage.ts';

/** What the last game of a match showed of the opponent's deck. `cards` counts the times that each was played. */
const scoutedSchema = z.object({
  match: z.string(),
  leaders: z.array(cardIdSchema),
  base: cardIdSchema,
  cards: z.record(cardIdSchema, z.int()),
});
export type Scouted = z.infer<typeof scoutedSchema>;

const kept = storedValue('scouted', scoutedSchema);

const matchName = ({ eventId, own }: EventView, round: number): string =>
  `${eventId} ${own?.entrant} ${round}`;

/** Takes note at the end of the viewer's own game of two. */
export function scout(
  event: EventView,
  round: number,
  { gameId, seat, scene: { table } }: TableUpdate,
  log: readonly GameEvent[],
): void {
  if (seat === null || table.seats.length !== 2 || !table.outcome) return;
  // A finished table stays up while the next game, perhaps of another round, begins.
  if (event.gameId !== null && event.gameId !== gameId) return;
  const rival = 1 - seat;
  const { leaders, base } = table.seats[rival]!;
  const cards: Scouted['cards'] = {};
  for (const each of log)
    if (each.type === 'played' && each.seat === rival)
      cards[each.card.card] = (cards[each.card.card] ?? 0) + 1;
  kept.write({
    match: matchName(event, round),
    leaders: leaders.map(({ card }) => card),
    base: base.card,
    cards,
  });
}

/** Null until a game of the viewer's present match has ended at this screen. */
export function scoutedIn(event: EventView): Scouted | null {
  const scouted = kept.read();
  return scouted?.match === matchName(event, event.rounds.length) ? scouted : null;
}
