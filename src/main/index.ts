import { join } from 'node:path';
import { app, dialog, protocol, session, shell as desktop } from 'electron';
import Store from 'electron-store';
import { defaultDataFolder } from '../host/data-folder.ts';
import { errorCode } from '../host/errors.ts';
import { createHost } from '../host/host.ts';
import { APP_VERSION, Shell } from '../host/system/shell.ts';
import { guardHosting } from './hosting.ts';
import { becomeOnlyInstance } from './instance.ts';
import { connectPages } from './ipc.ts';
import { setMenu } from './menu.ts';
import { PAGE_URL, SCHEME, createWindow } from './window.ts';

const OUT = join(import.meta.dirname, '..');
const dataFolder = defaultDataFolder();
const shell = new Shell(dataFolder, async (path) => {
  const failure = await desktop.openPath(path);
  if (failure) throw new Error(failure);
});

async function start(): Promise<void> {
  session.defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  app.setAboutPanelOptions({ applicationName: 'Holotable', applicationVersion: APP_VERSION });

  const window = createWindow(OUT, shell.log);
  setMenu(window, shell, dataFolder);
  function comeToFront(): void {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  }
  app.on('second-instance', comeToFront).on('open-file', comeToFront);

  const host = await createHost({
    dataFolder,
    pageFolder: join(OUT, 'renderer'),
    botWorker: join(OUT, 'cli', 'bot-worker.js'),
    shell,
    createStore: (options) => new Store(options),
    onHosting: guardHosting(window),
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });

  protocol.handle(SCHEME, (request) => host.page(request));
  connectPages(window, (connection) => host.attachOwner(connection));
  await window.loadURL(PAGE_URL).catch((error: unknown) => {
    // Closing or reloading the window during its first load rejects too.
    if (!window.isDestroyed() && errorCode(error) !== 'ERR_ABORTED') throw error;
  });
}

function giveUp(error: unknown): void {
  shell.log.write('start', error);
  dialog.showErrorBox('Holotable could not start', error instanceof Error ? error.message : String(error));
  app.exit(1);
}

async function main(): Promise<void> {
  app.setName('Holotable');
  if (!becomeOnlyInstance(dataFolder, (path) => shell.call({ type: 'open', path }))) return app.quit();
  shell.startLogging();
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('window-all-closed', () => app.quit());
  await app.whenReady();
  await start();
}

// Not awaited: Electron is never ready while its entry module is still being evaluated.
main().catch(giveUp);
