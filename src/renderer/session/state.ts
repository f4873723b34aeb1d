import type { HostNews } from '../../protocol/client.ts';
import type { Gauntlet } from '../../protocol/decks.ts';
import type { EventView } from '../../protocol/events.ts';
import type { ChatLine, NearbyTable, Room } from '../../protocol/lan.ts';
import type { Notice, Problem } from '../../protocol/messages.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../protocol/settings.ts';
import type { TableUpdate } from '../../protocol/table.ts';

const MAX_CHAT_LINES = 300;

/** `answered` once the player's table has come, and is being drawn behind the cover. */
export type Cover = Extract<HostNews, { type: 'cover' }> & { readonly answered: boolean };

/** A notice from the host, or `refusal` for a request that it turned down. One of each kind shows at a time. */
export type ShownNotice = Omit<Notice, 'kind'> & { readonly kind: Notice['kind'] | 'refusal' };

/** `heardAt` is on this screen's clock, and is what the event's timers count from. */
export type HeardEvent = EventView & { readonly heardAt: number };

/** What this screen has heard from its host. */
export interface SessionState {
  /** `idle` is before a guest has asked to join, and after any screen has been sent away. */
  readonly link: 'idle' | 'connecting' | 'up' | 'down';
  readonly bots: readonly string[];
  readonly settings: Settings;
  readonly images: Readonly<Record<string, string>>;
  readonly table: TableUpdate | null;
  /** The last update whose animations have ended. */
  readonly shown: TableUpdate | null;
  /** Who the screen is to be passed to. It lasts until that player's table has been drawn. */
  readonly cover: Cover | null;
  /** Also true while the room itself cannot be reached. */
  readonly atLanTable: boolean;
  readonly room: Room | null;
  readonly event: HeardEvent | null;
  /** The game of an event whose table the player has left for the event's own screens. */
  readonly steppedAwayFrom: string | null;
  /** Which match of the event the table belongs to. `round` counts from 1. */
  readonly tableMatch: { readonly round: number; readonly index: number } | null;
  readonly chat: readonly ChatLine[];
  readonly nearby: readonly NearbyTable[];
  /** The latest run, which goes on whatever the screen shows. */
  readonly gauntlet: Gauntlet | null;
  readonly notices: readonly ShownNotice[];
  /** Why the screen was sent away from its table or its host. */
  readonly sentAway: Problem | null;
}

export const AT_NO_TABLE = {
  table: null,
  shown: null,
  cover: null,
  atLanTable: false,
  room: null,
  event: null,
  steppedAwayFrom: null,
  tableMatch: null,
  chat: [],
} as const;

export const INITIAL_STATE: SessionState = {
  ...AT_NO_TABLE,
  link: 'idle',
  bots: [],
  settings: DEFAULT_SETTINGS,
  images: {},
  nearby: [],
  gauntlet: null,
  notices: [],
  sentAway: null,
};

export function withNotice(notices: readonly ShownNotice[], notice: ShownNotice): ShownNotice[] {
  const isAboutSaving = ({ kind }: ShownNotice): boolean => kind === 'notSaved' || kind === 'savedAgain';
  const replaces = (old: ShownNotice): boolean =>
    old.kind === notice.kind || (isAboutSaving(old) && isAboutSaving(notice));
  return [...notices.filter((old) => !replaces(old)), notice];
}

export function changesFrom(news: HostNews, state: SessionState): Partial<SessionState> {
  switch (news.type) {
    case 'welcome': {
      const lostRoom = state.atLanTable && !news.atLanTable && news.role === 'owner';
      const atLanTable = news.atLanTable || news.role === 'guest';
      const afresh = { sentAway: null, gauntlet: null };
      return { ...(lostRoom && AT_NO_TABLE), link: 'up', bots: news.bots, atLanTable, ...afresh };
    }
    case 'settings':
      return { settings: news.settings, images: news.images };
    case 'table': {
      const { update } = news;
      const cover = state.cover?.gameId === update.gameId ? { ...state.cover, answered: true } : null;
      return { table: update, cover };
    }
    case 'cover':
      return {
        cover: { ...news, answered: false },
        table: state.table?.gameId === news.gameId ? state.table : null,
      };
    case 'room':
      return { room: news.room, atLanTable: true, table: news.room.stage === 'lobby' ? null : state.table };
    case 'event': {
      const { event } = news;
      const { table } = state;
      // A finished game stays until the player has seen its result.
      const keepsTable =
        table?.gameId === event.gameId ||
        (table?.scene.table.outcome && state.event?.eventId === event.eventId);
      return {
        event: { ...event, heardAt: Date.now() },
        atLanTable: event.lan,
        table: keepsTable ? table : null,
        ...(event.gameMatch !== null && {
          tableMatch: { round: event.rounds.length, index: event.gameMatch },
        }),
      };
    }
    case 'chat':
      return { chat: [...(news.replacesLog ? [] : state.chat), ...news.lines].slice(-MAX_CHAT_LINES) };
    case 'nearby':
      return { nearby: news.tables };
    case 'gauntlet':
      return { gauntlet: news.gauntlet };
    case 'notice':
      return { notices: withNotice(state.notices, news.notice) };
    case 'link':
      return { link: news.up ? 'up' : 'down' };
    case 'left':
      return { ...AT_NO_TABLE, link: 'up', sentAway: news.problem };
    case 'closed':
      return { ...AT_NO_TABLE, link: 'idle', sentAway: news.problem };
  }
}

export function changesOnShowing(update: TableUpdate, { cover, table }: SessionState): Partial<SessionState> {
  return { shown: update, cover: cover?.answered && update.seat === table?.seat ? null : cover };
}

export function isAtTable({
  table,
  cover,
  steppedAwayFrom,
}: Pick<SessionState, 'table' | 'cover' | 'steppedAwayFrom'>): boolean {
  return cover !== null || (table !== null && table.gameId !== steppedAwayFrom);
}

/** The player who acted sees the end of their action; the next one never sees that player's hand. */
export function isCovered({ cover, table, shown }: Pick<SessionState, 'cover' | 'table' | 'shown'>): boolean {
  return cover !== null && (cover.answered || table === null || shown === table);
}
