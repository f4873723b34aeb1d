import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '../../../src/games/game.ts';
import type { Clock } from '../../../src/host/clock.ts';
import type { BotGame } from '../../../src/host/events/bot-games.ts';
import type { EventState } from '../../../src/host/events/state.ts';
import type { EventPlan, NewEvent } from '../../../src/protocol/events.ts';
import type { Params } from '../../../src/protocol/messages.ts';
import type { Client } from '../client.ts';
import { ownerOf, startHost } from '../harness.ts';

export const BOT = { kind: 'bot', bot: 'random' } as const;
export const OPEN = { kind: 'open' } as const;
export const SEALED = { kind: 'sealed', set: 'SOR' } as const;
export const DRAFT = { kind: 'draft', set: 'JTL', pickSeconds: null } as const;
export const CONSTRUCTED = { kind: 'constructed', format: 'open' } as const;

export const swiss = (rounds: number, bestOf: 1 | 3) => ({ kind: 'swiss', rounds, bestOf }) as const;

export function planOf(decks: EventPlan['decks'], rest: Partial<EventPlan> = {}): EventPlan {
  return { decks, play: swiss(1, 1), edition: 'current', roundMinutes: null, ...rest };
}

/** Stands still until it is moved on. */
export class TestClock implements Clock {
  #now = 0;
  readonly #alarms = new Set<{ at: number; ring(): void }>();

  now() {
    return this.#now;
  }

  after(ms: number, ring: () => void) {
    const alarm = { at: this.#now + ms, ring };
    this.#alarms.add(alarm);
    return () => void this.#alarms.delete(alarm);
  }

  /** Alarms that fall due ring late, at the end of the time. */
  pass(ms: number) {
    this.#now += ms;
    for (const alarm of [...this.#alarms].filter(({ at }) => at <= this.#now))
      if (this.#alarms.delete(alarm)) alarm.ring();
  }
}

/** Bots' tables whose games last until the test ends them. */
export function heldTables() {
  const held: { game: BotGame; end(winners: number[]): void; fail(): void }[] = [];
  const play = (game: BotGame) =>
    new Promise<Outcome>((resolve, reject) => {
      const end = (winners: number[]) => resolve({ kind: 'over', winners, reason: 'rules' });
      held.push({ game, end, fail: () => reject(new Error('The engine failed.')) });
    });
  return { held, play, close: async () => {} };
}

type HostOptions = Parameters<typeof startHost>[0];

export async function startEvent(
  event: Pick<NewEvent, 'plan'> & Partial<NewEvent>,
  options: HostOptions = {},
) {
  const clock = new TestClock();
  const host = await startHost({ clock, ...options });
  const owner = ownerOf(host);
  const { eventId } = await owner.request('newEvent', { name: 'Leia', others: [BOT], lan: false, ...event });
  return { host, owner, clock, eventId };
}

export const eventPath = (folder: string, eventId: string) => join(folder, 'events', `${eventId}.json`);
export const stateOnDisk = (folder: string, eventId: string): EventState =>
  JSON.parse(readFileSync(eventPath(folder, eventId), 'utf8')).event;

export const own = (client: Client) => client.event!.own!;
export const ownMatch = (client: Client) => client.event!.rounds.at(-1)![own(client).match!.index]!;

/** Takes the first card of the pack, once there is one. */
export async function pickFirst(client: Client) {
  const cards = await client.until(() => client.event?.draft?.cards);
  const { number } = client.event!.draft!;
  if (!(await client.request('pickCard', { number, card: cards[0]! })).accepted)
    throw new Error('The host refused a card that it offered.');
  return cards;
}

export async function registerSuggestion(client: Client) {
  const { deck } = await client.request('suggestDeck', {});
  await client.request('registerDecks', { decks: [{ kind: 'list', deck }] });
  return deck;
}

export async function ready(client: Client, choices: Omit<Params<'readyForGame'>, 'step'> = {}) {
  await client.until(() => client.event?.own?.match?.todo === 'ready');
  return client.request('readyForGame', { step: own(client).match!.step, ...choices });
}

export const atTable = (client: Client) =>
  client.until(() => client.event?.gameId && client.table?.gameId === client.event.gameId && client.gameId);

export async function concede(client: Client) {
  await client.request('concede', { gameId: await atTable(client) });
}

export const deckListOf = ({ table }: Client) =>
  Object.fromEntries(
    table!.scene.table.seats[table!.seat!]!.deckList!.map(({ card, copies }) => [card, copies]),
  );
