import type { Seat } from '../../games/game.ts';
import type { Notice, Problem } from '../../protocol/messages.ts';
import type { Invitation } from '../../protocol/shapes.ts';
import { Chat } from '../lan/chat.ts';
import type { HostedEvent } from '../lan/hosting.ts';
import { OWNER_KEY } from '../lan/room-file.ts';
import type { CardPoolFile } from '../library/card-pools.ts';
import type { GameStore } from '../play/game-store.ts';
import type { LiveGame } from '../play/live-game.ts';
import type { Screen } from '../screen.ts';
import { Attendee } from './attendee.ts';
import { requestsIn } from './event-requests.ts';
import type { LiveEvent } from './live-event.ts';
import { OWNER, currentRound, entrantWith, openEntrant, type Match } from './state.ts';
import { placingOf, viewOf } from './view.ts';

export interface HallParts {
  readonly games: GameStore;
  readonly pools: CardPoolFile;
  /** Null unless guests can come. */
  readonly hosting: { invitation(): Invitation; stop(): void } | null;
  /** `isLeft` unless the host itself is stopping. */
  onClosed(isLeft: boolean): void;
}

/** An open event and the screens at it. What they may ask is in `event-requests.ts`. */
export class Hall implements HostedEvent {
  readonly event: LiveEvent;
  readonly parts: HallParts;
  readonly #present = new Map<string, Attendee>();
  readonly chat = new Chat(this.#present);
  /** What came up while the owner was not there, as when the event was opened. */
  #unheard: Notice[] = [];

  constructor(event: LiveEvent, parts: HallParts) {
    this.event = event;
    this.parts = parts;
    event.on('change', () => {
      for (const attendee of this.#present.values()) this.show(attendee);
    });
    event.on('play', (game) => {
      for (const attendee of this.#seeing(game)) attendee.feed.update();
    });
    event.on('notice', (notice, game) => {
      for (const { screen } of this.#seeing(game)) screen.send({ type: 'notice', notice });
      const isAboutSaving = notice.kind === 'notSaved' || notice.kind === 'savedAgain';
      if (!game && !isAboutSaving && !this.#present.has(OWNER_KEY)) this.#unheard.push(notice);
    });
  }

  get code(): string {
    return this.event.state.lan?.code ?? '';
  }

  get hostName(): string {
    return this.event.state.entrants[OWNER]!.name;
  }

  get isOver(): boolean {
    return this.event.state.stage === 'over';
  }

  hasSeated(key: string): boolean {
    return entrantWith(this.event.state, key) !== null;
  }

  otherSpectators(key: string): number {
    return this.#spectators().filter((attendee) => attendee.key !== key).length;
  }

  takeSeat(key: string, name: string): boolean {
    const open = this.event.state.entrants.find((each) => each.key === null && each.bot === null);
    if (open) Object.assign(open, { key, name });
    return open !== undefined;
  }

  enter(key: string, name: string, screen: Screen): void {
    if (this.#present.get(key)?.screen === screen) this.#present.delete(key);
    this.sendAway(key, { cause: 'ended', text: 'You have come to this event from another window.' });
    const attendee = new Attendee(key, name, screen, !this.hasSeated(key));
    screen.moveTo({
      handlers: requestsIn(this, attendee),
      hint: (gameId, decision) => attendee.feed.game.hint(attendee.feed.seatIn(gameId), decision),
      leave: () => this.#part(attendee, true),
      disconnect: () => this.#part(attendee, false),
    });
    this.#present.set(key, attendee);
    this.publish();
    const unheard = key === OWNER_KEY ? this.#unheard.splice(0) : [];
    for (const notice of [...unheard, ...this.event.notices]) screen.send({ type: 'notice', notice });
    if (this.parts.hosting) this.chat.catchUp(screen);
    // The whole round waits for a table at which the engine has failed, so coming back to it tries again.
    const { state, tables } = this.event;
    tables.gameAt(placingOf(state, entrantWith(state, key))?.match)?.run();
  }

  /** The seat keeps its cards and its results for whoever takes it, unless the event has yet to begin. */
  openSeat(entrant: number): void {
    const { entrants, stage } = this.event.state;
    const before = entrants[entrant]!;
    if (before.key !== null)
      this.sendAway(before.key, { cause: 'seat', text: 'The host has opened your seat to someone else.' });
    entrants[entrant] = stage === 'lobby' ? openEntrant() : { ...before, key: null, bot: null };
  }

  sendAway(key: string, problem: Problem): void {
    const attendee = this.#present.get(key);
    this.#present.delete(key);
    attendee?.screen.sendAway(problem);
  }

  publish(): void {
    this.event.change();
  }

  show(attendee: Attendee): void {
    const { event } = this;
    const entrant = entrantWith(event.state, attendee.key);
    const [match, seat] = this.#matchFor(attendee, entrant);
    const game = event.tables.gameAt(match);
    const arranges = attendee.key === OWNER_KEY;
    const view = {
      ...viewOf(event, entrant, (key) => this.#present.has(key)),
      arranges,
      invitation: (arranges && this.parts.hosting?.invitation()) || null,
      spectators: this.#spectators().map(({ name }) => name),
      gameId: game?.id ?? null,
      gameMatch: match ? currentRound(event.state).indexOf(match) : null,
    };
    attendee.show(view, game, seat);
  }

  /** With no problem given, guests keep trying to come back, and the event is hosted again at the next start. */
  close(problem: Problem | null): void {
    const { state } = this.event;
    if (state.lan) state.lan.open &&= problem === null;
    this.event.close();
    for (const { screen } of this.#present.values()) {
      if (problem) screen.sendAway(problem);
      else screen.close();
    }
    this.#present.clear();
    this.parts.onClosed(problem !== null);
  }

  /** An event on this machine alone stops when its screen goes. A guest keeps its seat once the event has begun. */
  #part(attendee: Attendee, isLeaving: boolean): void {
    const { key, name } = attendee;
    if (this.#present.get(key) !== attendee) return;
    this.#present.delete(key);
    const { hosting } = this.parts;
    if (!hosting) return this.close(null);
    if (isLeaving && key === OWNER_KEY) return hosting.stop();
    const { state } = this.event;
    const entrant = entrantWith(state, key);
    if (isLeaving && entrant !== null) {
      if (state.stage === 'lobby') this.openSeat(entrant);
      this.chat.announce(`${name} has left the event.`);
    }
    this.publish();
  }

  #seeing(game: LiveGame | undefined): Attendee[] {
    return [...this.#present.values()].filter((attendee) => !game || attendee.sees(game));
  }

  #spectators(): Attendee[] {
    return [...this.#present.values()].filter(({ key }) => !this.hasSeated(key));
  }

  /** An entrant's own game comes first. While a bot stands in, its person only watches. */
  #matchFor({ watching }: Attendee, entrant: number | null): [Match | undefined, Seat | null] {
    const { state, tables } = this.event;
    const placing = placingOf(state, entrant);
    if (placing && tables.gameAt(placing.match))
      return [placing.match, state.entrants[entrant!]!.bot === null ? placing.seat : null];
    const isWatched = (match: Match): boolean => watching === 'any' || match === watching;
    return [currentRound(state).find((match) => isWatched(match) && tables.gameAt(match)), null];
  }
}
