import type { Seat } from '../../games/game.ts';
import { Refusal, type HostMessage, type Notice, type Params, type Result } from '../../protocol/messages.ts';
import type { Player } from '../../protocol/table.ts';
import type { LiveGame } from './live-game.ts';

/** One screen's line to one game, as a seat or as a spectator. Nothing else sends a game to a screen. */
export class Feed {
  readonly game: LiveGame;
  readonly seat: Seat | null;
  readonly #send: (message: HostMessage) => void;
  #sentSteps = 0;
  #sentRewinds = -1;
  #sentPicture = '';

  constructor(game: LiveGame, seat: Seat | null, send: (message: HostMessage) => void) {
    this.game = game;
    this.seat = seat;
    this.#send = send;
  }

  /** Sends the whole game so far. */
  begin(): void {
    this.update();
    for (const notice of this.game.notices) this.tell(notice);
  }

  tell(notice: Notice): void {
    this.#send({ type: 'notice', notice });
  }

  /** A step that the viewer cannot see sends nothing, so that the number of messages gives nothing away. */
  update(evenIfUnchanged = false): void {
    const { game, seat } = this;
    const viewer = seat ?? 'spectator';
    const replacesLog = this.#sentRewinds !== game.history.rewinds;
    const events = game.eventsFrom(replacesLog ? 0 : this.#sentSteps, viewer);
    const present = {
      players: game.players.map(({ name, bot }): Player => ({ name, kind: bot === null ? 'person' : 'bot' })),
      scene: game.scene(viewer),
      decision: game.decisionOf(seat),
      canUndo: game.canUndo(seat),
    };
    const picture = JSON.stringify(present);
    const isNews = replacesLog || events.length > 0 || picture !== this.#sentPicture;
    this.#sentSteps = game.history.steps.length;
    this.#sentRewinds = game.history.rewinds;
    this.#sentPicture = picture;
    if (!isNews && !evenIfUnchanged) return;
    const terms = {
      offersHints: seat !== null && game.offersHints,
      tournament: game.header.tournament,
      aids: game.status.aids,
      lists: game.openLists,
    };
    this.#send({
      type: 'table',
      update: { gameId: game.id, seat, ...terms, ...present, events, replacesLog },
    });
  }

  draft({ gameId, decision, choices }: Params<'draft'>): Result<'draft'> {
    const seat = this.#requireSeat();
    return { draft: gameId === this.game.id ? this.game.draft(seat, decision, choices) : null };
  }

  choose({ gameId, decision, choices }: Params<'choose'>): Result<'choose'> {
    const seat = this.#requireSeat();
    const accepted = gameId === this.game.id && this.game.choose(seat, decision, choices);
    if (!accepted) this.update(true);
    return { accepted };
  }

  /** The seat that a request about this game acts for. */
  seatIn(gameId: string): Seat {
    if (gameId !== this.game.id) throw new Refusal('request', 'That game is not the one at this table.');
    return this.#requireSeat();
  }

  #requireSeat(): Seat {
    if (this.seat === null) throw new Refusal('forbidden', 'Spectators only watch.');
    return this.seat;
  }
}
