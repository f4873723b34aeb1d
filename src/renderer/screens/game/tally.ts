import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { GameEvent } from '../../../games/unlimited/contract/events.ts';
import type { SideView } from '../../../games/unlimited/contract/table.ts';

/** What one seat did in a game. */
export interface Tally {
  cardsPlayed: number;
  resourcesSpent: number;
  attacks: number;
  /** Only with more than two seats. */
  isEliminated: boolean;
}

/** A seat's leaders. Those of an eliminated seat have left the table, and are found in the log. */
export function leadersOf({ leaders }: SideView, log: readonly GameEvent[], seat: number): CardId[] {
  const removed = log.flatMap((event) =>
    event.type === 'moved' && event.how === 'removed' && event.to.seat === seat && event.card
      ? [event.card]
      : [],
  );
  return [...leaders.map(({ card }) => card), ...removed.filter((card) => cardInfo(card).type === 'leader')];
}

export function tallyOf(log: readonly GameEvent[], seat: number): Tally {
  const tally = { cardsPlayed: 0, resourcesSpent: 0, attacks: 0, isEliminated: false };
  for (const event of log) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'played') tally.cardsPlayed += 1;
    else if (event.type === 'eliminated') tally.isEliminated = true;
    else if (event.type === 'attack') tally.attacks += 1;
    else if (event.type === 'resources' && event.change === 'paid') tally.resourcesSpent += event.amount;
  }
  return tally;
}
