import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Tinypool } from 'tinypool';
import { createRng, seedFromText } from '../../src/games/random.ts';
import { SHAPE } from '../../src/games/unlimited/bot/features.ts';
import { Network, chanceOf, type Weights } from '../../src/search/network.ts';
import { Learner } from './learner.ts';
import type { Examples } from './self-play.ts';

/** Each job has its own seed, so the result is the same on any number of threads. */
const JOBS_PER_GENERATION = 4;
const GAMES_PER_JOB = 100;
const GENERATIONS_REMEMBERED = 12;
const EXAMPLES_PER_GENERATION = 100_000;
const RATE = { first: 0.002, last: 0.0004 };
const BINS = 10;

const { values } = parseArgs({
  options: {
    generations: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1' },
    threads: { type: 'string', default: '2' },
    out: { type: 'string', default: 'resources/unlimited-weights.json' },
  },
});

/** The Brier score on games not yet learned from, and how often each tenth of the forecasts came true. */
function calibration(parameters: Float64Array, sets: readonly Examples[]): string {
  const network = new Network(SHAPE, parameters);
  const bins = Array.from({ length: BINS }, () => ({ count: 0, forecast: 0, won: 0 }));
  let squares = 0;
  for (const { data, starts, material, results } of sets) {
    results.forEach((result, example) => {
      const forecast = chanceOf(
        network.run(data, starts[example]!, starts[example + 1]!) + material[example]!,
      );
      const bin = bins[Math.min(BINS - 1, Math.floor(forecast * BINS))]!;
      bin.count++;
      bin.forecast += forecast;
      bin.won += result;
      squares += (forecast - result) ** 2;
    });
  }
  const percent = (part: number, whole: number): number => Math.round((100 * part) / Math.max(1, whole));
  const total = bins.reduce((sum, { count }) => sum + count, 0);
  const table = bins.map(({ count, forecast, won }) => `${percent(forecast, count)}→${percent(won, count)}`);
  return `Brier ${(squares / total).toFixed(3)}; forecast→won ${table.join(' ')}`;
}

const generations = Number(values.generations);
const pool = new Tinypool({
  filename: new URL('self-play.js', import.meta.url).href,
  maxThreads: Number(values.threads),
  minThreads: 1,
});
const learner = new Learner(SHAPE, createRng(seedFromText(`${values.seed}/learner`)));

function play(generation: number): Promise<Examples[]> {
  const parameters = learner.averaged.slice();
  return Promise.all(
    Array.from({ length: JOBS_PER_GENERATION }, (_, job) =>
      pool.run({ parameters, seed: `${values.seed}/${generation}/${job}`, games: GAMES_PER_JOB }),
    ),
  );
}

let memory: Examples[] = [];
for (let generation = 1; generation <= generations; generation++) {
  const fresh = await play(generation);
  if (generation % 5 === 0)
    console.error(`Generation ${generation} of ${generations}: ${calibration(learner.averaged, fresh)}`);
  memory = [...memory, ...fresh].slice(-GENERATIONS_REMEMBERED * JOBS_PER_GENERATION);
  learner.learn(
    memory,
    EXAMPLES_PER_GENERATION,
    RATE.first * (RATE.last / RATE.first) ** (generation / generations),
  );
  const weights: Weights = {
    format: 1,
    parameters: Array.from(learner.averaged, (value) => Number(value.toFixed(4))),
  };
  writeFileSync(values.out, `${JSON.stringify(weights)}\n`);
}
await pool.destroy();
