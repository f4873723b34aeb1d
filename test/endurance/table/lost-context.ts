import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { units } from '../../e2e/table-page/boards.ts';
import type { TestTable } from '../../e2e/table-fixture.ts';
import type { Workshop } from './workshop.ts';

const BOARD = { me: { ground: units('wampa'), hand: ['alliance-xwing'] }, foe: { ground: units('atst') } };

async function field(page: Page) {
  await page.mouse.move(2, 2);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return (await page.screenshot({ clip: { x: 0, y: 0, width: 1100, height: 540 } })).toString('base64');
}

/** The mean difference between two pictures, of 255. */
const difference = (page: Page, ...pictures: [string, string]) =>
  page.evaluate(async (both) => {
    const [a, b] = await Promise.all(
      both.map(async (text) => {
        const picture = await createImageBitmap(
          new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]),
        );
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
        pen.drawImage(picture, 0, 0);
        return pen.getImageData(0, 0, picture.width, picture.height).data;
      }),
    );
    return a!.reduce((sum, value, index) => sum + Math.abs(value - b![index]!), 0) / a!.length;
  }, pictures);

const lose = (page: Page) =>
  page.evaluateHandle(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.table-canvas canvas')!;
    const control = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    control.loseContext();
    return control;
  });

const attack = (table: TestTable) => table.drag(table.card('Wampa'), table.card('Command Center'));

/** The table before and after the attack, with nothing lost. The two renderers differ a little in every edge. */
const undisturbed = (shop: Workshop, webgl: boolean) =>
  shop.withTable({ webgl, isBlurred: true }, async (set, page) => {
    const table = await set(BOARD);
    const start = await field(page);
    await attack(table);
    const wanted = await field(page);
    // What counts as the same picture is far less than one attack changes.
    return { wanted, tolerance: (await difference(page, start, wanted)) / 4 };
  });

export async function* lostContext(shop: Workshop) {
  const [withWebGl, withoutIt] = [await undisturbed(shop, true), await undisturbed(shop, false)];
  yield* await shop.withTable({ webgl: true }, async (set, page) => {
    const lines: string[] = [];
    for (const comesBack of [true, false]) {
      const { wanted, tolerance } = comesBack ? withWebGl : withoutIt;
      const table = await set(BOARD);
      await table.lift(table.card('Wampa'));
      const control = await lose(page);
      if (comesBack) await control.evaluate((each) => void setTimeout(() => each.restoreContext(), 50));
      await table.drop(table.card('Command Center'));
      assert.equal(await table.commits(), 1);
      let off = Infinity;
      for (let tries = 0; tries < 20 && off > tolerance; tries++) {
        await page.waitForTimeout(250);
        off = await difference(page, wanted, await field(page));
      }
      const how = comesBack ? 'and restored' : 'for good';
      assert(
        off <= tolerance,
        `lost ${how}, the table is ${off.toFixed(2)} off, and ${tolerance.toFixed(2)} is allowed`,
      );
      await table.foe('pass');
      await table.drag(table.card('Alliance X-Wing'));
      assert.equal(await table.commits(), 2);
      lines.push(
        `lost in mid-drag ${how}: the attack lands, the table is drawn as it should be, and play goes on`,
      );
    }
    return lines;
  });
}
