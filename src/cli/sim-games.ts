import { playOut } from '../games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../games/random.ts';
import { createBot, type BotName } from '../games/unlimited/bot/bots.ts';
import type { DeckList, Edition } from '../games/unlimited/contract/basics.ts';
import { unlimited } from '../games/unlimited/game.ts';
import { WEIGHTS } from '../host/weights.ts';

export interface Batch {
  readonly decks: readonly DeckList[];
  readonly bots: readonly BotName[];
  readonly edition: Edition;
  readonly twinSuns?: boolean;
  readonly seed: string;
  /** The games numbered from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
}

export interface Tally {
  games: number;
  /** By deck: the games that it won alone. */
  wins: number[];
  /** The games that no deck won alone. */
  draws: number;
  /** By deck: those of the draws in which it shared the victory (12.7.3). */
  shared: number[];
  actions: number;
}

export function emptyTally(decks: number): Tally {
  const none = (): number[] => new Array<number>(decks).fill(0);
  return { games: 0, wins: none(), draws: 0, shared: none(), actions: 0 };
}

/** A game depends on the seed and its own number alone, so any split into batches adds up to the same. */
export function playGames({ decks, bots, edition, twinSuns, seed, from, to }: Batch): Tally {
  const players = bots.map((name) => createBot(name, { weights: WEIGHTS }));
  const tally = emptyTally(decks.length);
  for (let number = from; number < to; number++) {
    try {
      const rng = createRng(seedFromText(`${seed}/${number}`));
      const state = unlimited.start(
        { decks, edition, twinSuns, first: number % decks.length },
        nextSeed(rng),
      );
      const { outcome, actions } = playOut(unlimited, state, players, rng);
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
