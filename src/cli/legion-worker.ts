import { createBot, type BotName } from '../games/legion/bot/bots.ts';
import type { Army } from '../games/legion/content/index.ts';
import { legion } from '../games/legion/game.ts';
import { playOut } from '../games/play-out.ts';
import { nextSeed } from '../games/random.ts';
import { tallyGames, type Numbered, type Tally } from './sim-tally.ts';

export interface Batch extends Numbered {
  readonly armies: readonly [Army, Army];
  readonly bots: readonly BotName[];
}

/** Blue, the mission and the terrain are drawn anew for each game. */
export default function playGames({ armies, bots, ...numbered }: Batch): Tally {
  const players = bots.map((name) => createBot(name));
  return tallyGames(numbered, armies.length, (rng) =>
    playOut(legion, legion.start({ armies }, nextSeed(rng)), players, rng),
  );
}
