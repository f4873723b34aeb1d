import { playOut } from '../games/play-out.ts';
import { nextSeed } from '../games/random.ts';
import { createBot, type BotName } from '../games/unlimited/bot/bots.ts';
import type { DeckList, Edition } from '../games/unlimited/contract/basics.ts';
import { unlimited } from '../games/unlimited/game.ts';
import { WEIGHTS } from '../host/weights.ts';
import { tallyGames, type Numbered, type Tally } from './sim-tally.ts';

export interface Batch extends Numbered {
  readonly decks: readonly DeckList[];
  readonly bots: readonly BotName[];
  readonly edition: Edition;
  readonly twinSuns?: boolean;
}

export function playGames({ decks, bots, edition, twinSuns, ...numbered }: Batch): Tally {
  const players = bots.map((name) => createBot(name, { weights: WEIGHTS }));
  return tallyGames(numbered, decks.length, (rng, number) => {
    const state = unlimited.start({ decks, edition, twinSuns, first: number % decks.length }, nextSeed(rng));
    return playOut(unlimited, state, players, rng);
  });
}
