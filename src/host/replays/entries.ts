import { FACTION_NAMES } from '../../games/legion/content/index.ts';
import { findCard } from '../../games/unlimited/catalogue.ts';
import type { GameSummary } from '../../protocol/games.ts';
import type { LegionSummary } from '../../protocol/legion.ts';
import type { HistoryEntry, HistoryFilter } from '../../protocol/replays.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const LAST_DATE = 8.64e15;

export function entryOf(summary: GameSummary | LegionSummary): HistoryEntry {
  const { gameId, round, outcome, eliminated, aids, score, seat, lan } = summary;
  const playedAt = Math.max(0, Math.min(LAST_DATE, summary.playedAt));
  const common = {
    gameId,
    playedAt,
    round,
    outcome,
    eliminated,
    aids,
    score,
    seat,
    lan,
    origin: summary.origin?.kind,
  };
  if ('mode' in summary) {
    const players = summary.players.map(({ name, kind, army }) => {
      const faction = FACTION_NAMES[army.faction];
      return { name, kind, deck: army.name ?? faction, heads: [faction] };
    });
    return { ...common, game: 'legion', players };
  }
  const { edition, twinSuns, tournament, match } = summary;
  const players = summary.players.map(({ name, kind, deck }) => {
    const heads = [...deck.leaders, deck.base].map((id) => findCard(id)?.name ?? id);
    return { name, kind, deck: deck.name, heads, leader: deck.leaders[0] };
  });
  return { ...common, game: 'unlimited', players, edition, twinSuns, tournament, match };
}

/** Victories and defeats are those of this machine's player. */
function resultOf({ outcome, seat, imported }: HistoryEntry): HistoryFilter['result'] {
  if (!outcome) return 'unfinished';
  const { winners, shared } = outcome;
  const own = imported ? null : seat;
  if (own !== null && winners.length > 0 && !winners.includes(own)) return 'lost';
  if (winners.length !== 1 && !shared) return 'drawn';
  return own === null ? undefined : 'won';
}

function isOfKind(entry: HistoryEntry, kind: NonNullable<HistoryFilter['kind']>): boolean {
  const people = entry.players.filter((player) => player.kind === 'person').length;
  if (entry.imported) return kind === 'imported';
  const kinds = {
    bot: people > 0 && people < entry.players.length,
    screen: people > 1 && !entry.lan,
    lan: entry.lan,
    event: entry.event !== undefined,
    practice: entry.origin !== undefined,
    imported: false,
  };
  return kinds[kind];
}

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

const searchTexts = new WeakMap<HistoryEntry, string>();

function searchTextOf(entry: HistoryEntry): string {
  let text = searchTexts.get(entry);
  if (text === undefined) {
    const date = new Date(entry.playedAt);
    const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) =>
      `${part}`.padStart(2, '0'),
    );
    const names = entry.players.flatMap(({ name, deck, heads }) => [name, deck, ...heads]);
    text = folded([...names, day.join('-'), MONTHS[date.getMonth()]].join(' '));
    searchTexts.set(entry, text);
  }
  return text;
}

export function filtered(
  entries: readonly HistoryEntry[],
  { search = '', game, result, kind }: HistoryFilter,
): HistoryEntry[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return entries.filter(
    (entry) =>
      (!game || entry.game === game) &&
      (!result || resultOf(entry) === result) &&
      (!kind || isOfKind(entry, kind)) &&
      words.every((word) => searchTextOf(entry).includes(word)),
  );
}
