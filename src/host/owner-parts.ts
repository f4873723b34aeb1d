import type { OwnerRequestType } from '../protocol/messages.ts';
import type { Thinker } from './bots.ts';
import type { CardImages } from './card-images.ts';
import type { Events } from './events/events.ts';
import type { Players } from './gauntlet/threads.ts';
import type { Discovery } from './lan/discovery.ts';
import type { Hosting } from './lan/hosting.ts';
import type { Visiting } from './lan/visiting.ts';
import type { CardPoolFile } from './library/card-pools.ts';
import type { DeckLibrary } from './library/deck-library.ts';
import type { GameStore } from './play/game-store.ts';
import type { SettingsStore } from './settings.ts';
import type { Shell } from './system/shell.ts';
import type { Handlers, Screen } from './screen.ts';

export interface OwnerParts {
  readonly dataFolder: string;
  /** The built `bot-worker.ts`. */
  readonly botWorker: string;
  readonly shell: Shell | undefined;
  readonly thinker: Thinker;
  readonly games: GameStore;
  readonly events: Events;
  readonly settings: SettingsStore;
  readonly images: CardImages;
  readonly library: DeckLibrary;
  readonly pools: CardPoolFile;
  gauntletPlayers(): Players;
  readonly hosting: Hosting;
  readonly visiting: Visiting;
  readonly discovery: Discovery;
}

/** Answers one group of the owner's requests, for all of their screens. */
export interface Desk<Types extends OwnerRequestType> {
  handlersFor(screen: Screen): Handlers<Types>;
  close?(): Promise<void> | void;
}
