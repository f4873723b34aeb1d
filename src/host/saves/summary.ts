import type { GameStatus, GameSummary } from '../../protocol/games.ts';
import type { AllSavedGames, LegionSummary } from '../../protocol/legion.ts';
import type { Unreadable } from '../../protocol/shapes.ts';
import type { Player } from '../../protocol/table.ts';
import { summarize } from '../decks.ts';
import type { GameName } from '../game-types.ts';
import type { Header } from './format.ts';
import { starterOf, type Save } from './read.ts';

/** What the list of games says of one file. */
export type Listing = GameSummary | LegionSummary | Unreadable;

function playerOf({ name, bot }: { name: string; bot: string | null }): Player {
  return { name, kind: bot === null ? 'person' : 'bot' };
}

function summaryOf(gameId: string, header: Header, status: GameStatus, save: () => Save): GameSummary {
  const { edition, twinSuns, lan, seat, openLists, tournament, origin, match } = header;
  const players = header.players.map((player) => ({ ...playerOf(player), deck: summarize(player.deck) }));
  const isOnRecord = status.outcome !== null && players.some(({ deck }) => deck.libraryId !== undefined);
  const more = {
    ...(isOnRecord && { starter: header.first ?? starterOf(save()) }),
    ...(origin && { origin }),
    ...(match && { match }),
  };
  return { ...status, gameId, players, edition, twinSuns, lan, seat, openLists, tournament, ...more };
}

function legionSummaryOf(gameId: string, header: Header<'legion'>, status: GameStatus): LegionSummary {
  const { mode, layout, lan, seat, origin } = header;
  const players = header.players.map((player) => {
    const { name, faction } = player.army;
    return { ...playerOf(player), army: { name, faction } };
  });
  return { ...status, gameId, players, mode, layout, lan, seat, ...(origin && { origin }) };
}

/** `save` is asked for only in a game of Unlimited. */
export function anySummaryOf(
  gameId: string,
  header: Header<GameName>,
  status: GameStatus,
  save: () => Save,
): GameSummary | LegionSummary {
  return header.game === 'legion'
    ? legionSummaryOf(gameId, header, status)
    : summaryOf(gameId, header, status, save);
}

/** Sorts listings by their kind, and games with the most recently played first. */
export function gathered(listings: readonly Listing[]): AllSavedGames {
  const all = listings.filter((listing) => 'gameId' in listing).sort((a, b) => b.playedAt - a.playedAt);
  const legion = all.filter((game) => 'mode' in game);
  return {
    games: all.filter((game) => 'edition' in game),
    ...(legion.length > 0 && { legion }),
    unreadable: listings.filter((listing) => 'problem' in listing),
  };
}
