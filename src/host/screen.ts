import type { Connection } from '../protocol/connection.ts';
import { MAX_DECK_TEXT, type DeckSource } from '../protocol/games.ts';
import { OWNER_REQUESTS, REQUESTS, Refusal, requestSchema } from '../protocol/messages.ts';
import type { HostMessage, OwnerRequestType, Params, Problem } from '../protocol/messages.ts';
import type { RequestType, Result, TableRequestType } from '../protocol/messages.ts';
import type { Hint } from '../protocol/practice.ts';
import { checked, deckFrom, type ChosenDeck } from './decks.ts';
import { describeError } from './errors.ts';
import type { CardPoolFile } from './library/card-pools.ts';
import type { DeckLibrary } from './library/deck-library.ts';
import { Allowance } from './web/allowance.ts';

const GUEST_TEXT_PER_SECOND = 5_000;

/** A handler whose request has an empty result returns nothing. */
type Answer<Type extends RequestType> = Record<string, never> extends Result<Type> ? void : Result<Type>;
export type Handlers<Types extends RequestType> = {
  readonly [Type in Types]: (params: Params<Type>) => Answer<Type> | Promise<Answer<Type>>;
};
type AnywhereType = 'leave' | 'checkDeck' | 'cardPools';
export type TableHandlers = Partial<Handlers<Exclude<TableRequestType, AnywhereType>>>;
export type OwnerHandlers = Handlers<OwnerRequestType>;

/** Where a screen can be: a table or an event on this machine, one hosted here, or one hosted elsewhere. */
export interface Place {
  readonly handlers: TableHandlers;
  /** Only where the game is on this machine. */
  hint?(gameId: string, decision: number): Promise<Hint[]>;
  /** The player goes, on purpose. */
  leave(): void;
  /** The screen is gone, and may be back. */
  disconnect(): void;
}

/** The host's end of one connection. It checks every request, and hands it to whoever may answer it. */
export class Screen {
  readonly #connection: Connection<HostMessage>;
  readonly #ownerHandlers: OwnerHandlers | null;
  readonly #pools: CardPoolFile;
  readonly #library: DeckLibrary | undefined;
  /** Characters of lists. Finding the nearest names takes time that the other tables need. */
  readonly #reading = new Allowance(GUEST_TEXT_PER_SECOND, MAX_DECK_TEXT);
  #place: Place | null = null;
  #lastId = -1;
  #isOpen = true;

  /** A guest's screen is made with no `owner`, so there is nothing of the owner's behind it to reach. */
  constructor(
    connection: Connection<HostMessage>,
    pools: CardPoolFile,
    owner?: {
      library: DeckLibrary;
      handlersFor(screen: Screen): OwnerHandlers;
      onClose(screen: Screen): void;
    },
  ) {
    this.#connection = connection;
    this.#pools = pools;
    this.#library = owner?.library;
    this.#ownerHandlers = owner?.handlersFor(this) ?? null;
    connection.receive(
      (message) => this.#receive(message),
      () => {
        this.#isOpen = false;
        this.#takePlace()?.disconnect();
        owner?.onClose(this);
      },
    );
  }

  get place(): Place | null {
    return this.#place;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Only the owner's screens reach the library. */
  deckFrom(source: DeckSource): ChosenDeck {
    if (!this.#library && source.kind === 'pasted' && !this.#reading.spend(source.text.length)) {
      throw new Refusal(
        'limit',
        'The host is sent deck lists faster than it reads them. Try again in a moment.',
      );
    }
    return deckFrom(source, this.#library);
  }

  send(message: HostMessage): void {
    if (this.#isOpen) this.#connection.send(message);
  }

  /** Leaves the place that the screen was at. */
  moveTo(place: Place | null): void {
    this.#takePlace()?.leave();
    this.#place = place;
  }

  /** Called by the place, which has already let go. A guest has nowhere else to be, so its connection ends. */
  sendAway(problem: Problem): void {
    this.#place = null;
    if (this.#ownerHandlers) this.send({ type: 'left', problem });
    else this.close(problem);
  }

  /** With no problem given, the other end takes it for a lost link and tries again. */
  close(problem?: Problem): void {
    if (problem) this.send({ type: 'closed', problem });
    this.#isOpen = false;
    this.#connection.close();
  }

  #takePlace(): Place | null {
    const place = this.#place;
    this.#place = null;
    return place;
  }

  #receive(message: unknown): void {
    if (!this.#isOpen) return;
    const request = requestSchema.safeParse(message);
    if (!request.success) return this.close({ cause: 'request', text: 'The host could not read a message.' });
    const { id, type, params } = request.data;
    if (id <= this.#lastId) return;
    this.#lastId = id;

    const reply = (result: unknown): void => this.send({ type: 'reply', id, result: result ?? {} });
    const refuse = (error: unknown): void =>
      this.send({ type: 'refused', id, problem: this.#problemOf(error) });
    try {
      const result = this.#answer(type, params);
      if (result instanceof Promise) result.then(reply, refuse);
      else reply(result);
    } catch (error) {
      refuse(error);
    }
    if (type === 'leave' && !this.#ownerHandlers && !this.#place) {
      this.close({ cause: 'ended', text: 'You have left the table.' });
    }
  }

  #answer(type: RequestType, unchecked: unknown): unknown {
    if (type in OWNER_REQUESTS && !this.#ownerHandlers)
      throw new Refusal('forbidden', 'Guests may not do that.');
    const params = REQUESTS[type].params.safeParse(unchecked);
    if (!params.success) {
      const { path, message } = params.error.issues[0]!;
      throw new Refusal('request', `${[type, ...path].join('.')} is not valid. ${message}.`);
    }
    const handlers = { ...this.#place?.handlers, ...this.#ownerHandlers, ...this.#anywhere };
    const handle = handlers[type] as ((params: unknown) => unknown) | undefined;
    if (handle) return handle(params.data);
    throw new Refusal(
      'request',
      this.#place ? 'That cannot be done at this table.' : 'You are not at a table.',
    );
  }

  readonly #anywhere: Handlers<AnywhereType> = {
    leave: () => {
      this.moveTo(null);
      this.send({ type: 'left', problem: null });
    },
    checkDeck: ({ deck, format = 'open' }) =>
      checked(this.deckFrom(deck), { edition: 'current', format }, this.#pools.pools),
    // What is wrong with the file names its place on this machine.
    cardPools: () => ({ ...this.#pools.inUse, ...(this.#ownerHandlers ? {} : { problem: null }) }),
  };

  #problemOf(error: unknown): Problem {
    if (error instanceof Refusal) return error.problem;
    const detail = this.#ownerHandlers ? ` ${describeError(error)}` : '';
    return { cause: 'internal', text: `Holotable could not do that.${detail}` };
  }
}
