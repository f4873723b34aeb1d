import type { Seat } from '../../games/game.ts';
import type { Room } from '../../protocol/lan.ts';
import { Refusal } from '../../protocol/messages.ts';
import { Feed } from '../play/feed.ts';
import type { AnyGame } from '../play/live-game.ts';
import type { Screen } from '../screen.ts';

/** Someone who is connected to a room, and what they have been sent. */
export class Member {
  readonly key: string;
  readonly name: string;
  readonly screen: Screen;
  #feed: Feed | null = null;
  #sentRoom = '';

  constructor(key: string, name: string, screen: Screen) {
    this.key = key;
    this.name = name;
    this.screen = screen;
  }

  get feed(): Feed {
    if (!this.#feed) throw new Refusal('request', 'No game has begun.');
    return this.#feed;
  }

  /** Sends whatever has changed. */
  show(room: Room, game: AnyGame | null, seat: Seat | null): void {
    const picture = JSON.stringify(room);
    if (picture !== this.#sentRoom) this.screen.send({ type: 'room', room });
    this.#sentRoom = picture;
    if (this.#feed?.game === game && this.#feed.seat === seat) return this.#feed.update();
    this.#feed = game && new Feed(game, seat, (message) => this.screen.send(message));
    this.#feed?.begin();
  }
}
