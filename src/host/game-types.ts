import type { Legion } from '../games/legion/game.ts';
import type { Unlimited } from '../games/unlimited/game.ts';

/** The games that the host can seat people at, each with its own types. */
export interface Games {
  unlimited: Unlimited;
  legion: Legion;
}

export type GameName = keyof Games;
