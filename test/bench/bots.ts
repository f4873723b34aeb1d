import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { HELD_OUT } from '../../scripts/train/self-play.ts';
import type { Bot } from '../../src/games/game.ts';
import { playOut } from '../../src/games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../../src/games/random.ts';
import { BOT_NAMES, createBot, weightsSchema } from '../../src/games/unlimited/bot/bots.ts';
import type { BuiltInDeck } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';
import { wilsonInterval } from '../../src/host/interval.ts';
import { decksFor } from './bot-decks.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '400' },
    from: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
    weights: { type: 'string', default: 'resources/unlimited-weights.json' },
  },
});
const weights = weightsSchema.parse(JSON.parse(readFileSync(values.weights, 'utf8')));

/** A bot, with the CPU time that it has used and the actions that it has taken. */
function timed(typed: string | undefined) {
  const name = BOT_NAMES.find((known) => known === typed);
  if (!name) throw new Error(`Name two bots out of ${BOT_NAMES.join(', ')}.`);
  const inner = createBot(name, { weights });
  const spent = { name, seconds: 0, actions: 0 };
  const bot: Bot<Unlimited> = (question, look, rng) => {
    const before = process.cpuUsage();
    const choice = inner(question, look, rng);
    const { user, system } = process.cpuUsage(before);
    spent.seconds += (user + system) / 1e6;
    if (question.topLevel) spent.actions++;
    return choice;
  };
  return { bot, spent };
}

/** With Wilson's 95% interval. */
function rate(scores: number[]) {
  if (scores.length === 0) return 'no games';
  const [n, won] = [scores.length, scores.reduce((sum, score) => sum + score, 0)];
  const [low, high] = wilsonInterval(won, n);
  const percent = (share: number) => (100 * share).toFixed(1);
  return `${percent(won / n)}% (${percent(low)} to ${percent(high)}) of ${n}`;
}

const [one, other] = [timed(positionals[0]), timed(positionals[1])];
const results: { score: number; deck: BuiltInDeck }[] = [];
const rateWith = (counts: (deck: BuiltInDeck) => boolean) =>
  rate(results.filter(({ deck }) => counts(deck)).map(({ score }) => score));
// Each deal is played twice, with the bots in each other's seats and so on each other's decks.
for (let game = Number(values.from); game < Number(values.from) + Number(values.games); game++) {
  const [deal, seat] = [game >> 1, game & 1];
  const decks = decksFor(deal);
  const rng = createRng(seedFromText(`${values.seed}/${deal}`));
  const state = unlimited.start({ decks, edition: 'current', first: 0 }, nextSeed(rng));
  const { winners } = playOut(
    unlimited,
    state,
    seat === 0 ? [one.bot, other.bot] : [other.bot, one.bot],
    rng,
  ).outcome;
  results.push({ score: winners.includes(seat) ? 1 / winners.length : 0, deck: decks[seat]! });
  if (results.length % 10 === 0) console.error(rateWith(() => true));
}

console.log(`${one.spent.name} against ${other.spent.name}: ${rateWith(() => true)}`);
console.log(`With decks kept out of training: ${rateWith(({ id }) => HELD_OUT.includes(id))}`);
console.log(`With decks of the sets after SHD: ${rateWith(({ era }) => !['SOR', 'SHD'].includes(era))}`);
for (const { name, seconds, actions } of [one.spent, other.spent]) {
  console.log(`${name}: ${((1000 * seconds) / actions).toFixed(1)} ms of CPU an action`);
}
