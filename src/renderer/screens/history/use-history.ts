import { useCallback, useEffect, useRef, useState } from 'react';
import {
  HISTORY_PAGE,
  type HistoryEntry,
  type HistoryFilter,
  type HistoryPage,
} from '../../../protocol/replays.ts';
import { useSession, useSessionState } from '../../session/context.ts';

const ASK_AGAIN_MS = 150;

const NO_GAMES: HistoryPage = {
  entries: [],
  matching: 0,
  total: 0,
  unread: 0,
  unreadable: [],
  unfinished: null,
};

export interface HistoryList {
  /** The first page, with the totals. Null until the host has answered. */
  readonly first: HistoryPage | null;
  /** Undefined until its page has come. */
  entryAt(index: number): HistoryEntry | undefined;
  /** Fetches the pages that hold these rows. */
  need(from: number, to: number): void;
  refresh(): void;
}

/** The games that pass a filter, fetched a page at a time. */
export function useHistory({ search, game, result, kind }: HistoryFilter = {}): HistoryList {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [pages, setPages] = useState<Readonly<Record<number, HistoryPage>>>({});
  const [scans, setScans] = useState(0);
  /** The pages asked for since the first one last came. */
  const asked = useRef(new Set<number>());
  const isScanned = useRef(false);

  // It runs again whenever the screen comes back into view, when games may have been played.
  useEffect(() => {
    isScanned.current = false;
  }, [scans, connected]);

  useEffect(() => {
    if (!connected) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function ask(): Promise<void> {
      const rescan = !isScanned.current;
      isScanned.current = true;
      const first = (await session.send('listHistory', { search, game, result, kind, rescan })) ?? NO_GAMES;
      if (!isWanted) return;
      asked.current = new Set([0]);
      setPages({ 0: first });
      if (first.unread > 0) timer = setTimeout(() => void ask(), ASK_AGAIN_MS);
    }
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [session, connected, search, game, result, kind, scans]);

  function need(from: number, to: number): void {
    const since = asked.current;
    for (const page of [from, to].map((index) => Math.floor(index / HISTORY_PAGE))) {
      if (since.has(page)) continue;
      since.add(page);
      void session
        .send('listHistory', { search, game, result, kind, offset: page * HISTORY_PAGE })
        .then((got) => {
          if (got && asked.current === since) setPages((had) => ({ ...had, [page]: got }));
        });
    }
  }

  return {
    first: pages[0] ?? null,
    entryAt: (index) => pages[Math.floor(index / HISTORY_PAGE)]?.entries[index % HISTORY_PAGE],
    need,
    refresh: useCallback(() => setScans((count) => count + 1), []),
  };
}
