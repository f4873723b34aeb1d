import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { unlimited } from '../../src/games/unlimited/game.ts';
import { encodeLines, textOf } from '../../src/host/saves/format.ts';
import { entriesOf, readSave } from '../../src/host/saves/read.ts';
import { SaveFolder } from '../../src/host/saves/save-folder.ts';
import { AGAINST_BOT, atAction, ownerOf, playIn, refusalOf, savePath, savedText } from './harness.ts';
import { snapshotOf, startHost, tempFolder } from './harness.ts';

const disk = vi.hoisted(() => ({ isFull: false }));
vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal<typeof import('node:fs')>();
  const writeFileSync: typeof fs.writeFileSync = (file, data, options) => {
    if (!disk.isFull) return fs.writeFileSync(file, data, options);
    fs.writeFileSync(file, String(data).slice(0, 40), options);
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  };
  return { ...fs, writeFileSync };
});

async function playedTo(round: number) {
  const host = await startHost();
  const owner = ownerOf(host);
  const { gameId } = await owner.request('newGame', AGAINST_BOT);
  await owner.play('seed', atAction(owner, round));
  return { host, owner, gameId, text: savedText(host.folder, gameId) };
}

async function hostWith(
  saves: Record<string, string | Buffer>,
  options: Parameters<typeof startHost>[0] = {},
) {
  const dataFolder = tempFolder();
  mkdirSync(join(dataFolder, 'games'));
  for (const [name, text] of Object.entries(saves)) writeFileSync(savePath(dataFolder, name), text);
  return { folder: dataFolder, owner: ownerOf(await startHost({ dataFolder, ...options })) };
}

describe('a saved game', () => {
  it('holds each choice by the time it is acknowledged, and resumes there, in mid-action too', async () => {
    const host = await startHost();
    const owner = ownerOf(host);
    const { gameId } = await owner.request('newGame', AGAINST_BOT);
    const moments = [];
    while (await owner.until(() => owner.isAsked || owner.outcome).then(() => !owner.outcome)) {
      const { scene, decision, canUndo } = owner.table!;
      moments.push({
        text: savedText(host.folder, gameId),
        table: { scene, decision, canUndo },
        log: owner.log,
      });
      const choice = owner.pick('seed');
      const stepsBefore = playIn(moments.at(-1)!.text).length;
      await owner.choose(choice);
      expect(playIn(savedText(host.folder, gameId))[stepsBefore].choices[0]).toEqual(choice);
    }
    expect(moments.map(({ table }) => table.scene.prompt!.kind)).toEqual(
      expect.arrayContaining(['mulligan', 'resource', 'action', 'attackTarget', 'cards']),
    );

    const later = await hostWith(Object.fromEntries(moments.map(({ text }, index) => [index, text])));
    for (const [index, { table, log }] of moments.entries()) {
      await later.owner.request('openGame', { gameId: String(index) });
      expect(later.owner.table).toMatchObject(table);
      expect(later.owner.log).toEqual(log);
    }
    expect(later.owner.notices()).toEqual([]);
  });

  it('cut at any byte, loses only the torn record and ends as the whole game did', async () => {
    const { text } = await playedTo(Infinity);
    const begun = text.split('\n', 2).join('\n').length;
    const cuts = fc.sample(fc.integer({ min: begun, max: text.length - 2 }), { seed: 1, numRuns: 5 });
    const { folder, owner } = await hostWith(
      Object.fromEntries(cuts.map((cut) => [cut, text.slice(0, cut)])),
    );
    for (const cut of cuts) {
      expect(readSave(text.slice(0, cut)).lines).toHaveLength(text.slice(0, cut + 1).split('\n').length - 1);
      await owner.request('openGame', { gameId: String(cut) });
      await owner.play();
      expect(playIn(savedText(folder, String(cut)))).toEqual(playIn(text));
    }
  });

  it('whose last record reached the disk only in part, with zeros in the gap, loses only that', async () => {
    const { text } = await playedTo(1);
    const holed = text.slice(0, -60) + '\0'.repeat(50) + text.slice(-10);
    expect(readSave(holed).lines).toEqual(readSave(text).lines.slice(0, -1));
  });

  it('keeps an undo, and its decision number', async () => {
    const { host, owner, gameId } = await playedTo(3);
    await owner.request('undo', { gameId });
    const later = ownerOf(await startHost({ dataFolder: snapshotOf(host.folder) }));
    await later.request('openGame', { gameId });
    expect(later.table).toEqual(owner.table);
  });

  it('opens after an editor or a transfer has changed its line ends, its encoding or its name', async () => {
    const { owner: before, text } = await playedTo(2);
    const { folder, owner } = await hostWith({
      crlf: text.replaceAll('\n', '\r\n'),
      bom: `\ufeff${text}\n\n`,
      utf16: Buffer.from(`\ufeff${text}`, 'utf16le'),
      unterminated: text.trimEnd(),
      'Endor final (2)': text,
    });
    const { games, unreadable } = await owner.request('listGames', {});
    expect([games.length, unreadable]).toEqual([5, []]);
    for (const { gameId } of games) {
      await owner.request('openGame', { gameId });
      expect(owner.table!.scene).toEqual(before.table!.scene);
      await owner.choose({ kind: 'pass' });
      await owner.request('leave', {});
    }
    const after = await ownerOf(await startHost({ dataFolder: snapshotOf(folder) })).request('listGames', {});
    expect([after.games.length, after.unreadable]).toEqual([5, []]);
  });

  it('that is damaged or newer is named and left as it is, and the others open', async () => {
    const { text } = await playedTo(2);
    const lines = text.trimEnd().split('\n');
    const bad = {
      changed: [textOf(lines.with(4, lines[4]!.replace('"round":0', '"round":7'))), /damaged at line 5/],
      'changed-last': [
        textOf(lines.with(-1, lines.at(-1)!.replace('"round":2', '"round":3'))),
        /damaged at line/,
      ],
      'broken-last': [textOf(lines.with(-1, lines.at(-1)!.replace(/}$/, ',}'))), /damaged at line/],
      cut: [text.slice(0, 100), /first line is damaged/],
      empty: ['', /empty/],
      gap: [textOf(lines.toSpliced(3, 1)), /damaged at line 4/],
      newer: [text.replace('"version":1', '"version":3'), /newer Holotable.*format 3.*format 2/],
      other: ['{"hello":"there"}\n', /not a Holotable save/],
    } as const;
    const files = Object.fromEntries(Object.entries(bad).map(([name, [content]]) => [name, content]));
    const { folder, owner } = await hostWith({ ...files, good: text });
    const { games, unreadable } = await owner.request('listGames', {});
    expect(games.map(({ gameId }) => gameId)).toEqual(['good']);
    for (const [name, [content, problem]] of Object.entries(bad)) {
      expect(unreadable).toContainEqual({
        file: `${name}.holotable`,
        problem: expect.stringMatching(problem),
      });
      const refusal = await refusalOf(owner.request('openGame', { gameId: name }));
      expect(refusal).toEqual({ cause: 'save', text: expect.stringContaining(`${name}.holotable`) });
      expect(savedText(folder, name)).toBe(content);
    }
    await owner.request('openGame', { gameId: 'good' });
    expect(owner.isAsked).toBe(true);
  });

  it('is listed as it is on the disk, whatever has become of the index', async () => {
    const { gameId, text } = await playedTo(2);
    const folder = tempFolder();
    const [file, index] = [join(folder, `${gameId}.holotable`), join(folder, '.index')];
    const listed = async () => (await new SaveFolder(folder).list()).games.map(({ round }) => round);
    writeFileSync(file, text);
    expect(await listed()).toEqual([2]);

    const sound = readFileSync(index, 'utf8');
    expect(sound).toContain('"round":2');
    for (const spoilt of [sound.replace('"round":2', '"round":7'), sound.slice(0, 60), '']) {
      writeFileSync(index, spoilt);
      expect(await listed()).toEqual([2]);
      expect(readFileSync(index, 'utf8')).toBe(sound);
    }
    writeFileSync(file, textOf(text.split('\n').slice(0, 2)));
    expect(await listed()).toEqual([0]);
    rmSync(file);
    expect(await listed()).toEqual([]);
  });

  it('with any one character changed is never read as another game', async () => {
    const { text } = await playedTo(2);
    const { lines } = readSave(text);
    const change = fc.tuple(
      fc.nat(text.length - lines.at(-1)!.length - 3),
      fc.constantFrom('0', 'x', '"', '\0'),
    );
    fc.assert(
      fc.property(change, ([at, character]) => {
        fc.pre(text[at] !== character);
        expect(() => readSave(text.slice(0, at) + character + text.slice(at + 1))).toThrow(
          /damaged|not a Holo/,
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('whose checkpoint the engine cannot read is refused with the cause', async () => {
    const save = readSave((await playedTo(2)).text);
    const entries = entriesOf(save).map((entry) => ({ ...entry, checkpoint: 'AAAA' }));
    const { owner } = await hostWith({ odd: textOf(encodeLines([save.header, ...entries])) });
    expect((await refusalOf(owner.request('openGame', { gameId: 'odd' }))).text).toMatch(
      /odd.holotable.*checkpoint/,
    );
  });

  it('goes back to its checkpoint, and says so, if a rules fix changes the last action', async () => {
    const { host, owner: before, gameId } = await playedTo(3);
    const attack = () => before.table!.scene.prompt?.options.find(({ choice }) => choice.kind === 'attack');
    await before.play('seed', () => before.isAsked && attack());
    const start = before.table!.scene;
    await before.choose(attack()!.choice);
    expect(before.table!.scene.prompt!.kind).toBe('attackTarget');

    const rules: typeof unlimited = {
      ...unlimited,
      apply(state, choice, log) {
        unlimited.apply(state, choice, log);
        log?.push({ event: { type: 'shuffled', seat: 0 }, seenBy: 0, seenBefore: 0 });
      },
    };
    const { owner } = await hostWith({ fixed: savedText(host.folder, gameId) }, { rules });
    await owner.request('openGame', { gameId: 'fixed' });
    expect(owner.table!.scene).toEqual(start);
    expect(owner.notices()).toMatchObject([{ kind: 'rulesChanged' }]);
  });

  it('is written again whole if its file vanishes', async () => {
    const { host, owner, gameId, text } = await playedTo(2);
    rmSync(join(host.folder, 'games'), { recursive: true });
    await owner.choose({ kind: 'pass' });
    expect(savedText(host.folder, gameId).startsWith(text)).toBe(true);
  });

  it('is deleted only when no table has it open', async () => {
    const { host, owner, gameId } = await playedTo(1);
    expect((await refusalOf(owner.request('deleteGame', { gameId }))).text).toMatch(/open at a table/);
    await owner.request('leave', {});
    await owner.request('deleteGame', { gameId });
    expect(existsSync(savePath(host.folder, gameId))).toBe(false);
    expect((await refusalOf(owner.request('exportGame', { gameId: '../config' }))).cause).toBe('request');
  });
});

describe('a full disk', () => {
  it('is reported once; the game goes on, and all of it is saved when there is room', async () => {
    const { host, owner, gameId, text } = await playedTo(2);
    onTestFinished(() => void (disk.isFull = false));
    disk.isFull = true;
    await owner.play('seed', atAction(owner, 4));
    expect(owner.notices()).toMatchObject([
      { kind: 'notSaved', text: expect.stringContaining('disk is full') },
    ]);
    expect(savedText(host.folder, gameId)).toBe(text);

    await owner.request('leave', {});
    expect((await owner.request('listGames', {})).games).toMatchObject([{ gameId, round: 4 }]);
    await owner.request('openGame', { gameId });
    disk.isFull = false;
    await owner.play();
    expect(owner.notices().map(({ kind }) => kind)).toEqual(['notSaved', 'notSaved', 'savedAgain']);
    expect(playIn(savedText(host.folder, gameId))).toEqual(playIn((await playedTo(Infinity)).text));
  });
});
