import { BOT_NAMES } from '../games/unlimited/bot/bots.ts';
import type { Connection } from '../protocol/connection.ts';
import type { Library, NewGauntlet } from '../protocol/decks.ts';
import { Refusal, type HostMessage, type Notice } from '../protocol/messages.ts';
import type { Settings } from '../protocol/settings.ts';
import { armyDesk } from './armies/desk.ts';
import { knownBot } from './bots.ts';
import { coachDesk } from './coach/desk.ts';
import { requireOneLeader } from './decks.ts';
import { GauntletRun } from './gauntlet/gauntlet.ts';
import type { Venue } from './lan/guest-door.ts';
import { OWNER_KEY } from './lan/room-file.ts';
import { lessonDesk } from './lessons/desk.ts';
import { recordsIn } from './library/records.ts';
import { plainText } from './plain-text.ts';
import { requireKnownLayout } from './play/battle.ts';
import { LocalTable } from './play/local-table.ts';
import { legionPairingFor, pairingFor } from './play/new-game.ts';
import type { OwnerParts } from './owner-parts.ts';
import { replayDesk } from './replays/desk.ts';
import { Screen, type OwnerHandlers } from './screen.ts';
import { systemDesk } from './system/desk.ts';

/** The player whose machine this is, at any number of screens: what only they may ask. */
export class Owner {
  readonly #parts: OwnerParts;
  readonly #desks;
  readonly #screens = new Set<Screen>();
  readonly #searches = new Map<Screen, () => void>();
  #unheard: Notice[] = [];
  #gauntlet: GauntletRun | null = null;

  constructor(parts: OwnerParts) {
    this.#parts = parts;
    this.#desks = {
      replays: replayDesk(parts),
      coach: coachDesk(parts),
      lessons: lessonDesk(parts),
      armies: armyDesk(parts),
      system: systemDesk(parts),
    };
  }

  attach(connection: Connection<HostMessage>): void {
    const { hosting, visiting, pools, library, shell } = this.#parts;
    const screen = new Screen(shell?.log.watching(connection) ?? connection, pools, {
      library,
      handlersFor: (each) => this.#handlersFor(each),
      onClose: (each) => {
        this.#screens.delete(each);
        this.#discover(each, false);
      },
    });
    this.#screens.add(screen);
    const venue = hosting.ownersVenue;
    screen.send({
      type: 'welcome',
      role: 'owner',
      bots: [...BOT_NAMES],
      atLanTable: !!venue || visiting.isAway,
    });
    this.#sendSettings(screen);
    for (const notice of this.#unheard.splice(0)) screen.send({ type: 'notice', notice });
    if (this.#gauntlet) screen.send({ type: 'gauntlet', gauntlet: this.#gauntlet.report });
    if (venue) this.#enter(venue, screen);
    else if (visiting.isAway) visiting.goBack(screen);
  }

  /** A notice with no screen to go to waits for the next. */
  tell(notice: Notice): void {
    if (this.#screens.size === 0) this.#unheard.push(notice);
    for (const screen of this.#screens) screen.send({ type: 'notice', notice });
  }

  async close(): Promise<void> {
    for (const screen of this.#screens) {
      this.#discover(screen, false);
      screen.close();
    }
    await this.#gauntlet?.cancel();
    for (const desk of Object.values(this.#desks)) await desk.close?.();
  }

  #handlersFor(screen: Screen): OwnerHandlers {
    const { games, events, hosting, visiting, library, pools } = this.#parts;
    return {
      ...this.#desks.replays.handlersFor(screen),
      ...this.#desks.coach.handlersFor(screen),
      ...this.#desks.lessons.handlersFor(screen),
      ...this.#desks.armies.handlersFor(screen),
      ...this.#desks.system.handlersFor(screen),
      listGames: () => games.list(),
      newGame: (params) =>
        LocalTable.open(screen, games, games.start(pairingFor(params, screen, pools.pools))),
      newLegionGame: (params) => LocalTable.open(screen, games, games.startLegion(legionPairingFor(params))),
      openGame: ({ gameId }) => this.#openGame(screen, gameId),
      deleteGame: ({ gameId }) => {
        games.delete(gameId);
        hosting.forgetGame(gameId);
      },
      exportGame: ({ gameId }) => (events.storeOf(gameId) ?? games).export(gameId),
      uncover: ({ gameId, seat }) => {
        if (!(screen.place instanceof LocalTable)) throw new Refusal('request', 'The screen is not covered.');
        screen.place.uncover(gameId, seat);
      },
      hint: async ({ gameId, decision }) => {
        if (!screen.place?.hint)
          throw new Refusal('forbidden', 'Hints are only for games that are played at this screen alone.');
        return { hints: await screen.place.hint(gameId, decision) };
      },
      changeSettings: (changes) => this.#changeSettings(changes),
      listDecks: () => this.#listDecks(),
      saveDeck: (params) => library.save(params),
      copyDeck: ({ id }) => library.copy(id),
      deleteDeck: ({ id }) => library.delete(id),
      restoreDeck: ({ id }) => library.restore(id),
      setCardPools: ({ text }) => pools.replace(text),
      startGauntlet: (params) => this.#startGauntlet(screen, params),
      cancelGauntlet: () => void this.#gauntlet?.cancel(),
      hostTable: async ({ name, legion }) => {
        if (legion) requireKnownLayout(legion);
        this.#leaveLan(screen);
        this.#enter(await hosting.hostLobby(plainText(name) || 'Host', legion), screen);
      },
      discover: ({ on }) => this.#discover(screen, on),
      listEvents: () => events.list(),
      newEvent: async (params) => ({
        eventId: await events.create(screen, params, () => this.#leaveLan(screen)),
      }),
      openEvent: ({ eventId }) => events.open(screen, eventId, () => this.#leaveLan(screen)),
      deleteEvent: ({ eventId }) => events.delete(eventId),
      join: (params) => visiting.join(screen, params, () => this.#leaveLan(screen)),
    };
  }

  async #listDecks(): Promise<Library> {
    const { games } = await this.#parts.games.list();
    const { decks, unreadable } = this.#parts.library.list();
    const recordOf = recordsIn(games);
    return { decks: decks.map((deck) => ({ ...deck, record: recordOf(deck.id) })), unreadable };
  }

  #startGauntlet(screen: Screen, { deck, opponents, bot, ...rest }: NewGauntlet): void {
    const plan = {
      ...rest,
      deck: screen.deckFrom(deck),
      opponents: opponents.map((each) => screen.deckFrom(each)),
      bot: knownBot(bot),
    };
    for (const each of [plan.deck, ...plan.opponents]) requireOneLeader(each, 'current', each.name);
    void this.#gauntlet?.cancel();
    const report = (): void => {
      for (const each of this.#screens) each.send({ type: 'gauntlet', gauntlet: run.report });
    };
    const run = new GauntletRun(
      (this.#gauntlet?.number ?? 0) + 1,
      plan,
      this.#parts.gauntletPlayers(),
      report,
    );
    this.#gauntlet = run;
    report();
  }

  async #openGame(screen: Screen, gameId: string): Promise<void> {
    const { games, hosting, settings } = this.#parts;
    const game = games.openAny(gameId);
    if (!game.header.lan || !game.question) return void LocalTable.open(screen, games, game);
    if (hosting.ownersRoom?.game !== game) this.#leaveLan(screen);
    const { players, seat } = game.header;
    const name = seat === null ? settings.nameOr('Host') : players[seat]!.name;
    this.#enter(await hosting.hostGame(game, name), screen);
  }

  /** The owner is at one LAN table at a time, whichever screen asks. */
  #leaveLan(screen: Screen): void {
    screen.moveTo(null);
    this.#parts.hosting.closeOwnersRoom();
    this.#parts.visiting.giveUp();
  }

  #enter(venue: Venue, screen: Screen): void {
    if (screen.isOpen) venue.enter(OWNER_KEY, venue.hostName, screen);
  }

  #discover(screen: Screen, on: boolean): void {
    this.#searches.get(screen)?.();
    this.#searches.delete(screen);
    if (!on) return;
    this.#searches.set(
      screen,
      this.#parts.discovery.search((tables) => screen.send({ type: 'nearby', tables })),
    );
  }

  #changeSettings(changes: Partial<Settings>): void {
    const { settings, images } = this.#parts;
    settings.change(changes);
    if (changes.imageFolder !== undefined) images.scan(changes.imageFolder);
    for (const screen of this.#screens) this.#sendSettings(screen, changes.imageFolder !== undefined);
  }

  #sendSettings(screen: Screen, mentionImages = true): void {
    const { settings, images } = this.#parts;
    screen.send({ type: 'settings', settings: settings.current, images: images.addresses });
    const text = settings.problem ?? (mentionImages ? images.problem : null);
    if (text !== null) screen.send({ type: 'notice', notice: { kind: 'settings', text, gameId: null } });
  }
}
