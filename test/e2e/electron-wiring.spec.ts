import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/out-folder.ts';
import { MESSAGE_CHANNEL, OPEN_CHANNEL } from '../../src/protocol/bridge.ts';
import { button, expect, startGame, test } from './app.ts';
import { Desktop } from './stand-in/desktop.ts';
import { TableDriver } from './table-driver.ts';

const POSITION = join(ROOT, 'test/cli/samples/position.json');
const DECK = join(ROOT, 'test/host/samples/deck-1.json');
const REPLAY = join(ROOT, 'test/host/samples/replay-1.holotable');

let folder: string;
const started: Desktop[] = [];

function start(dataFolder = join(folder, 'first start'), options = {}) {
  const desktop = new Desktop(dataFolder, options);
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
  await desktop.ask('menu', { item: 'CmdOrCtrl+,' });
  await expect(page.getByText(join(folder, 'first start'))).toBeVisible();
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

test('a replay and a deck that the system opens each reach their screen', async ({ pages }) => {
  const desktop = start(undefined, { args: [REPLAY] });
  const page = await pages.open('about:blank');
  await desktop.showIn(page);
  await expect(page.getByRole('slider', { name: 'Moment' })).toBeVisible();
  await desktop.ask('openFile', DECK);
  await button(page, 'Add to my decks').click();
  await expect(page.getByRole('heading', { name: 'Luke’s line' })).toBeVisible();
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

test('the window fits the screen, has its menus, and logs a crash of its page', async () => {
  const desktop = start();
  const { icon, ...options } = await desktop.window();
  expect(options).toMatchObject({ width: 1366, height: 728, name: 'main', windowStatePersistence: true });
  expect(existsSync(icon)).toBe(true);
  expect(await desktop.ask('menuRoles')).toContain('togglefullscreen');

  const screen = await desktop.connect();
  const next = async () => (await screen.request('nextSystemCall', {})).call;
  await desktop.ask('menu', { item: 'CmdOrCtrl+O' });
  await desktop.ask('menu', { item: 'CmdOrCtrl+N' });
  expect(await next()).toEqual({ type: 'go', to: 'newGame' });
  await desktop.ask('menu', { item: 'CmdOrCtrl+O', answer: DECK });
  expect(await next()).toMatchObject({ kind: 'deck', name: 'deck-1.json' });

  const log = join(folder, 'first start/logs/holotable.log');
  await desktop.ask('menu', { item: 'Show the Data Folder' });
  await screen.request('showInSystem', { what: 'log' });
  expect(desktop.reported('openPath')).toEqual([join(folder, 'first start'), log]);

  await desktop.ask('crashPage', 'Reload');
  await expect.poll(() => desktop.reported('reload')).toHaveLength(1);
  expect(readFileSync(log, 'utf8')).toMatch(/start: Holotable \d.*\n.*last words\n.*gone: oom\.\n$/);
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

  await (await desktop.connect()).request('hostTable', { name: 'Hera' });
  expect(await desktop.ask('closeWindow', 'Quit')).toBe(true);
  expect(desktop.reported('messageBox')).toHaveLength(2);
  expect(await desktop.exitCode).toBe(0);
});

test('a second start opens no window, and hands its file to the first, which has its own', async () => {
  const first = start(undefined, { args: ['--a-switch', DECK], env: { STAND_IN_FILE: POSITION } });
  const screen = await first.connect();
  const next = async () => (await screen.request('nextSystemCall', {})).call;
  expect([await next(), await next()]).toMatchObject([{ kind: 'deck' }, { kind: 'position' }]);

  const second = start(undefined, { args: [pathToFileURL(POSITION).href], env: { STAND_IN_LOCKED: '1' } });
  expect(await second.exitCode).toBe(0);
  expect(second.reported('load')).toEqual([]);
  const [{ data, userData }] = second.reported('lock');
  expect(userData).toBe(join(folder, 'first start/window'));
  await first.ask('secondInstance', data);
  expect(first.reported('focus')).toHaveLength(1);
  expect(await next()).toMatchObject({ name: 'position.json', text: readFileSync(POSITION, 'utf8') });
});

test('a data folder that cannot be made is named in an error box', async () => {
  const file = join(folder, 'a file');
  writeFileSync(file, '');
  const desktop = start(file);
  expect(await desktop.exitCode).toBe(1);
  expect(desktop.reported('errorBox')).toEqual([expect.stringContaining(file)]);
});
