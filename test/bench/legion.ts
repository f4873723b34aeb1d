import { PLAIN_ATTACK, PLAIN_DEFENSE, woundOdds } from '../../src/games/legion/dice/index.ts';
import { coverOf, placeSquad, sampleMoves, sightBetween } from '../../src/games/legion/geometry/index.ts';
import { createRng, seedFromText } from '../../src/games/random.ts';
import { fullTable } from '../games/legion/scenery.ts';

const TABLES_OF_A_LAYOUT = 6;
const REPEATS = 5;
const PASSES = 5;
const TARGET_MS = 2;

const ascending = (times: number[]) => times.sort((a, b) => a - b);

function timeOf(job: () => unknown) {
  const before = process.cpuUsage();
  for (let run = 0; run < REPEATS; run++) job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / REPEATS;
}

/** CPU milliseconds for each job: the median of its passes, which leaves out the one-off cost of compiling. */
function timesOf(jobs: readonly (() => unknown)[]) {
  const passes = Array.from({ length: PASSES }, () => jobs.map(timeOf));
  return ascending(jobs.map((_, job) => ascending(passes.map((times) => times[job]!))[PASSES >> 1]!));
}

function report(name: string, jobs: readonly (() => unknown)[]) {
  const times = timesOf(jobs);
  const [mean, slowest] = [times.reduce((sum, time) => sum + time) / times.length, times.at(-1)!];
  console.log(`${name}: mean ${mean.toFixed(3)} ms, slowest of ${times.length} ${slowest.toFixed(3)} ms`);
  return slowest;
}

const rng = createRng(seedFromText('bench'));
const fields = ['desert-town', 'jungle-temple', 'frozen-front'].flatMap((layout) =>
  Array.from({ length: TABLES_OF_A_LAYOUT }, () => fullTable(layout, rng)),
);
const tens = fields.flatMap((field) =>
  field.squads.filter(({ minis }) => minis.length === 10).map((unit) => ({ field, unit })),
);
const pairs = tens.flatMap(({ field, unit }) =>
  tens
    .filter((other) => other.field === field && other.unit.seat !== unit.seat)
    .map((other) => ({ field, unit, enemy: other.unit })),
);

const slowest = report(
  'Sight and cover between two ten-model units',
  pairs.map(({ field, unit, enemy }) => () => [
    sightBetween(field, unit, enemy),
    coverOf(field, unit, enemy),
  ]),
);
report(
  'Twelve candidate moves',
  tens.map(
    ({ field, unit }) =>
      () =>
        sampleMoves(field, unit, { speed: 2, rise: unit.height }),
  ),
);
report(
  'Placing ten models in cohesion',
  tens.map(
    ({ field, unit }) =>
      () =>
        placeSquad(field, unit, unit.minis[0]!, { count: 10, reach: 6 }),
  ),
);
report(
  'Exact odds of 15 dice with up to 3 aims',
  [0, 1, 2, 3].map(
    (aims) => () =>
      woundOdds(
        { ...PLAIN_ATTACK, dice: { red: 0, black: 9, white: 6 }, aims },
        { ...PLAIN_DEFENSE, cover: 2, dodges: 1 },
      ),
  ),
);

if (slowest >= TARGET_MS) console.log(`Sight and cover miss the target of ${TARGET_MS} ms.`);
process.exitCode = slowest < TARGET_MS ? 0 : 1;
