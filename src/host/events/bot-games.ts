import type { Outcome, Seat } from '../../games/game.ts';
import { playOut } from '../../games/play-out.ts';
import { createRng, nextSeed, type Seed } from '../../games/random.ts';
import { BOTS } from '../../games/unlimited/bot/bots.ts';
import type { DeckList, Edition } from '../../games/unlimited/contract/basics.ts';
import { unlimited } from '../../games/unlimited/game.ts';

/** The bots that play a whole game in a moment. */
export type QuickBot = keyof typeof BOTS;

/** A game that no person sits at. */
export interface BotGame {
  readonly decks: readonly DeckList[];
  readonly bots: readonly QuickBot[];
  readonly edition: Edition;
  readonly first: Seat | null;
  readonly seed: Seed;
}

export function playBotGame({ decks, bots, edition, first, seed }: BotGame): Outcome {
  const rng = createRng(seed);
  const state = unlimited.start({ decks, edition, first }, nextSeed(rng));
  const players = bots.map((bot) => BOTS[bot]);
  return playOut(unlimited, state, players, rng).outcome;
}
