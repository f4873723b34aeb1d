// How soon the home screen shows, and how soon the builder's results follow a key. Run `npm run bench:screens`.
import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { App, Pages, button } from '../e2e/app.ts';
import { hostCpu, launchBrowser, report, traced } from './timing.ts';

const STARTS = 7;
const START_TARGET_MS = 1_500;
const KEY_TARGET_MS = 50;
const QUERIES = ['luke skywalker', 'sentinel', 'when defeated draw', 'x-wing', 'imperial trooper', 'vadr'];
/** About 100 words a minute. */
const BETWEEN_KEYS_MS = 120;

/** From starting the host's process to a menu that can be pressed, in a new window with nothing cached. */
async function timeStart(app: App) {
  await app.kill();
  await app.page.context().close();
  const { result, cpuAt } = await traced(browser, async () => {
    const began = Date.now();
    await app.start();
    const shown = await app.page.waitForFunction(
      () => document.querySelector('.ui-entry') && performance.mark('home') && Date.now(),
    );
    return Number(await shown.jsonValue()) - began;
  });
  return { clock: result, cpu: hostCpu(app) + cpuAt('home')[0]! };
}

/** From each key going down to the end of the frame that shows its results, by the page's own clock. */
async function timeKeys(page: Page) {
  await button(page, /^Decks/).click();
  await button(page, /^New deck/).click();
  await button(page, 'Clear filters').click();
  const search = page.getByRole('searchbox', { name: 'Search cards' });
  const results = page.getByRole('listbox', { name: 'Cards' });
  console.log(
    `The builder lists ${await results.getByRole('option').first().getAttribute('aria-setsize')} cards.`,
  );
  await page.waitForTimeout(2_000);

  const times = await search.evaluateHandle((input: HTMLInputElement) => {
    const taken: number[] = [];
    input.addEventListener('keydown', ({ timeStamp }) => {
      performance.mark('key');
      const before = input.value;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        const shown = document.querySelector<HTMLElement>('[data-query]')!.dataset.query;
        if (input.value !== before && shown === input.value)
          taken.push(performance.mark('results').startTime - timeStamp);
        else requestAnimationFrame(() => channel.port2.postMessage(null));
      };
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
    return taken;
  });
  await search.focus();
  const keys = QUERIES.flatMap((query) => [...query, ...Array.from(query, () => 'Backspace')]);
  const { cpuAt } = await traced(browser, async () => {
    for (const [index, key] of keys.entries()) {
      await page.keyboard.press(key);
      await page.waitForFunction(([taken, done]) => taken.length > done, [times, index] as const);
      await page.waitForTimeout(BETWEEN_KEYS_MS);
    }
  });
  const [pressed, answered] = [cpuAt('key'), cpuAt('results')];
  return (await times.jsonValue()).map((clock, index) => ({
    clock,
    cpu: answered[index]! - pressed[index]!,
  }));
}

const browser = await launchBrowser();
const app = new App(new Pages(browser), { motion: true });
try {
  await app.start();
  const starts = [];
  for (let run = 0; run < STARTS; run++) starts.push(await timeStart(app));
  report('Start to home screen', starts, 0.5, START_TARGET_MS);
  report('Key to results', await timeKeys(app.page), 1, KEY_TARGET_MS);
} finally {
  await app.kill();
  await browser.close();
  rmSync(app.dataFolder, { recursive: true, force: true });
}
