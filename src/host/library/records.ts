import type { DeckRecord, Tally } from '../../protocol/decks.ts';
import type { GameSummary } from '../../protocol/games.ts';

type Opponent = GameSummary['players'][number];

interface Played {
  readonly result: keyof Tally;
  /** Null with more than two players: the result then says little about any one of them. */
  readonly opponent: Opponent | null;
  /** Null with more than two players, or if the game ended before anyone had the initiative. */
  readonly started: boolean | null;
  readonly playedAt: number;
}

/** A shared victory is a win. An eliminated seat has lost, whether or not the others play the game out. */
function resultOf(seat: number, { outcome, eliminated }: GameSummary): keyof Tally | null {
  if (!outcome) return eliminated?.includes(seat) ? 'losses' : null;
  const { winners, shared } = outcome;
  if (winners.length > 0 && !winners.includes(seat)) return 'losses';
  return winners.length === 1 || shared ? 'wins' : 'draws';
}

function playedWith(deckId: string, game: GameSummary): Played[] {
  const { players, starter, playedAt, handedOver } = game;
  return players.flatMap(({ kind, deck }, seat): Played[] => {
    if (kind !== 'person' || deck.libraryId !== deckId || (game.lan && seat !== game.seat)) return [];
    const result = resultOf(seat, game);
    if (result === null || handedOver?.includes(seat)) return [];
    if (players.length > 2) return [{ result, opponent: null, started: null, playedAt }];
    const opponent = players.find((_, other) => other !== seat)!;
    return [{ result, opponent, started: starter === undefined ? null : starter === seat, playedAt }];
  });
}

function tallyOf(games: readonly Played[]): Tally {
  const tally = { wins: 0, losses: 0, draws: 0 };
  for (const { result } of games) tally[result]++;
  return tally;
}

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The largest group first. */
function tallyBy<Key extends object>(
  games: readonly Played[],
  keyOf: (opponent: Opponent) => Key,
): (Key & Tally)[] {
  const groups = new Map<string, Played[]>();
  for (const game of games) {
    if (!game.opponent) continue;
    const key = JSON.stringify(keyOf(game.opponent));
    addTo(groups, key, game);
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => ({ ...keyOf(group[0]!.opponent!), ...tallyOf(group) }));
}

/** A record is worked out from the saved games each time, so an undone result or a deleted save leaves no trace. */
export function recordsIn(saved: readonly GameSummary[]): (deckId: string) => DeckRecord {
  const byDeck = new Map<string, GameSummary[]>();
  for (const game of saved) {
    for (const id of new Set(game.players.map(({ deck }) => deck.libraryId))) {
      if (id !== undefined) addTo(byDeck, id, game);
    }
  }
  return (deckId) => recordOf(deckId, byDeck.get(deckId) ?? []);
}

function recordOf(deckId: string, saved: readonly GameSummary[]): DeckRecord {
  const games = saved.flatMap((game) => playedWith(deckId, game));
  return {
    total: tallyOf(games),
    matchups: tallyBy(games, ({ deck }) => ({ leaders: deck.leaders, base: deck.base })),
    opponents: tallyBy(games, ({ name, kind }) => ({ name, kind })),
    first: tallyOf(games.filter(({ started }) => started === true)),
    second: tallyOf(games.filter(({ started }) => started === false)),
    lastPlayedAt: games.length === 0 ? null : Math.max(...games.map(({ playedAt }) => playedAt)),
  };
}
