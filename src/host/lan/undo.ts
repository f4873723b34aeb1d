import type { Seat } from '../../games/game.ts';
import type { GameEvent } from '../../games/unlimited/contract/events.ts';

const HIDDEN_ZONES: readonly string[] = ['deck', 'hand', 'resources'];

/** Whether events, as the seat saw them, showed it a card that it had not known. */
export function showHiddenCards(events: readonly GameEvent[], seat: Seat): boolean {
  return events.some((event) => {
    switch (event.type) {
      case 'moved':
        return event.card !== null && event.from.handle === null && HIDDEN_ZONES.includes(event.from.zone);
      case 'revealed':
        return event.cards.length > 0 && (event.seat !== seat || event.zone === 'deck');
      case 'looked':
        return event.cards.length > 0 && (event.of !== seat || event.zone === 'deck');
      default:
        return false;
    }
  });
}
