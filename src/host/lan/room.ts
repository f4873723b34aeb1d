import type { Seat } from '../../games/game.ts';
import type { CardPools } from '../../games/unlimited/decks/formats.ts';
import type { Room as RoomView, RoomSeat } from '../../protocol/lan.ts';
import type { Notice, Problem } from '../../protocol/messages.ts';
import type { Invitation } from '../../protocol/shapes.ts';
import type { CardPoolFile } from '../library/card-pools.ts';
import type { GameStore } from '../play/game-store.ts';
import { namedApart } from '../play/line-up.ts';
import type { AnyGame } from '../play/live-game.ts';
import type { Screen } from '../screen.ts';
import type { Limits } from '../web/limits.ts';
import { Chat } from './chat.ts';
import type { Venue } from './guest-door.ts';
import { legionLobby } from './legion-lobby.ts';
import type { Lobby } from './lobby.ts';
import { Member } from './member.ts';
import { OWNER_KEY, type Chair, type RoomState } from './room-file.ts';
import { requestsIn } from './room-requests.ts';
import { isOpen, openChair, seatOf } from './seating.ts';
import { unlimitedLobby } from './unlimited-lobby.ts';

export interface RoomParts {
  readonly games: GameStore;
  readonly limits: Limits;
  readonly pools: CardPoolFile;
  invitation(): Invitation;
  /** False if the disk refused it. */
  store(): boolean;
  onOwnerLeaves(): void;
}

/** A LAN table: who is at it, its lobby and its game. What its members may ask is in `room-requests.ts`. */
export class Room implements Venue {
  readonly state: RoomState;
  readonly lobby: Lobby;
  undo: RoomView['undo'] = null;
  undosAsked = 0;
  /** Kept after the next game begins, for a player who was away when it ended. */
  finished: { readonly game: AnyGame; readonly keys: readonly (string | null)[] } | null = null;
  readonly #parts: RoomParts;
  readonly #members = new Map<string, Member>();
  readonly chat = new Chat(this.#members);
  readonly #lastSeen = new Map<string, number>();
  readonly #openedAt = Date.now();
  #game: AnyGame | null = null;
  #stored = '';

  /** Takes over the release of the game. */
  constructor(state: RoomState, game: AnyGame | null, parts: RoomParts) {
    this.state = state;
    this.#parts = parts;
    this.lobby = state.legion ? legionLobby(this) : unlimitedLobby(this);
    this.#setGame(game);
  }

  get code(): string {
    return this.state.code;
  }

  get hostName(): string {
    return this.state.hostName ?? 'Host';
  }

  get playsLegion(): boolean {
    return this.state.legion !== undefined;
  }

  get pools(): CardPools {
    return this.#parts.pools.pools;
  }

  get game(): AnyGame | null {
    return this.#game;
  }

  get stage(): RoomView['stage'] {
    return !this.#game ? 'lobby' : this.#game.question ? 'playing' : 'over';
  }

  /** The table is the owner's, and closes when the owner leaves. */
  get isAttended(): boolean {
    return this.state.hostName !== null;
  }

  /** The seat is out of a game that goes on. */
  isEliminated(seat: Seat): boolean {
    return this.stage === 'playing' && this.#game!.isEliminated(seat);
  }

  isConnected({ key }: Chair): boolean {
    return key !== null && this.#members.has(key);
  }

  /** At a table with no owner, the first guest who is there arranges it. */
  arranges({ key }: Member): boolean {
    const first = this.state.chairs.find((chair) => this.isConnected(chair));
    return key === OWNER_KEY || (!this.isAttended && key === first?.key);
  }

  hasSeated(key: string): boolean {
    return seatOf(this.state, key) !== null;
  }

  otherSpectators(key: string): number {
    return this.#spectators().filter((member) => member.key !== key).length;
  }

  takeSeat(key: string, name: string): boolean {
    const isFree = (chair: Chair, seat: Seat): boolean => isOpen(chair) && !this.isEliminated(seat);
    if (!this.state.chairs.some(isFree)) this.#freeAbandonedSeats();
    const chair = this.state.chairs.find(isFree);
    if (chair) Object.assign(chair, { key, name });
    return chair !== undefined;
  }

  enter(key: string, name: string, screen: Screen): void {
    this.#sendAway(key, { cause: 'ended', text: 'You have come to this table from another window.' });
    const member = new Member(key, name, screen);
    screen.moveTo({
      handlers: requestsIn(this, member),
      leave: () => this.#leave(member),
      disconnect: () => this.#disconnect(member),
    });
    this.#members.set(key, member);
    this.publish();
    this.chat.catchUp(screen);
  }

  /** During a game the seat keeps its deck or army, for whoever takes it over. */
  openSeat(seat: Seat): void {
    const { key, name, deck, army } = this.state.chairs[seat]!;
    if (key !== null && key !== OWNER_KEY) {
      this.#sendAway(key, { cause: 'seat', text: 'The host has opened your seat to someone else.' });
      this.#lastSeen.delete(key);
    }
    this.state.chairs[seat] = this.#game ? { ...openChair(), name, deck, army } : openChair();
    if (!this.isEliminated(seat)) this.undo = null;
  }

  seatBot(seat: Seat, bot: Partial<Chair>): void {
    this.openSeat(seat);
    this.state.chairs[seat] = { ...openChair(), ...bot };
    this.startIfAll('ready');
  }

  startIfAll(wish: 'ready' | 'wantsRematch'): void {
    if (this.state.chairs.every((chair) => chair.bot !== null || chair[wish]))
      this.#setGame(this.lobby.start(this.#parts.games));
  }

  returnToLobby(): void {
    this.#setGame(null);
    this.state.chairs = this.state.chairs.map((chair) =>
      isOpen(chair) || chair.standsIn ? openChair() : chair,
    );
  }

  /** Stores the room, and then sends each member what has changed. */
  publish(): void {
    const json = JSON.stringify(this.state);
    if (json !== this.#stored && this.#parts.store()) this.#stored = json;
    for (const member of this.#members.values()) {
      const seat = seatOf(this.state, member.key);
      member.show(this.#viewOf(member, seat), this.#game, seat);
    }
  }

  /** With no problem given, guests keep trying to come back. The state is left for the caller to store. */
  close(problem: Problem | null): void {
    for (const { screen } of this.#members.values()) {
      if (problem) screen.sendAway(problem);
      else screen.close();
    }
    this.#members.clear();
    this.#releaseGame();
  }

  #setGame(game: AnyGame | null): void {
    if (this.#game && !this.#game.question) {
      this.finished = { game: this.#game, keys: this.state.chairs.map(({ key }) => key) };
    }
    this.#releaseGame();
    this.#game = game;
    this.undo = null;
    if (this.state.gameId !== (game?.id ?? null)) {
      for (const chair of this.state.chairs) Object.assign(chair, { ready: false, wantsRematch: false });
    }
    this.state.gameId = game?.id ?? null;
    game?.on('change', this.#onChange).on('notice', this.#onNotice).run();
  }

  #releaseGame(): void {
    if (this.#game)
      this.#parts.games.release(this.#game.off('change', this.#onChange).off('notice', this.#onNotice));
  }

  readonly #onChange = (): void => {
    this.undo = null;
    this.publish();
  };

  readonly #onNotice = (notice: Notice): void => {
    for (const { screen } of this.#members.values()) screen.send({ type: 'notice', notice });
  };

  #sendAway(key: string, problem: Problem): void {
    const member = this.#members.get(key);
    this.#members.delete(key);
    member?.screen.sendAway(problem);
  }

  #disconnect(member: Member): void {
    if (this.#members.get(member.key) !== member) return;
    this.#members.delete(member.key);
    if (seatOf(this.state, member.key) !== null) this.#lastSeen.set(member.key, Date.now());
    this.publish();
  }

  #leave({ key, name }: Member): void {
    this.#members.delete(key);
    if (key === OWNER_KEY && this.isAttended) return this.#parts.onOwnerLeaves();
    const seat = seatOf(this.state, key);
    if (seat !== null) {
      this.openSeat(seat);
      this.chat.announce(`${name} has left the table.`);
      if (!this.isAttended && this.state.chairs.every((chair) => chair.key === null)) this.#reset();
    }
    this.publish();
  }

  #freeAbandonedSeats(): void {
    const isGone = ({ key }: Chair): boolean =>
      key !== null &&
      key !== OWNER_KEY &&
      !this.#members.has(key) &&
      Date.now() - (this.#lastSeen.get(key) ?? this.#openedAt) >= this.#parts.limits.awayMs;
    const { chairs } = this.state;
    if (!this.isAttended && chairs.every((chair) => chair.key === null || isGone(chair))) this.#reset();
    else if (this.stage === 'lobby' && chairs.some(isGone)) this.openSeat(chairs.findIndex(isGone));
  }

  /** Makes the table ready for strangers. Its game stays saved. */
  #reset(): void {
    this.#setGame(null);
    this.state.chairs = this.state.chairs.map(openChair);
    this.chat.clear();
    this.#lastSeen.clear();
  }

  #spectators(): Member[] {
    return [...this.#members.values()].filter(({ key }) => seatOf(this.state, key) === null);
  }

  #viewOf(member: Member, seat: Seat | null): RoomView {
    const arranges = this.arranges(member);
    const seats = namedApart(this.state.chairs).map((chair, each): RoomSeat => {
      const isBot = chair.bot !== null;
      return {
        kind: isBot ? 'bot' : isOpen(chair) ? 'open' : 'person',
        name: chair.name,
        ...(chair.bot !== null && { bot: chair.bot }),
        ...(this.isEliminated(each) && { eliminated: true }),
        connected: isBot || this.isConnected(chair),
        hasDeck: chair.deck !== null || chair.army !== undefined,
        deck: null,
        ready: isBot || chair.ready,
        wantsRematch: chair.wantsRematch,
      };
    });
    const view: RoomView = {
      stage: this.stage,
      seat,
      arranges,
      invitation: member.key === OWNER_KEY ? this.#parts.invitation() : null,
      edition: this.state.edition,
      format: this.state.format,
      first: this.state.first,
      seats,
      spectators: this.#spectators().map(({ name }) => name),
      undo: this.undo && {
        ...this.undo,
        events: this.#game!.eventsToUndo(this.undo.seat, seat ?? 'spectator').length,
      },
    };
    return this.lobby.show(view, (each) => {
      const { bot, standsIn } = this.state.chairs[each]!;
      return each === seat || (bot !== null && arranges && !standsIn);
    });
  }
}
