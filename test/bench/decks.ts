import shipped from '../../resources/formats.json' with { type: 'json' };
import { allCards } from '../../src/games/unlimited/catalogue.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { deckProblems } from '../../src/games/unlimited/decks/check.ts';
import { fullName } from '../../src/games/unlimited/decks/codes.ts';
import { toMeleeText, toSwudbJson } from '../../src/games/unlimited/decks/export.ts';
import { cardPoolsSchema } from '../../src/games/unlimited/decks/formats.ts';
import { importDeck } from '../../src/games/unlimited/decks/import.ts';
import { prepareSearch, searchCards } from '../../src/games/unlimited/decks/search.ts';
import { deckStats } from '../../src/games/unlimited/decks/stats.ts';

const pools = cardPoolsSchema.parse(shipped);
const deck = BUILT_IN_DECKS[0]!;

/** Processor time, which a busy machine changes far less than the clock. */
function millisecondsOf(work: () => unknown) {
  const before = process.cpuUsage();
  try {
    work();
  } catch {
    // A refusal is what is being timed.
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1_000;
}

function report(what: string, works: readonly (() => unknown)[]) {
  const times = works.map(millisecondsOf).sort((a, b) => a - b);
  const at = (share: number) => `${times[Math.floor(share * (times.length - 1))]!.toFixed(1)} ms`;
  console.log(`${what} (${times.length}): median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`);
}

const keystrokes = (text: string) => [...text].map((_, at) => text.slice(0, at + 1));
const names = allCards()
  .filter((_, at) => at % 50 === 0)
  .map(fullName);
const typed = [...names, 'when played deal 2 damage', '"draw a card" rebel', 'milenium falkon'].flatMap(
  keystrokes,
);
const filters = { legalIn: { format: 'premier', pools }, withoutPenaltyIn: deck, sort: 'name' } as const;

console.log(
  `${allCards().length} cards; the index takes ${millisecondsOf(prepareSearch).toFixed(0)} ms, once`,
);
report(
  'A keystroke',
  typed.map((text) => () => searchCards({ text })),
);
report(
  'A keystroke, with filters',
  typed.map((text) => () => searchCards({ text, ...filters })),
);
report(
  'Statistics and legality',
  BUILT_IN_DECKS.map((each) => () => [deckStats(each), deckProblems(each, 'premier', pools)]),
);
const lists = BUILT_IN_DECKS.flatMap((each) => [toSwudbJson(each), toMeleeText(each)]);
report(
  'An import',
  lists.map((text) => () => importDeck(text)),
);
const junk = [
  'x'.repeat(1e6 + 1),
  '['.repeat(1e6),
  '3 Wampa\n'.repeat(1e5),
  '3 No such card\n'.repeat(4e3),
  '1000000 Wampa',
];
report(
  'A refusal',
  junk.map((text) => () => importDeck(text)),
);
