import { BrowserWindow } from 'electron';

export const SCHEME = 'app';
export const PAGE_URL = `${SCHEME}://holotable/`;

export function createWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Holotable',
    width: 1440,
    height: 860,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: '#05080f',
    autoHideMenuBar: true,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => {
    // A page that reloads itself comes through here too.
    if (event.url !== PAGE_URL) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.on('focus', () => window.flashFrame(false));
  return window;
}
