import { parseArgs } from 'node:util';
import { percent } from '../../src/cli/output.ts';
import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/index.ts';
import { createBot, type BotName } from '../../src/games/legion/bot/bots.ts';
import { legion, type Legion } from '../../src/games/legion/game.ts';
import type { Bot } from '../../src/games/game.ts';
import { playOut } from '../../src/games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../../src/games/random.ts';
import { wilsonInterval } from '../../src/host/interval.ts';

// Plays one bot against another. Games come in pairs, with the same armies and mission and the bots changing
// sides, and the pairs go through every pairing of the built-in armies.

const { values } = parseArgs({
  options: {
    bots: { type: 'string', default: 'normal,greedy' },
    games: { type: 'string', default: '24' },
    mode: { type: 'string', default: 'recon' },
    seed: { type: 'string', default: '1' },
  },
});
const names = values.bots.split(',') as [BotName, BotName];
const armies = Object.values(BUILT_IN_ARMIES).filter(({ mode }) => mode === values.mode);
const pairings = armies.flatMap((army, at) => armies.slice(at + 1).map((other) => [army, other] as const));

/** CPU milliseconds that the first bot thought in each of its turns. */
const turns: number[] = [];
const timed =
  (bot: Bot<Legion>): Bot<Legion> =>
  (question, look, rng) => {
    if (question.topLevel || turns.length === 0) turns.push(0);
    const before = process.cpuUsage();
    const choice = bot(question, look, rng);
    const { user, system } = process.cpuUsage(before);
    turns[turns.length - 1]! += (user + system) / 1000;
    return choice;
  };

const bots = [timed(createBot(names[0])), createBot(names[1])];
const games = Number(values.games);
const count = { wins: 0, draws: 0, lead: 0 };
for (let game = 0; game < games; game++) {
  const [pair, seat] = [game >> 1, game & 1];
  const rng = createRng(seedFromText(`${values.seed}/${pair}`));
  const state = legion.start({ armies: pairings[pair % pairings.length]! }, nextSeed(rng));
  const { winners } = playOut(legion, state, seat === 0 ? bots : bots.toReversed(), rng).outcome;
  if (winners.length !== 1) count.draws++;
  else if (winners[0] === seat) count.wins++;
  count.lead += state.sides[seat]!.score - state.sides[1 - seat]!.score;
}

const mean = turns.reduce((sum, time) => sum + time) / turns.length;
console.log(
  `${names.join(' against ')}, ${values.mode}: ${count.wins} wins and ${count.draws} draws in ${games} games`,
);
console.log(
  `${percent(count.wins / games)}, 95% interval ${wilsonInterval(count.wins, games).map(percent).join(' to ')}; mean lead ${(count.lead / games).toFixed(1)} VP`,
);
console.log(
  `CPU for a turn: mean ${mean.toFixed(0)} ms, slowest of ${turns.length} ${Math.max(...turns).toFixed(0)} ms`,
);
