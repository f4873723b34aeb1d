import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { below, createRng, seedFromText } from '../../../src/games/random.ts';
import type { Client } from '../../host/client.ts';
import { legionAgainstBot, logOf, makeChoices, nextChoice } from './either-game.ts';
import { HostProcess, newFolder } from './host-process.ts';
import { DECK, againstBot, savePath } from './specimens.ts';

const KILLS_FOR_EACH_FOLDER = 25;
const MAX_DELAY_MS = 40;

/** All that the host has acknowledged in one data folder. */
class Promises {
  readonly folder = newFolder();
  readonly games = new Map<string, { choices: unknown[]; log: unknown[] }>();
  gameId: string | null = null;
  deck = 0;
  setting = 0;

  constructor(readonly isLegion: boolean) {}
}

export async function* kills(seed: string, total: number) {
  const rng = createRng(seedFromText(`kills/${seed}`));
  const counts = { choices: 0, games: 0, unanswered: 0, starting: 0 };
  let promises = new Promises(false);
  await warmUp(seed);
  let next = new HostProcess(`${seed}/1`);

  for (let kill = 1; kill <= total; kill++) {
    const host = next;
    await host.ask('cpuMs');
    // It loads meanwhile, and touches no folder until it is opened.
    next = new HostProcess(`${seed}/${kill + 1}`);
    if (below(rng, 10) === 0) {
      void host.open(promises.folder).then((client) => void (promises.gameId && openGame(client, promises)));
      await setTimeout(below(rng, 2 * MAX_DELAY_MS));
      counts.starting++;
      await host.kill();
    } else {
      const client = await host.open(promises.folder);
      await requireKept(client, promises);
      const player = new Player(client, promises, `${seed}/${kill}`, counts);
      await Promise.race([player.playOn(), player.reaches(below(rng, 24))]);
      await setTimeout(below(rng, MAX_DELAY_MS));
      await host.kill();
      await player.requireNoFault();
      if (player.isWaiting) counts.unanswered++;
    }
    if (kill % KILLS_FOR_EACH_FOLDER === 0 || kill === total) {
      await reopenAll(promises, seed);
      if (kill === total) await requireLossIsNoticed(promises, seed);
      promises = new Promises(kill % (4 * KILLS_FOR_EACH_FOLDER) === KILLS_FOR_EACH_FOLDER);
      console.error(`${kill} kills`);
    }
  }
  await next.kill();
  yield `${total} kills: ${counts.unanswered} with a request unanswered, ${counts.starting} while starting or resuming`;
  yield `${counts.choices} acknowledged choices in ${counts.games} games; none lost, and every save opened`;
}

async function warmUp(seed: string) {
  const host = new HostProcess(seed);
  const client = await host.open(newFolder());
  await client.request('newLegionGame', legionAgainstBot());
  await makeChoices(client, seed, 20);
  await client.request('newGame', againstBot());
  await client.play(seed);
  await host.ask('keepCode');
  await host.kill();
}

/** Plays game after game, and now and then saves a deck and a setting, until its host is killed. */
class Player {
  isWaiting = false;
  #requests = 0;
  #onRequest = () => {};
  #fault: unknown;

  constructor(
    readonly client: Client,
    readonly promises: Promises,
    readonly seed: string,
    readonly counts: { choices: number; games: number },
  ) {}

  reaches(requests: number) {
    return new Promise<void>((resolve) => {
      this.#onRequest = () => this.#requests >= requests && resolve();
      this.#onRequest();
    });
  }

  async playOn() {
    try {
      for (;;) await this.#act();
    } catch (error) {
      this.#fault = error;
    }
  }

  async requireNoFault() {
    if (this.#fault) throw this.#fault;
    assert.deepEqual(this.client.notices(), []);
  }

  async #act() {
    const { client, promises, counts } = this;
    const next = promises.gameId === null ? null : await nextChoice(client, this.seed);
    if (next === null) {
      const request = promises.isLegion
        ? client.request('newLegionGame', legionAgainstBot())
        : client.request('newGame', againstBot());
      promises.gameId = (await this.#wait(request)).gameId;
      promises.games.set(promises.gameId, { choices: [], log: [] });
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
      const game = promises.games.get(promises.gameId!)!;
      game.choices.push(next.choice);
      game.log = logOf(client);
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

const openGame = (client: Client, { gameId }: Promises) => client.request('openGame', { gameId: gameId! });

async function requireKept(client: Client, promises: Promises) {
  const [saved, library] = [await client.request('listGames', {}), await client.request('listDecks', {})];
  assert.deepEqual([...saved.unreadable, ...library.unreadable, ...client.notices()], []);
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
  if (promises.gameId !== null) await requireGameKept(client, promises, promises.gameId);
}

/** The save holds every acknowledged choice in order, and the resumed table tells the same story. */
async function requireGameKept(client: Client, { games, folder }: Promises, gameId: string) {
  const { choices, log } = games.get(gameId)!;
  const lines = readFileSync(savePath(folder, gameId), 'utf8').split('\n').slice(1, -1);
  const stored = lines
    .map((line) => JSON.parse(line))
    .flatMap((step) => (step.seat === 0 ? step.choices : []));
  let found = 0;
  for (const choice of stored) if (isDeepStrictEqual(choice, choices[found])) found++;
  assert.equal(found, choices.length, `Choice ${found + 1} of ${gameId} is lost.`);

  await client.request('openGame', { gameId });
  assert.ok(
    isDeepStrictEqual(logOf(client).slice(0, log.length), log),
    `Part of the log of ${gameId} is lost.`,
  );
  assert.deepEqual(client.notices(), []);
}

async function reopenAll(promises: Promises, seed: string) {
  const host = new HostProcess(seed);
  try {
    const client = await host.open(promises.folder);
    await requireKept(client, promises);
    for (const gameId of promises.games.keys()) await requireGameKept(client, promises, gameId);
    const { games, legion = [] } = await client.request('listGames', {});
    for (const { gameId } of [...games, ...legion]) {
      await client.request('openGame', { gameId });
    }
  } finally {
    await host.kill();
  }
}

/** The control: a save that has lost its end must fail these checks. */
async function requireLossIsNoticed(promises: Promises, seed: string) {
  const [gameId] =
    [...promises.games].find(([, { choices }]) => choices.length > 0) ?? assert.fail('No choice was made.');
  const path = savePath(promises.folder, gameId);
  writeFileSync(
    path,
    readFileSync(path, 'utf8')
      .split(/(?<=\n)/)
      .slice(0, 2)
      .join(''),
  );
  await assert.rejects(reopenAll(promises, seed), /is lost/);
}
