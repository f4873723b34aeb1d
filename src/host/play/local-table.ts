import type { Seat } from '../../games/game.ts';
import { Refusal, type Notice } from '../../protocol/messages.ts';
import type { Hint } from '../../protocol/practice.ts';
import type { Place, Screen, TableHandlers } from '../screen.ts';
import { Feed, playRequests } from './feed.ts';
import type { GameStore } from './game-store.ts';
import type { AnyGame } from './live-game.ts';

/** A game on the owner's screen alone: against bots, among people who pass the screen, or both. */
export class LocalTable implements Place {
  readonly #screen: Screen;
  readonly #games: GameStore;
  readonly #game: AnyGame;
  readonly #people: Seat[];
  /** Whose hand is on the screen. Null behind the first cover. */
  #feed: Feed | null = null;
  /** Who the screen is being passed to. */
  #coveredFor: Seat | null = null;

  readonly handlers: TableHandlers = {
    ...playRequests(() => this.#uncovered()),
    undo: ({ gameId }) => this.#game.undo(this.#uncovered().seatIn(gameId)),
    concede: ({ gameId }) => this.#game.concede(this.#uncovered().seatIn(gameId)),
    rematch: ({ gameId }) => this.#rematch(gameId),
  };

  /** Seats the screen at a game that the caller holds, and takes over its release. */
  static open(screen: Screen, games: GameStore, game: AnyGame): { gameId: string } {
    const table = new LocalTable(screen, games, game);
    screen.moveTo(table);
    table.#begin();
    return { gameId: game.id };
  }

  private constructor(screen: Screen, games: GameStore, game: AnyGame) {
    this.#screen = screen;
    this.#games = games;
    this.#game = game;
    this.#people = game.header.players.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
  }

  uncover(gameId: string, seat: Seat): void {
    if (gameId !== this.#game.id || seat !== this.#coveredFor) {
      throw new Refusal('request', 'The screen is not waiting for that player.');
    }
    this.#showTo(seat);
  }

  hint(gameId: string, decision: number): Promise<Hint[]> {
    return this.#game.hint(this.#uncovered().seatIn(gameId), decision);
  }

  leave(): void {
    this.#game.off('change', this.#onChange).off('notice', this.#onNotice);
    this.#games.release(this.#game);
  }

  disconnect(): void {
    this.leave();
  }

  #begin(): void {
    const game = this.#game;
    game.on('change', this.#onChange).on('notice', this.#onNotice);
    if (game.header.lan) this.#showTo(game.header.seat);
    else if (this.#people.length < 2 || !game.question) this.#showTo(this.#people[0] ?? null);
    else if (game.personAsked === null) this.#showTo(null);
    else this.#passScreen();
    game.run();
  }

  readonly #onChange = (): void => {
    if (this.#coveredFor === null) this.#feed?.update();
    this.#passScreen();
  };

  readonly #onNotice = (notice: Notice): void => this.#screen.send({ type: 'notice', notice });

  #passScreen(): void {
    const asked = this.#game.personAsked;
    if (asked === null) {
      if (this.#coveredFor !== null && !this.#game.question) this.#showTo(this.#coveredFor);
    } else if (asked !== (this.#coveredFor ?? this.#feed?.seat)) {
      const { players, game, noCover } = this.#game.header;
      if (noCover) return this.#showTo(asked);
      this.#coveredFor = asked;
      const cover = { gameId: this.#game.id, seat: asked, name: players[asked]!.name };
      this.#screen.send({ type: 'cover', ...cover, ...(game === 'legion' && { game }) });
    }
  }

  #showTo(seat: Seat | null): void {
    this.#coveredFor = null;
    this.#feed = new Feed(this.#game, seat, (message) => this.#screen.send(message));
    this.#feed.begin();
  }

  #uncovered(): Feed {
    if (!this.#feed || this.#coveredFor !== null)
      throw new Refusal('request', 'The screen is being passed on.');
    return this.#feed;
  }

  #rematch(gameId: string): void {
    if (gameId !== this.#game.id) throw new Refusal('request', 'That game is not the one at this table.');
    if (this.#game.question && !this.#game.header.origin)
      throw new Refusal('request', 'The game is not over yet.');
    LocalTable.open(this.#screen, this.#games, this.#games.again(this.#game));
  }
}
