import { described, fits } from './offers.ts';
import type { Ref } from './piece.ts';
import type { Player } from './player.ts';

declare module 'vitest' {
  interface Matchers<T> {
    /**
     * The player is asked, and these are all the choices, in any order: cards, 'decline' (also for `done`), 'yes',
     * 'no', 'me', 'foe', numbers as text, or some words of a mode.
     */
    toBeOffered(expected: Ref[]): T;
  }
}

export const matchers = {
  toBeOffered(player: Player, expected: Ref[]) {
    const unexpected = player.offers;
    const piecesFirst = [...expected].sort(
      (a, b) => Number(typeof a === 'string') - Number(typeof b === 'string'),
    );
    const missing = piecesFirst.filter((ref) => {
      const index = unexpected.findIndex((offer) => fits(offer, ref));
      if (index >= 0) unexpected.splice(index, 1);
      return index < 0;
    });
    return {
      pass: player.asked !== null && missing.length + unexpected.length === 0,
      message: () =>
        `Missing: [${missing.join(', ')}]. Unexpected: [${unexpected.map(described).join(', ')}].\n${player.match.situation}`,
    };
  },
};
