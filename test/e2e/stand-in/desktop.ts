import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { OUT } from '../../../scripts/out-folder.ts';
import { MESSAGE_CHANNEL, OPEN_CHANNEL } from '../../../src/protocol/bridge.ts';
import { Client } from '../../host/client.ts';
import { environmentFor } from '../app.ts';

/** Chromium knows no `app:` scheme. The page is shown under this origin, and no request leaves the browser. */
const ORIGIN = 'http://localhost/';

/** Runs in the page: the `electron` module of a sandboxed preload, which can require nothing else. */
function runPreload(preload: (require: unknown) => void) {
  const listeners = new Map();
  const electron = {
    contextBridge: { exposeInMainWorld: (name: string, api: unknown) => (window[name] = api) },
    ipcRenderer: {
      on: (channel: string, listener: unknown) => listeners.set(channel, listener),
      send: (channel: string, message: unknown) => window.toMain(channel, structuredClone(message)),
    },
  };
  window.fromMain = ({ channel, message }) => listeners.get(channel)?.({}, message);
  preload((name: string) => {
    if (name !== 'electron') throw new Error(`module not found: ${name}`);
    return electron;
  });
}

/** The built main process under plain Node, with a stand-in for the `electron` module. */
export class Desktop {
  readonly exitCode: Promise<number | null>;
  readonly #main: ChildProcess;
  readonly #reports = [];
  readonly #waiting = [];

  constructor(dataFolder: string, { env = {}, args = [], entry = join(OUT, 'main/index.js') } = {}) {
    this.#main = fork(join(import.meta.dirname, 'boot.js'), [entry, ...args], {
      env: { ...environmentFor(dataFolder), ...env },
      execArgv: [],
      serialization: 'advanced',
    });
    this.exitCode = once(this.#main, 'close').then(([code]) => code);
    this.#main.on('message', (report) => {
      if ('id' in report) this.#waiting[report.id](report.value);
      else this.#reports.push(report);
    });
  }

  /** Every value that the stand-in has reported under this name. */
  reported(what: string) {
    return this.#reports.filter((report) => report.what === what).map(({ value }) => value);
  }

  ask(command: string, value?: unknown) {
    return new Promise((resolve) => {
      this.#main.send({ id: this.#waiting.push(resolve) - 1, command, value }, () => {});
    });
  }

  async window() {
    await expect.poll(() => [...this.reported('errorBox'), ...this.reported('load')]).toHaveLength(1);
    expect(this.reported('errorBox')).toEqual([]);
    return this.reported('load')[0];
  }

  /** Makes a browser's page the window: it gets its files from `protocol.handle`, and runs the built preload. */
  async showIn(page: Page) {
    const { url, webPreferences } = await this.window();
    const preload = readFileSync(webPreferences.preload, 'utf8');
    await page.route('**', async (route) => {
      await route.fulfill(await this.ask('fetch', route.request().url().replace(ORIGIN, url)));
    });
    await page.exposeFunction(
      'toMain',
      (channel, message) => void this.ask('ipc', { channel, message, url }),
    );
    await page.addInitScript(`(${runPreload})((require) => { ${preload}\n})`);
    this.#main.on('message', ({ what, value }) => {
      if (what === 'ipc') page.evaluate((sent) => window.fromMain(sent), value).catch(() => {});
    });
    await page.goto(ORIGIN);
  }

  /** Takes the page's place, with no browser. */
  async connect() {
    const { url } = await this.window();
    return new Client({
      send: (message) => void this.ask('ipc', { channel: MESSAGE_CHANNEL, message, url }),
      receive: (onMessage) => {
        this.#main.on('message', ({ what, value }) => what === 'ipc' && onMessage(value.message));
        void this.ask('ipc', { channel: OPEN_CHANNEL, url });
      },
      close() {},
    });
  }

  async kill() {
    this.#main.kill('SIGKILL');
    await this.exitCode;
  }
}
