import type { PlayedGame } from '../games/play-out.ts';
import { createRng, seedFromText, type Rng } from '../games/random.ts';

export interface Numbered {
  readonly seed: string;
  /** The games numbered from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
}

export interface Tally {
  games: number;
  /** By seat: the games that it won alone. */
  wins: number[];
  /** The games that no seat won alone. */
  draws: number;
  /** By seat: those of the draws in which it shared the victory (12.7.3). */
  shared: number[];
  actions: number;
}

export function emptyTally(seats: number): Tally {
  const none = (): number[] => new Array<number>(seats).fill(0);
  return { games: 0, wins: none(), draws: 0, shared: none(), actions: 0 };
}

/** A game depends on the seed and its own number alone, so any split into batches adds up to the same. */
export function tallyGames(
  { seed, from, to }: Numbered,
  seats: number,
  play: (rng: Rng, number: number) => PlayedGame,
): Tally {
  const tally = emptyTally(seats);
  for (let number = from; number < to; number++) {
    try {
      const { outcome, actions } = play(createRng(seedFromText(`${seed}/${number}`)), number);
      tally.games++;
      tally.actions += actions;
      if (outcome.winners.length === 1) tally.wins[outcome.winners[0]!]!++;
      else tally.draws++;
      if (outcome.shared) for (const seat of outcome.winners) tally.shared[seat]!++;
    } catch (error) {
      throw new Error(`Game ${number + 1} of seed ${seed} failed: ${(error as Error).message}`, {
        cause: error,
      });
    }
  }
  return tally;
}
