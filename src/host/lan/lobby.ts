import type { Seat } from '../../games/game.ts';
import type { Room as RoomView } from '../../protocol/lan.ts';
import type { GameStore } from '../play/game-store.ts';
import type { AnyGame } from '../play/live-game.ts';
import type { TableHandlers } from '../screen.ts';
import type { Member } from './member.ts';
import type { Chair } from './room-file.ts';

/** The part of a room that depends on its game: what players bring, and the rules that they agree on. */
export interface Lobby {
  /** The requests that arrange the table. */
  requestsOf(member: Member): TableHandlers;
  /** Refuses a seat that cannot play with what it has brought. */
  requireReady(chair: Chair): void;
  /** Refuses a name that is no bot of this game. */
  knownBot(bot: string): string;
  start(games: GameStore): AnyGame;
  /** Completes a member's view with what has been brought to the seats that `isShown` picks. */
  show(view: RoomView, isShown: (seat: Seat) => boolean): RoomView;
}
