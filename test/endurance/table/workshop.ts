import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { chromium, type Browser, type Page } from '@playwright/test';
import config from '../../../playwright.config.ts';
import { App, Pages } from '../../e2e/app.ts';
import findBrowser from '../../e2e/find-browser.ts';
import { servePage } from '../../e2e/serve-page.ts';
import { TestTable } from '../../e2e/table-fixture.ts';
import type { Board } from '../../e2e/table-page/boards.ts';
import { ownerAt, type Client } from '../../host/client.ts';
import { instrument, type Instruments } from './instruments.ts';

/** One browser for all the trials. Whatever a trial opens is closed after it, and an error in any page fails it. */
export class Workshop {
  #browser: Browser | undefined;
  #tablePage: Awaited<ReturnType<typeof servePage>> | undefined;

  async browser() {
    if (!this.#browser) findBrowser();
    const executablePath = process.env.HOLOTABLE_BROWSER;
    return (this.#browser ??= await chromium.launch({ ...config.use!.launchOptions, executablePath }));
  }

  /** The whole app at its home screen, with its own host and a second line to it. */
  async withApp<T>(options: Instruments, work: (page: Page, owner: Client) => Promise<T>) {
    return this.#withPage(options, async (page, pages) => {
      const app = new App(pages, { inBrowser: true });
      let owner: Client | undefined;
      try {
        await app.serve();
        owner = ownerAt(app.url);
        await Promise.all([owner.heard('welcome'), page.goto(app.url)]);
        return await work(page, owner);
      } finally {
        owner?.close();
        await app.kill();
        rmSync(app.dataFolder, { recursive: true, force: true });
      }
    });
  }

  /** The table alone, on which any position can be set out. */
  async withTable<T>(
    options: Instruments,
    work: (set: (board: Board) => Promise<TestTable>, page: Page) => Promise<T>,
  ) {
    const { url } = (this.#tablePage ??= await servePage('table-page'));
    return this.#withPage(options, async (page) => {
      await page.goto(url);
      return work(async (board) => {
        await page.evaluate((wanted) => window.setTable(wanted, 0, {}), board);
        const table = new TestTable(page);
        await table.ready();
        return table;
      }, page);
    });
  }

  async #withPage<T>(options: Instruments, work: (page: Page, pages: Pages) => Promise<T>) {
    const pages = new Pages(await this.browser());
    try {
      const page = await pages.open(null, {
        deviceScaleFactor: options.webgl || options.isBlurred ? 0.25 : 1,
      });
      page.setDefaultTimeout(60_000);
      page.on('console', (message) => message.type() === 'error' && pages.errors.push(message.text()));
      await instrument(page, options);
      const result = await work(page, pages);
      assert.deepEqual(pages.errors, []);
      return result;
    } catch (error) {
      throw pages.errors.length > 0 ? new Error(pages.errors.join('\n'), { cause: error }) : error;
    } finally {
      await pages.close();
    }
  }

  async close() {
    await this.#tablePage?.close();
    await this.#browser?.close();
  }
}
