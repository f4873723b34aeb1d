import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createRng, pickFrom, seedFromText } from '../../../src/games/random.ts';
import type { EventView, NewEvent } from '../../../src/protocol/events.ts';
import type { Client } from '../../host/client.ts';
import { BOT, DRAFT, SEALED, eventPath, own, ownMatch, planOf, swiss } from '../../host/events/helpers.ts';
import { KeptGame } from './kept-game.ts';
import { savePath } from './specimens.ts';

/** A game is conceded after so many, so that events get to their ends. */
const CHOICES_IN_A_GAME = 8;
const BUILDING_STEPS = 3;

/** The two other bots play each other, so the file is also written while nobody waits for it. */
export const limitedEvent = (isDraft: boolean): NewEvent => ({
  plan: planOf(isDraft ? DRAFT : SEALED, { play: swiss(1, 3) }),
  name: 'Leia',
  others: [BOT, BOT, BOT],
  lan: false,
});

export interface EventCounts {
  picks: number;
  decks: number;
  choices: number;
  games: number;
}

/** Notes that a request is unanswered, for as long as it is. */
type Wait = <Value>(request: Promise<Value>) => Promise<Value>;

const stepOf = ({ own: entrant }: EventView) => Number(entrant!.unfinished?.name ?? 0);
const beginsWith = (now: readonly unknown[], before: readonly unknown[]) =>
  isDeepStrictEqual(now.slice(0, before.length), before);

/** A draft or a sealed event, and all that the host has acknowledged of it. */
export class KeptEvent {
  readonly path: string;
  /** Its file as it was first written. */
  readonly firstText: string;
  readonly #folder: string;
  readonly #games = new Map<string, KeptGame>();
  /** As it was at the last reply. */
  #told: EventView;

  constructor(folder: string, client: Client) {
    this.#folder = folder;
    this.#told = client.event!;
    this.path = eventPath(folder, this.id);
    this.firstText = readFileSync(this.path, 'utf8');
  }

  get id() {
    return this.#told.eventId;
  }

  get picks() {
    return this.#told.own!.picks.length;
  }

  /** Takes the next step, at a screen that has the event open. False once it is over. */
  async playOn(client: Client, seed: string, wait: Wait, counts: EventCounts) {
    const event = await client.until(() => {
      const now = client.event!;
      const todo = now.own!.match?.todo;
      const isAsked = client.table?.gameId === now.gameId && client.isAsked;
      return now.stage !== 'playing' || todo === 'ready' || (todo === 'play' && isAsked) ? now : null;
    });
    if (event.stage === 'over') return false;
    if (event.draft) {
      const { number, cards } = event.draft;
      const card = pickFrom(createRng(seedFromText(`${seed}/${number}`)), cards!);
      assert.ok((await wait(client.request('pickCard', { number, card }))).accepted);
      assert.equal(own(client).picks.at(-1)!.card, card);
      counts.picks++;
    } else if (event.stage === 'building') {
      await this.#build(client, stepOf(event) + 1, wait);
      counts.decks++;
    } else if (event.gameId === null) {
      assert.ok((await wait(client.request('readyForGame', { step: event.own!.match!.step }))).accepted);
    } else {
      await this.#playIn(client, event.gameId, seed, wait, counts);
    }
    this.#told = client.event!;
    return true;
  }

  /** Leaves it open. What was under way at the kill may have landed too. */
  async requireKept(client: Client) {
    await client.request('openEvent', { eventId: this.id });
    await client.catchUp();
    const [now, told] = [client.event!, this.#told];
    const lost = (what: string) => `${what} of the event ${this.id} is lost.`;
    assert.deepEqual(now.own!.packs, told.own!.packs, lost('A pack'));
    assert.ok(beginsWith(now.own!.picks, told.own!.picks), lost('A pick'));
    assert.ok(stepOf(now) >= stepOf(told), lost('The unfinished deck'));
    assert.ok(beginsWith(now.own!.decks, told.own!.decks), lost('The deck'));
    for (const [table, { games }] of (told.rounds[0] ?? []).entries())
      assert.ok(beginsWith(now.rounds[0]?.[table]?.games ?? [], games), lost('A result'));

    for (const game of this.#games.values()) game.requireInSave();
    const hasEnded = () => ownMatch(client).games.length > told.rounds[0]![told.gameMatch!]!.games.length;
    if (told.gameId !== null) assert.ok(now.gameId === told.gameId || hasEnded(), lost('The game in play'));
    this.#games.get(now.gameId!)?.requireAtTable(client);
    assert.deepEqual(client.notices(), []);
  }

  async #build(client: Client, step: number, wait: Wait) {
    const deck = { ...(await client.request('suggestDeck', {})).deck, name: String(step) };
    if (step <= BUILDING_STEPS) await wait(client.request('keepBuilding', { deck }));
    else await wait(client.request('registerDecks', { decks: [{ kind: 'list', deck }] }));
  }

  async #playIn(client: Client, gameId: string, seed: string, wait: Wait, counts: EventCounts) {
    if (!this.#games.has(gameId)) {
      const path = savePath(join(this.#folder, 'events'), gameId);
      this.#games.set(gameId, new KeptGame(gameId, path, client.table!.seat!));
      counts.games++;
    }
    const game = this.#games.get(gameId)!;
    if (game.choices.length >= CHOICES_IN_A_GAME)
      return void (await wait(client.request('concede', { gameId })));
    const choice = client.pick(seed);
    assert.ok(await wait(client.choose(choice)), 'The host refused a choice that it offered.');
    game.add(choice, client);
    counts.choices++;
  }
}
