import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build, preview, type InlineConfig } from 'vite';
import type { PromptKind } from '../../src/games/unlimited/contract/prompt.ts';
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
  async asks(kind: PromptKind, picture: string = kind) {
    await expect(this.root).toHaveAttribute('data-prompt', kind);
    await this.picture(`prompt-${picture}`);
  }

  async picture(name: string) {
    const folder = process.env.HOLOTABLE_SHOTS;
    if (folder) await this.page.screenshot({ path: `${folder}/table-${name}.png`, animations: 'disabled' });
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

export const test = base.extend<
  { setTable: (board: Board, options?: Options) => Promise<TestTable> },
  { tablePage: string }
>({
  tablePage: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'holotable-table-'));
      const config: InlineConfig = {
        root: fileURLToPath(new URL('table-page', import.meta.url)),
        configFile: false,
        logLevel: 'error',
        plugins: [react()],
        build: { outDir },
        preview: { host: '127.0.0.1', port: 0 },
      };
      await build(config);
      const server = await preview(config);
      await use(server.resolvedUrls!.local[0]!);
      await server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  setTable: async ({ page, tablePage }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(async (board, { speed = 0, images = {} } = {}) => {
      if (page.url() !== tablePage) await page.goto(tablePage);
      await page.evaluate((all) => window.setTable(...all), [board, speed, images] as const);
      const table = new TestTable(page);
      await table.ready();
      return table;
    });
    expect(errors).toEqual([]);
  },
});
