import type { DeckRecord, Tally } from '../../protocol/decks.ts';
import type { GameSummary } from '../../protocol/games.ts';

interface Played {
  readonly result: keyof Tally;
  readonly opponent: GameSummary['players'][number];
  /** Null if the game ended before anyone had the initiative. */
  readonly started: boolean | null;
  readonly playedAt: number;
}

function playedWith(deckId: string, game: GameSummary): Played[] {
  const { outcome, players, starter, playedAt } = game;
  if (!outcome) return [];
  return players.flatMap(({ kind, deck }, seat) => {
    if (kind !== 'person' || deck.libraryId !== deckId || (game.lan && seat !== game.seat)) return [];
    const result = outcome.winners.length !== 1 ? 'draws' : outcome.winners[0] === seat ? 'wins' : 'losses';
    const opponent = players.find((_, other) => other !== seat)!;
    return [{ result, opponent, started: starter === undefined ? null : starter === seat, playedAt }];
  });
}

function tallyOf(games: readonly Played[]): Tally {
  const tally = { wins: 0, losses: 0, draws: 0 };
  for (const { result } of games) tally[result]++;
  return tally;
}

/** The largest group first. */
function tallyBy<Key extends object>(
  games: readonly Played[],
  keyOf: (game: Played) => Key,
): (Key & Tally)[] {
  const groups = new Map<string, Played[]>();
  for (const game of games) {
    const key = JSON.stringify(keyOf(game));
    groups.set(key, [...(groups.get(key) ?? []), game]);
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => ({ ...keyOf(group[0]!), ...tallyOf(group) }));
}

/** A record is worked out from the saved games each time, so an undone result or a deleted save leaves no trace. */
export function recordOf(deckId: string, saved: readonly GameSummary[]): DeckRecord {
  const games = saved.flatMap((game) => playedWith(deckId, game));
  return {
    total: tallyOf(games),
    matchups: tallyBy(games, ({ opponent: { deck } }) => ({ leaders: deck.leaders, base: deck.base })),
    opponents: tallyBy(games, ({ opponent: { name, kind } }) => ({ name, kind })),
    first: tallyOf(games.filter(({ started }) => started === true)),
    second: tallyOf(games.filter(({ started }) => started === false)),
    lastPlayedAt: games.length === 0 ? null : Math.max(...games.map(({ playedAt }) => playedAt)),
  };
}
