import { ipcMain, type BrowserWindow, type IpcMainEvent } from 'electron';
import { MESSAGE_CHANNEL, OPEN_CHANNEL } from '../protocol/bridge.ts';
import type { Connection } from '../protocol/connection.ts';
import type { HostMessage } from '../protocol/messages.ts';
import { PAGE_URL } from './window.ts';

/** One load of the page. A reload gets a new connection. */
class PageConnection implements Connection<HostMessage> {
  onMessage: (message: unknown) => void = () => {};
  #onClose: () => void = () => {};
  #window: BrowserWindow | null;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  send(message: HostMessage): void {
    const window = this.#window;
    if (!window || window.isDestroyed() || window.webContents.isDestroyed()) return;
    window.webContents.send(MESSAGE_CHANNEL, message);
    const isAsked = 'update' in message && message.update.decision !== null;
    if (isAsked && !window.isFocused()) window.flashFrame(true);
  }

  receive(onMessage: (message: unknown) => void, onClose: () => void): void {
    this.onMessage = onMessage;
    this.#onClose = onClose;
  }

  close(): void {
    if (!this.#window) return;
    this.#window = null;
    this.onMessage = () => {};
    this.#onClose();
  }
}

/** Hands the host a connection each time that the window's own page asks for one. Other senders are ignored. */
export function connectPages(window: BrowserWindow, attach: (page: Connection<HostMessage>) => void): void {
  const { webContents } = window;
  let page: PageConnection | undefined;
  const isOurs = ({ sender, senderFrame }: IpcMainEvent): boolean =>
    sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL);

  ipcMain.on(OPEN_CHANNEL, (event) => {
    if (!isOurs(event)) return;
    page?.close();
    page = new PageConnection(window);
    attach(page);
  });
  ipcMain.on(MESSAGE_CHANNEL, (event, message: unknown) => {
    if (isOurs(event)) page?.onMessage(message);
  });
  webContents.on('render-process-gone', () => page?.close());
  window.on('closed', () => page?.close());
}
