// One side of `against.ts`: plays a numbered slice of random games when asked, and answers with its actions a second.
import { playGames } from '../../src/cli/sim-games.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';

const GAMES = 100;
const decks = BUILT_IN_DECKS.filter(({ id }) => id === 'luke-sor' || id === 'vader-sor');

process.on('message', (slice: number) => {
  const began = performance.now();
  const bots = ['random', 'random'] as const;
  const { actions } = playGames({ decks, bots, edition: 'current', seed: `${slice}`, from: 0, to: GAMES });
  process.send!((1_000 * actions) / (performance.now() - began));
});
