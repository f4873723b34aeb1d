import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import { draftOf } from '../../games/unlimited/decks/deck.ts';
import { HostClient, type HostNews } from '../../protocol/client.ts';
import type { OwnView } from '../../protocol/events.ts';
import type { DeckSource, SeatDeck } from '../../protocol/games.ts';
import type { Ticket } from '../../protocol/lan.ts';
import { Refusal, TABLE_REQUESTS, type Problem, type TableRequestType } from '../../protocol/messages.ts';
import { SocketLink, type LinkTimes } from '../../protocol/socket-link.ts';
import { describeError } from '../errors.ts';
import type { SaveFolder } from '../saves/save-folder.ts';
import type { Place, Screen, TableHandlers } from '../screen.ts';
import type { Address } from './address.ts';
import { Dialler } from './dialler.ts';

export interface VisitParts {
  readonly address: Address;
  readonly ticket: Ticket;
  readonly saves: SaveFolder;
  readonly times: LinkTimes | undefined;
  onAdmitted(ticket: Ticket): void;
  /** The deck at the table is now this one of the library, or one from elsewhere. */
  onDeck(libraryId: string | undefined): void;
  libraryId(): string | undefined;
  /** There is nothing to go back to. */
  onOver(): void;
}

/** The owner as a guest at another machine's table. The socket is held here; the screen is passed only its play. */
export class Visit implements Place {
  /** Settles when the other host first lets the guest in, or cannot. */
  readonly admitted: Promise<void>;
  readonly handlers: TableHandlers;
  readonly #screen: Screen;
  readonly #parts: VisitParts;
  readonly #dialler: Dialler;
  readonly #client: HostClient;
  #settle!: { resolve(): void; reject(refusal: Refusal): void };
  #hasPlace: boolean;
  #isOver = false;
  /** Games played here of which no copy has been kept yet, with the seat. */
  readonly #unkept = new Map<string, number>();
  /** At an event, the games that have been put in `#unkept`. Null at a table. */
  #eventGames: Set<string> | null = null;
  #game: { readonly id: string; readonly isOver: boolean } | null = null;

  constructor(screen: Screen, parts: VisitParts) {
    this.#screen = screen;
    this.#parts = parts;
    this.#hasPlace = parts.ticket.returning;
    this.#dialler = new Dialler(parts.address);
    this.admitted = new Promise((resolve, reject) => (this.#settle = { resolve, reject }));
    this.admitted.catch(() => {});
    const guest = { ticket: parts.ticket, rules: RULES_VERSION, onAdmitted: parts.onAdmitted };
    const link = new SocketLink({ open: this.#dialler.open, guest, times: parts.times });
    this.#client = new HostClient(link, (news) => this.#hear(news));
    const types = Object.keys(TABLE_REQUESTS) as TableRequestType[];
    this.handlers = {
      ...Object.fromEntries(
        types.map((type) => [type, (params: never) => this.#client.request(type, params)]),
      ),
      setDeck: async ({ deck }) => {
        await this.#client.request('setDeck', { deck: this.#asList(deck) });
        parts.onDeck(deck.kind === 'library' ? deck.id : undefined);
      },
      registerDecks: async ({ decks }) => {
        await this.#client.request('registerDecks', {
          decks: decks && decks.map((deck) => this.#asList(deck)),
        });
        parts.onDeck(decks?.length === 1 && decks[0]!.kind === 'library' ? decks[0]!.id : undefined);
      },
      setSeat: async ({ seat, bot }) => {
        await this.#client.request('setSeat', { seat, bot: bot && { ...bot, deck: this.#asList(bot.deck) } });
      },
    };
  }

  leave(): void {
    this.#parts.onOver();
    if (!this.#hasPlace) return this.disconnect();
    this.#isOver = true;
    const hangUp = (): void => this.disconnect();
    this.#client.request('leave', {}).then(hangUp, hangUp);
  }

  disconnect(): void {
    this.#isOver = true;
    this.#client.close();
    this.#settle.reject(new Refusal('ended', 'Joining was called off.'));
  }

  /** Takes the screen away from the table, and keeps the seat. */
  dismiss(problem: Problem): void {
    if (this.#isOver) return;
    this.#settle.reject(new Refusal(problem.cause, problem.text));
    this.disconnect();
    if (this.#hasPlace) this.#screen.sendAway(problem);
    else this.#screen.moveTo(null);
  }

  /** The other machine does not have this one's library. */
  #asList<Source extends SeatDeck>(source: Source): Source | DeckSource {
    return source.kind === 'library'
      ? { kind: 'list', deck: draftOf(this.#screen.deckFrom(source)) }
      : source;
  }

  #hear(news: HostNews): void {
    if (this.#isOver) return;
    switch (news.type) {
      case 'welcome':
        this.#hasPlace = true;
        return this.#settle.resolve();
      case 'closed':
        this.#parts.onOver();
        return this.dismiss(news.problem);
      case 'link':
        return this.#hasPlace ? this.#screen.send(news) : this.dismiss(this.#dialler.refusal.problem);
      case 'table':
      case 'legionTable': {
        if (this.#eventGames) return this.#screen.send(news);
        const { gameId, seat } = news.update;
        const { outcome } = news.type === 'table' ? news.update.scene.table : news.update.scene;
        this.#game = { id: gameId, isOver: outcome !== null };
        if (seat !== null) this.#unkept.set(gameId, seat);
        this.#keepFinishedGames();
        return this.#screen.send(news);
      }
      case 'room':
        if (news.room.stage === 'lobby') this.#game = null;
        this.#keepFinishedGames();
        return this.#screen.send({ type: 'room', room: { ...news.room, invitation: null } });
      case 'event':
        this.#keepEventGames(news.event.own?.records ?? []);
        return this.#screen.send({ type: 'event', event: { ...news.event, invitation: null } });
      case 'chat':
      case 'notice':
        return this.#screen.send(news);
      default:
      // Another machine has no say in the owner's settings, covers or list of tables.
    }
  }

  /** An event gives out a game only once its match is over. */
  #keepEventGames(records: OwnView['records']): void {
    const known = (this.#eventGames ??= new Set());
    for (const { gameId, seat } of records) {
      if (!known.has(gameId) && !this.#parts.saves.hasCopy(gameId)) this.#unkept.set(gameId, seat);
      known.add(gameId);
    }
    this.#keepFinishedGames();
  }

  #keepFinishedGames(): void {
    for (const [gameId, seat] of this.#unkept) {
      if (gameId === this.#game?.id && !this.#game.isOver) continue;
      this.#unkept.delete(gameId);
      void this.#keep(gameId, seat);
    }
  }

  async #keep(gameId: string, seat: number): Promise<void> {
    const libraryId = this.#parts.libraryId();
    try {
      const { text } = await this.#client.request('record', { gameId });
      this.#parts.saves.keepCopy(gameId, text, seat, libraryId);
    } catch (error) {
      if (error instanceof Refusal && error.problem.cause === 'offline')
        return void this.#unkept.set(gameId, seat);
      const text = `The finished game could not be kept on this machine. ${describeError(error)}`;
      this.#screen.send({ type: 'notice', notice: { kind: 'network', text, gameId: null } });
    }
  }
}
