import { join } from 'node:path';
import { BrowserWindow, dialog, screen } from 'electron';
import type { Log } from '../host/system/log.ts';

export const SCHEME = 'app';
export const PAGE_URL = `${SCHEME}://holotable/`;

/** `out` is the build's folder. */
export function createWindow(out: string, log: Log): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    title: 'Holotable',
    icon: join(out, '..', 'build', 'icon.png'),
    width: Math.min(1440, room.width),
    height: Math.min(860, room.height),
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: '#05080f',
    webPreferences: {
      preload: join(out, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const { webContents } = window;
  webContents.on('will-navigate', (event) => {
    // A page that reloads itself comes through here too.
    if (event.url !== PAGE_URL) event.preventDefault();
  });
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') log.write('screen', message);
  });
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    log.write('screen', `Its process is gone: ${reason}.`);
    if (!window.isDestroyed()) void offerReload(window);
  });
  window.on('focus', () => window.flashFrame(false));
  return window;
}

async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The screen has stopped.',
    detail: 'Your games are saved.',
    buttons: ['Reload', 'Quit'],
    cancelId: 0,
  });
  if (window.isDestroyed()) return;
  if (response === 0) window.reload();
  else window.close();
}
