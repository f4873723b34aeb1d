import { join } from 'node:path';
import { legion } from '../games/legion/game.ts';
import { unlimited } from '../games/unlimited/game.ts';
import type { Connection } from '../protocol/connection.ts';
import type { HostMessage, Notice } from '../protocol/messages.ts';
import type { Invitation } from '../protocol/shapes.ts';
import { OWNER_PATH, type LinkTimes } from '../protocol/socket-link.ts';
import { botThreads, type Thinker } from './bots.ts';
import { CardImages } from './card-images.ts';
import { SYSTEM_CLOCK, type Clock } from './clock.ts';
import { claimDataFolder } from './data-folder.ts';
import { readEnvironment } from './environment.ts';
import { describeError } from './errors.ts';
import { botTableThread, type BotTables } from './events/bot-tables.ts';
import { EventFolder } from './events/event-folder.ts';
import { Events } from './events/events.ts';
import { gauntletThreads, type Players } from './gauntlet/threads.ts';
import { Discovery } from './lan/discovery.ts';
import { Hosting, type OpenTables } from './lan/hosting.ts';
import { withPort } from './lan/invitation.ts';
import { RoomFiles } from './lan/room-file.ts';
import { Visiting } from './lan/visiting.ts';
import { CardPoolFile } from './library/card-pools.ts';
import { DeckLibrary } from './library/deck-library.ts';
import { Owner } from './owner.ts';
import { GameStore, type FixedSeed } from './play/game-store.ts';
import { legionKind } from './play/legion-kind.ts';
import { unlimitedKind, type Rules } from './play/unlimited-kind.ts';
import { SaveFolder } from './saves/save-folder.ts';
import { SettingsStore, type CreateStore } from './settings.ts';
import type { Shell } from './system/shell.ts';
import { LIMITS, type Limits } from './web/limits.ts';
import { Listener } from './web/listener.ts';
import { ownerDoor, ownerSecret } from './web/owner-door.ts';
import { createPages, type Pages } from './web/pages.ts';

/** Below the LAN's port, so that moving past busy ports does not run into it. */
const OWNER_PORT = 7400;
const LOOPBACK = '127.0.0.1';

export interface HostOptions {
  readonly dataFolder: string;
  /** The built screens. */
  readonly pageFolder: string;
  /** The built `bot-worker.ts`. */
  readonly botWorker: string;
  /** The desktop around the host, with the log. */
  readonly shell?: Shell;
  readonly createStore?: CreateStore;
  /** Also lets the owner in by browser: on loopback, or with `lan` on the port that guests use. */
  readonly serve?: { readonly port?: number; readonly lan?: OpenTables };
  readonly onHosting?: (hosting: boolean) => void;
  /** Trouble with the network or the data folder, which the owner's screens are told too. */
  readonly onNotice?: (notice: Notice) => void;
  /** Parts that tests and benchmarks replace. */
  readonly parts?: {
    readonly env?: NodeJS.ProcessEnv;
    readonly rules?: Rules;
    readonly legionRules?: typeof legion;
    readonly thinker?: Thinker;
    readonly gauntletPlayers?: () => Players;
    readonly botTables?: BotTables;
    readonly clock?: Clock;
    readonly fixedSeed?: FixedSeed;
    readonly limits?: Partial<Limits>;
    readonly linkTimes?: LinkTimes;
  };
}

export interface Host {
  readonly page: Pages;
  /** Secret included. Null without `serve`. */
  readonly ownerUrl: string | null;
  attachOwner(connection: Connection<HostMessage>): void;
  /** One for each LAN table that is open. */
  invitations(): Invitation[];
  close(): Promise<void>;
}

/** The one authority behind every screen. It opens no port unless it serves, or a LAN table is open. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { dataFolder, serve, parts = {} } = options;
  const { lanAddress, lanPort, seed } = readEnvironment(parts.env ?? process.env);
  const releaseFolder = claimDataFolder(dataFolder, (text) => warn({ kind: 'fault', text, gameId: null }));
  const limits = { ...LIMITS, ...parts.limits };

  const settings = new SettingsStore(dataFolder, options.createStore);
  const images = new CardImages();
  images.scan(settings.current.imageFolder);
  const pages = createPages(options.pageFolder, images);

  const thinker = parts.thinker ?? botThreads(options.botWorker);
  const saves = new SaveFolder(join(dataFolder, 'games'));
  const fixedSeed: FixedSeed = parts.fixedSeed ?? (({ lan }) => (lan ? undefined : seed));
  const kinds = {
    unlimited: unlimitedKind(parts.rules ?? unlimited, thinker),
    legion: legionKind(parts.legionRules ?? legion, thinker),
  };
  const games = new GameStore(saves, kinds, fixedSeed);
  const eventGames = new GameStore(new SaveFolder(join(dataFolder, 'events', 'games')), kinds, fixedSeed);
  const botTables = parts.botTables ?? botTableThread(options.botWorker);

  const library = new DeckLibrary(dataFolder);
  const pools = new CardPoolFile(dataFolder);
  const gauntletPlayers = parts.gauntletPlayers ?? ((): Players => gauntletThreads(options.botWorker));

  const discovery = new Discovery(lanAddress);
  const visiting = new Visiting(join(dataFolder, 'visit.json'), saves, parts.linkTimes);
  const hosting = new Hosting({
    games,
    files: new RoomFiles(join(dataFolder, 'tables')),
    pools,
    pages,
    discovery,
    limits,
    address: lanAddress,
    port: lanPort,
    onHosting: (isHosting) => options.onHosting?.(isHosting),
    onNotice: warn,
  });
  const events = new Events({
    files: new EventFolder(join(dataFolder, 'events')),
    games: eventGames,
    ownersSaves: saves,
    botTables,
    clock: parts.clock ?? SYSTEM_CLOCK,
    pools,
    hosting,
    fixedSeed: ({ lan }) => fixedSeed({ players: [], lan }),
  });
  const owner = new Owner({
    dataFolder,
    botWorker: options.botWorker,
    shell: options.shell,
    thinker,
    games,
    events,
    settings,
    images,
    library,
    pools,
    gauntletPlayers,
    hosting,
    visiting,
    discovery,
  });

  function warn(notice: Notice): void {
    options.onNotice?.(notice);
    owner.tell(notice);
  }

  async function reopen(): Promise<void> {
    await hosting.reopen();
    await events
      .reopen()
      .catch((error: unknown) => warn({ kind: 'network', text: describeError(error), gameId: null }));
  }

  let ownersListener: Listener | undefined;
  let closing: Promise<void> | undefined;
  async function shutDown(): Promise<void> {
    visiting.close();
    await hosting.close();
    await owner.close();
    events.close();
    games.close();
    eventGames.close();
    await Promise.all([ownersListener?.close(), discovery.close(), thinker.close(), botTables.close()]);
    releaseFolder();
  }

  /** Interrupted tables are open again before the owner can come back to them. */
  async function start(): Promise<string | null> {
    if (!serve) return reopen().then(() => null);
    const secret = ownerSecret(dataFolder);
    const doors = { [OWNER_PATH]: ownerDoor(secret, (connection) => owner.attach(connection)) };
    const urlAt = (host: string, port: number): string => `http://${withPort(host, port)}/#secret=${secret}`;
    if (serve.lan) {
      const port = await hosting.stayOpen(serve.port, serve.lan, doors);
      await reopen();
      return urlAt(lanAddress ?? LOOPBACK, port);
    }
    await reopen();
    ownersListener = await Listener.open({
      address: LOOPBACK,
      port: serve.port ?? OWNER_PORT,
      pages,
      doors,
      limits,
    });
    return urlAt(LOOPBACK, ownersListener.port);
  }

  try {
    return {
      page: pages,
      ownerUrl: await start(),
      attachOwner: (connection) => owner.attach(connection),
      invitations: () => hosting.invitations(),
      close: () => (closing ??= shutDown()),
    };
  } catch (error) {
    await shutDown();
    throw error;
  }
}
