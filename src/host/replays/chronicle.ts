import { join } from 'node:path';
import type { AllSavedGames } from '../../protocol/legion.ts';
import {
  HISTORY_PAGE,
  type HistoryEntry,
  type HistoryFilter,
  type HistoryPage,
} from '../../protocol/replays.ts';
import { EventFolder } from '../events/event-folder.ts';
import { gameOfMatch } from '../events/match.ts';
import type { EventState } from '../events/state.ts';
import type { OwnerParts } from '../owner-parts.ts';
import type { SaveFolder } from '../saves/save-folder.ts';
import { entryOf, filtered } from './entries.ts';
import { folderOf } from './shelf.ts';

/** How long files that were never seen are read for: before the first answer, and before each later one. */
const FIRST_READING_MS = 60;
const LATER_READING_MS = 300;
const MAX_UNREADABLE = 100;

type Listed = Pick<HistoryPage, 'entries' | 'unread' | 'unreadable'>;
/** `match` is for a save that is too old to say it itself. */
type InEvent = Required<Pick<HistoryEntry, 'event'>> & Pick<HistoryEntry, 'match'>;

const entriesIn = ({ games, legion = [] }: AllSavedGames): HistoryEntry[] =>
  [...games, ...legion].map(entryOf);

/** A second try at a decision belongs to its review. */
const isToContinue = ({ outcome, imported, event, origin }: HistoryEntry): boolean =>
  !outcome && !imported && !event && origin !== 'review';

/** The list of every game: the player's own, those of their events, and imported replays. */
export class Chronicle {
  readonly #parts: OwnerParts;
  readonly #events: EventFolder;
  readonly #folders: Readonly<Record<'events' | 'imported' | 'oneSided', SaveFolder>>;
  #listed: Promise<Listed> | null = null;

  constructor(parts: OwnerParts) {
    this.#parts = parts;
    this.#events = new EventFolder(join(parts.dataFolder, 'events'));
    this.#folders = {
      events: folderOf(parts, 'events'),
      imported: folderOf(parts, 'imported'),
      oneSided: folderOf(parts, 'oneSided'),
    };
  }

  async page(filter: HistoryFilter, offset: number, rescan: boolean): Promise<HistoryPage> {
    const { entries, unread, unreadable } = await this.#list(rescan, offset === 0);
    const matching = filtered(entries, filter);
    return {
      entries: matching.slice(offset, offset + HISTORY_PAGE),
      matching: matching.length,
      total: entries.length,
      unread,
      unreadable: unreadable.slice(0, MAX_UNREADABLE),
      unfinished: entries.find(isToContinue) ?? null,
    };
  }

  async #list(rescan: boolean, readsOn: boolean): Promise<Listed> {
    const last = this.#listed;
    const listed = rescan ? null : await last?.catch(() => null);
    if (listed && (listed.unread === 0 || !readsOn)) return listed;
    if (this.#listed === last) this.#listed = this.#scan(listed ? LATER_READING_MS : FIRST_READING_MS);
    return this.#listed!;
  }

  async #scan(readingMs: number): Promise<Listed> {
    const own = await this.#parts.games.list(readingMs);
    const imported = await this.#folders.imported.list(readingMs);
    const oneSided = await this.#folders.oneSided.list(readingMs);
    const events = await this.#eventsByGame();
    const isRunning = [...events.values()].some(({ event }) => !event.isMatchOver);
    const running = isRunning ? entriesIn(await this.#folders.events.list()) : [];

    const entries = [
      ...entriesIn(own).map((entry) =>
        Object.assign(entry, events.get(entry.gameId)?.event.isMatchOver && events.get(entry.gameId)),
      ),
      ...running
        .filter(({ gameId, seat }) => seat !== null && events.get(gameId)?.event.isMatchOver === false)
        .map((entry) => Object.assign(entry, events.get(entry.gameId))),
      ...entriesIn(imported).map((entry) => Object.assign(entry, { imported: true })),
      ...entriesIn(oneSided).map((entry) => Object.assign(entry, { imported: true, oneSided: true })),
    ];
    const folders = [own, imported, oneSided];
    return {
      entries: entries.sort((a, b) => b.playedAt - a.playedAt),
      unread: folders.reduce((sum, { unread = 0 }) => sum + unread, 0),
      unreadable: folders.flatMap(({ unreadable }) => unreadable),
    };
  }

  async #eventsByGame(): Promise<Map<string, InEvent>> {
    const { events } = await this.#events.list();
    return new Map(events.flatMap(({ eventId, state }) => [...gamesIn(eventId, state)]));
  }
}

function* gamesIn(eventId: string, { plan, rounds }: EventState): Iterable<[string, InEvent]> {
  for (const [round, matches] of rounds.entries()) {
    for (const { games, playing, winners } of matches) {
      const event = { eventId, isMatchOver: winners !== null };
      for (const [index, game] of [...games, playing].entries())
        if (game?.gameId) yield [game.gameId, { event, match: gameOfMatch(plan, round + 1, index + 1) }];
    }
  }
}
