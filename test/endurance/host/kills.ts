import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { below, createRng, seedFromText } from '../../../src/games/random.ts';
import type { Client } from '../../host/client.ts';
import { legionAgainstBot, makeChoices, nextChoice } from './either-game.ts';
import { HostProcess, newFolder } from './host-process.ts';
import { KeptEvent, limitedEvent } from './kept-event.ts';
import { KeptGame } from './kept-game.ts';
import { DECK, againstBot, savePath } from './specimens.ts';

const KILLS_FOR_EACH_FOLDER = 25;
const MAX_DELAY_MS = 40;
/** One host in so many is at an event, and the others at a game. */
const EVENT_EVERY = 3;

const newCounts = () => ({ choices: 0, games: 0, picks: 0, decks: 0, events: 0, unanswered: 0, starting: 0 });

/** All that the host has acknowledged in one data folder. */
class Promises {
  readonly folder = newFolder();
  readonly games = new Map<string, KeptGame>();
  readonly events: KeptEvent[] = [];
  gameId: string | null = null;
  deck = 0;
  setting = 0;

  constructor(readonly isLegion: boolean) {}
}

export async function* kills(seed: string, total: number) {
  const rng = createRng(seedFromText(`kills/${seed}`));
  const counts = newCounts();
  let promises = new Promises(false);
  await warmUp(seed);
  let next = new HostProcess(`${seed}/1`);

  for (let kill = 1; kill <= total; kill++) {
    const host = next;
    await host.ask('cpuMs');
    // It loads meanwhile, and touches no folder until it is opened.
    next = new HostProcess(`${seed}/${kill + 1}`);
    const isAtEvent = kill % EVENT_EVERY === 0;
    if (below(rng, 10) === 0) {
      void host.open(promises.folder).then((client) => void resume(client, promises, isAtEvent));
      await setTimeout(below(rng, 2 * MAX_DELAY_MS));
      counts.starting++;
      await host.kill();
    } else {
      const client = await host.open(promises.folder);
      await requireKept(client, promises);
      await resume(client, promises, isAtEvent);
      const player = new Player(client, promises, `${seed}/${kill}`, counts);
      await Promise.race([player.playOn(isAtEvent), player.reaches(below(rng, 24))]);
      await setTimeout(below(rng, MAX_DELAY_MS));
      await host.kill();
      await player.requireNoFault();
      if (player.isWaiting) counts.unanswered++;
    }
    if (kill % KILLS_FOR_EACH_FOLDER === 0 || kill === total) {
      await reopenAll(promises, seed);
      if (kill <= KILLS_FOR_EACH_FOLDER) await requireLossIsNoticed(promises, seed);
      promises = new Promises(kill % (4 * KILLS_FOR_EACH_FOLDER) === KILLS_FOR_EACH_FOLDER);
      console.error(`${kill} kills`);
    }
  }
  await next.kill();
  yield `${total} kills: ${counts.unanswered} with a request unanswered, ${counts.starting} while starting or resuming`;
  yield `${counts.choices} acknowledged choices in ${counts.games} games; none lost, and every save opened`;
  yield `${counts.picks} acknowledged picks and ${counts.decks} decks in ${counts.events} events; none lost, and every event opened`;
}

async function warmUp(seed: string) {
  const host = new HostProcess(seed);
  const client = await host.open(newFolder());
  await client.request('newLegionGame', legionAgainstBot());
  await makeChoices(client, seed, 20);
  await client.request('newGame', againstBot());
  await client.play(seed);
  await client.request('newEvent', limitedEvent(true));
  await host.ask('keepCode');
  await host.kill();
}

/** Plays event after event, or game after game with now and then a deck and a setting saved, until its host is killed. */
class Player {
  isWaiting = false;
  #requests = 0;
  #onRequest = () => {};
  #fault: unknown;

  constructor(
    readonly client: Client,
    readonly promises: Promises,
    readonly seed: string,
    readonly counts: ReturnType<typeof newCounts>,
  ) {}

  reaches(requests: number) {
    return new Promise<void>((resolve) => {
      this.#onRequest = () => this.#requests >= requests && resolve();
      this.#onRequest();
    });
  }

  async playOn(isAtEvent: boolean) {
    try {
      for (;;) await (isAtEvent ? this.#actAtEvent() : this.#act());
    } catch (error) {
      this.#fault = error;
    }
  }

  async requireNoFault() {
    if (this.#fault) throw this.#fault;
    assert.deepEqual(this.client.notices(), []);
  }

  /** Drafts and sealed events take turns. */
  async #actAtEvent() {
    const { client, promises, counts } = this;
    const { events, folder } = promises;
    if (await events.at(-1)?.playOn(client, this.seed, (request) => this.#wait(request), counts)) return;
    await this.#wait(client.request('newEvent', limitedEvent(events.length % 2 === 0)));
    events.push(new KeptEvent(folder, client));
    counts.events++;
  }

  async #act() {
    const { client, promises, counts } = this;
    const next = promises.gameId === null ? null : await nextChoice(client, this.seed);
    if (next === null) {
      const request = promises.isLegion
        ? client.request('newLegionGame', legionAgainstBot())
        : client.request('newGame', againstBot());
      const { gameId } = await this.#wait(request);
      promises.gameId = gameId;
      promises.games.set(gameId, new KeptGame(gameId, savePath(promises.folder, gameId)));
      counts.games++;
    } else if (this.#requests % 8 === 3) {
      const deck = { ...DECK, name: String(promises.deck + 1) };
      await this.#wait(client.request('saveDeck', { id: 'kept', deck, format: 'open' }));
      promises.deck++;
    } else if (this.#requests % 8 === 7) {
      await this.#wait(client.request('changeSettings', { playerName: String(promises.setting + 1) }));
      promises.setting++;
    } else {
      await this.#wait(next.send());
      promises.games.get(promises.gameId!)!.add(next.choice, client);
      counts.choices++;
    }
  }

  async #wait<Value>(request: Promise<Value>) {
    this.isWaiting = true;
    this.#requests++;
    this.#onRequest();
    const answer = await request;
    this.isWaiting = false;
    return answer;
  }
}

async function resume(client: Client, { gameId, events }: Promises, isAtEvent: boolean) {
  const eventId = events.at(-1)?.id;
  if (isAtEvent && eventId) await client.request('openEvent', { eventId });
  if (!isAtEvent && gameId) await client.request('openGame', { gameId });
}

async function requireKept(client: Client, promises: Promises) {
  const [saved, library] = [await client.request('listGames', {}), await client.request('listDecks', {})];
  const events = await client.request('listEvents', {});
  assert.deepEqual(
    [...saved.unreadable, ...library.unreadable, ...events.unreadable, ...client.notices()],
    [],
  );
  for (const gameId of promises.games.keys()) {
    assert.ok(
      [...saved.games, ...(saved.legion ?? [])].some((game) => game.gameId === gameId),
      `The game ${gameId} is lost.`,
    );
  }
  // The write that was under way may have landed too.
  const deck = Number(library.decks[0]?.deck.name ?? 0);
  const setting = Number((await client.heard('settings')).settings.playerName) || 0;
  assert.ok([0, 1].includes(deck - promises.deck), `Deck ${promises.deck} was saved, and ${deck} is there.`);
  assert.ok([0, 1].includes(setting - promises.setting), `Setting ${promises.setting} became ${setting}.`);
  await promises.events.at(-1)?.requireKept(client);
  if (promises.gameId !== null) await requireGameKept(client, promises.games.get(promises.gameId)!);
}

async function requireGameKept(client: Client, game: KeptGame) {
  game.requireInSave();
  await client.request('openGame', { gameId: game.id });
  game.requireAtTable(client);
}

async function reopenAll(promises: Promises, seed: string) {
  const host = new HostProcess(seed);
  try {
    const client = await host.open(promises.folder);
    await requireKept(client, promises);
    for (const game of promises.games.values()) await requireGameKept(client, game);
    for (const event of promises.events) await event.requireKept(client);
    const { games, legion = [] } = await client.request('listGames', {});
    for (const { gameId } of [...games, ...legion]) {
      await client.request('openGame', { gameId });
    }
  } finally {
    await host.kill();
  }
}

/** The controls: a save that has lost its end, and a draft that has lost its picks, must fail these checks. */
async function requireLossIsNoticed(promises: Promises, seed: string) {
  async function requireNoticed(path: string, spoil: (text: string) => string, complaint: RegExp) {
    const whole = readFileSync(path, 'utf8');
    writeFileSync(path, spoil(whole));
    await assert.rejects(reopenAll(promises, seed), complaint);
    writeFileSync(path, whole);
  }
  const game = [...promises.games.values()].find(({ choices }) => choices.length > 0);
  const draft = promises.events.find(({ picks }) => picks > 0);
  assert.ok(game && draft, 'Too few kills: no choice or no pick was made.');
  await requireNoticed(game.path, (text) => text.match(/^.*\n.*\n/)![0], /Choice \d+ .* is lost/);
  await requireNoticed(draft.path, () => draft.firstText, /A pick .* is lost/);
}
