import { playOut } from '../../games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../../games/random.ts';
import { createBot, type BotName } from '../../games/unlimited/bot/bots.ts';
import type { CardId, DeckList } from '../../games/unlimited/contract/basics.ts';
import type { EventRecord } from '../../games/unlimited/contract/events.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import { DRAWN_BY_ROUND, type Tally } from '../../protocol/decks.ts';
import { WEIGHTS } from '../weights.ts';

/** The deck under test sits here. */
const SEAT = 0;

export interface GauntletGame {
  readonly deck: DeckList;
  readonly opponent: DeckList;
  readonly bot: BotName;
  readonly starts: boolean;
  readonly seed: string;
}

export interface GauntletResult {
  readonly result: keyof Tally;
  readonly drawn: readonly CardId[];
}

/** The different cards that the seat drew before `DRAWN_BY_ROUND` began. A hand put back does not count. */
export function earlyDraws(log: readonly EventRecord[], seat: number): CardId[] {
  const drawn = new Set<CardId>();
  for (const { event } of log) {
    if (event.type === 'phase' && event.round >= DRAWN_BY_ROUND) break;
    if (event.type !== 'moved' || event.to.seat !== seat) continue;
    if (event.how === 'shuffledIn' && event.cause.source === null) drawn.clear();
    if (event.how === 'drawn' && event.card !== null) drawn.add(event.card);
  }
  return [...drawn];
}

export function playGauntletGame({ deck, opponent, bot, starts, seed }: GauntletGame): GauntletResult {
  const log: EventRecord[] = [];
  const logging: typeof unlimited = {
    ...unlimited,
    apply: (state, choice) => unlimited.apply(state, choice, log),
  };
  const rng = createRng(seedFromText(seed));
  const decks = [deck, opponent];
  const state = unlimited.start(
    { decks, edition: 'current', first: starts ? SEAT : 1 - SEAT },
    nextSeed(rng),
    log,
  );
  const bots = decks.map(() => createBot(bot, { weights: WEIGHTS }));
  const { winners } = playOut(logging, state, bots, rng).outcome;
  const result = winners.length !== 1 ? 'draws' : winners[0] === SEAT ? 'wins' : 'losses';
  return { result, drawn: earlyDraws(log, SEAT) };
}
