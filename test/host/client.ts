import { WebSocket } from 'ws';
import { below, createRng, pickFrom, seedFromText } from '../../src/games/random.ts';
import type { GameEvent } from '../../src/games/unlimited/contract/events.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import type { Scene } from '../../src/games/unlimited/contract/table.ts';
import { RULES_VERSION } from '../../src/games/unlimited/contract/version.ts';
import { HostClient, type HostNews } from '../../src/protocol/client.ts';
import type { Connection } from '../../src/protocol/connection.ts';
import type { EventView } from '../../src/protocol/events.ts';
import type { ChatLine, Room, Ticket } from '../../src/protocol/lan.ts';
import type { LegionUpdate } from '../../src/protocol/legion.ts';
import { Refusal, type ScreenMessage } from '../../src/protocol/messages.ts';
import { SocketLink, readPageAddress, type LinkOptions } from '../../src/protocol/socket-link.ts';
import type { TableUpdate } from '../../src/protocol/table.ts';

export const LUKE = { kind: 'builtIn', id: 'luke-sor' } as const;
export const VADER = { kind: 'builtIn', id: 'vader-sor' } as const;
export const QUICK_LINK = { silenceMs: 20_000, retryMs: 10 };

const PATIENCE_MS = 30_000;

/**
 * A random bot that keeps games short: it passes only when it must, and mostly attacks the base. Asked the same
 * again, it chooses the same.
 */
export function pickIn({ table, prompt }: Scene, eventsSeen: number, seed: string) {
  const choices = prompt!.options.map(({ choice }) => choice);
  const rng = createRng(seedFromText(`${seed}/${eventsSeen}/${choices.length}`));
  const isEager = (choice: Choice) =>
    prompt!.kind === 'attackTarget'
      ? table.seats.some(({ base }) => choice.kind === 'card' && choice.card === base.handle)
      : choice.kind !== 'pass' && choice.kind !== 'initiative' && choice.kind !== 'done';
  const isWhim = prompt!.kind !== 'action' && below(rng, 4) === 0;
  return pickFrom(rng, isWhim || !choices.some(isEager) ? choices : choices.filter(isEager));
}

/** A screen with no pixels: it keeps what it has been told, and can play. */
export class Client {
  readonly news: HostNews[] = [];
  readonly request: HostClient['request'];
  readonly close: () => void;
  table: TableUpdate | null = null;
  battle: LegionUpdate | null = null;
  room: Room | null = null;
  event: EventView | null = null;
  log: GameEvent[] = [];
  chat: ChatLine[] = [];
  isUp = false;
  onNews: (news: HostNews) => void = () => {};
  readonly #waiting = new Set<() => void>();

  constructor(connection: Connection<ScreenMessage>) {
    const client = new HostClient(connection, (news) => this.#hear(news));
    this.request = client.request.bind(client);
    this.close = client.close.bind(client);
  }

  get gameId() {
    return this.table!.gameId;
  }

  get outcome() {
    return this.table?.scene.table.outcome ?? null;
  }

  get isAsked() {
    return this.isUp && this.table !== null && this.table.decision !== null;
  }

  all<Type extends HostNews['type']>(type: Type) {
    return this.news.filter((news): news is Extract<HostNews, { type: Type }> => news.type === type);
  }

  notices() {
    return this.all('notice').map(({ notice }) => notice);
  }

  /** The latest message of a type, once there is one. */
  heard<Type extends HostNews['type']>(type: Type) {
    return this.until(() => this.all(type).at(-1));
  }

  until<Value>(probe: () => Value) {
    return new Promise<NonNullable<Value>>((resolve, reject) => {
      const look = () => {
        const value = probe();
        if (!value) return;
        this.#waiting.delete(look);
        clearTimeout(timer);
        resolve(value);
      };
      const timer = setTimeout(() => {
        const last = JSON.stringify(this.news.at(-1))?.slice(0, 300);
        reject(new Error(`Waited in vain for ${probe}. The last message was ${last}`));
      }, PATIENCE_MS);
      this.#waiting.add(look);
      look();
    });
  }

  /** Asks the table something harmless: its answer comes after every update that was sent before. */
  async catchUp() {
    await this.request('draft', { gameId: 'none', decision: -1, choices: [] }).catch(() => {});
  }

  pick(seed: string) {
    return pickIn(this.table!.scene, this.log.length, seed);
  }

  answerWith(choice: Choice) {
    return { gameId: this.gameId, decision: this.table!.decision!, choices: [choice] };
  }

  async choose(choice: Choice) {
    return (await this.request('choose', this.answerWith(choice))).accepted;
  }

  /** Plays until the game is over, or until `shouldStop` holds. A lost link only delays it. */
  async play(seed = 'seed', shouldStop: () => unknown = () => false) {
    for (;;) {
      await this.until(() => this.isAsked || this.outcome || shouldStop());
      if (this.outcome || shouldStop()) return;
      if (!this.isAsked) continue;
      try {
        if (!(await this.choose(this.pick(seed))))
          throw new Error('The host refused a choice that it offered.');
      } catch (error) {
        if (!(error instanceof Refusal && error.problem.cause === 'offline')) throw error;
      }
    }
  }

  async sitDown(deck: { kind: 'builtIn'; id: string } | { kind: 'pasted'; text: string }) {
    await this.until(() => this.room);
    await this.request('setDeck', { deck });
    await this.request('setReady', { ready: true });
  }

  #hear(news: HostNews) {
    this.news.push(news);
    if (news.type === 'table') {
      this.table = news.update;
      this.log = news.update.replacesLog ? [...news.update.events] : [...this.log, ...news.update.events];
      this.isUp = true;
    }
    if (news.type === 'legionTable') this.battle = news.update;
    if (news.type === 'link' && !news.up) this.isUp = false;
    if (news.type === 'room') this.room = news.room;
    if (news.type === 'event') this.event = news.event;
    if (news.type === 'chat') this.chat = [...(news.replacesLog ? [] : this.chat), ...news.lines];
    if (news.type === 'left' || news.type === 'closed')
      this.room = this.table = this.battle = this.event = null;
    if (news.type === 'room' && news.room.stage === 'lobby') this.table = this.battle = null;
    this.onNews(news);
    for (const look of this.#waiting) look();
  }
}

export function ownerAt(ownerUrl: string) {
  const open = () => new WebSocket(readPageAddress(ownerUrl).socketUrl);
  return new Client(new SocketLink({ open, times: QUICK_LINK }));
}

export function guestAt(url: string, ticket: Ticket, options: Partial<LinkOptions> = {}) {
  const open = () => new WebSocket(readPageAddress(url).socketUrl);
  return new Client(
    new SocketLink({ open, guest: { ticket, rules: RULES_VERSION }, times: QUICK_LINK, ...options }),
  );
}

/** Plays both seats, one choice at a time, until `shouldStop` holds at a moment when both are up to date. */
export async function playInTurn(players: readonly Client[], seed: string, shouldStop: () => unknown) {
  for (;;) {
    await Promise.all(players.map((player) => player.catchUp()));
    const asked = players.find(({ isAsked }) => isAsked);
    if (!asked || shouldStop()) return;
    if (!(await asked.choose(asked.pick(seed))))
      throw new Error('The host refused a choice that it offered.');
  }
}
