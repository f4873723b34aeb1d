import { Tinypool } from 'tinypool';
import { BOTS, type BotName } from '../games/unlimited/bot/bots.ts';
import type { Edition } from '../games/unlimited/contract/basics.ts';
import { deckProblems, requirePlayable, type Format } from '../games/unlimited/decks/check.ts';
import type { NamedDeck } from '../games/unlimited/decks/deck.ts';
import { FORMATS } from '../games/unlimited/decks/formats.ts';
import { botNamed } from './bot-name.ts';
import { aboutDeck, formatUnder, loadDeck, loadPools } from './deck-file.ts';
import { percent, wilsonInterval } from './interval.ts';
import { printJson, printLines } from './output.ts';
import { progressOf } from './progress.ts';
import { emptyTally, playGames, type Batch, type Tally } from './sim-games.ts';

const SEATS = { fewest: 2, fewestInTwinSuns: 3, most: 4 };
/** For bots that do not search. A game of the others is long enough to be a batch by itself. */
const MAX_BATCH = 100;
/** Several batches for each thread, so that none stands idle for long at the end. */
const BATCHES_PER_THREAD = 8;

export interface SimOptions {
  readonly bots: string;
  readonly games: number;
  readonly seed: string;
  readonly format?: Format;
  readonly rules: Edition;
  readonly threads: number;
  readonly json?: boolean;
}

export async function sim(names: readonly string[], options: SimOptions): Promise<void> {
  requireSeats(names.length, options.format === 'twin-suns');
  const decks = names.map((name) => playableDeck(name, options));
  const twinSuns = isTwinSuns(decks, names);
  requireSeats(decks.length, twinSuns);
  const bots = readBots(options.bots, decks.length);
  const all = {
    decks,
    bots,
    twinSuns,
    edition: options.rules,
    seed: options.seed,
    from: 0,
    to: options.games,
  };
  const { shared, ...tally } = await playOnThreads(all, Math.min(options.threads, options.games));
  const intervals = tally.wins.map((wins) => wilsonInterval(wins, tally.games));
  if (options.json) return printJson({ ...tally, intervals, ...(twinSuns ? { shared } : {}) });

  const share = (count: number): string => `${count} (${percent(count / tally.games)})`;
  const winsOf = (seat: number): string =>
    `${share(tally.wins[seat]!)}, 95% interval ${intervals[seat]!.map(percent).join(' to ')}` +
    (twinSuns ? `; shared ${shared[seat]}` : '');
  printLines([
    `Games: ${tally.games}, with ${tally.actions} actions`,
    ...decks.map(({ name }, seat) => `Wins of ${name} (${bots[seat]}): ${winsOf(seat)}`),
    `${twinSuns ? 'Shared victories and draws' : 'Draws'}: ${share(tally.draws)}`,
  ]);
}

function requireSeats(decks: number, twinSuns: boolean): void {
  if (decks >= (twinSuns ? SEATS.fewestInTwinSuns : SEATS.fewest) && decks <= SEATS.most) return;
  throw new Error(
    `${twinSuns ? 'Twin Suns takes 3 or 4 decks' : 'sim takes 2, 3 or 4 decks'}, and was given ${decks}.`,
  );
}

/** Decks with two leaders play Twin Suns, whether or not the format is named. */
function isTwinSuns(decks: readonly NamedDeck[], names: readonly string[]): boolean {
  const [single, twin] = [1, 2].map((count) => names.find((_, at) => decks[at]!.leaders.length === count));
  if (single !== undefined && twin !== undefined)
    throw new Error(`${twin} has two leaders and ${single} has one. In Twin Suns every deck has two.`);
  return twin !== undefined;
}

function playableDeck(name: string, { format, rules }: SimOptions): NamedDeck {
  const deck = loadDeck(name);
  aboutDeck(name, () => requirePlayable(deck, rules, format && FORMATS[format].leaders));
  const problems = format
    ? deckProblems({ ...deck, placeholders: [] }, formatUnder(format, rules), loadPools(), { edition: rules })
    : [];
  if (problems.length > 0) throw new Error(`${name} is not legal in ${format}. ${problems.join(' ')}`);
  return deck;
}

function readBots(list: string, seats: number): BotName[] {
  const bots = list.split(',').map(botNamed);
  if (bots.length === 1) return new Array<BotName>(seats).fill(bots[0]!);
  if (bots.length !== seats) throw new Error(`--bots names ${bots.length} bots for ${seats} decks.`);
  return bots;
}

async function playOnThreads(all: Batch, threads: number): Promise<Tally> {
  const filename = new URL('sim-worker.js', import.meta.url).href;
  const pool = threads > 1 ? new Tinypool({ filename, minThreads: threads, maxThreads: threads }) : null;
  const largest = all.bots.every((bot) => bot in BOTS) ? MAX_BATCH : 1;
  const size = Math.min(largest, Math.ceil(all.to / threads / BATCHES_PER_THREAD));
  const progress = progressOf(all.to);
  const total = emptyTally(all.decks.length);
  let next = 0;

  async function keepBusy(): Promise<void> {
    while (next < all.to) {
      const batch = { ...all, from: next, to: Math.min(all.to, next + size) };
      next = batch.to;
      const tally: Tally = pool ? await pool.run(batch) : playGames(batch);
      total.games += tally.games;
      total.draws += tally.draws;
      total.actions += tally.actions;
      total.wins = total.wins.map((wins, seat) => wins + tally.wins[seat]!);
      total.shared = total.shared.map((shared, seat) => shared + tally.shared[seat]!);
      progress.show(total.games);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, keepBusy));
    return total;
  } finally {
    next = all.to;
    progress.end();
    await pool?.destroy();
  }
}
