import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { DEFAULT_SETTINGS } from '../../../src/protocol/settings.ts';
import { LUKE, VADER, playInTurn, type Client } from '../client.ts';
import { atAction, guestOf, openLobby, ownerOf, playIn, refusalOf, savedText } from '../harness.ts';
import { snapshotOf, startHost, startLanGame } from '../harness.ts';
import { admittedWire } from './wire.ts';

const seenBy = ({ table, log }: Client) => [table!.seat, table!.decision, table!.scene, log];
const inMidAction = (client: Client) => () =>
  client.isAsked && client.table!.scene.prompt!.kind === 'attackTarget';

describe('a guest', () => {
  it('who reloads gets the same seat and open prompt, and the old window is sent away', async () => {
    const { owner, guest, players, url, ticket } = await startLanGame();
    await playInTurn(players, 'seed', inMidAction(guest));
    const before = seenBy(guest);
    const reloaded = guestOf(url, ticket);
    await reloaded.heard('table');
    expect(seenBy(reloaded)).toEqual(before);
    expect((await guest.heard('closed')).problem.cause).toBe('ended');
    expect(owner.room!.seats[1]!.connected).toBe(true);
  });

  it('who falls silent is shown as away; one who only thinks is not', async () => {
    const { owner, url, ticket } = await startLanGame({ limits: { beatMs: 100, silenceMs: 500 } });
    const mute = await admittedWire(url, ticket);
    await mute.closed;
    await owner.until(() => !owner.room!.seats[1]!.connected);
    const thinker = guestOf(url, ticket);
    await new Promise((resolve) => setTimeout(resolve, 1_200));
    expect([owner.room!.seats[1]!.connected, thinker.all('link')]).toEqual([true, []]);
  });

  it('notices a silent host, and dials again', async () => {
    const { url, ticket } = await startLanGame({ limits: { beatMs: 60_000 } });
    const guest = guestOf(url, ticket, { times: { silenceMs: 300, retryMs: 10 } });
    await guest.until(() => guest.all('link').some(({ up }) => up));
    expect(guest.all('link')[0]).toEqual({ type: 'link', up: false });
  });
});

describe('a host', () => {
  it('that quits in mid-game reopens its table at the same address, and both are put back', async () => {
    const { host, owner, guest, players } = await startLanGame();
    await playInTurn(players, 'seed', inMidAction(guest));
    const before = players.map(seenBy);
    await host.close();
    await guest.until(() => !guest.isUp);
    const back = ownerOf(await startHost({ dataFolder: host.folder }));
    await Promise.all([back.heard('table'), guest.until(() => guest.isUp)]);
    expect(back.all('welcome')[0]!.atLanTable).toBe(true);
    expect(back.room!.invitation).toEqual(owner.room!.invitation);
    expect([back, guest].map(seenBy)).toEqual(before);
  });

  it('that closed its table, or was off for a day, listens again only when the game is continued', async () => {
    const { host, owner, guest, players, url, ticket } = await startLanGame();
    await playInTurn(players, 'seed', atAction(guest, 2));
    const [before, { gameId }] = [seenBy(guest), guest];
    const killed = snapshotOf(host.folder);
    await owner.request('leave', {});
    await host.close();

    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 24 * 3_600_000);
    const nextDay = await startHost({ dataFolder: killed }).finally(() => now.mockRestore());
    for (const later of [await startHost({ dataFolder: host.folder }), nextDay]) {
      expect(later.invitations()).toEqual([]);
      await ownerOf(later).request('openGame', { gameId });
      const returned = guestOf(url, ticket);
      await returned.heard('table');
      expect(seenBy(returned)).toEqual(before);
      returned.close();
      await later.close();
    }
  });

  it('that quits in the lobby has closed the table', async () => {
    const { host, url } = await openLobby();
    const guest = guestOf(url);
    await guest.heard('room');
    await host.close();
    expect((await guest.heard('closed')).problem.cause).toBe('ended');
    expect((await startHost({ dataFolder: host.folder })).invitations()).toEqual([]);
  });
});

describe('an installed app as the guest', () => {
  const HAN = { code: '', name: 'Han', spectate: false };

  it('joins by a pasted invitation, is back after a restart, and keeps the finished game', async () => {
    const { host, owner, url } = await openLobby();
    const app = await startHost();
    const guest = ownerOf(app);
    await guest.request('join', { ...HAN, address: url });
    await Promise.all([owner.sitDown(LUKE), guest.sitDown(VADER)]);
    await playInTurn([owner, guest], 'seed', inMidAction(guest));
    const before = seenBy(guest);
    await app.close();

    const back = ownerOf(await startHost({ dataFolder: app.folder }));
    await back.heard('table');
    expect(seenBy(back)).toEqual(before);
    await Promise.all([owner.play(), back.play()]);
    const kept = await vi.waitUntil(async () => (await back.request('listGames', {})).games[0], 20_000);
    expect(kept).toMatchObject({ lan: true, seat: 1, outcome: owner.outcome });
    expect(playIn(savedText(app.folder, kept.gameId))).toEqual(playIn(savedText(host.folder, owner.gameId)));

    const { log } = back;
    // Its result screen knows the game only by the host's id.
    const played = { gameId: owner.gameId };
    expect(await back.request('openReplay', played)).toMatchObject({
      viewer: 1,
      viewers: [0, 1, 'referee'],
      log,
    });
    expect(await owner.request('openReplay', played)).toMatchObject({ viewer: 0, log: owner.log });
    await back.request('openGame', { gameId: kept.gameId });
    expect(back.log).toEqual(log);
    await owner.until(() => owner.room!.seats[1]!.kind === 'open');
  });

  it('is told whether the address or the code is to blame', async () => {
    const { owner, address, code } = await openLobby();
    const guest = ownerOf(await startHost());
    const join = (to: string, withCode: string) =>
      refusalOf(guest.request('join', { ...HAN, address: to, code: withCode }));
    expect((await join(address, 'WRONG1')).cause).toBe('code');
    expect((await join(address, '')).text).toMatch(/code is missing/);
    expect((await join('192.168.1', code)).text).toMatch(/not an address/);

    const web = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void web.close());
    await once(web, 'listening');
    expect((await join(`127.0.0.1:${(web.address() as AddressInfo).port}`, code)).text).toMatch(
      /not a Holotable/,
    );
    await owner.request('leave', {});
    expect(await join(address, code)).toEqual({
      cause: 'address',
      text: expect.stringMatching(/No table is open/),
    });
    expect(guest.all('left')).toEqual([]);
  });

  it('keeps no file under a name that the other host has put a path in', async () => {
    const { owner } = await startLanGame();
    await owner.request('concede', { gameId: owner.gameId });
    const { text } = await owner.request('record', { gameId: owner.gameId });
    const mock = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => mock.close());
    mock.on('connection', (socket) => {
      const say = (message: object) => socket.send(JSON.stringify(message));
      say({ type: 'welcome', role: 'guest', bots: [], atLanTable: true });
      say({ type: 'table', update: { ...owner.table, gameId: '/../../planted' } });
      socket.on('message', (data) => {
        const { id, type } = JSON.parse(String(data));
        if (type !== 'record') return;
        say({ type: 'reply', id, result: { fileName: '', text } });
        setImmediate(() => say({ type: 'closed', problem: { cause: 'ended', text: '' } }));
      });
    });
    await once(mock, 'listening');
    const app = await startHost();
    const guest = ownerOf(app);
    const address = `127.0.0.1:${(mock.address() as AddressInfo).port}`;
    await guest.request('join', { ...HAN, code: 'A', address });
    const { problem } = await guest.heard('left');
    expect(readdirSync(app.folder)).not.toContain('planted.holotable');
    expect(problem!.cause).toBe('version');
  });

  it('takes nothing but play from the other host, and hangs up on a message that fails its schema', async () => {
    const mock = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => mock.close());
    mock.on('connection', (socket) => {
      const say = (message: object) => socket.send(JSON.stringify(message));
      say({ type: 'welcome', role: 'owner', bots: [], atLanTable: false });
      say({ type: 'settings', settings: { ...DEFAULT_SETTINGS, playerName: 'Jar Jar' }, images: {} });
      say({ type: 'table', update: 'nonsense' });
    });
    await once(mock, 'listening');
    const guest = ownerOf(await startHost());
    await guest.request('join', {
      ...HAN,
      code: 'A',
      address: `127.0.0.1:${(mock.address() as AddressInfo).port}`,
    });
    expect((await guest.heard('left')).problem!.cause).toBe('version');
    expect(guest.news).toMatchObject([{ type: 'welcome' }, { settings: DEFAULT_SETTINGS }, { type: 'left' }]);
  });
});
