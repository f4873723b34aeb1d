import { parseArgs } from 'node:util';
import { percent } from '../../src/cli/output.ts';
import type { Bot } from '../../src/games/game.ts';
import { playOut } from '../../src/games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../../src/games/random.ts';
import { BOTS, BOT_NAMES, createBot } from '../../src/games/unlimited/bot/bots.ts';
import { BUILT_IN_DECKS, TWIN_SUNS_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';
import { wilsonInterval } from '../../src/host/interval.ts';
import { WEIGHTS } from '../../src/host/weights.ts';

// One bot against `greedy` in every other seat. Each deal is played with the bot in each seat, and so on each deck.

const { values } = parseArgs({
  options: {
    bot: { type: 'string', default: 'normal' },
    seats: { type: 'string', default: '4' },
    games: { type: 'string', default: '48' },
    seed: { type: 'string', default: '1' },
    'last-standing': { type: 'boolean', default: false },
  },
});
const name = BOT_NAMES.find((known) => known === values.bot);
if (!name) throw new Error(`--bot is one of ${BOT_NAMES.join(', ')}.`);
const [seats, games, twinSuns] = [Number(values.seats), Number(values.games), !values['last-standing']];
const lists = twinSuns ? TWIN_SUNS_DECKS : BUILT_IN_DECKS.filter(({ kind }) => kind !== 'tournament');

const inner = createBot(name, { weights: WEIGHTS });
const tally = { alone: 0, shared: 0, seconds: 0, actions: 0 };
const timed: Bot<Unlimited> = (question, look, rng) => {
  const before = process.cpuUsage();
  const choice = inner(question, look, rng);
  const { user, system } = process.cpuUsage(before);
  tally.seconds += (user + system) / 1e6;
  if (question.topLevel) tally.actions++;
  return choice;
};

for (let game = 0; game < games; game++) {
  const [deal, seat] = [Math.floor(game / seats), game % seats];
  const decks = Array.from({ length: seats }, (_, at) => lists[(deal * (seats - 1) + at) % lists.length]!);
  const rng = createRng(seedFromText(`${values.seed}/${deal}`));
  const state = unlimited.start({ decks, twinSuns, edition: 'current', first: 0 }, nextSeed(rng));
  const bots = decks.map((_, at) => (at === seat ? timed : BOTS.greedy));
  const { winners, shared } = playOut(unlimited, state, bots, rng).outcome;
  if (winners.length === 1 && winners[0] === seat) tally.alone++;
  if (shared && winners.includes(seat)) tally.shared++;
  if (seat === seats - 1) console.error(`${tally.alone} of ${game + 1}`);
}

console.log(
  `${name} won ${tally.alone} of ${games} alone, ${percent(tally.alone / games)} ` +
    `(${wilsonInterval(tally.alone, games).map(percent).join(' to ')}), and shared ${tally.shared}. ` +
    `An equal would win at most ${percent(1 / seats)}.`,
);
console.log(`${((1000 * tally.seconds) / tally.actions).toFixed(0)} ms of CPU an action`);
