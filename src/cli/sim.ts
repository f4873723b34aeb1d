import { BOTS, BOT_NAMES } from '../games/unlimited/bot/bots.ts';
import type { Edition } from '../games/unlimited/contract/basics.ts';
import { deckProblems, requirePlayable } from '../games/unlimited/decks/check.ts';
import type { NamedDeck } from '../games/unlimited/decks/deck.ts';
import { FORMATS, type Format } from '../games/unlimited/decks/formats.ts';
import { formatUnder, loadDeck, loadPools } from './deck-file.ts';
import { about, botNamed } from './input.ts';
import { playGames } from './sim-games.ts';
import { botsFor, playOnThreads, printTally } from './sim-run.ts';

const SEATS = { fewest: 2, fewestInTwinSuns: 3, most: 4 };
/** For bots that do not search. A game of the others is long enough to be a batch by itself. */
const MAX_BATCH = 100;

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
  const named = options.bots.split(',').map((typed) => botNamed(typed, BOT_NAMES));
  const bots = botsFor(named, decks.length, 'decks');
  const all = {
    decks,
    bots,
    twinSuns,
    edition: options.rules,
    seed: options.seed,
    from: 0,
    to: options.games,
  };
  const largest = bots.every((bot) => bot in BOTS) ? MAX_BATCH : 1;
  const tally = await playOnThreads(all, {
    worker: 'sim-worker.js',
    playGames,
    largest,
    threads: options.threads,
  });
  printTally(
    tally,
    decks.map(({ name }, seat) => `${name} (${bots[seat]})`),
    { json: options.json, sharing: twinSuns },
  );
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
  about(name, () => requirePlayable(deck, rules, format && FORMATS[format].leaders));
  const problems = format
    ? deckProblems({ ...deck, placeholders: [] }, formatUnder(format, rules), loadPools(), { edition: rules })
    : [];
  if (problems.length > 0) throw new Error(`${name} is not legal in ${format}. ${problems.join(' ')}`);
  return deck;
}
