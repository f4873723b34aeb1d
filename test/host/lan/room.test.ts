import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { GameEvent } from '../../../src/games/unlimited/contract/events.ts';
import { showHiddenCards } from '../../../src/host/play/unlimited-kind.ts';
import { LUKE, VADER, playInTurn } from '../client.ts';
import { atAction, guestOf, openLobby, ownerOf, refusalOf, savedText } from '../harness.ts';
import { startHost, startLanGame, ticketFor } from '../harness.ts';

const WAMPAS = {
  kind: 'pasted',
  text: '{"leader":{"id":"SOR_010"},"base":{"id":"SOR_023"},"deck":[{"id":"SOR_164","count":40}]}',
} as const;

function isListening(address: string) {
  const socket = connect(Number(address.split(':')[1]), '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

describe('hosting', () => {
  it('listens only while the table is open, and moves past a busy port', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const busy = (squatter.address() as AddressInfo).port;
    const servers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;
    const before = servers();
    const onHosting = vi.fn();
    const owner = ownerOf(await startHost({ env: { HOLOTABLE_LAN_PORT: String(busy) }, onHosting }));
    expect(servers()).toBe(before);

    await owner.request('hostTable', { name: 'Leia' });
    const { code, addresses, urls } = owner.room!.invitation!;
    expect(code).toMatch(/^[A-Z2-9]{6}$/);
    expect(urls).toEqual([`http://${addresses[0]}/#code=${code}`]);
    expect(Number(new URL(urls[0]!).port)).toBeGreaterThan(busy);
    await vi.waitFor(() => expect([servers(), onHosting.mock.lastCall]).toEqual([before + 1, [true]]));

    const guest = guestOf(urls[0]!);
    await guest.heard('room');
    await owner.request('leave', {});
    expect((await guest.heard('closed')).problem.cause).toBe('ended');
    expect([await isListening(addresses[0]!), onHosting.mock.lastCall]).toEqual([false, [false]]);
  });
});

describe('the lobby', () => {
  it('shows names, keeps decks secret, checks them, and starts when both are ready', async () => {
    const { owner, url, code } = await openLobby();
    const typed = ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase();
    const guest = guestOf(url, { ...ticketFor(url, '<b>Han</b>\n\u202e'), code: typed });
    await guest.heard('room');
    expect((await refusalOf(guest.request('setReady', { ready: true }))).text).toBe('Choose a deck first.');
    await guest.request('setDeck', { deck: WAMPAS });
    expect((await refusalOf(guest.request('setReady', { ready: true }))).text).toMatch(/50 cards.*40 copies/);
    expect(guest.room).toMatchObject({
      seat: 1,
      invitation: null,
      seats: [{ name: 'Leia' }, { deck: { size: 40 } }],
    });
    expect(owner.room!.seats[1]).toMatchObject({
      name: '<b>Han</b>',
      connected: true,
      hasDeck: true,
      deck: null,
    });

    await guest.sitDown(VADER);
    await owner.request('setRules', { edition: '2.0', first: 1 });
    await owner.sitDown(LUKE);
    expect(owner.room).toMatchObject({ stage: 'lobby', seats: [{ ready: true }, { ready: false }] });
    await guest.request('setReady', { ready: true });
    expect(guest.table!.scene.table).toMatchObject({ edition: '2.0', initiative: { holder: 1 } });
    expect((await refusalOf(guest.request('setDeck', { deck: LUKE }))).text).toMatch(/only in the lobby/);
  });

  it('takes a bot in any seat, the host’s own too', async () => {
    const { owner, url } = await openLobby();
    const bot = { bot: 'random', deck: LUKE };
    expect(
      (await refusalOf(owner.request('setSeat', { seat: 0, bot: { ...bot, deck: WAMPAS } }))).cause,
    ).toBe('deck');
    await owner.request('setSeat', { seat: 0, bot });
    await owner.request('setSeat', { seat: 0, bot: null });
    expect(owner.room!.seat).toBe(0);
    await owner.request('setSeat', { seat: 0, bot });
    const guest = guestOf(url);
    await guest.sitDown(VADER);
    await guest.play('seed', atAction(guest, 2));
    const { scene } = guest.table!;
    await guest.choose({ kind: 'pass' });
    await guest.request('undo', { gameId: guest.gameId });
    expect(guest.table!.scene).toEqual(scene);
    await guest.play();
    expect(owner.table).toMatchObject({ seat: null, scene: { table: { outcome: guest.outcome } } });
  });

  it('turns a third player away, and gives a long-empty seat to a newcomer', async () => {
    const { owner, url } = await openLobby({ limits: { awayMs: 0 } });
    const ticket = ticketFor(url);
    const first = guestOf(url, ticket);
    await first.heard('room');
    expect((await guestOf(url).heard('closed')).problem.text).toMatch(/Every seat is taken/);
    first.close();
    await owner.until(() => !owner.room!.seats[1]!.connected);
    expect((await guestOf(url).heard('room')).room.seat).toBe(1);
    expect((await guestOf(url, { ...ticket, returning: true }).heard('closed')).problem.cause).toBe('seat');
  });

  it('with no owner is arranged by its first guest, who cannot unseat the other, and is cleared when all leave', async () => {
    const host = await startHost({ serve: { lan: { tables: 2 } } });
    const url = host.invitations()[1]!.urls[0]!;
    const first = guestOf(url);
    await first.heard('room');
    const second = guestOf(url);
    expect([first.room!.arranges, (await second.heard('room')).room.arranges]).toEqual([true, false]);
    expect((await refusalOf(first.request('setSeat', { seat: 1, bot: null }))).cause).toBe('forbidden');
    await Promise.all([first.sitDown(LUKE), second.sitDown(VADER)]);
    await Promise.all([first.request('leave', {}), second.request('leave', {})]);
    const next = guestOf(url);
    await next.heard('chat');
    expect(next).toMatchObject({
      chat: [],
      room: { stage: 'lobby', seats: [{ hasDeck: false }, { kind: 'open' }] },
    });
  });
});

describe('in play', () => {
  it('a spectator sees no hand, chats, and is given no record', async () => {
    const { owner, guest, players, url } = await startLanGame();
    await guest.request('chat', { text: 'I have a <i>bad</i>\nfeeling' });
    const watcher = guestOf(url, ticketFor(url, 'Chewie', true));
    await watcher.request('chat', { text: 'Rrwaah' });
    expect(watcher.chat).toEqual([
      { from: 'Han', seat: 1, text: 'I have a <i>bad</i> feeling' },
      { from: 'Chewie', seat: null, text: 'Rrwaah' },
    ]);
    expect(owner.room!.spectators).toEqual(['Chewie']);
    await playInTurn(players, 'seed', atAction(owner, 1));
    const { gameId } = owner;
    expect((await refusalOf(watcher.request('concede', { gameId }))).cause).toBe('forbidden');
    const hidden = {
      hand: { count: 4, known: [] },
      resources: [{ known: null }, { known: null }],
      deckList: null,
    };
    expect(watcher.table!.scene).toMatchObject({ prompt: null, table: { seats: [hidden, hidden] } });
    expect(watcher.log.filter((event) => event.type === 'moved' && event.card !== null)).toEqual([]);
    await guest.request('concede', { gameId });
    expect((await refusalOf(watcher.request('record', { gameId }))).cause).toBe('forbidden');
  });

  it('undo needs the opponent’s consent, and says what it takes back and whether hidden cards were seen', async () => {
    const { owner, guest, players } = await startLanGame();
    await playInTurn(players, 'seed', atAction(owner, 1));
    const { gameId } = owner;
    const [start, guestsLog] = [owner.table!.scene, guest.log];
    await owner.choose({ kind: 'pass' });
    await owner.request('undo', { gameId });
    expect(owner.room!.undo).toEqual({ number: 1, seat: 0, sawHiddenCards: false, events: 1 });
    const { events } = await guest.until(() => guest.room!.undo);
    expect(guest.log.slice(-events!)).toEqual([{ type: 'passed', seat: 0 }]);
    expect((await refusalOf(owner.request('answerUndo', { number: 1, agree: true }))).cause).toBe(
      'forbidden',
    );
    await guest.request('answerUndo', { number: 1, agree: false });
    expect([guest.isAsked, guest.chat.at(-1)!.text]).toEqual([true, 'Han declined the undo.']);

    await owner.request('undo', { gameId });
    await guest.until(() => guest.room!.undo);
    await guest.choose({ kind: 'pass' });
    expect((await refusalOf(guest.request('answerUndo', { number: 2, agree: true }))).text).toMatch(
      /no longer/,
    );

    await owner.request('undo', { gameId });
    await guest.catchUp();
    const since = guest.log.length - guestsLog.length;
    expect(guest.room!.undo).toEqual({ number: 3, seat: 0, sawHiddenCards: true, events: since });
    await guest.request('answerUndo', { number: 3, agree: true });
    expect(owner.table!.scene).toEqual(start);
    expect(guest.table).toMatchObject({ decision: null, replacesLog: true });
  });

  it('showing one’s own hand is not seeing hidden cards; looking at a deck is', () => {
    const seen = { cards: [{ handle: 1, card: 'wampa' }], cause: { source: null, rule: null } };
    const revealed: GameEvent = { type: 'revealed', seat: 0, zone: 'hand', ...seen };
    expect([showHiddenCards([revealed], 0), showHiddenCards([revealed], 1)]).toEqual([false, true]);
    expect(showHiddenCards([{ type: 'looked', seat: 0, of: 0, zone: 'deck', count: 1, ...seen }], 0)).toBe(
      true,
    );
  });

  it('the record comes only after the game; a rematch needs both; the lobby follows', async () => {
    const { host, owner, guest } = await startLanGame();
    const { gameId } = guest;
    expect((await refusalOf(guest.request('record', { gameId }))).text).toMatch(/once the game is over/);
    await guest.request('concede', { gameId });
    expect(guest.outcome).toEqual({ winners: [0], reason: 'concession' });
    await guest.request('rematch', { gameId });
    expect(owner.room).toMatchObject({
      stage: 'over',
      seats: [{ wantsRematch: false }, { wantsRematch: true }],
    });
    await owner.request('rematch', { gameId });
    expect((await guest.request('record', { gameId })).text).toBe(savedText(host.folder, gameId));
    expect(guest.gameId).not.toBe(gameId);
    await refusalOf(guest.request('record', { gameId: guest.gameId }));

    await owner.request('concede', { gameId: owner.gameId });
    await guest.request('backToLobby', { gameId: owner.gameId });
    const waiting = { hasDeck: true, ready: false };
    expect(guest.room).toMatchObject({ stage: 'lobby', seats: [waiting, waiting] });
  });

  it('a seat that the host opens goes to the next to join', async () => {
    const { owner, guest, url } = await startLanGame();
    const { scene } = guest.table!;
    await owner.request('setSeat', { seat: 1, bot: null });
    expect((await guest.heard('closed')).problem.cause).toBe('seat');
    expect((await guestOf(url, ticketFor(url, 'Lando')).heard('table')).update).toMatchObject({
      seat: 1,
      scene,
    });
  });
});
