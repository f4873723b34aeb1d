import type { Seat } from '../../games/game.ts';
import type { EventView } from '../../protocol/events.ts';
import { Refusal } from '../../protocol/messages.ts';
import { Feed } from '../play/feed.ts';
import type { LiveGame } from '../play/live-game.ts';
import type { Screen } from '../screen.ts';
import type { Match } from './state.ts';

/** Screens count time down themselves, so its passing is no news until it runs out. */
const withoutTime = (key: string, value: unknown): unknown =>
  key === 'msLeft' && typeof value === 'number' ? value > 0 : value;

/** Someone who is connected to an event, and what they have been sent. */
export class Attendee {
  readonly key: string;
  readonly name: string;
  readonly screen: Screen;
  /** With `any`, the first match that has a game to see. */
  watching: Match | 'any' | null;
  /** A finished game's is kept until the next, so that a late choice is turned down as any other is. */
  #feed: Feed | null = null;
  #sent = '';

  constructor(key: string, name: string, screen: Screen, isSpectator: boolean) {
    this.key = key;
    this.name = name;
    this.screen = screen;
    this.watching = isSpectator ? 'any' : null;
  }

  get feed(): Feed {
    if (!this.#feed) throw new Refusal('request', 'You are not in a game.');
    return this.#feed;
  }

  sees(game: LiveGame): boolean {
    return this.#feed?.game === game;
  }

  /** Sends whatever has changed. */
  show(event: EventView, game: LiveGame | null, seat: Seat | null): void {
    const picture = JSON.stringify(event, withoutTime);
    if (picture !== this.#sent) this.screen.send({ type: 'event', event });
    this.#sent = picture;
    if (game ? this.sees(game) && this.feed.seat === seat : !this.#feed?.game.question) return;
    this.#feed = game && new Feed(game, seat, (message) => this.screen.send(message));
    this.#feed?.begin();
  }
}
