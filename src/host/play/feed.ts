import type { Seat } from '../../games/game.ts';
import { Refusal, type HostMessage, type Notice } from '../../protocol/messages.ts';
import type { Player } from '../../protocol/table.ts';
import type { GameName, Games } from '../game-types.ts';
import type { Handlers } from '../screen.ts';
import { PASSED, isGameOf, type AnyGame, type Drafted } from './live-game.ts';

interface Answer<G extends GameName> {
  readonly gameId: string;
  readonly decision: number;
  readonly choices: readonly Games[G]['choice'][];
}

/** How a seat answers its questions, at any table. `feed` refuses if the screen has no game to answer in. */
export function playRequests(
  feed: () => Feed,
): Handlers<'draft' | 'choose' | 'legionDraft' | 'legionChoose'> {
  return {
    draft: (answer) => ({ draft: feed().draft('unlimited', answer).draft }),
    choose: (answer) => feed().choose('unlimited', answer),
    legionDraft: (answer) => feed().draft('legion', answer),
    legionChoose: (answer) => feed().choose('legion', answer),
  };
}

/** One screen's line to one game, as a seat or as a spectator. Nothing else sends a game to a screen. */
export class Feed {
  readonly game: AnyGame;
  readonly seat: Seat | null;
  readonly #send: (message: HostMessage) => void;
  #sentSteps = 0;
  #sentRewinds = -1;
  #sentPicture = '';

  constructor(game: AnyGame, seat: Seat | null, send: (message: HostMessage) => void) {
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
    const { tournament, origin } = game.header;
    const terms = { tournament, aids: game.status.aids, ...(origin && { origin }) };
    const update = { gameId: game.id, seat, ...terms, ...present, events, replacesLog };
    this.#send(game.kind.message(update, game.header));
  }

  draft<G extends GameName>(name: G, { gameId, decision, choices }: Answer<G>): Drafted<G> {
    const [{ game }, seat] = [this, this.#requireSeat()];
    if (gameId !== game.id || !isGameOf(name, game)) return PASSED;
    return game.draft(seat, decision, choices) as Drafted<G>;
  }

  choose<G extends GameName>(name: G, { gameId, decision, choices }: Answer<G>): { accepted: boolean } {
    const [{ game }, seat] = [this, this.#requireSeat()];
    const accepted = gameId === game.id && isGameOf(name, game) && game.choose(seat, decision, choices);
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
