import { isDeepStrictEqual } from 'node:util';
import type { Battle } from '../../protocol/legion.ts';
import { Refusal, type Notice, type Problem } from '../../protocol/messages.ts';
import type { Invitation } from '../../protocol/shapes.ts';
import { GUEST_PATH } from '../../protocol/socket-link.ts';
import { describeError } from '../errors.ts';
import type { GameName } from '../game-types.ts';
import type { CardPoolFile } from '../library/card-pools.ts';
import type { GameStore } from '../play/game-store.ts';
import type { AnyGame } from '../play/live-game.ts';
import type { Limits } from '../web/limits.ts';
import { Listener, type ListenerOptions } from '../web/listener.ts';
import type { Pages } from '../web/pages.ts';
import type { Discovery } from './discovery.ts';
import { guestDoor, type Venue } from './guest-door.ts';
import { invitationTo, networkAddresses } from './invitation.ts';
import type { RoomFile, RoomFiles, RoomState } from './room-file.ts';
import { Room } from './room.ts';
import { newLobby, roomAround } from './seating.ts';

/** After this long, an interrupted table waits to be asked for: the machine may be on another network by now. */
export const RETURN_WITHIN_MS = 12 * 60 * 60_000;
const WATCH_NETWORK_MS = 5_000;
const FIRST_BATTLE: Battle = { mode: 'recon', layout: null };
const CLOSED = { cause: 'ended', text: 'The host has closed the table.' } as const;

/** An event that the owner hosts, in place of a table. */
export interface HostedEvent extends Venue {
  readonly isOver: boolean;
  publish(): void;
  /** With no problem given, guests keep trying to come back. */
  close(problem: Problem | null): void;
}

/** The tables of `serve --lan`, which have no owner. */
export interface OpenTables {
  readonly tables: number;
  /** Unlimited if left out. */
  readonly game?: GameName;
}

export interface HostingParts {
  readonly games: GameStore;
  readonly files: RoomFiles;
  readonly pools: CardPoolFile;
  readonly pages: Pages;
  readonly discovery: Discovery;
  readonly limits: Limits;
  /** With none, every interface. */
  readonly address: string | undefined;
  readonly port: number;
  onHosting(hosting: boolean): void;
  onNotice(notice: Notice): void;
}

/** The tables and the event that this machine hosts, and the one port that they share. It listens only while there is one. */
export class Hosting {
  readonly #parts: HostingParts;
  readonly #rooms = new Set<Room>();
  readonly #guestDoor: ListenerOptions['doors'][string];
  #event: HostedEvent | null = null;
  #listener: Listener | null = null;
  #staysOpen = false;
  #hosts: readonly string[] = [];
  #watching: NodeJS.Timeout | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(parts: HostingParts) {
    this.#parts = parts;
    this.#guestDoor = guestDoor(() => this.#venues, parts.limits, parts.pools);
  }

  get ownersRoom(): Room | undefined {
    return [...this.#rooms].find(({ isAttended }) => isAttended);
  }

  get ownersVenue(): HostedEvent | Room | undefined {
    return this.#event ?? this.ownersRoom;
  }

  get #venues(): Venue[] {
    return [...this.#rooms, ...(this.#event ? [this.#event] : [])];
  }

  invitations(): Invitation[] {
    return this.#venues.map(({ code }) => this.invitationTo(code));
  }

  invitationTo(code: string): Invitation {
    return invitationTo(code, this.#hosts, this.#listener!.port);
  }

  /** For `serve --lan`: listens until the host stops, with some tables that have no owner. Resolves to the port. */
  async stayOpen(
    port: number | undefined,
    { tables, game }: OpenTables,
    doors: ListenerOptions['doors'],
  ): Promise<number> {
    const interrupted = this.#parts.files.all().filter(({ open }) => open);
    const listener = await this.#listen(port ?? interrupted[0]?.port, doors);
    this.#staysOpen = true;
    const battle = game === 'legion' ? FIRST_BATTLE : undefined;
    const unattended = interrupted.filter(({ room }) => room.hostName === null && !room.legion === !battle);
    for (let table = 0; table < tables; table++) {
      const state = unattended[table]?.room ?? newLobby(null, battle);
      this.#add(state, this.#gameOf(state));
    }
    return listener.port;
  }

  /** Opens again the owner's table that a crash, or quitting in mid-game, left open. */
  async reopen(): Promise<void> {
    const file = this.#parts.files.all().find(({ open, room }) => open && room.hostName !== null);
    if (!file) return;
    const game = this.#gameOf(file.room);
    if (Date.now() - Math.max(file.savedAt, game?.status.playedAt ?? 0) < RETURN_WITHIN_MS) {
      await this.#open(file.room, game, file.port).catch((error: unknown) =>
        this.#warn(describeError(error)),
      );
    } else {
      this.#shelve(file, game);
      if (game) this.#parts.games.release(game);
    }
  }

  hostLobby(hostName: string, legion?: Battle): Promise<Room> {
    return this.#open(newLobby(hostName, legion), null, undefined);
  }

  /** Hosts a saved game again, with the code, port and guests that it had. Takes over the game's release. */
  async hostGame(game: AnyGame, hostName: string): Promise<Room> {
    const running = [...this.#rooms].find((room) => room.game === game);
    if (running) {
      this.#parts.games.release(game);
      return running;
    }
    const file = this.#parts.files.ofGame(game.id);
    const state = file?.room ?? roomAround(game);
    return this.#open({ ...state, hostName: state.hostName ?? hostName }, game, file?.port);
  }

  /** `open` is called with the port, once it is listened at. */
  hostEvent<Event extends HostedEvent>(
    port: number | undefined,
    open: (port: number) => Event,
  ): Promise<Event> {
    return this.#inTurn(async () => {
      const event = open((await this.#clearForOwner(port)).port);
      this.#event = event;
      this.#advertise();
      return event;
    });
  }

  /** Closes the owner's table or event. */
  closeOwnersRoom(): void {
    if (!this.ownersVenue) return;
    this.#closeEvent(CLOSED);
    const room = this.ownersRoom;
    if (room) {
      this.#shelve({ room: room.state, port: this.#listener!.port }, room.game);
      this.#remove(room, CLOSED);
    }
    void this.#inTurn(() => this.#stopIfIdle());
  }

  forgetGame(gameId: string): void {
    const file = this.#parts.files.ofGame(gameId);
    if (file) this.#parts.files.delete(file.room);
  }

  /** Games and an event in progress, and tables with no owner stay marked open, so that their guests wait for the next start. */
  close(): Promise<void> {
    return this.#inTurn(() => {
      this.#closeEvent(this.#event?.isOver ? CLOSED : null);
      if (this.ownersRoom?.stage !== 'playing') this.closeOwnersRoom();
      for (const room of this.#rooms) this.#remove(room, null);
      this.#staysOpen = false;
      return this.#stopIfIdle();
    });
  }

  /** Opening and closing the port take time, and must not overlap. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  #open(state: RoomState, game: AnyGame | null, port: number | undefined): Promise<Room> {
    return this.#inTurn(async () => {
      try {
        await this.#clearForOwner(port);
      } catch (error) {
        if (game) this.#parts.games.release(game);
        throw error;
      }
      return this.#add(state, game);
    });
  }

  /** The owner hosts one thing at a time. */
  async #clearForOwner(port: number | undefined): Promise<Listener> {
    this.closeOwnersRoom();
    try {
      const listener = this.#listener ?? (await this.#listen(port, {}));
      if (this.#hosts.length === 0) this.#warn('This machine is on no network, so nobody else can join yet.');
      return listener;
    } catch (error) {
      throw new Refusal('address', `The table cannot be opened. ${describeError(error)}`);
    }
  }

  #closeEvent(problem: Problem | null): void {
    const event = this.#event;
    if (!event) return;
    this.#event = null;
    event.close(problem);
    this.#advertise();
  }

  async #listen(wanted: number | undefined, doors: ListenerOptions['doors']): Promise<Listener> {
    const { address, pages, limits, port } = this.#parts;
    const allDoors = { ...doors, [GUEST_PATH]: this.#guestDoor };
    this.#listener = await Listener.open({ address, port: wanted ?? port, pages, limits, doors: allDoors });
    this.#hosts = address === undefined ? networkAddresses() : [address];
    if (address === undefined) this.#watching = setInterval(() => this.#followNetwork(), WATCH_NETWORK_MS);
    return this.#listener;
  }

  async #stopIfIdle(): Promise<void> {
    const listener = this.#listener;
    if (!listener || this.#venues.length > 0 || this.#staysOpen) return;
    this.#listener = null;
    clearInterval(this.#watching);
    await listener.close();
  }

  #followNetwork(): void {
    const hosts = networkAddresses();
    if (isDeepStrictEqual(hosts, this.#hosts)) return;
    this.#hosts = hosts;
    this.ownersVenue?.publish();
    this.#advertise();
  }

  #add(state: RoomState, game: AnyGame | null): Room {
    const { games, limits, files } = this.#parts;
    const { port } = this.#listener!;
    const room = new Room(state, game, {
      games,
      limits,
      pools: this.#parts.pools,
      invitation: () => this.invitationTo(state.code),
      store: () => files.write(state, port, true),
      onOwnerLeaves: () => this.closeOwnersRoom(),
    });
    this.#rooms.add(room);
    room.publish();
    this.#advertise();
    return room;
  }

  #remove(room: Room, problem: typeof CLOSED | null): void {
    this.#rooms.delete(room);
    room.close(problem);
    this.#advertise();
  }

  #advertise(): void {
    const isHosting = this.#venues.length > 0;
    const name = this.ownersVenue?.hostName ?? null;
    this.#parts.discovery.advertise(isHosting ? { name, port: this.#listener!.port } : null);
    this.#parts.onHosting(isHosting);
  }

  /** An unfinished game keeps its seating, for when it is continued. */
  #shelve({ room, port }: Pick<RoomFile, 'room' | 'port'>, game: AnyGame | null): void {
    if (game?.question) this.#parts.files.write(room, port, false);
    else this.#parts.files.delete(room);
  }

  #gameOf({ gameId }: RoomState): AnyGame | null {
    try {
      return gameId === null ? null : this.#parts.games.openAny(gameId);
    } catch (error) {
      this.#warn(`A LAN table is back in its lobby. ${describeError(error)}`);
      return null;
    }
  }

  #warn(text: string): void {
    this.#parts.onNotice({ kind: 'network', text, gameId: null });
  }
}
