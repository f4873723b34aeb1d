import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { RULES_VERSION } from '../../../src/games/unlimited/contract/version.ts';
import { Guesses } from '../../../src/host/web/guesses.ts';
import { LIMITS } from '../../../src/host/web/limits.ts';
import { PROTOCOL_VERSION } from '../../../src/protocol/lan.ts';
import { OWNER_REQUESTS, type OwnerRequestType } from '../../../src/protocol/messages.ts';
import { playInTurn } from '../client.ts';
import { atAction, guestOf, openLobby, refusalOf, savedText, startLanGame, ticketFor } from '../harness.ts';
import { admittedWire, helloWith, wireTo } from './wire.ts';

describe('a guest', () => {
  it('may ask nothing that is the owner’s, and cannot use the owner’s door', async () => {
    const { guest, address } = await startLanGame();
    for (const type of Object.keys(OWNER_REQUESTS) as OwnerRequestType[]) {
      expect((await refusalOf(guest.request(type, { gameId: guest.gameId } as never))).cause).toBe(
        'forbidden',
      );
    }
    expect((await refusalOf(guest.request('setSeat', { seat: 0, bot: null }))).cause).toBe('forbidden');
    expect((await refusalOf(guest.request('setRules', { edition: '2.0', first: 1 }))).cause).toBe(
      'forbidden',
    );
    expect(guest.all('settings')).toEqual([]);
    await expect(wireTo(`http://${address}/#secret=`)).rejects.toThrow('404');
  });

  it('cannot answer for the other seat, or answer an old decision', async () => {
    const { host, owner, guest, players } = await startLanGame();
    await playInTurn(players, 'seed', atAction(guest, 1));
    const old = guest.answerWith({ kind: 'pass' });
    await playInTurn(players, 'seed', atAction(owner, 2));
    const before = savedText(host.folder, old.gameId);
    for (let decision = 0; decision < 30; decision++) {
      const forged = { ...old, decision, seat: 0 };
      expect(await guest.request('choose', forged)).toEqual({ accepted: false });
      expect(await guest.request('draft', forged)).toEqual({ draft: null });
    }
    expect(savedText(host.folder, old.gameId)).toBe(before);
    await playInTurn(players, 'seed', atAction(guest, 2));
    expect(await guest.request('choose', old)).toEqual({ accepted: false });
  });

  it.each([
    [{ protocol: 99 }, `you have protocol 99 and rules ${RULES_VERSION}`],
    [{ rules: 0, ticket: 'of another shape' }, `you have protocol ${PROTOCOL_VERSION} and rules 0`],
  ])('with %j is refused, with both versions named', async (change, theirs) => {
    const { url } = await openLobby();
    const wire = await wireTo(url);
    wire.say({ ...helloWith(ticketFor(url)), ...change });
    const both = `The host has protocol ${PROTOCOL_VERSION} and rules ${RULES_VERSION}; ${theirs}.`;
    expect(await wire.problem()).toEqual({ cause: 'version', text: expect.stringContaining(both) });
  });

  it('is told nothing before its hello', async () => {
    const wire = await wireTo((await openLobby()).url);
    wire.say({ id: 1, type: 'listGames', params: {} });
    await wire.closed;
    expect(wire.heard).toMatchObject([{ type: 'closed', problem: { cause: 'request' } }]);
  });
});

describe('wrong codes', () => {
  it('bar their address, even from the right code, but not a guest who is seated', async () => {
    const { url, ticket } = await startLanGame({ limits: { firstWaitMs: 60_000 } });
    const causes = [];
    for (const code of ['AAAAA1', 'AAAAA0', 'AAAA01', 'AAAA10', ticket.code]) {
      causes.push(
        (await guestOf(url, { ...ticketFor(url, 'Boba', true), code }).heard('closed')).problem.cause,
      );
    }
    expect(causes).toEqual(['code', 'code', 'code', 'limit', 'limit']);
    expect((await guestOf(url, ticket).heard('room')).room.seat).toBe(1);
  });

  it('double the wait up to a minute, for that address alone', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const guesses = new Guesses(LIMITS);
    const waits = [];
    for (let guess = 0; guess < 10; guess++) {
      guesses.countWrong('one');
      expect(guesses.barred('another')).toBeNull();
      let seconds = 0;
      for (; guesses.barred('one'); seconds++) vi.advanceTimersByTime(1_000);
      waits.push(seconds);
    }
    expect(waits).toEqual([0, 0, 1, 2, 4, 8, 16, 32, 60, 60]);
  });
});

describe('another site’s page', () => {
  it.each([
    [{ Origin: 'http://evil.example' }],
    [{ Origin: 'http://127.0.0.1:1' }],
    [{ Origin: 'null' }],
    [{ Host: 'evil.example', Origin: 'http://evil.example' }],
    [{ Host: '127.0.0.1.evil.example' }],
  ])('with headers %j gets neither a page nor a socket, even with the secret', async (headers) => {
    const { host, url } = await openLobby({ serve: { port: 0 } });
    for (const address of [url, host.ownerUrl!]) {
      await expect(wireTo(address, { headers })).rejects.toThrow('403');
      const [response] = await once(get(address, { headers, agent: false }), 'response');
      expect(response.resume().statusCode).toBe(403);
    }
  });

  it.each(['falcon.local:7420', 'FALCON:7420', '[fd00::5]:7420', '192.168.1.5'])(
    'is not one at %s',
    async (name) => {
      const { url } = await openLobby();
      const wire = await wireTo(url, { headers: { Host: name, Origin: `http://${name}` } });
      expect(wire.socket.readyState).toBe(wire.socket.OPEN);
    },
  );
});

describe('past a limit, the connection is closed with the reason and the game goes on', () => {
  async function expectPlayGoesOn({ players, owner }: Awaited<ReturnType<typeof startLanGame>>) {
    await playInTurn(players, 'seed', atAction(owner, 1));
    expect(owner.table!.scene.table.round).toBe(1);
  }
  const watcherAt = (url: string) => admittedWire(url, ticketFor(url, 'Boba', true));

  it('size', async () => {
    const table = await startLanGame();
    const [large, huge] = [await watcherAt(table.url), await watcherAt(table.url)];
    large.socket.send('x'.repeat(LIMITS.messageBytes + 1));
    huge.socket.send('x'.repeat(LIMITS.messageBytes * 10));
    expect(await large.problem()).toEqual({
      cause: 'limit',
      text: 'A message was larger than 131072 bytes.',
    });
    expect(await huge.closed).toBe(1009);
    await expectPlayGoesOn(table);
  });

  it('rate', async () => {
    const table = await startLanGame({ limits: { messagesPerSecond: LIMITS.messagesPerSecond } });
    const wire = await watcherAt(table.url);
    for (let count = 0; count < 5 * LIMITS.messageBurst; count++) wire.say({ type: 'beat' });
    expect((await wire.problem())!.text).toMatch(/More than 50 messages a second/);
    await expectPlayGoesOn(table);
  });

  it.each([{ connections: 2 }, { connectionsPerAddress: 2 }, { spectators: 1 }])('%j', async (limits) => {
    const table = await startLanGame({ limits });
    await watcherAt(table.url);
    const { problem } = await guestOf(table.url, ticketFor(table.url, 'Boba', true)).heard('closed');
    expect(problem.cause).toBe('limit');
    await expectPlayGoesOn(table);
  });

  it('time to say hello', async () => {
    const table = await startLanGame({ limits: { helloMs: 1_000 } });
    expect((await (await wireTo(table.url)).problem())!.text).toMatch(/within 1 s/);
    await expectPlayGoesOn(table);
  });

  it('unsent backlog', async () => {
    const table = await startLanGame({ limits: { backlogBytes: 100_000, beatMs: 60_000 } });
    const { owner } = table;
    const deaf = await watcherAt(table.url);
    deaf.socket.pause();
    for (let line = 0; line < 50_000 && owner.room!.spectators.length > 0; line++) {
      await (line % 50 === 0 ? table.guest : owner).request('chat', { text: '€'.repeat(500) });
    }
    expect(owner.room!.spectators).toEqual([]);
    deaf.socket.resume();
    expect((await deaf.problem())!.text).toMatch(/100000 bytes were waiting/);
    await expectPlayGoesOn(table);
  });
});
