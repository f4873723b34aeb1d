import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { progressOf } from '../../src/cli/progress.ts';
import { wholeNumber } from '../whole-number.ts';
import { fit } from './fit.ts';
import { playGame } from './self-play.ts';

const FEWEST_GAMES = 100;

const options = new Command('npm run rate --')
  .description('Rates cards for sealed and draft, from self-play.')
  .option('--games <n>', 'how many games to play', wholeNumber(FEWEST_GAMES), 6_000)
  .option('--seed <text>', 'the same seed gives the same ratings', '1')
  .option('--out <path>', 'where to write the ratings', 'resources/limited-ratings.json')
  .parse()
  .opts<{ games: number; seed: string; out: string }>();

const progress = progressOf(options.games);
const games = Array.from({ length: options.games }, (_, number) => {
  const game = playGame(options.seed, number);
  progress.show(number + 1);
  return game;
});
progress.end();
writeFileSync(options.out, `${JSON.stringify(fit(games, console.error))}\n`);
