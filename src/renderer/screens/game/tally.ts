import type { GameEvent } from '../../../games/unlimited/contract/events.ts';

/** What one seat did in a game. */
export interface Tally {
  cardsPlayed: number;
  resourcesSpent: number;
  attacks: number;
}

export function tallyOf(log: readonly GameEvent[], seat: number): Tally {
  const tally = { cardsPlayed: 0, resourcesSpent: 0, attacks: 0 };
  for (const event of log) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'played') tally.cardsPlayed += 1;
    else if (event.type === 'attack') tally.attacks += 1;
    else if (event.type === 'resources' && event.change === 'paid') tally.resourcesSpent += event.amount;
  }
  return tally;
}
