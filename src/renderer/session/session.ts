import { HostClient, offline, type HostNews } from '../../protocol/client.ts';
import type { Connection } from '../../protocol/connection.ts';
import type { LegionUpdate } from '../../protocol/legion.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { Params, Problem, RequestType, Result, ScreenMessage } from '../../protocol/messages.ts';
import { settingsSchema, type Settings } from '../../protocol/settings.ts';
import type { TableUpdate } from '../../protocol/table.ts';
import { LegionFeed } from './legion-feed.ts';
import type { OwnPlace } from './own-place.ts';
import {
  AT_NO_TABLE,
  INITIAL_STATE,
  changesFrom,
  changesOnShowing,
  isLegion,
  ownPlaceIn,
  withNotice,
  type SessionState,
} from './state.ts';
import { storedValue } from './storage.ts';
import { TableFeed } from './table-feed.ts';

const guestSettings = storedValue('settings', settingsSchema.partial());

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  return { cause: 'internal', text: error instanceof Error ? error.message : String(error) };
}

/** This screen's dealings with its host, as one state that the screens draw. */
export class Session {
  /** A guest is a browser on someone else's host. A desktop app that joins a table is still its own owner. */
  readonly role: 'owner' | 'guest';
  readonly feed = new TableFeed(this);
  readonly legionFeed = new LegionFeed(this);
  readonly #listeners = new Set<() => void>();
  #state = INITIAL_STATE;
  #client: HostClient | null = null;

  constructor(role: 'owner' | 'guest', returningTo: OwnPlace | null = null) {
    this.role = role;
    this.#change({ returningTo });
    if (role === 'guest') this.#change({ settings: { ...this.#state.settings, ...guestSettings.read() } });
  }

  readonly getState = (): SessionState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  connect(connection: Connection<ScreenMessage>): void {
    this.#client?.close();
    this.#change({ link: 'connecting', sentAway: null });
    this.#client = new HostClient(connection, (news) => this.#hear(news));
  }

  disconnect(why: Problem | null): void {
    this.#client?.close();
    this.#client = null;
    this.#change({ ...AT_NO_TABLE, link: 'idle', sentAway: why });
  }

  /** Rejects if the host refuses, for callers that show the reason in place. */
  request<Type extends RequestType>(type: Type, params: Params<Type>): Promise<Result<Type>> {
    return this.#client?.request(type, params) ?? Promise.reject(offline());
  }

  /** Shows a refusal as a notice, and then resolves to null. */
  async send<Type extends RequestType>(type: Type, params: Params<Type>): Promise<Result<Type> | null> {
    try {
      return await this.request(type, params);
    } catch (error) {
      this.report(problemOf(error));
      return null;
    }
  }

  /** Shows a refusal as a notice. A lost link has a dialog of its own. */
  report({ cause, text }: Problem): void {
    if (cause === 'offline' && this.#state.link !== 'up') return;
    this.#change({ notices: withNotice(this.#state.notices, { kind: 'refusal', text, gameId: null }) });
  }

  /** Works without the host too, so that nobody is held at a table that cannot be reached. */
  async leave(): Promise<void> {
    await this.request('leave', {}).catch(() => {});
    if (this.role === 'guest') this.disconnect(null);
    else this.#change(AT_NO_TABLE);
  }

  /** From a table of an event to the event's own screens. A game of one's own goes on meanwhile. */
  stepAway(): void {
    const { table, event } = this.#state;
    if (!table) return;
    this.#change({ steppedAwayFrom: table.gameId });
    if (table.seat === null && table.gameId === event?.gameId) void this.send('watchMatch', { match: null });
  }

  returnToTable(): void {
    this.#change({ steppedAwayFrom: null });
  }

  async watch(match: number): Promise<void> {
    if (this.#state.event?.gameMatch === match) return this.returnToTable();
    this.#change({ table: null, steppedAwayFrom: null });
    await this.send('watchMatch', { match });
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    if (this.role === 'owner') {
      await this.request('changeSettings', changes);
    } else {
      this.#change({ settings: { ...this.#state.settings, ...changes } });
      guestSettings.write(this.#state.settings);
    }
  }

  readonly markShown = (update: TableUpdate | LegionUpdate): void => {
    const shown = isLegion(update) ? this.legionFeed.originOf(update) : this.feed.originOf(update);
    this.#change(changesOnShowing(shown, this.#state));
    if (isLegion(shown)) this.legionFeed.markShown(shown);
    else this.feed.markShown(shown);
  };

  dismissNotice(kind: string): void {
    this.#change({ notices: this.#state.notices.filter((notice) => notice.kind !== kind) });
  }

  acknowledgeSentAway(): void {
    this.#change({ sentAway: null });
  }

  #hear(news: HostNews): void {
    if (news.type === 'left' && this.role === 'guest') return this.disconnect(news.problem);
    this.#change(changesFrom(news, this.#state));
    // After the change, because the table may report the update as shown at once.
    if (news.type === 'table') this.feed.push(news.update);
    if (news.type === 'legionTable') this.legionFeed.push(news.update);
    if (news.type === 'welcome') void this.#returnToOwnPlace();
  }

  async #returnToOwnPlace(): Promise<void> {
    const place = ownPlaceIn(this.#state);
    if (!place) return;
    try {
      if ('eventId' in place) await this.request('openEvent', place);
      else await this.request('openGame', { gameId: place.gameId });
      this.#change({ returningTo: null });
    } catch (error) {
      const problem = problemOf(error);
      // The next welcome tries again.
      if (problem.cause === 'offline') return;
      if ('eventId' in place || !place.mayBeUnsaved) this.report(problem);
      this.#change(AT_NO_TABLE);
    }
  }

  #change(changes: Partial<SessionState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
