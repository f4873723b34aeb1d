import type { Gauntlet, Tally } from '../../protocol/decks.ts';
import { summarize, type ChosenDeck } from '../decks.ts';
import { difference, wilsonInterval } from '../interval.ts';
import type { GauntletResult } from './games.ts';

const emptyTally = (): Tally => ({ wins: 0, losses: 0, draws: 0 });

function scoreOf(tally: Tally): Gauntlet['total'] {
  const games = tally.wins + tally.losses + tally.draws;
  return { ...tally, games, interval: wilsonInterval(tally.wins, games) };
}

/** Adds up a run's games. The order in which they come makes no difference. */
export class Scores {
  readonly #opponents: readonly ChosenDeck[];
  readonly #total = emptyTally();
  readonly #matchups: Tally[];
  readonly #drawn: Map<string, { games: number; wins: number }>;

  constructor(deck: ChosenDeck, opponents: readonly ChosenDeck[]) {
    this.#opponents = opponents;
    this.#matchups = opponents.map(emptyTally);
    this.#drawn = new Map(Object.keys(deck.cards).map((card) => [card, { games: 0, wins: 0 }]));
  }

  add(opponent: number, { result, drawn }: GauntletResult): void {
    this.#total[result]++;
    this.#matchups[opponent]![result]++;
    for (const sample of drawn.flatMap((card) => this.#drawn.get(card) ?? [])) {
      sample.games++;
      if (result === 'wins') sample.wins++;
    }
  }

  report(): Pick<Gauntlet, 'total' | 'matchups' | 'cards'> {
    const total = scoreOf(this.#total);
    const cards = [...this.#drawn].map(([card, drawn]) => {
      const notDrawn = { games: total.games - drawn.games, wins: total.wins - drawn.wins };
      return { card, drawn: { ...drawn }, notDrawn, difference: difference(drawn, notDrawn) };
    });
    return {
      total,
      matchups: this.#opponents.map((deck, each) => ({
        deck: summarize(deck),
        ...scoreOf(this.#matchups[each]!),
      })),
      cards: cards.sort((a, b) => (b.difference?.value ?? -2) - (a.difference?.value ?? -2)),
    };
  }
}
