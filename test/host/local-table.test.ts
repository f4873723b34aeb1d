import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Position } from '../../src/games/unlimited/contract/position.ts';
import { legion } from '../../src/games/legion/game.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import think from '../../src/host/bot-worker.ts';
import { botThreads, type Thinker } from '../../src/host/bots.ts';
import { GameStore, type Beginning } from '../../src/host/play/game-store.ts';
import { legionKind } from '../../src/host/play/legion-kind.ts';
import { unlimitedKind } from '../../src/host/play/unlimited-kind.ts';
import { SaveFolder } from '../../src/host/saves/save-folder.ts';
import { StuckThread, WatchedPool } from '../../src/host/watched-pool.ts';
import type { NewGame } from '../../src/protocol/games.ts';
import { LUKE, VADER } from './client.ts';
import { AGAINST_BOT, atAction, ownerOf, playIn, refusalOf, savedText, startHost } from './harness.ts';
import { tempFolder } from './harness.ts';

async function begin(options: Parameters<typeof startHost>[0] = {}, game: NewGame = AGAINST_BOT) {
  const host = await startHost(options);
  const owner = ownerOf(host);
  const { gameId } = await owner.request('newGame', game);
  return { host, owner, gameId };
}

describe('a game against a bot', () => {
  it('is played to its end, listed with its result, and followed by a rematch', async () => {
    const { owner, gameId } = await begin();
    expect((await refusalOf(owner.request('rematch', { gameId }))).text).toMatch(/not over/);
    await owner.play();
    const { outcome } = owner;
    expect(outcome?.reason).toBe('rules');
    expect(owner.log.at(-1)).toEqual({ type: 'ended', ...outcome });
    expect(owner.notices()).toEqual([]);

    await owner.request('rematch', { gameId });
    expect(owner.gameId).not.toBe(gameId);
    expect(owner.table).toMatchObject({ seat: 0, replacesLog: true, scene: { table: { round: 0 } } });
    const { games } = await owner.request('listGames', {});
    expect(games).toMatchObject([
      { gameId: owner.gameId, outcome: null },
      {
        gameId,
        outcome,
        seat: 0,
        lan: false,
        players: [{ name: 'Leia' }, { name: 'Random bot', kind: 'bot' }],
      },
    ]);
  });

  it('deals differently each time unless a seed is fixed', async () => {
    const { owner } = await begin({ fixedSeed: () => undefined });
    const hand = () => owner.table!.scene.table.seats[0]!.hand.known.map(({ card }) => card);
    const first = hand();
    await owner.request('newGame', AGAINST_BOT);
    expect(first).toHaveLength(6);
    expect(hand()).not.toEqual(first);
  });

  it('applies an answer once, and nothing for a draft or a choice that is not on offer', async () => {
    const { host, owner, gameId } = await begin();
    await owner.play('seed', atAction(owner, 2));
    const before = savedText(host.folder, gameId);
    const pass = owner.answerWith({ kind: 'pass' });
    expect((await owner.request('draft', pass)).draft).not.toBeNull();
    for (const choices of [
      [],
      [{ kind: 'play', card: 99_999 }],
      [{ kind: 'pass' }, { kind: 'pass' }],
    ] as const) {
      expect(await owner.request('choose', { ...pass, choices: [...choices] })).toEqual({ accepted: false });
    }
    expect(await owner.request('choose', { ...pass, gameId: 'another' })).toEqual({ accepted: false });
    expect(savedText(host.folder, gameId)).toBe(before);

    expect(await owner.request('choose', pass)).toEqual({ accepted: true });
    await owner.play('seed', atAction(owner, 2));
    expect(await owner.request('choose', pass)).toEqual({ accepted: false });
    expect(await owner.request('draft', pass)).toEqual({ draft: null });
  });

  it('can be conceded', async () => {
    const { owner, gameId } = await begin();
    await owner.request('concede', { gameId });
    expect(owner.outcome).toEqual({ winners: [1], reason: 'concession' });
    expect((await refusalOf(owner.request('concede', { gameId }))).text).toMatch(/already over/);
  });

  it('names an unknown bot, deck or seat', async () => {
    const owner = ownerOf(await startHost());
    const [person] = AGAINST_BOT.players;
    const against = (bot: string, id: string) =>
      refusalOf(
        owner.request('newGame', {
          ...AGAINST_BOT,
          players: [person!, { kind: 'bot', bot, deck: { kind: 'builtIn', id } }],
        }),
      );
    expect((await against('constructor', 'vader-sor')).text).toBe('There is no bot "constructor".');
    expect(await against('random', 'jar-jar')).toEqual({
      cause: 'deck',
      text: 'There is no built-in deck "jar-jar".',
    });
    expect((await refusalOf(owner.request('newGame', { ...AGAINST_BOT, first: 3 }))).text).toMatch(
      /no seat 4/,
    );
    expect((await owner.request('listGames', {})).games).toEqual([]);
  });
});

describe('undo', () => {
  it('goes back through every action, each time under a new decision number', async () => {
    const { owner, gameId } = await begin();
    const starts = [];
    while ((owner.table?.scene.table.round ?? 0) < 4) {
      await owner.play('seed', atAction(owner, 1));
      starts.push({ scene: owner.table!.scene, log: owner.log });
      await owner.choose(owner.pick('seed'));
    }
    await owner.until(() => owner.isAsked);
    for (const start of starts.toReversed()) {
      const { decision, canUndo } = owner.table!;
      expect(canUndo).toBe(true);
      await owner.request('undo', { gameId });
      expect({ scene: owner.table!.scene, log: owner.log }).toEqual(start);
      expect(owner.table!.decision).toBeGreaterThan(decision!);
    }
    expect(owner.table!.canUndo).toBe(false);
    expect((await refusalOf(owner.request('undo', { gameId }))).text).toMatch(/no action/);
  });

  it('restores chance too: the same action draws the same answer', async () => {
    const { owner, gameId } = await begin();
    await owner.play('seed', atAction(owner, 3));
    const logs = [];
    for (let attempt = 0; attempt < 2; attempt++) {
      await owner.choose({ kind: 'pass' });
      await owner.until(() => owner.isAsked);
      logs.push(owner.log);
      await owner.request('undo', { gameId });
    }
    expect(logs[1]).toEqual(logs[0]);
  });

  it('drops the answer of a bot that was still thinking', async () => {
    let held: (() => void)[] | null = null;
    const thinker = {
      think: async (task: Parameters<typeof think>[0]) => {
        if (held) await new Promise<void>((resolve) => held!.push(resolve));
        return think(task);
      },
      close: async () => {},
    };
    const { host, owner, gameId } = await begin({ thinker });
    await owner.play('seed', atAction(owner, 1));
    held = [];
    await owner.choose({ kind: 'pass' });
    await owner.request('undo', { gameId });
    expect(held).toHaveLength(1);
    held[0]!();
    await owner.request('listGames', {});
    expect(playIn(savedText(host.folder, gameId)).at(-1)).toMatchObject({ type: 'rewind', why: 'undo' });
    expect(owner.notices()).toEqual([]);
  });
});

describe('two people at one screen', () => {
  it('shows a hand only once its player has lifted the cover', async () => {
    const players = [
      { kind: 'person', name: 'Leia', deck: LUKE },
      { kind: 'person', name: 'Han', deck: VADER },
    ] as const;
    const { owner, gameId } = await begin({}, { ...AGAINST_BOT, players: [...players] });
    expect(owner.table).toBeNull();
    let covers = 0;
    while (!owner.outcome) {
      const { seat, name } = owner.all('cover')[covers++]!;
      expect(name).toBe(players[seat]!.name);
      expect(owner.table?.seat).not.toBe(seat);
      await refusalOf(owner.request('concede', { gameId }));
      await refusalOf(owner.request('uncover', { gameId, seat: 1 - seat }));
      await owner.request('uncover', { gameId, seat });
      expect(owner.table).toMatchObject({ seat, replacesLog: true });
      expect(owner.table!.scene.table.seats[1 - seat]!.deckList).toBeNull();
      await owner.play('seed', () => !owner.isAsked);
    }
    expect(covers).toBeGreaterThan(10);
  });
});

describe('a fault', () => {
  it('in the engine leaves the game at its last good decision, and goes into a bug report', async () => {
    let isBroken = false;
    const rules: typeof unlimited = {
      ...unlimited,
      apply(state, choice, log) {
        unlimited.apply(state, choice, log);
        if (isBroken) throw new Error('The wampa is loose');
      },
    };
    const { host, owner, gameId } = await begin({ rules });
    await owner.play('seed', atAction(owner, 2));
    const { scene, decision } = owner.table!;
    const save = savedText(host.folder, gameId);

    isBroken = true;
    expect(await owner.choose({ kind: 'pass' })).toBe(false);
    expect(owner.table).toMatchObject({ scene, decision });
    expect(owner.notices()).toMatchObject([{ kind: 'fault', gameId }]);
    const report = JSON.parse((await owner.request('exportGame', { gameId })).text);
    expect(report).toMatchObject({ save, fault: { choices: [{ kind: 'pass' }] } });
    expect(report.fault.stack).toContain('The wampa is loose');

    isBroken = false;
    await owner.play();
    expect(owner.outcome).not.toBeNull();
  });

  const botsChoices = (text: string) => playIn(text).filter(({ seat }) => seat === 1);

  it('in a bot that passes changes nothing, and is not mentioned', async () => {
    let tries = 0;
    const flaky = async (task: Parameters<typeof think>[0]) =>
      tries++ % 2 === 0 ? Promise.reject(new Error('The thread has died')) : think(task);
    const games = [await begin(), await begin({ thinker: { think: flaky } })];
    for (const { owner } of games) await owner.play('seed', atAction(owner, 2));
    const [sound, shaken] = games.map(({ host, gameId }) => botsChoices(savedText(host.folder, gameId)));
    expect(tries).toBeGreaterThan(4);
    expect(shaken).toEqual(sound);
    expect(games[1]!.owner.notices()).toEqual([]);
  });

  it.each([
    ['throws', () => Promise.reject(new Error('Bad motivator')), /Bad motivator/],
    ['makes illegal choices', async () => ({ kind: 'card', card: 9_999 }) as const, /not/],
  ])('in a bot that always %s is reported, and the game goes on', async (_, broken, cause) => {
    const { owner, gameId } = await begin({ thinker: { think: broken } });
    await owner.play('seed', atAction(owner, 2));
    expect(owner.table!.scene.table.round).toBe(2);
    expect(owner.notices()[0]).toMatchObject({ kind: 'fault', text: expect.stringMatching(/game goes on/) });
    const { fault } = JSON.parse((await owner.request('exportGame', { gameId })).text);
    expect(fault.stack.split('\n')[0]).toMatch(cause);
  });

  it.each([
    ['ends', 'process.exit(1)', /thread has ended/],
    ['throws outside its task', 'setImmediate(() => { throw new Error("Overheated") })', /Overheated/],
  ])('in a thread that %s fails its task at once, and a new thread takes the next', async (_, end, cause) => {
    const file = join(tempFolder(), 'worker.mjs');
    writeFileSync(file, `export default ({ bot }) => bot === 'hard' ? new Promise(() => ${end}) : 'pass';`);
    const threads = botThreads(file);
    onTestFinished(() => threads.close());
    const ask = (bot: string) => threads.think({ bot } as never, new AbortController().signal);
    const answers = await Promise.allSettled([ask('hard'), ask('hard'), ask('easy')]);
    const failed = { reason: { message: expect.stringMatching(cause) } };
    expect(answers).toMatchObject([failed, failed, { value: 'pass' }]);
  });

  it('in a thread that hangs ends it, and costs the task behind it none of its time', async () => {
    const filename = join(tempFolder(), 'worker.mjs');
    writeFileSync(
      filename,
      `export default (begun) => { if (!begun) return 'pass'; for (;;) Atomics.store(begun, 0, 1); };`,
    );
    const begun = new Int32Array(new SharedArrayBuffer(4));
    const pool = new WatchedPool({ filename, minThreads: 0, maxThreads: 1 });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers() && pool.destroy());
    const answers = Promise.allSettled([begun, null].map((task) => pool.runWithin(1_000, 'default', task)));
    while (Atomics.load(begun, 0) === 0) await new Promise(setImmediate);
    vi.advanceTimersByTime(1_000);
    expect(await answers).toMatchObject([{ reason: expect.any(StuckThread) }, { value: 'pass' }]);
  });

  it('in a bot that hangs is waited for once', async () => {
    const hanging = vi.fn(() => Promise.reject(new StuckThread()));
    const { owner } = await begin({ thinker: { think: hanging } });
    await owner.play('seed', atAction(owner, 2));
    expect(owner.notices().length).toBeGreaterThan(0);
    expect(hanging).toHaveBeenCalledTimes(owner.notices().length);
  });
});

describe('a game that begins in the middle', () => {
  const side = (base: string, leader: string, ground: string[]) => ({
    base: { card: base },
    leader: { card: leader, exhausted: true },
    deck: Array<string>(6).fill('battlefield-marine'),
    ground: ground.map((card) => ({ card })),
  });
  const position: Position = {
    active: 0,
    initiative: { holder: 0 },
    seats: [
      side('echo-base', 'luke-skywalker#faithful-friend', ['wampa']),
      side('command-center', 'darth-vader#dark-lord-of-the-sith', ['wampa']),
    ],
  };
  const PUZZLE: Beginning<'unlimited'> = {
    from: { position },
    players: [
      { name: 'You', bot: null },
      { name: 'Defender', bot: 'script' },
    ],
    origin: { kind: 'puzzle', id: '1' },
  };

  function store() {
    const [folder, thinker] = [tempFolder(), {} as Thinker];
    const kinds = { unlimited: unlimitedKind(unlimited, thinker), legion: legionKind(legion, thinker) };
    const games = new GameStore(new SaveFolder(folder), kinds, () => undefined);
    onTestFinished(() => games.close());
    return { games, folder };
  }

  it('is played against the opponent given, can be begun again, and as a puzzle leaves no trace', async () => {
    const { games, folder } = store();
    const first = games.startAt('unlimited', { ...PUZZLE, opponent: () => ({ kind: 'initiative' }) });
    const start = first.scene(0);
    for (const game of [first, games.again(first) as typeof first]) {
      expect(game.scene(0)).toEqual(start);
      game.run();
      game.choose(0, game.decisionOf(0)!, [{ kind: 'pass' }]);
      await once(game, 'change');
      expect(game.history.steps[2]).toMatchObject({ seat: 1, choices: [{ kind: 'initiative' }] });
    }
    expect(await games.list()).toEqual({ games: [], unreadable: [] });
    expect(readdirSync(folder)).toEqual([]);
    games.release(first);
    expect(games.open(first.id)).toBe(first);
  });

  it('is saved with its origin, and for no deck of the library', async () => {
    const { games } = store();
    const deck = { name: 'Mine', leaders: [], base: 'echo-base', cards: {}, libraryId: 'mine' };
    const origin = { kind: 'replay', id: 'final' } as const;
    const players = [{ name: 'You', bot: null, deck }, PUZZLE.players[1]!];
    const game = games.startAt('unlimited', { ...PUZZLE, players, origin });
    game.choose(0, game.decisionOf(0)!, [{ kind: 'pass' }]);
    games.release(game);
    const [listed] = (await games.list()).games;
    expect(listed).toMatchObject({ origin, seat: 0 });
    expect(listed!.players.map((player) => player.deck)).toEqual([
      { name: 'Mine', leaders: [], base: 'echo-base' },
      { name: 'Position', leaders: ['darth-vader#dark-lord-of-the-sith'], base: 'command-center' },
    ]);
  });

  it('from a state has fresh luck, unless it is given a seed or keeps its own', () => {
    const { games } = store();
    const state = unlimited.load(position, [1, 2, 3, 4]);
    const luck = (terms: object) =>
      games
        .startAt('unlimited', { ...PUZZLE, from: { state: unlimited.save(state) }, ...terms })
        .copyOfState().rng;
    expect(luck({ keepsChance: true })).toEqual(state.rng);
    expect(luck({ seed: 'a' })).toEqual(luck({ seed: 'a' }));
    expect(new Set([state.rng, luck({ seed: 'a' }), luck({}), luck({})].map(String)).size).toBe(4);
  });

  it('is refused with the cause if the state is damaged, or the seats do not match', () => {
    const { games } = store();
    const begins = (changes: object) => () => games.startAt('unlimited', { ...PUZZLE, ...changes });
    expect(begins({ from: { state: {} } })).toThrow(/^A game cannot begin there\. \w/);
    expect(begins({ players: [...PUZZLE.players, ...PUZZLE.players] })).toThrow('for 2 players, not 4');
  });
});
