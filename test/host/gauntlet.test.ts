import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { OUT } from '../../scripts/out-folder.ts';
import { createRng, seedFromText } from '../../src/games/random.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import type { EventRecord } from '../../src/games/unlimited/contract/events.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { earlyDraws, type GauntletGame, type GauntletResult } from '../../src/host/gauntlet/games.ts';
import { difference } from '../../src/host/interval.ts';
import type { NewGauntlet } from '../../src/protocol/decks.ts';
import { LUKE, VADER, type Client } from './client.ts';
import { ownerOf, refusalOf, startHost } from './harness.ts';

const PLAN: NewGauntlet = { deck: LUKE, opponents: [VADER, LUKE], games: 4, bot: 'random', seed: '1' };
const botWorker = join(OUT, 'cli', 'bot-worker.js');

const latest = async (owner: Client) => (await owner.heard('gauntlet')).gauntlet;
async function ended(owner: Client) {
  await expect.poll(async () => (await latest(owner)).status, { timeout: 50_000 }).not.toBe('running');
  return latest(owner);
}
const hostPlaying = (play: (game: GauntletGame) => Promise<GauntletResult>) =>
  startHost({ gauntletPlayers: () => ({ atOnce: 2, play, close: async () => {} }) });

describe('a gauntlet', () => {
  it('is played in threads, can be cancelled, and gives way to the next', async () => {
    const host = await startHost({ botWorker });
    const owner = ownerOf(host);
    await owner.request('startGauntlet', { ...PLAN, bot: 'hard', games: 1_000 });
    expect(await latest(owner)).toMatchObject({ number: 1, status: 'running', planned: 2_000 });
    await owner.request('cancelGauntlet', {});
    expect((await latest(owner)).status).toBe('cancelled');

    await owner.request('startGauntlet', PLAN);
    const result = await ended(owner);
    expect(result).toMatchObject({
      number: 2,
      status: 'done',
      total: { games: 8 },
      matchups: [{ games: 4 }, { games: 4 }],
    });
    expect(result.cards.reduce((sum, { drawn }) => sum + drawn.games, 0)).toBeGreaterThan(8 * 4);
    expect(await latest(ownerOf(host))).toEqual(result);
  });

  it('counts wins by matchup, and by whether each card was drawn', async () => {
    const owner = ownerOf(
      await hostPlaying(async ({ starts, opponent }) => ({
        result: starts ? 'wins' : opponent.base === 'command-center' ? 'losses' : 'draws',
        drawn: starts ? ['repair', 'wampa'] : ['resilient'],
      })),
    );
    await owner.request('startGauntlet', PLAN);
    const { total, matchups, cards } = await ended(owner);
    expect(total).toMatchObject({ wins: 4, losses: 2, draws: 2 });
    expect(matchups).toMatchObject([
      { wins: 2, losses: 2, interval: [expect.closeTo(0.15, 2), expect.closeTo(0.85, 2)] },
      { wins: 2, draws: 2 },
    ]);
    expect(cards.slice(0, 3)).toMatchObject([
      {
        card: 'repair',
        drawn: { games: 4, wins: 4 },
        notDrawn: { games: 4, wins: 0 },
        difference: { value: 1 },
      },
      { card: 'resilient', difference: { value: -1 } },
      { difference: null },
    ]);
  });

  it('says which game failed, and refuses what cannot be played', async () => {
    const owner = ownerOf(await hostPlaying(() => Promise.reject(new Error('Out of memory'))));
    await owner.request('startGauntlet', PLAN);
    expect(await ended(owner)).toMatchObject({
      status: 'failed',
      problem: 'A game against Darth Vader starter (seed 1/0/0) failed. Out of memory.',
    });
    expect((await refusalOf(owner.request('startGauntlet', { ...PLAN, bot: 'yoda' }))).text).toContain(
      'no bot',
    );
    const twinSuns = { kind: 'builtIn', id: 'maul-savage-ts26' } as const;
    for (const change of [{ deck: twinSuns }, { opponents: [VADER, twinSuns] }]) {
      const { text } = await refusalOf(owner.request('startGauntlet', { ...PLAN, ...change }));
      expect(text).toContain('this game takes one leader');
    }
  });

  it('counts as drawn the hand that was kept, and not the one put back', () => {
    const log: EventRecord[] = [];
    const setup = { decks: BUILT_IN_DECKS.slice(0, 2), edition: 'current', first: 0 } as const;
    const state = unlimited.start(setup, createRng(seedFromText('hands')), log);
    const hand = () =>
      [...new Set(unlimited.scene(state, 0).table.seats[0]!.hand.known.map(({ card }) => card))].sort();
    const first = hand();
    expect(earlyDraws(log, 0).sort()).toEqual(first);
    unlimited.apply(state, { kind: 'option', option: 'mulligan' }, log);
    expect(hand()).not.toEqual(first);
    expect(earlyDraws(log, 0).sort()).toEqual(hand());
  });

  it('gives Newcombe’s interval for a difference', () => {
    expect(difference({ wins: 56, games: 70 }, { wins: 48, games: 80 })).toEqual({
      value: expect.closeTo(0.2, 9),
      interval: [expect.closeTo(0.0524, 3), expect.closeTo(0.3339, 3)],
    });
  });
});
