import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MESSAGE_CHANNEL, OPEN_CHANNEL } from '../../src/protocol/bridge.ts';
import { button, expect, startGame, test } from './app.ts';
import { Desktop } from './stand-in/desktop.ts';
import { TableDriver } from './table-driver.ts';

let folder: string;
const started: Desktop[] = [];

function start(dataFolder = join(folder, 'first start'), env = {}) {
  const desktop = new Desktop(dataFolder, env);
  started.push(desktop);
  return desktop;
}

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'holotable-'));
});

test.afterEach(async () => {
  for (const desktop of started.splice(0)) await desktop.kill();
  rmSync(folder, { recursive: true, force: true });
});

test('the window plays the bot over IPC with no port open, and finds the game after quitting', async ({
  pages,
}) => {
  const desktop = start();
  const page = await pages.open('about:blank');
  await desktop.showIn(page);
  await button(page, /^Settings/).click();
  await page.getByLabel('Your name').fill('Hera');
  await button(page, 'Close').click();
  await startGame(page, { first: 'Random bot' });
  const table = new TableDriver(page);
  await desktop.ask('blur');
  await table.playUntil(async () => (await table.round()) === 1);
  await table.ready();
  const log = await table.logText();

  expect(desktop.reported('flash')).toContain(true);
  expect(await desktop.ask('ports')).toBe(0);
  expect(await desktop.ask('closeWindow')).toBe(true);
  expect(await desktop.exitCode).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'first start/config.json'), 'utf8'))).toMatchObject({
    playerName: 'Hera',
  });
  await page.close();

  const next = await pages.open('about:blank');
  await start().showIn(next);
  await button(next, /^Continue/).click();
  const resumed = new TableDriver(next);
  await resumed.ready();
  expect(await resumed.logText()).toContain(log);
});

test('the window is sandboxed, stays on its page and is granted nothing', async () => {
  const desktop = start();
  const { url, webPreferences } = await desktop.window();
  expect(webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect((await desktop.ask('fetch', url)).headers['content-security-policy']).toContain('default-src');
  expect(await desktop.ask('navigate', url)).toBe(true);
  expect(await desktop.ask('navigate', 'http://localhost/')).toBe(false);
  expect(await desktop.ask('openWindow', url)).toBe('deny');
  expect(await desktop.ask('permission', 'media')).toBe(false);
});

test('only the window’s own page is heard', async () => {
  const desktop = start();
  const { url } = await desktop.window();
  const strangers = [{ url: 'http://localhost/' }, { url, inFrame: true }, { url, otherWindow: true }];
  const heard = (type: string) => desktop.reported('ipc').filter(({ message }) => message.type === type);
  const listGames = (id: number) => ({
    channel: MESSAGE_CHANNEL,
    message: { id, type: 'listGames', params: {} },
  });

  for (const stranger of strangers) await desktop.ask('ipc', { channel: OPEN_CHANNEL, ...stranger });
  await desktop.ask('ipc', { channel: OPEN_CHANNEL, url });
  for (const [id, stranger] of strangers.entries())
    await desktop.ask('ipc', { ...listGames(id), ...stranger });
  await desktop.ask('ipc', { ...listGames(9), url });

  await expect.poll(() => heard('reply').map(({ message }) => message.id)).toEqual([9]);
  expect(heard('welcome')).toHaveLength(1);
});

test('hosting keeps the machine awake and asks before quitting', async ({ pages }) => {
  const desktop = start();
  const page = await pages.open('about:blank');
  await desktop.showIn(page);
  await button(page, /^Host a game/).click();
  expect(await desktop.ask('keptAwake')).toBe(false);
  await button(page, 'Open the table').click();
  await expect(page.getByRole('heading', { name: 'Lobby' })).toBeVisible();

  expect(await desktop.ask('keptAwake')).toBe(true);
  expect(await desktop.ask('ports')).toBeGreaterThan(0);
  expect(await desktop.ask('closeWindow', 'Keep hosting')).toBe(false);
  expect(desktop.reported('messageBox')).toEqual(['Quit while you are hosting?']);

  await button(page, 'Close table').click();
  await expect.poll(() => desktop.ask('ports')).toBe(0);
  await expect.poll(() => desktop.ask('keptAwake')).toBe(false);
  expect(await desktop.ask('closeWindow', 'Keep hosting')).toBe(true);
  expect(await desktop.exitCode).toBe(0);
});

test('a second start opens no window, and brings the first to the front', async () => {
  const first = start();
  await first.window();
  const second = start(undefined, { STAND_IN_LOCKED: '1' });
  expect(await second.exitCode).toBe(0);
  expect(second.reported('load')).toEqual([]);
  await first.ask('secondInstance');
  expect(first.reported('focus')).toHaveLength(1);
});

test('a data folder that cannot be made is named in an error box', async () => {
  const file = join(folder, 'a file');
  writeFileSync(file, '');
  const desktop = start(file);
  expect(await desktop.exitCode).toBe(1);
  expect(desktop.reported('errorBox')).toEqual([expect.stringContaining(file)]);
});
