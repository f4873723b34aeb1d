import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { progressOf } from '../../src/cli/progress.ts';
import { fit } from './fit.ts';
import { playGame } from './self-play.ts';

const FEWEST_GAMES = 100;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '6000' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: 'resources/limited-ratings.json' },
  },
});

const count = Number(values.games);
if (!Number.isInteger(count) || count < FEWEST_GAMES) {
  console.error(`--games must be a whole number, ${FEWEST_GAMES} or more.`);
  process.exit(1);
}

const progress = progressOf(count);
const games = Array.from({ length: count }, (_, number) => {
  const game = playGame(values.seed, number);
  progress.show(number + 1);
  return game;
});
progress.end();
writeFileSync(values.out, `${JSON.stringify(fit(games, console.error))}\n`);
