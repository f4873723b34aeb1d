import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { guestOf, ownerOf, startHost, tempFolder } from './harness.ts';
import { commit, promptOf } from './legion-player.ts';

// Files that released versions wrote. They are never regenerated: a new format adds a new sample.
const sample = (name: string) => readFileSync(join(import.meta.dirname, 'samples', name), 'utf8');
const fresh = (name: string, changes: object = {}) =>
  JSON.stringify({ ...JSON.parse(sample(name)), savedAt: Date.now(), ...changes });

function folderWith(files: Record<string, string>) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

describe('format 1', () => {
  it('of a save, a hosted table and a guest’s ticket resumes in the middle of an ability', async () => {
    const host = await startHost({
      dataFolder: folderWith({
        'games/sample.holotable': sample('game-1.holotable'),
        'tables/K7M2QX.json': fresh('table-1.json', { port: 0 }),
      }),
    });
    const port = Number(new URL(host.invitations()[0]!.urls[0]!).port);
    const visit = fresh('visit-1.json', { address: { host: '127.0.0.1', port } });
    const [leia, han] = [
      ownerOf(host),
      ownerOf(await startHost({ dataFolder: folderWith({ 'visit.json': visit }) })),
    ];
    await Promise.all([leia.heard('table'), han.heard('table')]);

    const { prompt, table } = leia.table!.scene;
    expect(leia.notices()).toEqual([]);
    expect(han.room).toMatchObject({ seat: 1, seats: [{ name: 'Leia' }, { name: 'Han' }] });
    expect(prompt).toMatchObject({ kind: 'cards', source: { card: 'repair' } });
    expect(table).toMatchObject({
      round: 3,
      seats: [{ ground: [{ card: 'r2d2#ignoring-protocol' }] }, { base: { damage: 11 }, hand: { count: 4 } }],
    });
    expect(table.seats[0]!.hand.known.map(({ card }) => card).sort()).toEqual([
      'chewbacca#loyal-companion',
      'consular-security-force',
    ]);

    await leia.choose({ kind: 'card', card: table.seats[1]!.base.handle });
    expect(leia.table!.scene.table.seats[1]!.base.damage).toBe(11 - 3);
    await Promise.all([leia.play(), han.play()]);
    expect(han.outcome).toEqual(leia.outcome);
  });

  it('of a save with open lists and marks, and of New game’s choices, keeps them', async () => {
    const dataFolder = folderWith({
      'games/marked.holotable': sample('game-1-marked.holotable'),
      'config.json': sample('config-1-last-game.json'),
    });
    const owner = ownerOf(await startHost({ dataFolder }));
    await owner.request('openGame', { gameId: 'marked' });
    expect(owner.table).toMatchObject({
      aids: ['undo', 'hints'],
      lists: [{ name: 'Luke Skywalker starter' }, { name: 'Darth Vader starter' }],
    });
    expect((await owner.heard('settings')).settings.lastGame).toMatchObject({
      players: [{ name: 'Padmé' }, { bot: 'hard', deck: { kind: 'random' } }],
      openLists: true,
      tournament: true,
    });
    expect(owner.notices()).toEqual([]);
  });

  it('of the owner’s secret gives the same address', async () => {
    const dataFolder = folderWith({ 'owner.json': sample('owner-1.json') });
    const { ownerUrl } = await startHost({ dataFolder, serve: { port: 0 } });
    expect(ownerUrl).toMatch(/#secret=sample-sample-sample-sample-0001$/);
  });
});

describe('format 2', () => {
  it('of a save of Legion and its hosted table resumes in the middle of an activation', async () => {
    const table = JSON.parse(sample('table-2.json'));
    const host = await startHost({
      dataFolder: folderWith({
        [`games/${table.room.gameId}.holotable`]: sample('game-2-legion.holotable'),
        'tables/D4HWZJ.json': fresh('table-2.json', { port: 0 }),
      }),
    });
    const ticket = { code: 'D4HWZJ', name: 'Han', spectate: false, token: '2'.repeat(32), returning: true };
    const [leia, han] = [ownerOf(host), guestOf(host.invitations()[0]!.urls[0]!, ticket)];
    await Promise.all([leia.heard('legionTable'), han.heard('legionTable')]);

    expect(leia.notices()).toEqual([]);
    expect(han.room).toMatchObject({ seat: 1, legion: { mode: 'recon', layout: 'moisture-farm' } });
    expect(han.battle!.scene.table.sides).toMatchObject([
      { inPlay: ['covering-fire'], hand: null, handSize: 6 },
      { inPlay: ['coordinated-fire'] },
    ]);
    const wookiees = () => leia.battle!.scene.table.squads[5]!;
    expect(promptOf(leia)).toMatchObject({ about: 'action', unit: 5 });
    expect(wookiees().card).toBe('wookiee-warriors-freedom-fighters');
    expect(wookiees().minis[0]!.y).toBe(28);
    const { aim } = wookiees().tokens;
    await commit(leia, { kind: 'action', action: 'aim' });
    expect(wookiees().tokens.aim).toBe(aim + 1);
  });

  it('of a game from a position resumes with its origin, and turns to each side with no cover', async () => {
    const dataFolder = folderWith({ 'games/lone.holotable': sample('game-2-position.holotable') });
    const owner = ownerOf(await startHost({ dataFolder }));
    await owner.request('openGame', { gameId: 'lone' });
    expect(owner.table).toMatchObject({ seat: 0, origin: { kind: 'sandbox', id: 'lone-wampa' } });
    await owner.choose({ kind: 'card', card: owner.table!.scene.table.seats[1]!.base.handle });
    expect(owner.table!.scene.table.seats[1]!.base.damage).toBe(4);
    expect(owner.table).toMatchObject({ seat: 1, scene: { prompt: { kind: 'action' } } });
    expect([owner.all('cover'), owner.notices()]).toEqual([[], []]);
  });
});
