// The part of `electron` that the main process uses, as strict as electron.d.ts says the real one is.
// The test is its parent process: it hears what is done here, and plays the user and the page.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';

const tell = (what, value) => process.send({ what, value });
const paths = new Map();
const privileged = new Set();
const handlers = new Map();
const permissions = { request: (_page, _name, answer) => answer(true), check: () => true };
const blockers = new Set();
let window;
let ready = false;
let focused = true;
let menu;
let dialogAnswer;
let resolveReady;
const readiness = new Promise((resolve) => (resolveReady = resolve));

export function becomeReady() {
  ready = true;
  resolveReady();
}

/** As macOS does when a file starts the app. */
export function openEarlyFile() {
  if (process.env.STAND_IN_FILE) COMMANDS.openFile(process.env.STAND_IN_FILE);
}

function needReady(what) {
  if (!ready) throw new Error(`${what} cannot be used before the app is ready`);
}

/** True unless a listener prevents the default. */
function allowed(emitter, name, details, ...rest) {
  let prevented = false;
  emitter.emit(name, { ...details, preventDefault: () => (prevented = true) }, ...rest);
  return !prevented;
}

export const app = Object.assign(new EventEmitter(), {
  whenReady: () => readiness,
  getVersion: () => '0.0.0',
  setName() {},
  setAboutPanelOptions() {},
  isPackaged: false,
  getPath: (name) => paths.get(name),
  setPath(name, path) {
    if (!existsSync(path)) throw new Error(`${path} does not exist`);
    paths.set(name, path);
  },
  requestSingleInstanceLock(data) {
    tell('lock', { data, userData: paths.get('userData') });
    return !process.env.STAND_IN_LOCKED;
  },
  quit() {
    if (window && !window.isDestroyed()) return window.close();
    if (allowed(app, 'will-quit')) app.exit();
  },
  exit: (code = 0) => process.send({ what: 'exit' }, () => process.exit(code)),
});

export class BrowserWindow extends EventEmitter {
  #destroyed = false;
  webContents = Object.assign(new EventEmitter(), {
    isDestroyed: () => this.#destroyed,
    openWindow: () => ({ action: 'allow' }),
    setWindowOpenHandler: (handler) => (this.webContents.openWindow = handler),
    send: (channel, message) => {
      if (this.#destroyed) throw new Error('Object has been destroyed');
      tell('ipc', { channel, message });
    },
  });

  constructor(options) {
    super();
    needReady('BrowserWindow');
    this.options = options;
    // oxlint-disable-next-line typescript/no-this-alias
    window = this;
  }

  loadURL = async (url) => tell('load', { url, ...this.options });
  reload = () => tell('reload');
  isDestroyed = () => this.#destroyed;
  isMinimized = () => false;
  isFocused = () => focused;
  focus = () => tell('focus');
  flashFrame = (on) => tell('flash', on);

  close() {
    if (!allowed(this, 'close')) return;
    this.#destroyed = true;
    this.emit('closed');
    app.emit('window-all-closed');
  }
}

export const ipcMain = new EventEmitter();
export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu(template) {
    needReady('Menu');
    menu = template.flatMap(({ submenu = [] }) => submenu);
  },
};

export const screen = {
  getPrimaryDisplay() {
    needReady('screen');
    return { workAreaSize: { width: 1366, height: 728 } };
  },
};

export const shell = {
  async openPath(path) {
    tell('openPath', path);
    return existsSync(path) ? '' : 'Failed to open path';
  },
};

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    if (ready) throw new Error('Schemes must be registered before the app is ready');
    for (const { scheme, privileges } of schemes) if (privileges.standard) privileged.add(`${scheme}:`);
  },
  handle(scheme, handler) {
    needReady('protocol.handle');
    handlers.set(`${scheme}:`, handler);
  },
};

export const session = {
  get defaultSession() {
    needReady('session');
    return {
      setPermissionRequestHandler: (handler) => (permissions.request = handler),
      setPermissionCheckHandler: (handler) => (permissions.check = handler),
    };
  },
};

export const dialog = {
  showErrorBox: (title, text) => tell('errorBox', `${title}: ${text}`),
  async showMessageBox(_window, { message, buttons }) {
    tell('messageBox', message);
    if (!buttons.includes(dialogAnswer)) throw new Error(`There is no button "${dialogAnswer}"`);
    return { response: buttons.indexOf(dialogAnswer) };
  },
  showOpenDialog: async () => ({ canceled: !dialogAnswer, filePaths: dialogAnswer ? [dialogAnswer] : [] }),
};

export const powerSaveBlocker = {
  start() {
    const id = blockers.size;
    blockers.add(id);
    return id;
  },
  stop: (id) => blockers.delete(id),
};

export default { app, ipcMain, shell };

const COMMANDS = {
  async fetch(url) {
    const { protocol: scheme } = new URL(url);
    if (!privileged.has(scheme)) throw new Error(`${scheme} is not a standard scheme`);
    const response = await handlers.get(scheme)(new Request(url));
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  },
  ipc({ channel, message, url, inFrame, otherWindow }) {
    const sender = otherWindow ? {} : window.webContents;
    ipcMain.emit(channel, { sender, senderFrame: { url, parent: inFrame ? {} : null } }, message);
  },
  navigate: (url) => allowed(window.webContents, 'will-navigate', { url }),
  openWindow: (url) => window.webContents.openWindow({ url }).action,
  permission: async (name) =>
    permissions.check(window.webContents, name) ||
    new Promise((answer) => permissions.request(window.webContents, name, answer)),
  keptAwake: () => blockers.size > 0,
  secondInstance: (data) => app.emit('second-instance', {}, [], '/', data),
  openFile: (path) => !allowed(app, 'open-file', {}, path),
  menuRoles: () => menu.map(({ role }) => role),
  /** By its label or its shortcut. */
  menu({ item, answer }) {
    dialogAnswer = answer;
    menu.find(({ label, accelerator }) => item === accelerator || item === label?.replace('&', '')).click();
  },
  crashPage(answer) {
    dialogAnswer = answer;
    window.webContents.emit('console-message', { level: 'error', message: 'Uncaught Error: last words' });
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  },
  blur: () => (focused = false),
  ports: () => process.getActiveResourcesInfo().filter((kind) => /TCPServer|UDP/.test(kind)).length,
  async closeWindow(answer) {
    dialogAnswer = answer;
    window.close();
    // The dialog's answer comes a moment later.
    if (!window.isDestroyed()) await Promise.resolve();
    return window.isDestroyed();
  },
};

process.on('message', async ({ id, command, value }) => {
  process.send({ id, value: await COMMANDS[command](value) });
});
process.on('disconnect', () => process.exit(1));
