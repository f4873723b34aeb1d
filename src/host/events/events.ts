import { randomBytes } from 'node:crypto';
import type { NewEvent, SavedEvents } from '../../protocol/events.ts';
import { Refusal } from '../../protocol/messages.ts';
import { RETURN_WITHIN_MS, type Hosting } from '../lan/hosting.ts';
import { OWNER_KEY } from '../lan/room-file.ts';
import type { CardPoolFile } from '../library/card-pools.ts';
import type { GameStore } from '../play/game-store.ts';
import type { Screen } from '../screen.ts';
import { newEventState } from './entry.ts';
import { Hall, type HallParts } from './hall.ts';
import { LiveEvent, type EventParts } from './live-event.ts';
import { gameIdsIn } from './match.ts';
import { currentRound, type EventState } from './state.ts';
import { summaryOf } from './view.ts';

export interface EventsParts extends EventParts {
  readonly pools: CardPoolFile;
  readonly hosting: Hosting;
  /** Text from which to deal the event, for repeatable runs. With none, the deal comes from `node:crypto`. */
  fixedSeed(event: NewEvent): string | undefined;
}

/** Every event, open or on disk. */
export class Events {
  readonly #parts: EventsParts;
  readonly #halls = new Map<string, Hall>();

  constructor(parts: EventsParts) {
    this.#parts = parts;
  }

  async list(): Promise<SavedEvents> {
    const { events, unreadable } = await this.#parts.files.list();
    return {
      events: events.map(({ eventId, state, savedAt }) => summaryOf(eventId, state, savedAt)),
      unreadable,
    };
  }

  /** `beforeHosting` runs once a LAN event is known to be well-formed. */
  async create(screen: Screen, params: NewEvent, beforeHosting: () => void): Promise<string> {
    const { pools, games, fixedSeed } = this.#parts;
    const seed = fixedSeed(params) ?? randomBytes(16).toString('hex');
    const state = newEventState(params, seed, pools.pools, (source) => screen.deckFrom(source));
    const eventId = games.saves.newId();
    if (state.lan) beforeHosting();
    seatOwner(await this.#run(eventId, state, false), screen);
    return eventId;
  }

  async open(screen: Screen, eventId: string, beforeHosting: () => void): Promise<void> {
    const running = this.#halls.get(eventId);
    if (running) return seatOwner(running, screen);
    const state = this.#parts.files.read(eventId);
    if (needsHosting(state)) beforeHosting();
    seatOwner(await this.#run(eventId, state, true), screen);
  }

  /** Hosts again the event that a crash or quitting interrupted. */
  async reopen(): Promise<void> {
    const { events } = await this.#parts.files.list();
    const last = events.find(({ state }) => state.lan);
    if (!last?.state.lan?.open || !needsHosting(last.state) || this.#parts.hosting.ownersRoom) return;
    if (Date.now() - last.savedAt < RETURN_WITHIN_MS) await this.#run(last.eventId, last.state, true);
  }

  async delete(eventId: string): Promise<void> {
    const { files, games } = this.#parts;
    const { events } = await files.list();
    if (this.#halls.has(eventId)) throw new Refusal('request', 'That event is open. Leave it first.');
    files.delete(eventId);
    // A copy of the event's file names the same games.
    const gamesOf = (isDeleted: boolean): string[] =>
      events
        .filter((each) => (each.eventId === eventId) === isDeleted)
        .flatMap(({ state }) => state.rounds.flat().flatMap(gameIdsIn));
    const needed = new Set(gamesOf(false));
    for (const gameId of gamesOf(true)) if (!needed.has(gameId)) games.delete(gameId);
  }

  /** The store of events' games, if an open event is playing this one. */
  storeOf(gameId: string): GameStore | undefined {
    const matches = [...this.#halls.values()].flatMap(({ event }) => currentRound(event.state));
    return matches.some(({ playing }) => playing?.gameId === gameId) ? this.#parts.games : undefined;
  }

  close(): void {
    for (const hall of this.#halls.values()) hall.close(null);
  }

  async #run(eventId: string, state: EventState, isResumed: boolean): Promise<Hall> {
    const { hosting, files, games, pools } = this.#parts;
    const open = (hosted: HallParts['hosting'], port?: number): Hall => {
      const onClosed = (isLeft: boolean): void => {
        this.#halls.delete(eventId);
        if (isLeft && state.stage === 'lobby') files.discard(eventId);
      };
      const event = new LiveEvent(eventId, state, this.#parts, { isResumed });
      const hall = new Hall(event, { games, pools, hosting: hosted, onClosed });
      this.#halls.set(eventId, hall);
      event.change(() => port !== undefined && Object.assign(state.lan!, { port, open: true }));
      return hall;
    };
    if (!needsHosting(state)) return open(null);
    const { code, port } = state.lan!;
    const hosted = { invitation: () => hosting.invitationTo(code), stop: () => hosting.closeOwnersRoom() };
    return hosting.hostEvent(port ?? undefined, (listening) => open(hosted, listening));
  }
}

const needsHosting = ({ lan, stage }: EventState): boolean => lan !== null && stage !== 'over';

function seatOwner(hall: Hall, screen: Screen): void {
  if (screen.isOpen) hall.enter(OWNER_KEY, hall.hostName, screen);
  else if (!hall.parts.hosting) hall.close(null);
}
