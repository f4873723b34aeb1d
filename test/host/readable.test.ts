import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/index.ts';
import { LIST_LIMITS } from '../../src/games/legion/armies/list.ts';
import { UPGRADES } from '../../src/games/legion/content/index.ts';
import { describeToGuests } from '../../src/host/errors.ts';
import { EventFolder } from '../../src/host/events/event-folder.ts';
import { Shelf } from '../../src/host/library/shelf.ts';
import { MAX_SAVE_BYTES, encodeLines, packCheckpoint, textOf } from '../../src/host/saves/format.ts';
import { entriesOf, readSave } from '../../src/host/saves/read.ts';
import { recordOf } from '../../src/host/saves/record.ts';
import { MAX_REPLAY_BYTES } from '../../src/protocol/replays.ts';
import { DRAFT, eventPath, planOf, startEvent, stateOnDisk } from './events/helpers.ts';
import { AGAINST_BOT, ownerOf, refusalOf, savePath, snapshotOf, startHost, tempFolder } from './harness.ts';

const saves = vi.hoisted(() => ({ limit: null as number | null }));
vi.mock('../../src/host/saves/format.ts', async (importOriginal) => {
  const format = await importOriginal<typeof import('../../src/host/saves/format.ts')>();
  return {
    ...format,
    get MAX_SAVE_BYTES() {
      return saves.limit ?? format.MAX_SAVE_BYTES;
    },
  };
});

const SAMPLE = readSave(readFileSync(join(import.meta.dirname, 'samples', 'game-1.holotable'), 'utf8'));

/** The sample, with a step that takes up so many bytes and is undone. */
function paddedBy(bytes: number) {
  const [first, ...rest] = entriesOf(SAMPLE);
  const undone = [
    { ...first!, checkpoint: 'A'.repeat(bytes) },
    { type: 'rewind', status: first!.status, keep: 1, why: 'undo' } as const,
  ];
  return textOf(encodeLines([SAMPLE.header, first!, ...undone, ...rest]));
}

async function ownerWith(text: string) {
  const dataFolder = tempFolder();
  mkdirSync(join(dataFolder, 'games'));
  writeFileSync(savePath(dataFolder, 'long'), text);
  return ownerOf(await startHost({ dataFolder }));
}

describe('a very long game', () => {
  it('opens beyond the size of a replay, and is not handed out as a file that would not', async () => {
    const text = paddedBy(MAX_REPLAY_BYTES);
    expect(text.length).toBeLessThan(MAX_SAVE_BYTES);
    const owner = await ownerWith(text);
    await owner.request('openGame', { gameId: 'long' });
    expect(owner.table!.scene.table.round).toBe(SAMPLE.status.round);
    expect(() => recordOf('long', text)).toThrow('It is larger than the limit of 32 MB.');

    await owner.request('concede', { gameId: 'long' });
    expect((await refusalOf(owner.request('exportReplay', { gameId: 'long' }))).text).toBe(
      'long.holotable cannot be exported. It is larger than the limit of 32 MB.',
    );
  });

  it('is not exported beyond a replay’s other limits', async () => {
    const status = { ...SAMPLE.status, outcome: { winners: [0], reason: 'rules' as const } };
    const hints = Array.from({ length: 20_000 }, () => ({ type: 'hint', status }) as const);
    const text = textOf(encodeLines([SAMPLE.header, entriesOf(SAMPLE)[0]!, ...hints]));
    const owner = await ownerWith(text);
    expect((await refusalOf(owner.request('exportReplay', { gameId: 'long' }))).text).toMatch(/20,000 lines/);
    expect(() => recordOf('long', text)).toThrow('20,000 lines');
  });

  it('stops being saved at the limit, says so, and reopens from there', async ({ onTestFinished }) => {
    saves.limit = (1024 * 1024) / 16;
    onTestFinished(() => void (saves.limit = null));
    const host = await startHost();
    const owner = ownerOf(host);
    const { gameId } = await owner.request('newGame', AGAINST_BOT);
    await owner.play();
    expect(owner.notices()).toMatchObject([
      { kind: 'notSaved', text: expect.stringMatching(/reached the limit of .* quitting loses the rest/) },
    ]);
    expect(statSync(savePath(host.folder, gameId)).size).toBeGreaterThan(0.8 * saves.limit);

    const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
    await later.request('openGame', { gameId });
    const { events } = later.all('table')[0]!.update;
    expect(events).toEqual(owner.log.slice(0, events.length));
  });

  it('takes no checkpoint that is too large to be unpacked', () => {
    expect(() => packCheckpoint({ state: 'x'.repeat(8 * 1024 * 1024), table: null })).toThrow('too large');
  });
});

describe('a file that would not be read back', () => {
  it('does not take the place of an army', async () => {
    const owner = ownerOf(await startHost());
    const { id, army } = await owner.request('saveArmy', { army: BUILT_IN_ARMIES.rebels });
    const upgrades = UPGRADES.map((card) => card.id).sort((a, b) => b.length - a.length);
    const laden = { id: army.units[0]!.id, upgrades: Array(LIST_LIMITS.namesInAList).fill(upgrades[0]) };
    const units = Array.from({ length: LIST_LIMITS.units }, () => laden);
    expect((await refusalOf(owner.request('saveArmy', { id, army: { ...army, units } }))).text).toBe(
      'The army could not be saved. It is larger than the limit of 100,000 bytes.',
    );
    expect(await owner.request('listArmies', {})).toMatchObject({ armies: [{ army }], unreadable: [] });
  });

  it('is not put on a shelf', () => {
    const folder = tempFolder();
    const shelf = new Shelf(folder, { noun: 'deck', maxBytes: 99, encode: () => '{', decode: JSON.parse });
    expect(() => shelf.save({})).toThrow('The deck could not be saved.');
    expect(readdirSync(folder)).toEqual([]);
  });

  it('does not take the place of an event', async () => {
    const { host, eventId } = await startEvent({ plan: planOf(DRAFT) });
    const before = readFileSync(eventPath(host.folder, eventId), 'utf8');
    const halfChanged = { ...stateOnDisk(host.folder, eventId), stage: 'playing' as const };
    expect(new EventFolder(join(host.folder, 'events')).write(eventId, halfChanged)).toMatch(/"stage"/);
    expect(readFileSync(eventPath(host.folder, eventId), 'utf8')).toBe(before);
  });

  it('does not take the place of the settings', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    await owner.request('changeSettings', { playerName: 'Leia' });
    const deck = { kind: 'pasted', text: '\0'.repeat(50_000) } as const;
    const players = Array.from({ length: 4 }, () => ({ kind: 'bot', bot: 'random', deck }) as const);
    await owner.request('changeSettings', { lastGame: { ...AGAINST_BOT, players } });
    expect(owner.notices()).toMatchObject([{ text: expect.stringMatching(/not be saved. It is larger/) }]);
    const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
    expect((await later.heard('settings')).settings.playerName).toBe('Leia');
  });

  it('has its limit told whole to guests, who are told no path', () => {
    const limit = 'It is larger than the limit of 4,194,304 bytes.';
    const causes = [limit, 'EIO: i/o error, open /home/leia'].map((text) =>
      describeToGuests(new Error(text)),
    );
    expect(causes).toEqual([limit, 'EIO: i/o error.']);
  });
});
