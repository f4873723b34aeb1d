import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LUKE, VADER, ownerAt, playInTurn } from '../host/client.ts';
import { AGAINST_BOT, LOOPBACK_ENV, atAction, guestOf, tempFolder, ticketFor } from '../host/harness.ts';
import { holotable, running } from './command.ts';

const envFor = (folder = tempFolder()) => ({
  ...LOOPBACK_ENV,
  HOLOTABLE_DATA: folder,
  HOLOTABLE_SEED: 'deal',
});

async function start(...args: Parameters<typeof running>) {
  const server = await running(...args);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

function connect(url: string) {
  const owner = ownerAt(url);
  onTestFinished(() => owner.close());
  return owner;
}

describe('holotable serve', () => {
  it('plays against a bot in its worker, and resumes at the same address after being killed', async () => {
    const env = envFor();
    const first = await start(['serve', '--port', '0'], env);
    expect(first.ownerUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#secret=[\w-]{32}$/);
    const owner = connect(first.ownerUrl);
    const players = AGAINST_BOT.players.with(1, { kind: 'bot', bot: 'greedy', deck: VADER });
    const { gameId } = await owner.request('newGame', { ...AGAINST_BOT, players });
    await owner.play('seed', atAction(owner, 3));
    const { scene, decision } = owner.table!;
    expect(holotable(['serve', '--port', '0'], env).stderr).toMatch(
      /^holotable: Holotable is already running/,
    );

    await first.stop();
    const second = await start(['serve', '--port', first.port], env);
    expect(second.ownerUrl).toBe(first.ownerUrl);
    await owner.until(() => owner.all('welcome').length === 2);
    await owner.request('openGame', { gameId });
    expect(owner.table).toMatchObject({ scene, decision });
    await owner.play();
    expect(owner.notices()).toEqual([]);
    expect(await second.stop('SIGTERM')).toBe(0);
  });

  it('moves past a busy port, and lets in no owner without the secret', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const busy = (squatter.address() as AddressInfo).port;
    const { port, ownerUrl } = await start(['serve', '--port', String(busy)], envFor());
    expect(Number(port)).toBeGreaterThan(busy);
    const stranger = connect(`${ownerUrl}x`);
    await stranger.heard('closed');
    expect(stranger.news).toMatchObject([{ type: 'closed', problem: { cause: 'forbidden' } }]);
  });

  it('with --lan seats two guests, who get their game back by themselves after it is killed', async () => {
    const env = envFor();
    const first = await start(['serve', '--lan', '--port', '0'], env, 2);
    const url = first.lines[1]!.split(' ').at(-1)!;
    const guests = [guestOf(url, ticketFor(url, 'Leia')), guestOf(url, ticketFor(url, 'Han'))] as const;
    await Promise.all([guests[0].sitDown(LUKE), guests[1].sitDown(VADER)]);
    await playInTurn(guests, 'seed', atAction(guests[0], 2));
    const seen = () => guests.map(({ table, log }) => [table!.seat, table!.decision, table!.scene, log]);
    const before = seen();

    await first.stop();
    await Promise.all(guests.map((guest) => guest.until(() => !guest.isUp)));
    expect((await start(['serve', '--lan'], env, 2)).lines).toEqual(first.lines);
    await Promise.all(guests.map((guest) => guest.until(() => guest.isUp)));
    expect(seen()).toEqual(before);
    await Promise.all(guests.map((guest) => guest.play()));
    expect(guests[0].outcome).toEqual(guests[1].outcome);
  });
});

describe.skipIf(process.platform !== 'linux')('holotable with no command', () => {
  /** Stand-ins for Electron and the browser, which note how they were started. */
  function desktop(electronExit: number) {
    const folder = tempFolder();
    const standIn = (name: string, status: number) => {
      writeFileSync(join(folder, name), `#!/bin/sh\necho "$@" > "$0.args"\nexit ${status}\n`, {
        mode: 0o755,
      });
      return () => readFileSync(join(folder, `${name}.args`), 'utf8').trim();
    };
    const env = {
      ...envFor(),
      ELECTRON_OVERRIDE_DIST_PATH: folder,
      DISPLAY: 'stand-in',
      XDG_CURRENT_DESKTOP: 'X-Generic',
      XDG_DATA_DIRS: folder,
      XDG_DATA_HOME: folder,
      XDG_CONFIG_HOME: folder,
      BROWSER: join(folder, 'browser'),
    };
    return { folder, env, electron: standIn('electron', electronExit), browser: standIn('browser', 0) };
  }

  it('opens the window', () => {
    const { folder, env, electron } = desktop(0);
    expect(holotable([], env)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(electron()).toMatch(/main\/index\.js$/);
    expect(existsSync(join(folder, 'browser.args'))).toBe(false);
  });

  it('says in one line that there can be no window, and opens the browser', async () => {
    const { env, browser } = desktop(1);
    const { ownerUrl, errors } = await start([], env);
    await vi.waitFor(() => expect(browser()).toBe(ownerUrl), 20_000);
    expect(errors().split('\n')[0]).toBe('Electron could not start, so Holotable opens in your browser.');
  });
});
