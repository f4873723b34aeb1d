import assert from 'node:assert/strict';
import { linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_EXTENSION } from '../../../src/host/saves/save-folder.ts';
import { ALL_BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import type { Client } from '../../host/client.ts';
import { savedPosition } from '../../host/position-save.ts';
import { makeChoices } from './either-game.ts';
import { HostProcess, newFolder } from './host-process.ts';
import { DECK, againstBot, savePath } from './specimens.ts';

/** Ten times the work may cost this many times as much. Quadratic growth would give 100. */
const MAX_GROWTH = 15;
/** Less than this is lost in the noise of the collector. */
const LEAST_BYTES = 1 << 20;
const CHOICES = 30;

interface Load {
  readonly usual: number;
  /** Fills the folder, and returns the work to measure. */
  prepare(folder: string, size: number): (client: Client) => Promise<unknown>;
}

export async function* tenTimes(seed: string) {
  const loads = await loadsFor(seed);
  const tooSteep = [];
  for (const [name, load] of Object.entries(loads)) {
    const [usual, large] = [
      await measure(load, load.usual, seed),
      await measure(load, 10 * load.usual, seed),
    ];
    const time = large.ms / usual.ms;
    const memory = Math.max(large.bytes, LEAST_BYTES) / Math.max(usual.bytes, LEAST_BYTES);
    const megabytes = (bytes: number) => (bytes / 2 ** 20).toFixed(1);
    yield `${load.usual} → ${10 * load.usual} ${name}: ${usual.ms.toFixed(0)} → ${large.ms.toFixed(0)} ms (×${time.toFixed(1)}), ${megabytes(usual.bytes)} → ${megabytes(large.bytes)} MB`;
    if (time > MAX_GROWTH || memory > MAX_GROWTH) tooSteep.push(name);
  }
  assert.deepEqual(tooSteep, []);
}

/** The host's CPU time for the work, and the memory that it holds afterwards. A small run warms it up first. */
async function measure(load: Load, size: number, seed: string) {
  const host = new HostProcess(seed);
  try {
    const [warming, folder] = [newFolder(), newFolder()];
    await load.prepare(warming, load.usual)(await host.open(warming));
    const work = load.prepare(folder, size);
    const client = await host.open(folder);
    const [bytes, ms] = [await host.ask('heapBytes'), await host.ask('cpuMs')];
    await work(client);
    assert.deepEqual(client.notices(), []);
    return { ms: (await host.ask('cpuMs')) - ms, bytes: (await host.ask('heapBytes')) - bytes };
  } finally {
    await host.kill();
  }
}

async function loadsFor(seed: string): Promise<Record<string, Load>> {
  const host = new HostProcess(seed);
  const origin = newFolder();
  const owner = await host.open(origin);
  await owner.request('saveDeck', { id: 'deck-0', deck: DECK, format: 'open' });
  const { gameId } = await owner.request('newGame', againstBot({ kind: 'library', id: 'deck-0' }));
  await owner.play(seed);
  await host.kill();
  const deckFile = readFileSync(join(origin, 'decks', 'deck-0.json'));
  const cardIds = [...new Set(ALL_BUILT_IN_DECKS.flatMap(({ cards }) => Object.keys(cards)))];

  function addGames(folder: string, count: number) {
    mkdirSync(join(folder, 'games'));
    for (let game = 0; game < count; game++)
      linkSync(savePath(origin, gameId), savePath(folder, `game-${game}`));
  }
  function addDecks(folder: string, count: number) {
    mkdirSync(join(folder, 'decks'));
    // Half have been renamed by hand, so that their names are not their ids.
    const nameOf = (deck: number) => (deck % 2 ? `my deck (${deck})` : `deck-${deck}`);
    for (let deck = 0; deck < count; deck++)
      writeFileSync(join(folder, 'decks', `${nameOf(deck)}.json`), deckFile);
  }

  return {
    'cards in each deck': {
      usual: 50,
      prepare: (_, size) => async (client) => {
        const cards = Object.fromEntries(cardIds.slice(0, size).map((id) => [id, 1]));
        const deck = { kind: 'list', deck: { ...DECK, cards } } as const;
        assert.equal((await client.request('checkDeck', { deck })).size, size);
        await client.request('newGame', againstBot(deck, deck));
        await makeChoices(client, seed, CHOICES);
      },
    },
    'units in play': {
      usual: 10,
      prepare(folder, size) {
        const kinds = [
          'battlefield-marine',
          'wampa',
          'general-dodonna#massassi-group-commander',
          'cell-block-guard',
        ];
        const ground = Array.from({ length: size / 2 }, (_, unit) => kinds[unit < 4 ? unit : unit % 2]!);
        mkdirSync(join(folder, 'games'));
        const save = savedPosition([
          { name: 'Leia', ground },
          { name: 'Bot', bot: 'random', ground },
        ]);
        for (const copy of [0, 1, 2, 3, 4]) writeFileSync(join(folder, 'games', copy + SAVE_EXTENSION), save);
        return async (client) => {
          for (const copy of [0, 1, 2, 3, 4]) {
            await client.request('openGame', { gameId: String(copy) });
            await makeChoices(client, seed, CHOICES / 5);
          }
        };
      },
    },
    'saved games': {
      usual: 500,
      prepare(folder, size) {
        addGames(folder, size);
        return async (client) => assert.equal((await client.request('listGames', {})).games.length, size);
      },
    },
    decks: {
      usual: 100,
      prepare(folder, size) {
        addDecks(folder, size);
        addGames(folder, size);
        return async (client) => {
          const { decks } = await client.request('listDecks', {});
          assert.equal(decks.length, size);
          const { wins, losses, draws } = decks.find(({ id }) => id === 'deck-0')!.record.total;
          assert.equal(wins + losses + draws, size);
          await client.request('copyDeck', { id: decks.at(-1)!.id });
        };
      },
    },
  };
}
