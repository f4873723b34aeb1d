import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import think, { advise, playBotGame, thinkLegion } from '../../src/host/bot-worker.ts';
import type { Thinker } from '../../src/host/bots.ts';
import { createHost, type Host, type HostOptions } from '../../src/host/host.ts';
import { unpackCheckpoint } from '../../src/host/saves/format.ts';
import type { NewGame } from '../../src/protocol/games.ts';
import type { Ticket } from '../../src/protocol/lan.ts';
import { Refusal } from '../../src/protocol/messages.ts';
import { newTicket, readPageAddress, type LinkOptions } from '../../src/protocol/socket-link.ts';
import { Client, LUKE, QUICK_LINK, VADER, guestAt } from './client.ts';

export const AGAINST_BOT: NewGame = {
  players: [
    { kind: 'person', name: 'Leia', deck: LUKE },
    { kind: 'bot', bot: 'random', deck: VADER },
  ],
  first: 0,
  edition: 'current',
};

/** Loopback only, which also keeps mDNS off. */
export const LOOPBACK_ENV = { HOLOTABLE_LAN_ADDRESS: '127.0.0.1', HOLOTABLE_LAN_PORT: '0' };

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holotable-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What a host killed at this moment would leave behind. */
export function snapshotOf(folder: string) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export type TestHost = Host & { readonly folder: string };
type Parts = Omit<NonNullable<HostOptions['parts']>, 'thinker'> & { thinker?: Partial<Thinker> };

/** A host in this process, whose bots think in this thread and whose players may be as quick as they like. */
export async function startHost(options: Partial<HostOptions> & Parts = {}): Promise<TestHost> {
  const {
    env,
    rules,
    legionRules,
    thinker,
    gauntletPlayers,
    botTables,
    clock,
    fixedSeed,
    limits,
    linkTimes,
    ...rest
  } = options;
  const folder = options.dataFolder ?? tempFolder();
  const host = await createHost({
    dataFolder: folder,
    pageFolder: folder + '-pages',
    botWorker: '',
    ...rest,
    parts: {
      env: { ...LOOPBACK_ENV, ...env },
      rules,
      legionRules,
      gauntletPlayers,
      botTables: botTables ?? {
        play: (game) => setImmediate().then(() => playBotGame(game)),
        close: async () => {},
      },
      clock,
      thinker: {
        think: (task) => setImmediate().then(() => think(task)),
        thinkLegion: (task) => setImmediate().then(() => thinkLegion(task)),
        advise: (task) => setImmediate().then(() => advise(task)),
        close: async () => {},
        ...thinker,
      },
      fixedSeed: fixedSeed ?? (() => 'deal'),
      limits: { messagesPerSecond: 1e6, ...limits },
      linkTimes: linkTimes ?? QUICK_LINK,
    },
  });
  onTestFinished(() => host.close());
  return { ...host, folder };
}

/** A connection like the desktop window's: messages are copied, and arrive later and in order. */
export function ownerOf(host: Host) {
  const ends = { host: (_: unknown) => {}, screen: (_: unknown) => {} };
  const onClose: (() => void)[] = [];
  const close = () => queueMicrotask(() => onClose.splice(0).forEach((each) => each()));
  const end = (from: keyof typeof ends, to: keyof typeof ends) => ({
    send(message: unknown) {
      const copy = structuredClone(message);
      queueMicrotask(() => ends[to](copy));
    },
    receive(onMessage: (message: unknown) => void, closed: () => void) {
      ends[from] = onMessage;
      onClose.push(closed);
    },
    close,
  });
  const client = new Client(end('screen', 'host'));
  host.attachOwner(end('host', 'screen'));
  return client;
}

export function ticketFor(url: string, name = 'Han', spectate = false) {
  return newTicket(readPageAddress(url).code, name, spectate);
}

export function guestOf(url: string, ticket: Ticket = ticketFor(url), options: Partial<LinkOptions> = {}) {
  const guest = guestAt(url, ticket, options);
  onTestFinished(() => guest.close());
  return guest;
}

export async function openLobby(options: Parameters<typeof startHost>[0] = {}) {
  const host = await startHost(options);
  const owner = ownerOf(host);
  await owner.request('hostTable', { name: 'Leia' });
  const { urls, addresses, code } = owner.room!.invitation!;
  return { host, owner, url: urls[0]!, address: addresses[0]!, code };
}

/** Leia hosts, in seat 0, and has the initiative; Han is her guest. */
export async function startLanGame(options: Parameters<typeof startHost>[0] = {}) {
  const lobby = await openLobby(options);
  const { owner, url } = lobby;
  const ticket = ticketFor(url);
  const guest = guestOf(url, ticket);
  await owner.request('setRules', { edition: 'current', first: 0 });
  await Promise.all([owner.sitDown(LUKE), guest.sitDown(VADER)]);
  await Promise.all([owner.until(() => owner.table), guest.until(() => guest.table)]);
  return { ...lobby, guest, ticket: { ...ticket, returning: true }, players: [owner, guest] };
}

export async function refusalOf(request: Promise<unknown>) {
  const error = await request.then(
    () => new Error('The request was not refused.'),
    (refusal: unknown) => refusal,
  );
  if (error instanceof Refusal) return error.problem;
  throw error;
}

export const savePath = (folder: string, gameId: string) => join(folder, 'games', `${gameId}.holotable`);
export const savedText = (folder: string, gameId: string) => readFileSync(savePath(folder, gameId), 'utf8');

/** A save's entries, without the clock and the checksums that depend on it. The last checkpoint stands for all. */
export function playIn(text: string) {
  const [, ...lines] = text.trimEnd().split('\n');
  return lines.map((line, index) => {
    const { check: _check, status: _status, checkpoint, ...entry } = JSON.parse(line);
    return { ...entry, checkpoint: checkpoint && (index < lines.length - 1 || unpackCheckpoint(checkpoint)) };
  });
}

export const atAction = (client: Client, round: number) => () =>
  client.isAsked && client.table!.scene.prompt!.kind === 'action' && client.table!.scene.table.round >= round;
