import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { idOfBoard, puzzleFileSchema } from '../../src/games/unlimited/puzzles/puzzle.ts';
import { wholeNumber } from '../whole-number.ts';
import { faultOf } from './check.ts';
import { select } from './select.ts';
import { searchGame, type Candidate } from './self-play.ts';

const command = new Command('npm run puzzles --')
  .description('Finds "win this round" puzzles in self-play, and proves them.')
  .option('--check', 'only prove the puzzles in the file again')
  .option('--games <n>', 'how many games to search', wholeNumber(1), 6_000)
  .option('--count <n>', 'how many puzzles to keep', wholeNumber(1), 72)
  .option('--seed <text>', 'the same seed finds the same puzzles', '1')
  .option('--file <path>', 'the list of puzzles', 'resources/puzzles.json')
  .option('--finds <path>', 'keeps every find, so that a later run with the same seed goes on from there')
  .parse();
const options = command.opts<{
  check?: true;
  games: number;
  count: number;
  seed: string;
  file: string;
  finds?: string;
}>();

function tally(words: readonly (string | number)[]): string {
  const counts = new Map<string | number, number>();
  for (const word of words.toSorted()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => `${word}: ${count}`).join(', ');
}

function search(): Candidate[] {
  const { finds, games, seed } = options;
  const lines = finds && existsSync(finds) ? readFileSync(finds, 'utf8').split('\n').filter(Boolean) : [];
  const candidates = lines.map((line) => JSON.parse(line) as Candidate).filter(({ game }) => game <= games);
  const rejections: string[] = [];
  for (let game = (candidates.at(-1)?.game ?? 0) + 1; game <= games; game++) {
    const found = searchGame(seed, game, (why) => rejections.push(why));
    if (found) candidates.push(found);
    if (found && finds) appendFileSync(finds, `${JSON.stringify(found)}\n`);
    if (game % 500 === 0) console.error(`${game} games, ${candidates.length} finds`);
  }
  console.log(`${candidates.length} finds. Positions turned down: ${tally(rejections)}`);
  return candidates;
}

function write(): void {
  const picked = select(search(), options.count);
  if (picked.length < options.count)
    command.error(`Only ${picked.length} puzzles were found, so nothing was written. Search more --games.`);
  const rows = picked.map(({ board, actions, difficulty }) =>
    JSON.stringify({ id: idOfBoard(board), actions, difficulty, board }),
  );
  writeFileSync(options.file, `{"format":1,"puzzles":[\n${rows.join(',\n')}\n]}\n`);
  console.log(`Actions to win: ${tally(picked.map(({ actions }) => actions))}`);
  console.log(`First action: ${tally(picked.map(({ key }) => key.kind))}`);
  console.log(`Winning first actions: ${tally(picked.map(({ openings }) => openings))}`);
  console.log(`Quickest lines: ${tally(picked.map(({ lines }) => lines))}`);
  console.log(`Leaders: ${new Set(picked.map(({ board }) => board.seats[0].leader.card)).size}`);
}

function check(): void {
  if (!existsSync(options.file)) command.error(`There is no file ${options.file}.`);
  const { puzzles } = puzzleFileSchema.parse(JSON.parse(readFileSync(options.file, 'utf8')));
  const faults = puzzles.flatMap((puzzle, index) => {
    const fault = faultOf(puzzle, index);
    return fault ? `Puzzle ${index + 1} (${puzzle.id}): ${fault}` : [];
  });
  for (const fault of faults) console.log(fault);
  console.log(`${puzzles.length - faults.length} of ${puzzles.length} puzzles proved`);
  if (faults.length > 0) process.exitCode = 1;
}

if (!options.check) write();
check();
console.error(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU time`);
