import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import { createRng, seedFromText, shuffle } from '../../src/games/random.ts';
import { SHAPE } from '../../src/games/unlimited/bot/features.ts';
import { Network, type Weights } from '../../src/search/network.ts';
import { wholeNumber } from '../whole-number.ts';
import { Calibration } from './calibration.ts';
import { retarget, type Examples } from './examples.ts';
import { Learner } from './learner.ts';

/** Each job has its own seed, so the result is the same on any number of threads. */
const JOBS_PER_GENERATION = 4;
const GAMES_PER_JOB = 100;
/** A lesson draws on the newest games and on so many earlier jobs, out of those that are remembered. */
const JOBS_REVISED = 20;
const JOBS_REMEMBERED = 160;
const LESSONS_PER_GENERATION = 2;
const EXAMPLES_PER_LESSON = 128_000;
/** The rate of learning falls from the first to the last over so many generations, and then stays. */
const RATE = { first: 0.003, last: 0.0004, generations: 60 };
const GENERATIONS_PER_REPORT = 5;

const { generations, seed, threads, out } = new Command('npm run train --')
  .description('Trains the bots’ network from nothing, by self-play.')
  .option('--generations <n>', `each is ${JOBS_PER_GENERATION * GAMES_PER_JOB} games`, wholeNumber(1), 45)
  .option('--seed <text>', 'the same seed gives the same weights', '1')
  .option('--threads <n>', 'how many games at once', wholeNumber(1), 2)
  .option('--out <path>', 'rewritten after each generation', 'resources/unlimited-weights.json')
  .parse()
  .opts<{ generations: number; seed: string; threads: number; out: string }>();

const pool = new Tinypool({
  filename: new URL('self-play.js', import.meta.url).href,
  maxThreads: threads,
  minThreads: 1,
  resourceLimits: { maxYoungGenerationSizeMb: 128 },
});
const learner = new Learner(SHAPE, createRng(seedFromText(`${seed}/learner`)));

function play(generation: number): Promise<Examples[]> {
  const parameters = learner.averaged.slice();
  return Promise.all(
    Array.from({ length: JOBS_PER_GENERATION }, (_, job) =>
      pool.run({ parameters, seed: `${seed}/${generation}/${job}`, games: GAMES_PER_JOB }),
    ),
  );
}

const network = new Network(SHAPE, learner.averaged);
const rng = createRng(seedFromText(`${seed}/revision`));
let memory: Examples[] = [];
let calibration = new Calibration();
for (let generation = 1; generation <= generations; generation++) {
  const fresh = await play(generation);
  for (const examples of fresh) calibration.add(network, examples);
  if (generation % GENERATIONS_PER_REPORT === 0) {
    console.error(`Generation ${generation} of ${generations}: ${calibration.report()}`);
    calibration = new Calibration();
  }
  const rate = RATE.first * (RATE.last / RATE.first) ** Math.min(1, generation / RATE.generations);
  for (let count = 0; count < LESSONS_PER_GENERATION; count++) {
    const lesson = [...fresh, ...shuffle(rng, [...memory]).slice(0, JOBS_REVISED)];
    for (const examples of lesson) retarget(network, examples);
    learner.learn(lesson, EXAMPLES_PER_LESSON, rate);
    network.parameters.set(learner.averaged);
  }
  // The early games are poor ones, and are soon forgotten.
  memory = [...memory, ...fresh].slice(
    -Math.min(JOBS_REMEMBERED, 2 + generation * (JOBS_PER_GENERATION - 1)),
  );
  const weights: Weights = {
    format: 1,
    parameters: Array.from(learner.averaged, (value) => Number(value.toFixed(4))),
  };
  writeFileSync(out, `${JSON.stringify(weights)}\n`);
}
await pool.destroy();
