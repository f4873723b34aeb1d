import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import type { BotTask } from '../../src/host/bot-worker.ts';
import { LUKE, VADER, playInTurn, type Client } from './client.ts';
import {
  guestOf,
  openLobby,
  ownerOf,
  refusalOf,
  savePath,
  snapshotOf,
  startHost,
  tempFolder,
  ticketFor,
} from './harness.ts';
import { savedPosition } from './position-save.ts';

const RANDOM = { kind: 'random' } as const;
const BOT = { kind: 'bot', bot: 'random', deck: RANDOM } as const;
const BOXED = { kind: 'builtIn', id: 'maul-savage-ts26' } as const;
const RULES = { edition: 'current', first: 0 } as const;
const PASS: Choice = { kind: 'pass' };

const tableOf = (client: Client) => client.table!.scene.table;
const catchUp = (...clients: Client[]) => Promise.all(clients.map((client) => client.catchUp()));

async function open(save: string, dataFolder = tempFolder()) {
  mkdirSync(join(dataFolder, 'games'), { recursive: true });
  writeFileSync(savePath(dataFolder, 'late'), save);
  const host = await startHost({ dataFolder });
  const owner = ownerOf(host);
  await owner.request('openGame', { gameId: 'late' });
  return { host, owner };
}

/** Leia hosts and is to act. Her guests take the other people's seats in order. */
async function lanGame(seated: Parameters<typeof savedPosition>[0], twinSuns = false) {
  const { host, owner } = await open(savedPosition(seated, { twinSuns, lan: true }));
  const url = owner.room!.invitation!.urls[0]!;
  const guests: Client[] = [];
  for (const { name } of seated.slice(1).filter(({ bot }) => !bot)) {
    guests.push(guestOf(url, ticketFor(url, name)));
    await guests.at(-1)!.heard('table');
  }
  return { host, url, players: [owner, ...guests] as [Client, Client, Client, Client] };
}

async function attackBase(attacker: Client, seat: number) {
  const { seats } = tableOf(attacker);
  const card = seats[attacker.table!.seat!]!.ground[0]!.handle;
  const choices: Choice[] = [
    { kind: 'attack', card },
    { kind: 'card', card: seats[seat]!.base.handle },
  ];
  expect(await attacker.request('choose', { ...attacker.answerWith(PASS), choices })).toEqual({
    accepted: true,
  });
}

describe('a new game', () => {
  it('of Twin Suns checks its decks, draws different ones, tells its bots apart, and resumes', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const game = (deck: typeof LUKE | typeof BOXED) => ({
      ...RULES,
      format: 'twin-suns' as const,
      players: [{ kind: 'person' as const, name: 'Leia', deck }, BOT, BOT, BOT],
    });
    expect((await refusalOf(owner.request('newGame', game(LUKE)))).text).toMatch(
      /^Luke Skywalker starter: The deck has 1 leader, and must have 2/,
    );
    const five = { ...game(BOXED), players: [...game(BOXED).players, BOT] };
    expect((await refusalOf(owner.request('newGame', five))).text).toMatch(/players is not valid/);

    const { gameId } = await owner.request('newGame', game(BOXED));
    await owner.play('seed', () => owner.isAsked && tableOf(owner).round === 1);
    expect(owner.table!.players.map(({ name }) => name)).toEqual([
      'Leia',
      'Random bot 1',
      'Random bot 2',
      'Random bot 3',
    ]);
    expect(new Set(tableOf(owner).seats.flatMap(({ leaders }) => leaders.map(({ card }) => card))).size).toBe(
      8,
    );
    expect(tableOf(owner).counters).toEqual({ blast: null, plan: null });

    const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
    await later.request('openGame', { gameId });
    expect(later.table!.scene).toEqual(owner.table!.scene);
    expect((await later.request('listGames', {})).games).toMatchObject([{ twinSuns: true }]);
  });

  it('at a casual table is one of Twin Suns only if every deck has two leaders', async () => {
    const owner = ownerOf(await startHost());
    const hasCounters = async (rival: typeof VADER | typeof RANDOM) => {
      await owner.request('newGame', {
        ...RULES,
        players: [{ kind: 'person', name: 'Leia', deck: BOXED }, { ...BOT, deck: rival }, BOT],
      });
      return tableOf(owner).counters !== undefined;
    };
    expect([await hasCounters(RANDOM), await hasCounters(VADER)]).toEqual([true, false]);
  });

  it('of friends and a bot shows no hand while the bot starts, and then covers the screen', async () => {
    const owner = ownerOf(await startHost());
    const friend = (name: string) => ({ kind: 'person', name, deck: LUKE }) as const;
    await owner.request('newGame', { ...RULES, players: [BOT, friend('Han'), friend('Leia')] });
    expect(await owner.heard('cover')).toMatchObject({ seat: 1, name: 'Han' });
    expect(new Set(owner.all('table').map(({ update }) => update.seat))).toEqual(new Set([null]));
  });
});

describe('a LAN room', () => {
  it('grows to four seats, and shrinks only by open seats and then bots', async () => {
    const { owner, url } = await openLobby();
    const names = () => owner.room!.seats.map(({ name }) => name);
    await owner.request('setRules', { ...RULES, seats: 4, format: 'twin-suns' });
    expect(
      (await refusalOf(owner.request('setSeat', { seat: 1, bot: { bot: 'random', deck: LUKE } }))).cause,
    ).toBe('deck');
    await owner.request('setSeat', { seat: 1, bot: { bot: 'random', deck: RANDOM } });
    const han = guestOf(url);
    await han.heard('room');
    await owner.request('setRules', { ...RULES, first: 2, seats: 3 });
    expect(names()).toEqual(['Leia', 'Random bot', 'Han']);
    await owner.request('setRules', { ...RULES, first: 2, seats: 2 });
    expect([names(), owner.room!.first]).toEqual([['Leia', 'Han'], 1]);

    await owner.request('setRules', { ...RULES, seats: 3 });
    const luke = guestOf(url, ticketFor(url, 'Luke'));
    await luke.heard('room');
    expect((await refusalOf(owner.request('setRules', { ...RULES, seats: 2 }))).text).toMatch(
      /More than 2 people/,
    );
    await Promise.all([owner, han, luke].map((player) => player.sitDown(BOXED)));
    await Promise.all([owner, han, luke].map((player) => player.heard('table')));
    expect([owner, han, luke].map(({ table }) => table!.seat)).toEqual([0, 1, 2]);
    expect(tableOf(luke).counters).toBeDefined();
  });

  it('takes an action back only when every other person agrees', async () => {
    const { players } = await lanGame([
      { name: 'Leia', ground: ['wampa'] },
      { name: 'Han' },
      { name: 'Bot', bot: 'random' },
      { name: 'Luke' },
    ]);
    const [leia, han, luke] = players;
    const answer = (judge: Client, agree: boolean) =>
      judge.request('answerUndo', { number: leia.room!.undo!.number, agree }).then(() => catchUp(leia));
    await attackBase(leia, 3);
    await leia.request('undo', { gameId: 'late' });
    await answer(han, true);
    await answer(han, true);
    expect(leia.room!.undo).toMatchObject({ agreed: [1] });
    await answer(luke, false);
    expect([leia.room!.undo, tableOf(leia).seats[3]!.base.damage]).toEqual([null, 4]);

    await leia.request('undo', { gameId: 'late' });
    await answer(luke, true);
    expect(tableOf(leia).seats[3]!.base.damage).toBe(4);
    await answer(han, true);
    expect([leia.room!.undo, tableOf(leia).seats[3]!.base.damage]).toEqual([null, 0]);
  });

  it('plays on after a concession, which is final, and tells the one who is out no secret', async () => {
    const { players, url } = await lanGame([
      { name: 'Leia', ground: ['wampa'] },
      { name: 'Han' },
      { name: 'Luke' },
      { name: 'Lando' },
    ]);
    const [leia, han, luke, lando] = players;
    const game = { gameId: 'late' };
    await attackBase(leia, 1);
    await catchUp(han);
    const stale = han.answerWith(PASS);
    await luke.request('concede', game);
    await catchUp(...players);
    expect(han.room).toMatchObject({ stage: 'playing', seats: [{}, {}, { eliminated: true }, {}] });
    expect(await han.request('choose', stale)).toEqual({ accepted: false });
    expect(leia.table!.canUndo).toBe(false);
    expect((await refusalOf(luke.request('concede', game))).text).toBe('You are already out of the game.');
    expect((await refusalOf(luke.request('record', game))).text).toMatch(/once the game is over/);

    await han.choose(PASS);
    await han.request('undo', game);
    const agreement = { number: han.room!.undo!.number, agree: true };
    expect((await refusalOf(luke.request('answerUndo', agreement))).cause).toBe('forbidden');
    for (const judge of [leia, lando]) await judge.request('answerUndo', agreement);
    await catchUp(han);
    expect(han.isAsked).toBe(true);

    await playInTurn(players, 'seed', () => tableOf(leia).round === 3);
    const watcher = guestOf(url, ticketFor(url, 'Yoda', true));
    await watcher.heard('table');
    expect(luke.table!.scene).toEqual(watcher.table!.scene);
    const sinceOut = ({ log }: Client) => log.slice(log.findIndex(({ type }) => type === 'eliminated'));
    expect(sinceOut(luke)).toEqual(sinceOut(watcher));
    expect(sinceOut(luke).filter((event) => event.type === 'moved' && event.how === 'drawn')).toHaveLength(6);

    await luke.request('leave', {});
    expect((await guestOf(url).heard('closed')).problem.text).toMatch(/^Every seat is taken/);
    for (const loser of [han, leia]) await loser.request('concede', game);
    await catchUp(lando);
    expect(lando.outcome).toEqual({ winners: [3], reason: 'concession' });
  });

  it('lets a bot play on for a guest who has gone, also after a restart, and keeps that deck secret', async () => {
    const { host, players } = await lanGame([
      { name: 'Leia', ground: ['wampa'] },
      { name: 'Han' },
      { name: 'Bot', bot: 'random' },
    ]);
    const [leia, han] = players;
    const handOver = { seat: 1, bot: 'random' };
    expect((await refusalOf(han.request('handToBot', { ...handOver, seat: 0 }))).cause).toBe('forbidden');
    expect((await refusalOf(leia.request('handToBot', handOver))).text).toMatch(/not waiting for a player/);
    await attackBase(leia, 1);
    han.close();
    await leia.until(() => !leia.room!.seats[1]!.connected);
    await leia.request('handToBot', handOver);
    await leia.until(() => leia.isAsked);
    expect(leia.room!.seats[1]).toMatchObject({ kind: 'bot', name: 'Han', deck: null });

    const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
    await later.heard('table');
    expect(later.table!.players[1]).toEqual({ name: 'Han', kind: 'bot' });
    await later.play('seed', () => tableOf(later).round === 3);
    expect((await later.request('listGames', {})).games).toMatchObject([{ handedOver: [1] }]);

    const dataFolder = snapshotOf(host.folder);
    rmSync(join(dataFolder, 'tables'), { recursive: true });
    const withSaveAlone = ownerOf(await startHost({ dataFolder }));
    await withSaveAlone.request('openGame', { gameId: 'late' });
    expect(withSaveAlone.room!.seats[1]).toMatchObject({ kind: 'bot', name: 'Han', deck: null });
  });
});

it('a deck’s record counts a shared victory as a win and an elimination as a loss, in its total alone', async () => {
  const think = async ({ question: { choices } }: BotTask) =>
    choices.find(({ kind }) => kind === 'initiative') ?? choices.at(-1)!;
  const host = await startHost({ thinker: { think } });
  const owner = ownerOf(host);
  const deck = { name: 'Mine', leaders: [], base: null, cards: {}, sideboard: {}, placeholders: [] };
  const { id } = await owner.request('saveDeck', { deck, format: 'twin-suns' });
  const bots = [
    { name: 'Vader', bot: 'random', hp: 4 },
    { name: 'Boba', bot: 'random', hp: 21 },
  ];
  const play = async (gameId: string, twinSuns: boolean) => {
    mkdirSync(join(host.folder, 'games'), { recursive: true });
    writeFileSync(
      savePath(host.folder, gameId),
      savedPosition([{ name: 'Leia', hp: 15, ground: ['wampa'], libraryId: id }, ...bots], { twinSuns }),
    );
    await owner.request('openGame', { gameId });
  };

  await play('shared', true);
  await attackBase(owner, 1);
  // Leia heals to 20. The bot takes the initiative, and her blast brings it down to 20 too.
  await owner.until(() => owner.isAsked);
  await owner.choose({ kind: 'counter', counter: 'blast' });
  await owner.play();
  expect(owner.outcome).toEqual({ winners: [0, 2], reason: 'rules', shared: true });

  await play('left', false);
  await owner.request('concede', { gameId: 'left' });
  await owner.request('leave', {});
  const { record } = (await owner.request('listDecks', {})).decks[0]!;
  const none = { wins: 0, losses: 0, draws: 0 };
  expect(record).toMatchObject({
    total: { wins: 1, losses: 1, draws: 0 },
    matchups: [],
    opponents: [],
    first: none,
    second: none,
  });
});

it('format 1 of a save of Twin Suns resumes in its last phase, with a bot in a person’s seat', async () => {
  const { owner } = await open(
    readFileSync(join(import.meta.dirname, 'samples', 'game-1-twin-suns.holotable'), 'utf8'),
  );
  expect(owner.notices()).toEqual([]);
  expect(owner.table!.players.map(({ kind }) => kind)).toEqual(['person', 'bot', 'bot', 'bot']);
  expect(tableOf(owner).seats).toMatchObject([
    { base: { damage: 15 - 5 + 1 } },
    {},
    { eliminated: true },
    {},
  ]);
  await owner.play();
  expect([tableOf(owner).round, owner.outcome!.winners]).toEqual([2, [3]]);
});
