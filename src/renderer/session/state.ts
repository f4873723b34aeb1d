import type { HostNews } from '../../protocol/client.ts';
import type { Gauntlet } from '../../protocol/decks.ts';
import type { EventView } from '../../protocol/events.ts';
import type { ChatLine, NearbyTable, Room } from '../../protocol/lan.ts';
import type { LegionUpdate } from '../../protocol/legion.ts';
import type { Notice, Problem } from '../../protocol/messages.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../protocol/settings.ts';
import type { Presence, TableUpdate } from '../../protocol/table.ts';
import type { OwnPlace } from './own-place.ts';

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
  /** The same two at a game of Legion. A screen has at most one table. */
  readonly legionTable: LegionUpdate | null;
  readonly legionShown: LegionUpdate | null;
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
  /** Where the page was before it was reloaded, until the host has answered. */
  readonly returningTo: OwnPlace | null;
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
  legionTable: null,
  legionShown: null,
  cover: null,
  atLanTable: false,
  room: null,
  event: null,
  steppedAwayFrom: null,
  tableMatch: null,
  returningTo: null,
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

const NO_UPDATE = { table: null, legionTable: null } as const;

/** The latest update of whichever game the screen is at. */
export function updateIn({
  table,
  legionTable,
}: Pick<SessionState, 'table' | 'legionTable'>): Presence | null {
  return table ?? legionTable;
}

export function ownPlaceIn(state: SessionState): OwnPlace | null {
  if (state.atLanTable) return null;
  if (state.event) return { eventId: state.event.eventId };
  const update = updateIn(state);
  const gameId = (update ?? state.cover)?.gameId;
  return gameId === undefined ? state.returningTo : { gameId, mayBeUnsaved: update?.origin !== undefined };
}

function coverAfter({ gameId }: Presence, { cover }: SessionState): Cover | null {
  return cover?.gameId === gameId ? { ...cover, answered: true } : null;
}

export function changesFrom(news: HostNews, state: SessionState): Partial<SessionState> {
  switch (news.type) {
    case 'welcome': {
      const lostRoom = state.atLanTable && !news.atLanTable && news.role === 'owner';
      const atLanTable = news.atLanTable || news.role === 'guest';
      const afresh = { sentAway: null, gauntlet: null, ...(atLanTable && { returningTo: null }) };
      return { ...(lostRoom && AT_NO_TABLE), link: 'up', bots: news.bots, atLanTable, ...afresh };
    }
    case 'settings':
      return { settings: news.settings, images: news.images };
    case 'table':
      return { ...NO_UPDATE, table: news.update, cover: coverAfter(news.update, state) };
    case 'legionTable':
      return { ...NO_UPDATE, legionTable: news.update, cover: coverAfter(news.update, state) };
    case 'cover':
      return {
        ...(updateIn(state)?.gameId !== news.gameId && NO_UPDATE),
        cover: { ...news, answered: false },
      };
    case 'room':
      return { room: news.room, atLanTable: true, ...(news.room.stage === 'lobby' && NO_UPDATE) };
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
        legionTable: null,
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

export function isLegion(update: TableUpdate | LegionUpdate): update is LegionUpdate {
  return 'armies' in update;
}

export function changesOnShowing(
  update: TableUpdate | LegionUpdate,
  state: SessionState,
): Partial<SessionState> {
  const { cover } = state;
  return {
    ...(isLegion(update) ? { legionShown: update } : { shown: update }),
    cover: cover?.answered && update.seat === updateIn(state)?.seat ? null : cover,
  };
}

export function isAtLegionTable({
  legionTable,
  cover,
}: Pick<SessionState, 'legionTable' | 'cover'>): boolean {
  return legionTable !== null || cover?.game === 'legion';
}

/** At a table of Unlimited. */
export function isAtTable({
  table,
  cover,
  steppedAwayFrom,
}: Pick<SessionState, 'table' | 'cover' | 'steppedAwayFrom'>): boolean {
  return cover ? cover.game === undefined : table !== null && table.gameId !== steppedAwayFrom;
}

/** The player who acted sees the end of their action; the next one never sees that player's hand. */
export function isCovered({
  cover,
  table,
  shown,
}: {
  readonly cover: Cover | null;
  readonly table: Presence | null;
  readonly shown: Presence | null;
}): boolean {
  return cover !== null && (cover.answered || table === null || shown === table);
}
