import { parseArgs } from 'node:util';
import { percent } from '../../src/cli/output.ts';
import { playOut } from '../../src/games/play-out.ts';
import { createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../src/games/random.ts';
import { BOT_NAMES, createBot } from '../../src/games/unlimited/bot/bots.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { botPick } from '../../src/games/unlimited/limited/bot-pick.ts';
import { BOOSTER_SETS, type BoosterSet } from '../../src/games/unlimited/limited/contract.ts';
import {
  currentStep,
  draftView,
  draftedPool,
  pickCard,
  seatsToPick,
  startDraft,
} from '../../src/games/unlimited/limited/draft.ts';
import { suggestDeck } from '../../src/games/unlimited/limited/suggest.ts';
import { wilsonInterval } from '../../src/host/interval.ts';
import { RATINGS } from '../../src/host/ratings.ts';
import { WEIGHTS } from '../../src/host/weights.ts';

const SEATS = 8;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1600' },
    seed: { type: 'string', default: '1' },
    bot: { type: 'string', default: 'greedy' },
  },
});
const name = BOT_NAMES.find((known) => known === values.bot);
if (!name) throw new Error(`--bot is one of ${BOT_NAMES.join(', ')}.`);
const player = createBot(name, { weights: WEIGHTS });

/** A bot's deck and that of the seat across the table, which alone picks at random. Both are built the same way. */
function draftDecks(set: BoosterSet, rng: Rng) {
  const atRandom = SEATS / 2;
  let draft = startDraft(set, SEATS, rng);
  while (currentStep(draft)) {
    for (const seat of seatsToPick(draft)) {
      const view = draftView(draft, seat);
      draft = pickCard(draft, seat, seat === atRandom ? pickFrom(rng, view.offered) : botPick(view, RATINGS));
    }
  }
  return [0, atRandom].map((seat) => suggestDeck(draftedPool(draft, seat), RATINGS));
}

// Each game has a draft of its own, so that the games are independent. A draw is not a win.
const results = Array.from({ length: Number(values.games) }, (_, game) => {
  const rng = createRng(seedFromText(`draft/${values.seed}/${game}`));
  const set = BOOSTER_SETS[(game >> 1) % BOOSTER_SETS.length]!;
  const state = unlimited.start(
    { decks: draftDecks(set, rng), edition: 'current', first: game & 1 },
    nextSeed(rng),
  );
  const { winners } = playOut(unlimited, state, [player, player], rng).outcome;
  return { set, won: winners.length === 1 && winners[0] === 0 };
});

function rate(some: typeof results) {
  if (some.length === 0) return 'no games';
  const wins = some.filter(({ won }) => won).length;
  return `${percent(wins / some.length)} (${wilsonInterval(wins, some.length).map(percent).join(' to ')}) of ${some.length}`;
}

for (const set of BOOSTER_SETS) console.log(`${set}: ${rate(results.filter((each) => each.set === set))}`);
console.log(`A bot's draft against a random one, both played by ${name}: ${rate(results)}`);
