// How soon the home screen shows, and how soon the builder's results follow a key. Run `npm run bench:screens`.
import { rmSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import config from '../../playwright.config.ts';
import { App, Pages, button } from '../e2e/app.ts';
import findBrowser from '../e2e/find-browser.ts';

const STARTS = 7;
const START_TARGET_MS = 1_500;
const KEY_TARGET_MS = 50;
const QUERIES = ['luke skywalker', 'sentinel', 'when defeated draw', 'x-wing', 'imperial trooper', 'vadr'];
/** About 100 words a minute. */
const BETWEEN_KEYS_MS = 120;

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

function report(what: string, times: number[], judged: number, target: number) {
  const [median, most, worst] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0));
  const met = quantile(times, judged) <= target;
  console.log(
    `${what}: median ${median} ms, 95% within ${most} ms, slowest ${worst} ms, of ${times.length}.`,
    `Target ${target} ms ${met ? 'met' : 'MISSED'}.`,
  );
  if (!met) process.exitCode = 1;
}

/** From starting the host's process to a menu that can be pressed, in a new window with nothing cached. */
async function timeStart(app: App) {
  await app.kill();
  await app.page.context().close();
  const began = Date.now();
  await app.start();
  const shown = await app.page.waitForFunction(() => document.querySelector('.ui-entry') && Date.now());
  return Number(await shown.jsonValue()) - began;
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
      const before = input.value;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        const shown = document.querySelector<HTMLElement>('[data-query]')!.dataset.query;
        if (input.value !== before && shown === input.value) taken.push(performance.now() - timeStamp);
        else requestAnimationFrame(() => channel.port2.postMessage(null));
      };
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
    return taken;
  });
  await search.focus();
  const keys = QUERIES.flatMap((query) => [...query, ...Array.from(query, () => 'Backspace')]);
  for (const [index, key] of keys.entries()) {
    await page.keyboard.press(key);
    await page.waitForFunction(([taken, done]) => taken.length > done, [times, index] as const);
    await page.waitForTimeout(BETWEEN_KEYS_MS);
  }
  return times.jsonValue();
}

findBrowser();
const browser = await chromium.launch({
  ...config.use?.launchOptions,
  executablePath: process.env.HOLOTABLE_BROWSER,
});
const app = new App(new Pages(browser), { motion: true });
try {
  await app.start();
  const starts = [];
  for (let run = 0; run < STARTS; run++) starts.push(await timeStart(app));
  report('Start to home screen', starts, 0.5, START_TARGET_MS);
  report('Key to results', await timeKeys(app.page), 0.95, KEY_TARGET_MS);
} finally {
  await app.kill();
  await browser.close();
  rmSync(app.dataFolder, { recursive: true, force: true });
}
