import { RULES_VERSION as LEGION_RULES } from '../games/legion/contract/setup.ts';
import { offline } from './client.ts';
import type { Connection } from './connection.ts';
import { PROTOCOL_VERSION } from './lan.ts';
import type { Hello, Ticket } from './lan.ts';
import { hostMessageSchema } from './messages.ts';
import type { HostMessage, Problem, ScreenMessage } from './messages.ts';

export const OWNER_PATH = '/owner';
export const GUEST_PATH = '/guest';

export interface LinkTimes {
  /** How long the host may say nothing before the link counts as lost. */
  readonly silenceMs: number;
  readonly retryMs: number;
}
const LINK_TIMES: LinkTimes = { silenceMs: 8_000, retryMs: 1_000 };

/** What a browser's WebSocket and that of `ws` have in common. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

export interface LinkOptions {
  readonly open: () => Socket;
  /** For a guest. `onAdmitted` gets the ticket to keep, which brings the same seat back after a restart. */
  readonly guest?: {
    readonly ticket: Ticket;
    readonly rules: number;
    readonly onAdmitted?: (ticket: Ticket) => void;
  };
  readonly times?: LinkTimes;
}

/**
 * A connection that outlives its sockets. It reports `link` down, refuses requests as `offline` and tries again
 * until the host sends a new `welcome`. It gives up only after passing on a `closed` message.
 */
export class SocketLink implements Connection<ScreenMessage> {
  readonly #options: LinkOptions;
  readonly #unanswered = new Set<number>();
  #ticket: Ticket | undefined;
  #socket: Socket | null = null;
  #state: 'starting' | 'up' | 'down' | 'closed' = 'starting';
  #early: ScreenMessage[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #deliver: (message: HostMessage) => void = () => {};
  #onClose: () => void = () => {};

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#ticket = options.guest?.ticket;
  }

  receive(onMessage: (message: unknown) => void, onClose: () => void): void {
    this.#deliver = onMessage;
    this.#onClose = onClose;
    this.#dial();
  }

  send(message: ScreenMessage): void {
    if ('id' in message) this.#unanswered.add(message.id);
    if (this.#state === 'up') this.#socket?.send(JSON.stringify(message));
    else if (this.#state === 'starting') this.#early.push(message);
    else this.#refuseUnanswered();
  }

  close(): void {
    if (this.#state === 'closed') return;
    this.#state = 'closed';
    this.#hangUp();
    this.#onClose();
  }

  #dial(): void {
    const socket = this.#options.open();
    this.#socket = socket;
    this.#expectWord();
    socket.addEventListener('open', () => {
      const { guest } = this.#options;
      if (!guest || !this.#ticket || socket !== this.#socket) return;
      const hello: Hello = {
        type: 'hello',
        protocol: PROTOCOL_VERSION,
        rules: guest.rules,
        legionRules: LEGION_RULES,
        ticket: this.#ticket,
      };
      socket.send(JSON.stringify(hello));
    });
    socket.addEventListener('message', ({ data }) => {
      if (socket === this.#socket) this.#hear(data);
    });
    for (const type of ['close', 'error'] as const) {
      socket.addEventListener(type, () => {
        if (socket === this.#socket) this.#lose();
      });
    }
  }

  #hear(data: unknown): void {
    this.#expectWord();
    const message = readHostMessage(data);
    if (message.type === 'beat') return this.#socket?.send(JSON.stringify(message));
    if (message.type === 'closed') return this.#beSentAway(message.problem);
    if (message.type === 'welcome') this.#beWelcomed();
    if (message.type === 'reply' || message.type === 'refused') this.#unanswered.delete(message.id);
    this.#deliver(message);
  }

  #beWelcomed(): void {
    const wasDown = this.#state === 'down';
    this.#state = 'up';
    if (this.#ticket) {
      this.#ticket = { ...this.#ticket, returning: true };
      this.#options.guest?.onAdmitted?.(this.#ticket);
    }
    for (const message of this.#early.splice(0)) this.send(message);
    if (wasDown) this.#deliver({ type: 'link', up: true });
  }

  #beSentAway(problem: Problem): void {
    const hasPlace = this.#ticket?.returning ?? true;
    if (problem.cause === 'limit' && hasPlace) return this.#lose();
    this.#deliver({ type: 'closed', problem });
    this.close();
  }

  #lose(): void {
    const wasDown = this.#state === 'down';
    this.#state = 'down';
    this.#early = [];
    this.#hangUp();
    this.#timer = setTimeout(() => this.#dial(), (this.#options.times ?? LINK_TIMES).retryMs);
    this.#refuseUnanswered();
    if (!wasDown) this.#deliver({ type: 'link', up: false });
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  #expectWord(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), (this.#options.times ?? LINK_TIMES).silenceMs);
  }

  #refuseUnanswered(): void {
    for (const id of this.#unanswered) {
      this.#unanswered.delete(id);
      this.#deliver({ type: 'refused', id, problem: offline().problem });
    }
  }
}

function readHostMessage(data: unknown): HostMessage {
  try {
    return hostMessageSchema.parse(JSON.parse(String(data)));
  } catch {
    const text = 'The host sent a message that this version of Holotable cannot read.';
    return { type: 'closed', problem: { cause: 'version', text } };
  }
}

/** `getRandomValues` is there on plain HTTP too, where most of `crypto` is not. */
export function newTicket(code: string, name: string, spectate: boolean): Ticket {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { code, name, spectate, token, returning: false };
}

/** What a page's own address says. With a secret in it the page is the owner's, and otherwise a guest's. */
export function readPageAddress(href: string): { socketUrl: string; owner: boolean; code: string } {
  const { host, hash } = new URL(href);
  const fragment = new URLSearchParams(hash.slice(1));
  const secret = fragment.get('secret');
  const path = secret === null ? GUEST_PATH : `${OWNER_PATH}?secret=${encodeURIComponent(secret)}`;
  return { socketUrl: `ws://${host}${path}`, owner: secret !== null, code: fragment.get('code') ?? '' };
}
