import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Tinypool } from 'tinypool';
import { bundleWorker } from '../bundle.ts';
import { watchedAbilities } from './coverage.ts';
import type { Failure } from './play.ts';
import type { Report } from './worker.ts';

const BATCH = 25;
const MOST_SAVED = 100;

interface Options {
  readonly games: number;
  readonly seed: string;
  readonly game?: string;
  readonly seats?: string;
  readonly format?: 'twin-suns';
  readonly every: number;
  readonly threads: number;
  readonly out: string;
  readonly json?: boolean;
}

const countUpTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };

const options = new Command('soak')
  .description('Plays random games with random decks, and checks the engine after every choice.')
  .option('--games <n>', 'how many games', countUpTo(10_000_000), 1_000)
  .option('--seed <text>', 'the same seed gives the same games', 'soak')
  .option('--game <seed>', 'only the game whose seed a failure printed')
  .addOption(
    new Option('--seats <n>', 'how many players (default: 2, or 3 and 4 in Twin Suns)').choices([
      '2',
      '3',
      '4',
    ]),
  )
  .addOption(new Option('--format <name>', 'play by its rules, with its decks').choices(['twin-suns']))
  .option('--every <n>', 'check saving and secrecy at one decision in n, to go faster', countUpTo(1_000), 1)
  .option('--threads <n>', 'how many threads', countUpTo(256), availableParallelism())
  .option('--out <folder>', 'where failed games are saved', 'soak-failures')
  .option('--json', 'print the result as JSON')
  .parse()
  .opts<Options>();

const games = options.game === undefined ? options.games : 1;
const twinSuns = options.format === 'twin-suns';
const table = { seats: options.seats ? Number(options.seats) : twinSuns ? undefined : 2, twinSuns };
const threads = Math.min(options.threads, Math.ceil(games / BATCH));
const pool = new Tinypool({
  filename: await bundleWorker(new URL('worker.ts', import.meta.url)),
  minThreads: threads,
  maxThreads: threads,
  // The checks make little but garbage.
  resourceLimits: { maxYoungGenerationSizeMb: 288 },
});
const unresolved = new Map(watchedAbilities().map(({ key, text }) => [key, text]));
const failures: { seed: string; invariant: string; why: string; file: string | null }[] = [];
let [started, finished, choices] = [0, 0, 0];

function saveGame(failure: Failure): string {
  const file = join(options.out, `${encodeURIComponent(failure.seed)}.json`);
  mkdirSync(options.out, { recursive: true });
  writeFileSync(file, JSON.stringify(failure));
  return file;
}

function record(failure: Failure): void {
  const { seed, invariant, why } = failure;
  const file = failures.length < MOST_SAVED ? saveGame(failure) : null;
  failures.push({ seed, invariant, why, file });
  console.error(`Game ${seed} failed after ${failure.choices.length} choices (${invariant}): ${why}`);
  if (file) console.error(`  Saved as ${file}`);
}

async function keepBusy(): Promise<void> {
  while (started < games) {
    const length = Math.min(BATCH, games - started);
    const seeds = Array.from({ length }, () => (started++, options.game ?? `${options.seed}/${started}`));
    const report: Report = await pool.run({ seeds, every: options.every, table });
    report.failures.forEach(record);
    for (const key of report.used) unresolved.delete(key);
    choices += report.choices;
    finished += length;
    if (process.stderr.isTTY) process.stderr.write(`${finished} of ${games} games\r`);
  }
}

await Promise.all(Array.from({ length: threads }, keepBusy));
await pool.destroy();
failures.sort((a, b) => a.seed.localeCompare(b.seed, 'en', { numeric: true }));

if (options.json)
  console.log(
    JSON.stringify({ games, failures, choices, every: options.every, neverResolved: [...unresolved.keys()] }),
  );
else {
  const { user, system } = process.cpuUsage();
  console.log(`Abilities that never resolved: ${unresolved.size} of ${watchedAbilities().length}`);
  for (const [key, text] of unresolved) console.log(`  ${key}: ${text}`);
  console.log(
    `${games} games, ${choices} choices, ${failures.length} failures, ${((user + system) / 1e6).toFixed(0)} s of CPU`,
  );
}
process.exitCode = failures.length > 0 ? 1 : 0;
