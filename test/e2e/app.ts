import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import type { Browser, BrowserContextOptions, Locator, Page } from '@playwright/test';
import { ROOT } from '../../scripts/out-folder.ts';
import { electronBinary } from './find-browser.ts';

export { expect };

const VIEWPORT = { width: 1366, height: 768 };

/** Tables stay on loopback, which also turns discovery off, and games against a bot are dealt alike each run. */
export function environmentFor(dataFolder: string) {
  return {
    HOLOTABLE_SEED: 'end to end',
    ...process.env,
    HOLOTABLE_DATA: dataFolder,
    HOLOTABLE_LAN_ADDRESS: '127.0.0.1',
    HOLOTABLE_LAN_PORT: '0',
  };
}

export interface LaunchOptions {
  /** Leaves animations on. */
  motion?: boolean;
  /** Runs `holotable serve` with a browser even where Electron is there. */
  inBrowser?: boolean;
}

/** One installed Holotable with a data folder of its own: Electron, or else `holotable serve` and a browser. */
export class App {
  page!: Page;
  /** The owner's address, when it runs in a browser. */
  url = '';
  readonly dataFolder = mkdtempSync(join(tmpdir(), 'holotable é '));
  readonly #pages: Pages;
  readonly #options: LaunchOptions;
  #process: ChildProcess | undefined;

  constructor(pages: Pages, options: LaunchOptions) {
    this.#pages = pages;
    this.#options = options;
  }

  get #env() {
    return environmentFor(this.dataFolder);
  }

  /** Starts the app, in a new window. */
  async start() {
    const executablePath = this.#options.inBrowser ? null : electronBinary();
    const reducedMotion = this.#options.motion ? 'no-preference' : 'reduce';
    if (executablePath) {
      const electron = await _electron.launch({ executablePath, args: [ROOT], env: this.#env });
      this.#process = electron.process();
      this.page = this.#pages.watch(await electron.firstWindow());
      await this.page.setViewportSize(VIEWPORT);
      await this.page.emulateMedia({ reducedMotion });
    } else {
      await this.page?.context().close();
      [this.page] = await Promise.all([this.#pages.open(null, { reducedMotion }), this.serve()]);
      await this.page.goto(this.url);
    }
  }

  /** Starts the host alone, on the port that it had before. */
  async serve() {
    const args = [join(ROOT, 'bin/holotable.js'), 'serve', '--port', this.url ? new URL(this.url).port : '0'];
    const host = spawn(process.execPath, args, { env: this.#env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#process = host;
    this.url = await new Promise((resolve, reject) => {
      let said = '';
      host.stderr.on('data', (chunk) => (said += chunk));
      host.stdout.on('data', (chunk) => {
        const url = /http:\/\/\S+/.exec(String(chunk));
        if (url) resolve(url[0]);
      });
      host.on('exit', (code) => reject(new Error(`holotable serve ended with ${code}: ${said}`)));
    });
  }

  /** With no chance to tidy up. */
  async kill() {
    const host = this.#process;
    if (!host || host.exitCode !== null || host.signalCode !== null) return;
    host.kill('SIGKILL');
    await once(host, 'exit');
  }

  async restart() {
    await this.kill();
    await this.start();
  }
}

/** Every page of one test. An uncaught error or a breach of the content security policy in any fails it. */
export class Pages {
  readonly errors: string[] = [];
  readonly #browser: Browser;
  readonly #opened: Page[] = [];

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  watch(page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) this.errors.push(message.text());
    });
    return page;
  }

  async open(url: string | null, options: BrowserContextOptions = {}) {
    const context = await this.#browser.newContext({
      viewport: VIEWPORT,
      reducedMotion: 'reduce',
      ...options,
    });
    const page = this.watch(await context.newPage());
    this.#opened.push(page);
    if (url) await page.goto(url);
    return page;
  }

  async close() {
    for (const page of this.#opened) await page.context().close();
  }
}

interface Fixtures {
  pages: Pages;
  launch: (options?: LaunchOptions) => Promise<App>;
}

export const test = base.extend<Fixtures>({
  pages: async ({ browser }, use) => {
    const pages = new Pages(browser);
    await use(pages);
    await pages.close();
    expect(pages.errors).toEqual([]);
  },
  launch: async ({ pages }, use) => {
    const apps: App[] = [];
    await use(async (options = {}) => {
      const app = new App(pages, options);
      apps.push(app);
      await app.start();
      return app;
    });
    for (const app of apps) {
      await app.kill();
      rmSync(app.dataFolder, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Picks one segment of a radio group. Its input is hidden behind the label. */
export async function pick(within: Page | Locator, group: string, segment: string) {
  await within.getByRole('radiogroup', { name: group }).getByText(segment, { exact: true }).click();
}

/** Picks one option of a drop-down list. */
export async function choose(page: Page, list: string, option: string) {
  await button(page, new RegExp(`${list}$`)).click();
  await page.getByRole('listbox', { name: list }).getByText(option).first().click();
  await expect(page.getByRole('listbox', { name: list })).toBeHidden();
}

interface GameOptions {
  opponent?: 'Random bot' | 'Greedy bot' | 'A friend';
  /** A player's name, or "Toss for it". */
  first?: string;
  rules?: 'Current' | 'Version 2.0';
}

/** From the home screen to a new table: Luke's starter deck against Vader's. */
export async function startGame(page: Page, options: GameOptions = {}) {
  const { opponent = 'Random bot', first = 'Player', rules = 'Current' } = options;
  await button(page, /^New game/).click();
  await pick(page, 'Opponent', opponent === 'A friend' ? opponent : 'A bot');
  if (opponent !== 'A friend') await pick(page, 'Which bot', opponent.replace(' bot', ''));
  await pick(page, 'Who starts', first);
  await pick(page, 'Rules', rules);
  await button(page, 'Start game').click();
}

/** Gives up the game on the table, through its menu. */
export async function concede(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Concede' }).click();
}
