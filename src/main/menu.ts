import { Menu, app, dialog, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { Shell } from '../host/system/shell.ts';
import type { SystemCall } from '../protocol/system.ts';

type Destination = Extract<SystemCall, { type: 'go' }>['to'];

const LINE: Item = { type: 'separator' };

export function setMenu(window: BrowserWindow, shell: Shell, dataFolder: string): void {
  const isMac = process.platform === 'darwin';
  const go = (label: string, accelerator: string, to: Destination): Item => ({
    label,
    accelerator,
    click: () => shell.call({ type: 'go', to }),
  });
  const show = (label: string, path: string): Item => ({
    label,
    click: () => void shell.show(path).catch((error: Error) => dialog.showErrorBox(path, error.message)),
  });
  async function chooseFile(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: ['openFile'],
      filters: [
        { name: 'Decks, armies, positions and replays', extensions: ['holotable', 'json', 'txt', 'csv'] },
        { name: 'All files', extensions: ['*'] },
      ],
    });
    for (const path of filePaths) shell.call({ type: 'open', path });
  }

  const file: Item[] = [
    go('&New Game…', 'CmdOrCtrl+N', 'newGame'),
    { label: '&Open…', accelerator: 'CmdOrCtrl+O', click: () => void chooseFile() },
    LINE,
    go('&Decks', 'CmdOrCtrl+D', 'decks'),
    go('&History', 'CmdOrCtrl+Shift+H', 'history'),
    go('&Settings…', 'CmdOrCtrl+,', 'settings'),
    LINE,
    { role: isMac ? 'close' : 'quit' },
  ];
  const view: Item[] = [
    { role: 'togglefullscreen' },
    LINE,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    LINE,
    { role: 'reload' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ];
  const help: Item[] = [
    go('&Learn to Play', 'F1', 'learn'),
    LINE,
    show('Show the &Data Folder', dataFolder),
    show('Show the Lo&g', shell.log.file),
    ...(isMac ? [] : [LINE, { role: 'about' } as const]),
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { role: 'editMenu' },
      { label: '&View', submenu: view },
      ...(isMac ? [{ role: 'windowMenu' } as const] : []),
      { role: 'help', label: '&Help', submenu: help },
    ]),
  );
}
