import { HISTORY_PAGE, type REPLAY_REQUESTS } from '../../protocol/replays.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';
import { entryOf, filtered } from './entries.ts';

export function replayDesk(parts: OwnerParts): Desk<keyof typeof REPLAY_REQUESTS> {
  return {
    handlersFor: () => ({
      listHistory: async ({ offset = 0, ...filter }) => {
        const { games, legion = [], unreadable } = await parts.games.list();
        const all = [...games, ...legion].map(entryOf).sort((a, b) => b.playedAt - a.playedAt);
        const matching = filtered(all, filter);
        return {
          entries: matching.slice(offset, offset + HISTORY_PAGE),
          matching: matching.length,
          total: all.length,
          unread: 0,
          unreadable,
          unfinished: all.find(({ outcome }) => !outcome) ?? null,
        };
      },
    }),
  };
}
