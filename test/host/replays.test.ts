import { copyFileSync, cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/index.ts';
import { legion } from '../../src/games/legion/game.ts';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { Recording } from '../../src/host/replays/recording.ts';
import { decodeReplay } from '../../src/host/replays/replay-file.ts';
import { finishedSave } from '../../src/host/replays/shelf.ts';
import { encodeLines, textOf, unpackCheckpoint } from '../../src/host/saves/format.ts';
import { entriesOf, readAnySave } from '../../src/host/saves/read.ts';
import { SaveFolder } from '../../src/host/saves/save-folder.ts';
import { MAX_REPLAY_BYTES, REPLAY_PART_BYTES, SCENES_PER_REQUEST } from '../../src/protocol/replays.ts';
import { factsOf } from '../../src/renderer/screens/history/entries.ts';
import { LUKE, VADER } from './client.ts';
import { CONSTRUCTED, concede, planOf, ready, startEvent, swiss } from './events/helpers.ts';
import { AGAINST_BOT, atAction, ownerOf, refusalOf, savedText, startHost, tempFolder } from './harness.ts';

const SAMPLES = join(import.meta.dirname, 'samples');
const sample = (name: string) => readFileSync(join(SAMPLES, name), 'utf8');

async function started(dataFolder = tempFolder()) {
  const host = await startHost({ dataFolder });
  return { folder: host.folder, owner: ownerOf(host) };
}

function folderWith(files: Record<string, string>) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'games'));
  for (const [id, text] of Object.entries(files))
    writeFileSync(join(folder, 'games', `${id}.holotable`), text);
  return folder;
}

async function watch(owner, gameId: string, viewer?) {
  const replay = await owner.request('openReplay', { gameId, viewer });
  const scenes = [];
  for (let from = 0; from < replay.moments.length; from += SCENES_PER_REQUEST)
    scenes.push(...(await owner.request('replayScenes', { gameId, viewer: replay.viewer, from })).scenes);
  return { ...replay, scenes };
}

async function upload(owner, file: string | Buffer, name = 'game.holotable') {
  const bytes = Buffer.from(file);
  for (let offset = 0; ; offset += REPLAY_PART_BYTES) {
    const part = bytes.subarray(offset, offset + REPLAY_PART_BYTES).toString('base64');
    const { gameId } = await owner.request('importReplay', { name, size: bytes.length, offset, part });
    if (gameId) return gameId;
  }
}

const history = (owner, filter = {}) => owner.request('listHistory', { ...filter, rescan: true });

/** Every word of a file, with its checkpoints unpacked. */
const unpacked = (text: string) =>
  text.replace(/"checkpoint":"([^"]+)"/g, (_, packed) => JSON.stringify(unpackCheckpoint(packed)));

function withHeader(text: string, change: (header) => object, status = {}) {
  const save = readAnySave(text);
  const [first] = entriesOf(save);
  return textOf(encodeLines([change(save.header), { ...first!, status: { ...first!.status, ...status } }]));
}

/** Leia against a bot: the save in round 4, and the same game at its end, with what she was shown on the way. */
let played;
async function playedGame() {
  if (played) return played;
  const { owner, folder } = await started();
  const { gameId } = await owner.request('newGame', AGAINST_BOT);
  await owner.play('seed', atAction(owner, 2));
  await owner.choose(owner.pick('other'));
  await owner.play('seed', atAction(owner, 2));
  await owner.request('undo', { gameId });
  await owner.play('seed', atAction(owner, 4));
  const [unfinished, logThen, tableThen] = [savedText(folder, gameId), owner.log, owner.table!.scene.table];
  await owner.play();
  const finished = savedText(folder, gameId);
  return (played = {
    unfinished,
    finished,
    logThen,
    tableThen,
    log: owner.log,
    table: owner.table!.scene.table,
  });
}

describe('a replay', () => {
  test('shows each side what the engine showed it then, and the log that was sent, without what was undone', async () => {
    const { finished, log, table } = await playedGame();
    const { owner } = await started(folderWith({ game: finished }));
    const film = await watch(owner, 'game');
    expect(film).toMatchObject({ viewer: 0, viewers: [0, 1, 'referee'], log });
    expect(film.scenes.at(-1).table).toEqual(table);
    expect(film.moments.at(-1)).toMatchObject({ isOver: true, events: log.length });

    const recording = new Recording(readAnySave(finished), 'open');
    for (const [moment, { step }] of recording.rests.entries()) {
      const state = unlimited.restore(unpackCheckpoint(step.checkpoint).state);
      for (const viewer of [0, 1])
        expect(recording.scene(moment, viewer).table).toEqual(unlimited.view(state, viewer).table);
    }
  });

  test.each(readdirSync(SAMPLES).filter((file) => /^game-.*\.holotable$/.test(file)))(
    'of the frozen %s is drawn without the rules',
    (file) => {
      const save = readAnySave(sample(file));
      const rules = save.game === 'legion' ? legion : unlimited;
      const recording = new Recording(save, 'open');
      const expected = recording.rests.map(({ step }) => {
        const { table } = rules.scene(rules.restore(unpackCheckpoint(step.checkpoint).state), 1);
        return (
          table.sides ??
          table.seats.map(({ hand, deck, resources, remembered }) => ({ hand, deck, resources, remembered }))
        );
      });
      const spies = ['restore', 'apply', 'scene', 'view', 'decision'].map((name) => vi.spyOn(rules, name));
      const drawn = recording.rests.map((_, moment) => recording.scene(moment, 1).table);
      expect(drawn.map(({ sides, seats }) => sides ?? seats)).toMatchObject(expected);
      for (const spy of spies) expect(spy).not.toHaveBeenCalled();
      vi.restoreAllMocks();
    },
  );

  test('plays on from a moment, in either seat, and leaves the game as it was', async () => {
    const { finished } = await playedGame();
    const { owner, folder } = await started(folderWith({ game: finished }));
    const { scenes } = await watch(owner, 'game', 1);
    const moment = scenes.findIndex(({ table }) => table.round === 3 && table.waiting.seat === 1);
    await owner.request('playFrom', { gameId: 'game', moment, seat: 1, bot: 'greedy' });
    expect(owner.table).toMatchObject({
      seat: 1,
      origin: { kind: 'replay', id: 'game' },
      scene: { table: scenes[moment].table },
    });
    expect(owner.table!.players[0]).toEqual({ name: 'Greedy bot', kind: 'bot' });
    expect(savedText(folder, 'game')).toBe(finished);
    const atTheEnd = owner.request('playFrom', {
      gameId: 'game',
      moment: scenes.length - 1,
      seat: 0,
      bot: 'greedy',
    });
    expect((await refusalOf(atTheEnd)).text).toMatch(/is over at that moment/);
  });
});

describe('an unfinished game', () => {
  /** The same game, but for the cards of the opponent's that Leia has not seen: each is now a card of neither deck. */
  const MARKER = 'wilderness-fighter';
  async function markedGame() {
    const { unfinished } = await playedGame();
    const recording = new Recording(readAnySave(unfinished), 'open');
    const seen = JSON.stringify([
      recording.story(0),
      recording.rests.map((_, moment) => recording.scene(moment, 0)),
    ]);
    const { table } = recording.scene(recording.rests.length - 1, 'referee');
    const hidden = [...table.seats[1].hand.known, ...table.seats[1].deck.top].map(({ card }) => card);
    return { unfinished, secrets: [...new Set(hidden)].filter((card) => !seen.includes(`"${card}"`)), seen };
  }

  test('is shown only as its player saw it', async () => {
    const { logThen, tableThen } = await playedGame();
    const { unfinished, secrets } = await markedGame();
    const { owner } = await started(folderWith({ game: unfinished }));
    const film = await watch(owner, 'game');
    expect(film).toMatchObject({ viewers: [0], log: logThen });
    expect(film.scenes.at(-1).table).toEqual(tableThen);
    expect(secrets.length).toBeGreaterThan(10);
    for (const viewer of [1, 'referee', 'spectator']) {
      expect((await refusalOf(owner.request('openReplay', { gameId: 'game', viewer }))).cause).toBe(
        'forbidden',
      );
      expect(
        (await refusalOf(owner.request('replayScenes', { gameId: 'game', viewer, from: 0 }))).cause,
      ).toBe('forbidden');
    }
    const asRival = owner.request('playFrom', { gameId: 'game', moment: 5, seat: 1, bot: 'random' });
    expect((await refusalOf(asRival)).cause).toBe('forbidden');
  });

  test('gives nothing of a hidden card to its export, nor to a game played on from it', async () => {
    const { unfinished, secrets } = await markedGame();
    // No made-up deck holds this card: it is off the opponent's aspects, and not in Leia's list.
    const marked = swapped(unfinished, secrets, MARKER);
    expect(unpacked(marked)).toContain(MARKER);
    const { owner, folder } = await started(folderWith({ game: marked }));
    const film = await watch(owner, 'game');
    const { text } = await owner.request('exportReplay', { gameId: 'game' });
    const { gameId } = await owner.request('playFrom', {
      gameId: 'game',
      moment: film.moments.length - 1,
      seat: 0,
      bot: 'random',
    });
    expect(JSON.stringify(film) + unpacked(text) + unpacked(savedText(folder, gameId))).not.toContain(MARKER);
    expect(owner.table!.scene.table).toEqual(film.scenes.at(-1).table);
    const { rng } = unpackCheckpoint(
      new Recording(readAnySave(marked), 'open').rests.at(-1)!.step.checkpoint,
    ).state;
    expect(unpacked(text) + unpacked(savedText(folder, gameId))).not.toContain(JSON.stringify(rng));

    const elsewhere = (await started()).owner;
    const imported = await upload(elsewhere, text);
    expect(await watch(elsewhere, imported)).toMatchObject({
      viewers: [0],
      log: film.log,
      scenes: film.scenes,
    });
    const recording = decodeReplay(text);
    for (const moment of recording.rests.keys())
      expect(unlimited.decision(unlimited.restore(recording.state(moment))).kind).toBe('question');
    await elsewhere.request('playFrom', { gameId: imported, moment: 0, seat: 0, bot: 'random' });
    await elsewhere.play('seed', atAction(elsewhere, 2));
    expect(elsewhere.notices()).toEqual([]);
  });

  function swapped(text: string, cards: string[], by: string) {
    const swap = (json: string) => cards.reduce((now, card) => now.replaceAll(`"${card}"`, `"${by}"`), json);
    const save = readAnySave(text);
    const entries = entriesOf(save).map((entry) => ({
      ...JSON.parse(swap(JSON.stringify(entry))),
      checkpoint:
        entry.checkpoint &&
        deflateSync(swap(JSON.stringify(unpackCheckpoint(entry.checkpoint)))).toString('base64'),
    }));
    save.header.players[1] = JSON.parse(swap(JSON.stringify(save.header.players[1])));
    return textOf(encodeLines([save.header, ...entries]));
  }

  test('of two people at one screen is shown as an onlooker saw it', async () => {
    const { owner } = await started();
    const players = [LUKE, VADER].map(
      (deck, seat) => ({ kind: 'person', name: `Player ${seat}`, deck }) as const,
    );
    const { gameId } = await owner.request('newGame', { ...AGAINST_BOT, players });
    const film = await watch(owner, gameId);
    expect(film.viewers).toEqual(['spectator']);
    expect(film.scenes[0].table.seats.map(({ hand }) => hand)).toEqual(
      [0, 1].map(() => ({ count: 6, known: [] })),
    );
    await owner.request('playFrom', { gameId, moment: 0, seat: 0, bot: 'random' });
    expect(owner.table!.scene.table.seats[0]!.hand.known).toHaveLength(6);
  });

  test('of an event is listed with it, and stays secret until the match is over', async () => {
    const dataFolder = tempFolder();
    cpSync(join(SAMPLES, 'events-1'), join(dataFolder, 'events'), { recursive: true });
    const { owner } = await started(dataFolder);
    const { entries, unfinished } = await history(owner, { kind: 'event' });
    expect(entries.map(({ event }) => event.isMatchOver)).toEqual([false, false]);
    expect(entries.map(({ match }) => match)).toMatchObject([{ game: 2 }, { game: 1 }]);
    expect(unfinished).toBeNull();
    const over = entries.find(({ outcome }) => outcome);
    expect((await watch(owner, over.gameId)).viewers).toEqual([over.seat]);
    expect(() => finishedSave({ dataFolder, games: null }, over.gameId)).toThrow(
      'match of that game is not over',
    );
    const { text } = await owner.request('exportReplay', { gameId: over.gameId });
    expect(decodeReplay(text).viewers).toEqual([over.seat]);
  });
});

test('a game of Legion hides the other hand until it is over, travels, and is played on from', async () => {
  const { owner } = await started();
  const { rebels, empire } = BUILT_IN_ARMIES;
  const { gameId } = await owner.request('newLegionGame', {
    players: [
      { kind: 'person', name: 'Leia', army: rebels },
      { kind: 'bot', bot: 'random', army: empire },
    ],
  });
  const secret = await watch(owner, gameId);
  expect(secret.viewers).toEqual([0]);
  expect(secret.scenes[0].table.sides.map(({ hand }) => hand?.length)).toEqual([7, undefined]);
  const oneSided = decodeReplay((await owner.request('exportReplay', { gameId })).text);
  expect(oneSided.save.header.players[1].army.commandCards).toEqual([]);
  expect(oneSided.scene(0, 0).table.sides[1].hand).toBeNull();

  await owner.request('concede', { gameId });
  const elsewhere = (await started()).owner;
  const imported = await upload(elsewhere, (await owner.request('exportReplay', { gameId })).text);
  const open = await watch(elsewhere, imported, 'referee');
  expect(open.scenes[0].table.sides[1].hand).toEqual(empire.commandCards.toSorted());
  expect(open.scenes.at(-1).outcome).toMatchObject({ winners: [1], ending: 'concession' });
  expect((await history(elsewhere, { game: 'legion' })).entries).toMatchObject([
    { gameId: imported, imported: true },
  ]);
  await elsewhere.request('playFrom', { gameId: imported, moment: 0, seat: 1, bot: 'greedy' });
  expect((await elsewhere.heard('legionTable')).update).toMatchObject({
    seat: 1,
    origin: { kind: 'replay' },
  });
});

describe('a replay file', () => {
  const FROZEN = sample('replay-1.holotable');

  test('opens on another machine as the same game, once, and counts for no deck there', async () => {
    const { finished } = await playedGame();
    const { owner } = await started(folderWith({ game: finished }));
    const { fileName, text } = await owner.request('exportReplay', { gameId: 'game' });
    expect(fileName).toBe('replay-game.holotable');
    const elsewhere = (await started()).owner;
    const gameId = await upload(elsewhere, text);
    expect(await upload(elsewhere, finished)).toBe(gameId);
    const { log, scenes } = await watch(owner, 'game', 'referee');
    expect(await watch(elsewhere, gameId, 'referee')).toMatchObject({ log, scenes });
    expect((await elsewhere.request('listGames', {})).games).toEqual([]);
    expect((await history(elsewhere)).total).toBe(1);
    await elsewhere.request('deleteReplay', { gameId });
    expect((await history(elsewhere)).total).toBe(0);
    expect((await refusalOf(owner.request('deleteReplay', { gameId: 'game' }))).text).toMatch(
      /no imported replay/,
    );
  });

  test('reads the same as an editor or a mailer leaves it', async () => {
    const { owner } = await started();
    const gameId = await upload(owner, FROZEN);
    expect(await watch(owner, gameId)).toMatchObject({ viewers: [0], entry: { oneSided: true } });
    const variants = [
      `\ufeff${FROZEN.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\ufeff${FROZEN}`, 'utf16le'),
      `\n${FROZEN.replaceAll('\n', ' \r\r').trimEnd()}`,
    ];
    for (const variant of variants) expect(await upload(owner, variant)).toBe(gameId);
  });

  test('is refused with its cause if it is damaged, newer or too large, and nothing is kept', async () => {
    const { owner } = await started();
    const lines = FROZEN.trimEnd().split('\n');
    const save = sample('game-1.holotable');
    const { header } = readAnySave(save);
    const [first] = entriesOf(readAnySave(save));
    const packed = (checkpoint: string) =>
      textOf(encodeLines([header, { ...first, checkpoint: deflateSync(checkpoint).toString('base64') }]));
    const cases = [
      ['', 'It is empty.'],
      ['Dear Han,', 'It is not a Holotable replay.'],
      [lines.slice(0, 3).join('\n'), `It is cut short: 3 of its ${lines.length} lines are there.`],
      [FROZEN.slice(0, -40), `It is damaged at line ${lines.length}.`],
      [lines.with(3, lines[3]!.replace('"round":', '"round":1')).join('\n'), 'It is damaged at line 4.'],
      [lines.with(1, lines[1]!.slice(9)).join('\n'), 'It is damaged at line 2.'],
      [
        FROZEN.replace('"version":1', '"version":9'),
        'A newer Holotable made it, in format 9. This one reads format 1.',
      ],
      ['x\n'.repeat(20_001), 'It has more than the limit of 20,000 lines.'],
      [
        withHeader(save, (own) => ({ ...own, botSeed: 'x'.repeat(70_000) })),
        'It has more than the limit of 65,536 characters about its players.',
      ],
      [withHeader(save, (own) => ({ ...own, seat: 3 })), 'It is damaged: its player has no seat.'],
      [
        packed('{"state":1,"table":{}}'),
        'The table after action 0 is damaged, or a newer Holotable recorded it.',
      ],
    ];
    for (const [text, why] of cases)
      expect((await refusalOf(upload(owner, text!, 'final.holotable'))).text).toBe(
        `final.holotable cannot be opened. ${why}`,
      );
    const huge = owner.request('importReplay', {
      name: 'film.mp4',
      size: MAX_REPLAY_BYTES + 1,
      offset: 0,
      part: '',
    });
    expect((await refusalOf(huge)).text).toBe(
      'film.mp4 cannot be opened. It is larger than the limit of 32 MB.',
    );
    expect((await history(owner)).total).toBe(0);
  });
});

describe('the history', () => {
  const DAY = 86_400_000;
  const gameOf = (day: number, name: string, winners: number[] | null, lan = false) =>
    withHeader(
      sample('game-1.holotable'),
      (header) => ({ ...header, lan, players: header.players.with(0, { ...header.players[0], name }) }),
      {
        playedAt: new Date(2026, 2, 1, 12).getTime() + day * DAY,
        outcome: winners && { winners, reason: 'rules' },
      },
    );

  test('is searched and filtered, the latest game first', async () => {
    const files = {
      a: gameOf(0, 'Padmé', [0]),
      b: gameOf(1, 'Han', [1], true),
      c: gameOf(2, 'Han', null),
      d: gameOf(40, 'Rey', [0, 1]),
    };
    const { owner } = await started(folderWith({ ...files, broken: 'Dear Han,' }));
    const found = async (filter) =>
      (await history(owner, filter)).entries.map(({ gameId }) => gameId).join('');
    expect(await history(owner)).toMatchObject({
      total: 4,
      unfinished: { gameId: 'c' },
      unreadable: [{ file: 'broken.holotable' }],
    });
    expect(await found({})).toBe('dcba');
    expect(await found({ search: 'PADME skywalker' })).toBe('a');
    expect(await found({ search: '2026-03-02' })).toBe('b');
    expect(await found({ search: 'april' })).toBe('d');
    expect(
      await Promise.all(['won', 'lost', 'unfinished', 'drawn'].map((result) => found({ result }))),
    ).toEqual([...'abcd']);
    expect(await found({ kind: 'lan' })).toBe('b');
    expect(await found({ game: 'legion' })).toBe('');
  });

  test('numbers the games of a match, also once its event is deleted, and not their rematches', async () => {
    const plan = planOf(CONSTRUCTED, { play: swiss(1, 3) });
    const { owner, eventId } = await startEvent({ plan, decks: [LUKE] });
    for (const _ of [1, 2]) await ready(owner).then(() => concede(owner));
    const { gameId } = owner;
    const places = async () =>
      (await history(owner)).entries.map((entry) => factsOf(entry).split(' · ')[0]).sort();
    expect(await places()).toEqual(['Game 1 of 3', 'Game 2 of 3']);
    await owner.request('leave', {});
    await owner.request('deleteEvent', { eventId });
    await owner.request('openGame', { gameId });
    await owner.request('rematch', { gameId });
    expect(await places()).toEqual(['Game 1 of 3', 'Game 2 of 3', 'Unlimited']);
  });

  test.each([
    [{ game: 4, bestOf: 3 }, 'Game 4 · Unlimited · 5 rounds'],
    [{ game: 1, bestOf: 3, round: 2 }, 'Match 2, game 1 of 3 · Unlimited · 5 rounds'],
    [{ game: 1, bestOf: 1, round: 2 }, 'Match 2 · Unlimited · 5 rounds'],
    [{ game: 1, bestOf: 1 }, 'Unlimited · 5 rounds · In an event'],
  ])('says of %j: %s', (match, facts) => {
    expect(factsOf({ game: 'unlimited', outcome: {}, round: 5, event: {}, match })).toBe(facts);
  });

  test('comes in pages, and files that were never seen are read a few at a time', async () => {
    const folder = folderWith({ first: gameOf(0, 'Han', null) });
    const games = join(folder, 'games');
    for (let copy = 1; copy < 120; copy++)
      copyFileSync(join(games, 'first.holotable'), join(games, `${copy}.holotable`));
    const saves = new SaveFolder(games);
    expect([
      (await saves.list(0)).unread,
      (await saves.list(0)).unread,
      (await saves.list(0)).unread,
    ]).toEqual([70, 20, undefined]);
    const { owner } = await started(folder);
    const pages = [await history(owner), await owner.request('listHistory', { offset: 100 })];
    expect(new Set(pages.flatMap(({ entries }) => entries.map(({ gameId }) => gameId))).size).toBe(120);
  });
});
