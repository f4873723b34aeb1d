import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Tinypool } from 'tinypool';
import { createRng, seedFromText, shuffle } from '../../src/games/random.ts';
import { SHAPE } from '../../src/games/unlimited/bot/features.ts';
import { Network, type Weights } from '../../src/search/network.ts';
import { forecastOf, retarget, type Examples } from './examples.ts';
import { Learner } from './learner.ts';

/** Each job has its own seed, so the result is the same on any number of threads. */
const JOBS_PER_GENERATION = 4;
const GAMES_PER_JOB = 100;
/** Each generation learns from its own games and from so many earlier jobs, out of those that are remembered. */
const JOBS_REVISED = 20;
const JOBS_REMEMBERED = 160;
const EXAMPLES_PER_GENERATION = 204_800;
const RATE = { first: 0.003, last: 0.0005 };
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
function calibration(network: Network, sets: readonly Examples[]): string {
  const bins = Array.from({ length: BINS }, () => ({ count: 0, forecast: 0, won: 0 }));
  let squares = 0;
  for (const examples of sets) {
    examples.results.forEach((result, example) => {
      const forecast = forecastOf(network, examples, example);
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
  resourceLimits: { maxYoungGenerationSizeMb: 128 },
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

const network = new Network(SHAPE, learner.averaged);
const rng = createRng(seedFromText(`${values.seed}/revision`));
let memory: Examples[] = [];
for (let generation = 1; generation <= generations; generation++) {
  const fresh = await play(generation);
  network.parameters.set(learner.averaged);
  if (generation % 5 === 0)
    console.error(`Generation ${generation} of ${generations}: ${calibration(network, fresh)}`);
  const lesson = [...fresh, ...shuffle(rng, [...memory]).slice(0, JOBS_REVISED)];
  for (const examples of lesson) retarget(network, examples);
  // The early games are poor ones, and are soon forgotten.
  memory = [...memory, ...fresh].slice(
    -Math.min(JOBS_REMEMBERED, 2 + (generation * JOBS_PER_GENERATION) / 2),
  );
  learner.learn(
    lesson,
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
