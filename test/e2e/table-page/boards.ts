import type { Position, PositionSide } from '../../../src/games/unlimited/contract/position.ts';

export interface Board {
  me?: Partial<PositionSide>;
  foe?: Partial<PositionSide>;
  /** The third and fourth seats. */
  others?: Partial<PositionSide>[];
  /** Given, it makes the game one of Twin Suns. */
  counters?: Position['counters'];
  /** Who holds the initiative: 0 is the player. */
  initiative?: number;
  /** In place of a position: a new game of the starter decks, in which the player picks who starts. */
  fresh?: boolean;
  edition?: Position['edition'];
}

export const resources = (count: number, card = 'wampa') => Array.from({ length: count }, () => ({ card }));

export const units = (...cards: string[]) => cards.map((card) => ({ card }));

export function positionOf({ me, foe, others = [], counters, initiative = 0, edition }: Board): Position {
  const deck = Array<string>(12).fill('battlefield-marine');
  const side = (base: string, leader: string) => ({ base: { card: base }, leader: { card: leader }, deck });
  return {
    edition,
    ...(counters && { twinSuns: true, counters }),
    active: 0,
    initiative: { holder: initiative },
    seats: [
      { ...side('administrators-tower', 'luke-skywalker#faithful-friend'), resources: resources(5), ...me },
      { ...side('command-center', 'darth-vader#dark-lord-of-the-sith'), ...foe },
      ...others.map((other) => ({ ...side('command-center', 'leia-organa#alliance-general'), ...other })),
    ],
  };
}
