import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { OUT } from '../../scripts/out-folder.ts';
import { hint } from '../../src/games/unlimited/bot/hint.ts';
import { createRng } from '../../src/games/random.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import think, { advise, type BotTask, type SearchTask } from '../../src/host/bot-worker.ts';
import { botThreads } from '../../src/host/bots.ts';
import { WEIGHTS } from '../../src/host/weights.ts';
import type { NewGame } from '../../src/protocol/games.ts';
import { VADER, type Client } from './client.ts';
import { AGAINST_BOT, atAction, ownerOf, refusalOf, snapshotOf, startHost, startLanGame } from './harness.ts';

const quickAdvice = async ({ question, view, lists, seed }: SearchTask) =>
  hint(question, view, 'easy', { weights: WEIGHTS, lists }, createRng(seed));

async function begin(changes: Partial<NewGame> = {}, thinker = {}) {
  const host = await startHost({ thinker: { advise: quickAdvice, ...thinker } });
  const owner = ownerOf(host);
  const { gameId } = await owner.request('newGame', { ...AGAINST_BOT, ...changes });
  await owner.play('seed', atAction(owner, 1));
  return { host, owner, gameId };
}

/** What a host that was killed now would list and show. */
async function resumed(folder: string, gameId: string) {
  const owner = ownerOf(await startHost({ dataFolder: snapshotOf(folder) }));
  const [listed] = (await owner.request('listGames', {})).games;
  await owner.request('openGame', { gameId });
  return { owner, listed: listed! };
}

const askHint = (client: Client, decision = client.table!.decision ?? 0) =>
  client.request('hint', { gameId: client.gameId, decision });

describe('a hint', () => {
  it('can be followed at every decision of a game, best first, and is worked out from the player’s view', async () => {
    const viewers = new Set<unknown>();
    const owner = ownerOf(
      await startHost({ thinker: { advise: (task) => (viewers.add(task.view.viewer), quickAdvice(task)) } }),
    );
    const { gameId } = await owner.request('newGame', { ...AGAINST_BOT, first: null });
    while (await owner.until(() => owner.isAsked || owner.outcome).then(() => !owner.outcome)) {
      const { hints } = await askHint(owner);
      const chances = hints.map(({ winChance }) => winChance);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect([1, 2, 3]).toContain(new Set(hints.map(({ text }) => text)).size);
      const answer = { gameId, decision: owner.table!.decision!, choices: [...hints[0]!.choices] };
      expect(await owner.request('choose', answer)).toEqual({ accepted: true });
    }
    expect([[...viewers], owner.notices(), owner.outcome!.winners]).toEqual([[0], [], [0]]);
  });

  it('is empty, and marks nothing, once its decision has passed', async () => {
    let release = () => {};
    const advise = vi.fn(async (task: SearchTask, _: AbortSignal) => {
      await new Promise<void>((resolve) => (release = resolve));
      return quickAdvice(task);
    });
    const { owner } = await begin({}, { advise });
    const decision = owner.table!.decision!;
    const asked = [askHint(owner), askHint(owner)];
    await owner.choose({ kind: 'pass' });
    release();
    expect(await Promise.all([...asked, askHint(owner, decision)])).toEqual(Array(3).fill({ hints: [] }));
    expect(advise.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true]);
    expect((await owner.request('listGames', {})).games[0]!.aids).toBeUndefined();
  });

  it('is refused to everyone at a LAN table', async () => {
    const { players } = await startLanGame();
    for (const player of players) {
      expect(player.table!.offersHints).toBe(false);
      expect((await refusalOf(askHint(player))).cause).toBe('forbidden');
    }
  });
});

describe('a game’s marks', () => {
  it('outlast an undo and a restart, and do not pass to the rematch', async () => {
    const { host, owner, gameId } = await begin();
    await askHint(owner);
    expect((await resumed(host.folder, gameId)).listed.aids).toEqual(['hints']);
    await owner.choose({ kind: 'pass' });
    await owner.request('undo', { gameId });
    const later = await resumed(host.folder, gameId);
    expect(later.listed.aids).toEqual(['undo', 'hints']);
    await later.owner.request('concede', { gameId });
    expect(later.owner.table!.aids).toEqual(['undo', 'hints']);
    await later.owner.request('rematch', { gameId });
    expect(later.owner.table!.aids).toBeUndefined();
  });
});

describe('tournament practice', () => {
  it('refuses undo and hints, after a restart and in the rematch too', async () => {
    const { host, owner: first, gameId } = await begin({ tournament: true });
    await first.choose({ kind: 'pass' });
    const { owner, listed } = await resumed(host.folder, gameId);
    await owner.until(() => owner.isAsked);
    expect(listed.tournament).toBe(true);
    expect(owner.table).toMatchObject({ tournament: true, canUndo: false, offersHints: false });
    expect((await refusalOf(owner.request('undo', { gameId }))).text).toMatch(/no undo in tournament/);
    expect((await refusalOf(askHint(owner))).text).toMatch(/no hints in tournament/);
    await owner.request('concede', { gameId });
    await owner.request('rematch', { gameId });
    expect(owner.table).toMatchObject({ tournament: true, offersHints: false });
  });
});

describe('deck lists', () => {
  const starters = BUILT_IN_DECKS.slice(0, 2).map(({ name, leaders, base, cards }) => ({
    name,
    leaders,
    base,
    cards,
  }));

  it.each([
    [true, starters],
    [false, undefined],
  ])('with openLists %s, are the same to the bot, a hint and the player', async (openLists, lists) => {
    const thinker = { think: vi.fn(async (task: BotTask) => think(task)), advise: vi.fn(quickAdvice) };
    const { host, owner, gameId } = await begin({ openLists }, thinker);
    await askHint(owner);
    expect(thinker.think.mock.lastCall![0].lists).toEqual(lists);
    expect(thinker.advise.mock.lastCall![0].lists).toEqual(lists);
    expect((await resumed(host.folder, gameId)).owner.table!.lists).toEqual(lists);
  });

  it('of a random deck are drawn from the built-in ones', async () => {
    const owner = ownerOf(await startHost());
    const bot = { kind: 'bot', bot: 'random', deck: { kind: 'random' } } as const;
    const drawn = new Set<string>();
    // Twenty equal draws out of ten decks do not happen.
    for (let game = 0; game < 20 && drawn.size < 2; game++) {
      await owner.request('newGame', {
        ...AGAINST_BOT,
        players: [AGAINST_BOT.players[0]!, bot],
        openLists: true,
      });
      drawn.add(owner.table!.lists![1]!.name);
    }
    expect(BUILT_IN_DECKS.filter(({ name }) => drawn.has(name))).toHaveLength(2);
  });
});

it('New game’s last choices outlast the host', async () => {
  const host = await startHost();
  const bot = { kind: 'bot', bot: 'hard', deck: VADER } as const;
  const lastGame = { ...AGAINST_BOT, players: [AGAINST_BOT.players[0]!, bot], openLists: true };
  await ownerOf(host).request('changeSettings', { lastGame });
  const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
  expect((await later.heard('settings')).settings.lastGame).toEqual(lastGame);
});

describe('a bot’s thinking', () => {
  it.each(['undo', 'concede', 'leave', 'quit'] as const)('is cancelled by %s', async (command) => {
    const signals: AbortSignal[] = [];
    let stalls = false;
    const stalling = async (task: BotTask, signal: AbortSignal) =>
      stalls ? new Promise<never>(() => signals.push(signal)) : think(task);
    const { host, owner, gameId } = await begin({}, { think: stalling });
    stalls = true;
    await owner.choose({ kind: 'pass' });
    expect(signals.map(({ aborted }) => aborted)).toEqual([false]);
    await (command === 'quit' ? host.close() : owner.request(command, { gameId }));
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  });

  it('is not asked for where there is one choice', async () => {
    const counts: number[] = [];
    const counting = async (task: BotTask) => (counts.push(task.question.choices.length), think(task));
    const { owner } = await begin({}, { think: counting });
    await owner.play();
    expect(Math.min(...counts)).toBe(2);
  });

  // Without playouts, a search gives the chances that it has at first sight.
  describe('stops before any playout', () => {
    const state = unlimited.start(
      { decks: BUILT_IN_DECKS.slice(0, 2), edition: 'current', first: 0 },
      [1, 2, 3, 4],
    );
    const asked = () => unlimited.decision(state) as SearchTask['question'];
    while (!asked().topLevel) unlimited.apply(state, asked().choices[0]!);
    const task: SearchTask = { question: asked(), view: unlimited.view(state, 0), seed: [1, 2, 3, 4] };
    const atFirstSight = () =>
      hint(
        task.question,
        task.view,
        'hard',
        { weights: WEIGHTS, outOfTime: () => true },
        createRng(task.seed),
      );

    it('when its time is up, and not otherwise', () => {
      const cancelled = new Int32Array(1);
      expect(advise({ ...task, limit: { milliseconds: 0, cancelled } })).toEqual(atFirstSight());
      const unhurried = { milliseconds: 60_000, cancelled };
      expect(advise({ ...task, limit: unhurried })).not.toEqual(atFirstSight());
    });

    it('in its thread, when it is cancelled', async () => {
      const threads = botThreads(join(OUT, 'cli', 'bot-worker.js'));
      onTestFinished(() => threads.close());
      const stop = new AbortController();
      const advice = threads.advise(task, stop.signal);
      stop.abort();
      expect(await advice).toEqual(atFirstSight());
    });
  });
});
