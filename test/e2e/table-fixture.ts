import { test as base, expect, type Page } from '@playwright/test';
import type { PromptKind } from '../../src/games/unlimited/contract/prompt.ts';
import { picture } from './accessible.ts';
import { servePage } from './serve-page.ts';
import type { Board } from './table-page/boards.ts';
import { TableDriver } from './table-driver.ts';

export { expect };

/** A table that a test has set out, with an opponent that does as it is told. */
export class TestTable extends TableDriver {
  get bar() {
    return this.page.getByRole('region', { name: 'Your decision' });
  }

  get log() {
    return this.page.getByRole('log');
  }

  /** The names of the cards that are lit. */
  lit() {
    return this.root
      .locator('[data-offers]')
      .evaluateAll((cards) => cards.map((card) => card.ariaLabel!.split(',')[0]).sort());
  }

  /** Waits for a kind of prompt, and leaves a picture of it where pictures are wanted. */
  async asks(kind: PromptKind, name: string = kind) {
    await expect(this.root).toHaveAttribute('data-prompt', kind);
    await this.picture(`prompt-${name}`);
  }

  picture(name: string) {
    return picture(this.page, `table-${name}`);
  }

  /** How many times the table has committed choices. */
  commits() {
    return this.page.evaluate(() => window.link.committed.length);
  }

  async foe(...labels: string[]) {
    for (const label of labels) {
      await this.page.evaluate((wanted) => window.link.foe(wanted), label);
      await this.ready();
    }
  }
}

interface Options {
  speed?: number;
  images?: Record<string, string>;
}

const VIEWPORT = { width: 1366, height: 768 };

/** For a test that changes its page for good: its clock, its scripts or its device. */
export const testAlone = base.extend<
  { setTable: (board: Board, options?: Options) => Promise<TestTable> },
  { tablePage: string; sharedPage: Page }
>({
  sharedPage: [
    async ({ browser }, use) => {
      const context = await browser.newContext({ viewport: VIEWPORT });
      await use(await context.newPage());
      await context.close();
    },
    { scope: 'worker' },
  ],
  tablePage: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const served = await servePage('table-page');
      await use(served.url);
      await served.close();
    },
    { scope: 'worker' },
  ],
  setTable: async ({ page, tablePage }, use) => {
    const errors: Error[] = [];
    const note = (error: Error) => errors.push(error);
    page.on('pageerror', note);
    await use(async (board, { speed = 0, images = {} } = {}) => {
      if (page.url() !== tablePage) await page.goto(tablePage);
      await page.evaluate((all) => window.setTable(...all), [board, speed, images] as const);
      const table = new TestTable(page);
      await table.ready();
      return table;
    });
    page.off('pageerror', note);
    expect(errors).toEqual([]);
  },
});

/** These tests set their tables in one page, since loading it takes longer than most of them. */
export const test = testAlone.extend({
  page: async ({ sharedPage: page }, use) => {
    await use(page);
    await page.evaluate(() => window.clearTable());
    await page.setViewportSize(VIEWPORT);
    // The next test starts as on a new page: no button down, and the pointer last used, in a corner.
    await page.mouse.click(0, 0);
  },
});
