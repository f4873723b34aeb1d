import { describe, expect, it } from 'vitest';
import { unlimited } from '../../src/games/unlimited/game.ts';
import think from '../../src/host/bot-worker.ts';
import type { NewGame } from '../../src/protocol/games.ts';
import { LUKE, VADER } from './client.ts';
import { AGAINST_BOT, atAction, ownerOf, playIn, refusalOf, savedText, startHost } from './harness.ts';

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

  it('in a bot is reported, and the bot is asked again when the game is next opened', async () => {
    let isBroken = true;
    const thinker = {
      think: async (task: Parameters<typeof think>[0]) =>
        isBroken ? ({ kind: 'pass' } as const) : think(task),
      close: async () => {},
    };
    const { owner, gameId } = await begin({ thinker });
    await owner.play('seed', () => owner.notices().length > 0);
    expect(owner.notices()[0]!.kind).toBe('fault');
    isBroken = false;
    await owner.request('openGame', { gameId });
    await owner.play();
    expect(owner.outcome).not.toBeNull();
  });
});
