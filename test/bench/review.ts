import { Command, InvalidArgumentError } from 'commander';
import { createRng, nextSeed, seedFromText } from '../../src/games/random.ts';
import { describeAction } from '../../src/games/unlimited/bot/action-words.ts';
import { createBot } from '../../src/games/unlimited/bot/bots.ts';
import { review } from '../../src/games/unlimited/bot/review.ts';
import { compare, glance, scrutinise } from '../../src/games/unlimited/bot/second-look.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { WEIGHTS } from '../../src/host/weights.ts';
import { decksFor } from './bot-decks.ts';
import { play, type Turn } from './review/games.ts';
import { KINDS, plantAt, type Kind } from './review/plant.ts';

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(text);
}

const { games, controls, seed } = new Command('npm run bench:review --')
  .option('--games <n>', 'games with a planted blunder', count, 50)
  .option('--controls <n>', 'games of the hard bot, without one', count, 6)
  .option('--seed <text>', 'deals the games', '2')
  .parse()
  .opts<{ games: number; controls: number; seed: string }>();

/** The noise is measured in so many games. */
const REPEATED = 20;
/** Neighbouring forecasts say much the same, so one in so many is counted. */
const THINNING = 4;
const options = { weights: WEIGHTS };
const [normal, hard] = [createBot('normal', options), createBot('hard', options)];
const rngFor = (...names: (string | number)[]) => createRng(seedFromText([seed, ...names].join('/')));
const cpu = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const percent = (share: number) => (100 * share).toFixed(1);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const seconds: number[] = [];
const forecasts: { game: string; chance: number; hasWon: boolean }[] = [];
/** Each marked loss, measured twice more in other worlds. */
const repeats: { marked: number; again: { mean: number; error: number }[] }[] = [];

const asSeen = ({ state, ...turn }: Turn) => ({ ...turn, view: unlimited.view(state, turn.question.seat) });
const turnsOf = (seat: number, turns: Turn[]) => turns.filter(({ question }) => question.seat === seat);

async function reviewed(game: string, turns: Turn[]) {
  const started = cpu();
  const past = turns.map(asSeen);
  const verdicts = await review(past.length, {
    glance: async (index) => glance(past[index]!, options, rngFor(game, 'glance', index)),
    scrutinise: async (index) => scrutinise(past[index]!, options, rngFor(game, 'search', index)),
  });
  seconds.push(cpu() - started);
  // The least of a game's marks is the likeliest to be noise.
  for (const { decision, better, loss } of repeats.length < REPEATED ? verdicts.marks.slice(-1) : []) {
    const again = [1, 2].map(
      (run) => compare(past[decision]!, better, options, rngFor(game, 'again', run)).loss,
    );
    repeats.push({ marked: loss.mean, again });
  }
  return verdicts;
}

function dealt(game: string, deal: number) {
  const rng = rngFor(game);
  const setup = { decks: decksFor(deal), edition: 'current', first: (deal >> 1) % 2 } as const;
  return { rng, seat: deal % 2, start: unlimited.start(setup, nextSeed(rng)) };
}

const planted: { kind: Kind; isFound: boolean; isFirst: boolean }[] = [];
const others = { decisions: 0, marks: 0 };
let deals = 0;
while (planted.length < games) {
  const game = `game ${++deals}`;
  const { rng, seat, start } = dealt(game, deals);
  const plantedSoFar = (kind: Kind) => planted.filter((each) => each.kind === kind).length;
  const rarestFirst = KINDS.toSorted((a, b) => plantedSoFar(a) - plantedSoFar(b));
  // At first the commonest kind waits, to give the others a chance.
  const kindsAt = (round: number) => (round < 4 ? rarestFirst.slice(0, -1) : rarestFirst);
  const played = play(start, [normal, normal], rng, {
    seat,
    plantAt: (state) => plantAt(state, seat, kindsAt(state.round)),
  });
  if (!played?.planted) continue;
  const { kind, turn, choices } = played.planted;
  const turns = turnsOf(seat, played.turns);
  const at = turns.indexOf(turn);
  const { marks, winChances } = await reviewed(game, turns);
  const place = marks.findIndex(({ decision }) => decision === at);
  planted.push({ kind, isFound: place >= 0, isFirst: place === 0 });
  others.decisions += turns.length - 1;
  others.marks += marks.length - Number(place >= 0);
  // No forecast can know of a blunder still to be planted, so only those after it count.
  const hasWon = played.winners.join() === String(seat);
  for (const [index, chance] of winChances.entries())
    if (index >= at && (index - at) % THINNING === 0) forecasts.push({ game, chance, hasWon });
  for (const [index, other] of turnsOf(1 - seat, played.turns.slice(played.turns.indexOf(turn))).entries()) {
    if (index % THINNING !== 0) continue;
    const { winChance } = glance(asSeen(other), options, rngFor(game, 'other', index));
    forecasts.push({ game, chance: winChance, hasWon: played.winners.join() === String(1 - seat) });
  }
  const verdict = place < 0 ? 'missed' : `mark ${place + 1}, ${percent(marks[place]!.loss.mean)} points`;
  const [before, after] = [-1, 0].map((step) => percent(winChances[at + step] ?? 0.5));
  const what = `${kind} in round ${turn.state.round} (${describeAction(turn.state, choices).text})`;
  console.error(`${game}: ${what}, ${before}% to ${after}%: ${verdict}`);
}

const found = planted.filter(({ isFound }) => isFound);
console.log(`Found ${found.length} of ${games} planted blunders (${deals} deals)`);
console.log(`  as the costliest decision: ${planted.filter(({ isFirst }) => isFirst).length}`);
for (const kind of KINDS) {
  const [hits, all] = [found, planted].map((list) => list.filter((each) => each.kind === kind).length);
  console.log(`  ${kind}: ${hits} of ${all}`);
}
console.log(`Marked ${others.marks} of the normal bot's ${others.decisions} own decisions`);
console.log(
  `CPU time for a review: ${mean(seconds).toFixed(1)} s, at most ${Math.max(...seconds).toFixed(1)} s`,
);

const rootMeanSquare = (values: number[]) => Math.sqrt(mean(values.map((value) => value ** 2)));
const measured = rootMeanSquare(repeats.map(({ again: [a, b] }) => (a!.mean - b!.mean) / Math.SQRT2));
const claimed = rootMeanSquare(repeats.flatMap(({ again }) => again.map(({ error }) => error)));
const held = repeats.filter(({ again }) => again[0]!.mean + again[1]!.mean > 0).length;
console.log(`\nNoise, from the least mark of ${repeats.length} games, each measured twice more`);
console.log(`  standard error: ${percent(measured)} points measured, ${percent(claimed)} claimed`);
console.log(`  still a loss: ${held}`);
console.log(
  `  mean loss: ${percent(mean(repeats.map(({ marked }) => marked)))} points as marked, ` +
    `${percent(mean(repeats.flatMap(({ again }) => again.map((loss) => loss.mean))))} again`,
);

const BANDS = 5;
console.log('\n| Win chance shown | Decisions | Games | Mean shown | Won |\n| --- | --- | --- | --- | --- |');
for (let band = 0; band < BANDS; band++) {
  const within = forecasts.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
  if (within.length === 0) continue;
  const cells = [
    `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`,
    within.length,
    new Set(within.map(({ game }) => game)).size,
    `${percent(mean(within.map(({ chance }) => chance)))}%`,
    `${percent(mean(within.map(({ hasWon }) => Number(hasWon))))}%`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
const brier = mean(forecasts.map(({ chance, hasWon }) => (chance - Number(hasWon)) ** 2));
console.log(`Brier score: ${brier.toFixed(3)}, where always saying 50% gives 0.250`);

const strong = { decisions: 0, marks: 0 };
for (let control = 1; control <= controls; control++) {
  const game = `control ${control}`;
  const { rng, seat, start } = dealt(game, control);
  const played = play(start, seat === 0 ? [hard, normal] : [normal, hard], rng)!;
  const turns = turnsOf(seat, played.turns);
  const { marks } = await reviewed(game, turns);
  strong.decisions += turns.length;
  strong.marks += marks.length;
  console.error(`${game}: ${marks.length} of ${turns.length} marked`);
}
console.log(`\nMarked ${strong.marks} of the hard bot's ${strong.decisions} decisions in ${controls} games`);
if (found.length < 0.9 * games) process.exitCode = 1;
