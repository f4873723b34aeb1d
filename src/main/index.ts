import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Menu, app, dialog, protocol, session } from 'electron';
import Store from 'electron-store';
import { defaultDataFolder } from '../host/data-folder.ts';
import { createHost } from '../host/host.ts';
import { guardHosting } from './hosting.ts';
import { connectPages } from './ipc.ts';
import { PAGE_URL, SCHEME, createWindow } from './window.ts';

const OUT = join(import.meta.dirname, '..');
const dataFolder = defaultDataFolder();

async function start(): Promise<void> {
  session.defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      { role: 'viewMenu' },
    ]),
  );

  const window = createWindow(join(OUT, 'preload', 'index.cjs'));
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });

  const host = await createHost({
    dataFolder,
    pageFolder: join(OUT, 'renderer'),
    botWorker: join(OUT, 'cli', 'bot-worker.js'),
    createStore: (options) => new Store(options),
    onHosting: guardHosting(window),
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });

  protocol.handle(SCHEME, (request) => host.page(request));
  connectPages(window, (connection) => host.attachOwner(connection));
  await window.loadURL(PAGE_URL);
}

function giveUp(error: unknown): void {
  dialog.showErrorBox('Holotable could not start', error instanceof Error ? error.message : String(error));
  app.exit(1);
}

/** The lock lives in `userData`, so there is one instance for each data folder. */
function isOnlyInstance(): boolean {
  const userData = join(dataFolder, 'window');
  mkdirSync(userData, { recursive: true });
  app.setPath('userData', userData);
  return app.requestSingleInstanceLock();
}

async function main(): Promise<void> {
  if (!isOnlyInstance()) return app.quit();
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('window-all-closed', () => app.quit());
  await app.whenReady();
  await start();
}

// Not awaited: Electron is never ready while its entry module is still being evaluated.
main().catch(giveUp);
