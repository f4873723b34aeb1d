import type { Seat } from '../../games/game.ts';
import type { ChatLine } from '../../protocol/lan.ts';
import { plainText } from '../plain-text.ts';
import type { Screen } from '../screen.ts';

const MAX_CHAT_LINES = 200;

/** What is said at a table or an event. It is not saved. */
export class Chat {
  readonly #listeners: ReadonlyMap<string, { readonly screen: Screen }>;
  #lines: ChatLine[] = [];

  constructor(listeners: ReadonlyMap<string, { readonly screen: Screen }>) {
    this.#listeners = listeners;
  }

  say(from: string | null, seat: Seat | null, typed: string): void {
    const line = { from, seat, text: plainText(typed) };
    if (line.text === '') return;
    this.#lines = [...this.#lines, line].slice(-MAX_CHAT_LINES);
    for (const { screen } of this.#listeners.values())
      screen.send({ type: 'chat', lines: [line], replacesLog: false });
  }

  announce(text: string): void {
    this.say(null, null, text);
  }

  catchUp(screen: Screen): void {
    screen.send({ type: 'chat', lines: this.#lines, replacesLog: true });
  }

  clear(): void {
    this.#lines = [];
  }
}
