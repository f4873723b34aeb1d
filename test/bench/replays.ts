// How soon a history of 5,000 games opens, and how soon a replay follows its scrubber. Run `npm run bench:replays`.
import { linkSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/index.ts';
import { below, createRng, seedFromText } from '../../src/games/random.ts';
import { App, Pages, button } from '../e2e/app.ts';
import { LUKE, VADER, ownerAt } from '../host/client.ts';
import { hostCpu, launchBrowser, report, traced, type Timing } from './timing.ts';

const GAMES = 5_000;
const LEGION_EVERY = 10;
const RUNS = 3;
const SEEKS = 40;
const LIST_TARGET_MS = 500;
const SEEK_TARGET_MS = 50;

async function connected() {
  const owner = ownerAt(app.url);
  await owner.heard('welcome');
  return owner;
}

/** Bots play one game of each kind, and the rest of the folder is links to those two files. */
async function fillHistory() {
  const owner = await connected();
  const bot = { kind: 'bot', bot: 'greedy' } as const;
  const players = [LUKE, VADER].map((deck) => ({ ...bot, deck }));
  const unlimited = await owner.request('newGame', { players, first: 0, edition: 'current' });
  await owner.until(() => owner.outcome);
  const armies = [BUILT_IN_ARMIES['rebels-standard'], BUILT_IN_ARMIES['empire-standard']];
  const legion = await owner.request('newLegionGame', { players: armies.map((army) => ({ ...bot, army })) });
  await new Promise<void>((resolve) => {
    owner.onNews = (news) => news.type === 'legionTable' && news.update.scene.outcome && resolve();
  });
  await owner.request('leave', {});
  owner.close();

  const files = [unlimited, legion].map(({ gameId }) => join(folder, `${gameId}.holotable`));
  for (let game = readdirSync(folder).filter((name) => name[0] !== '.').length; game < GAMES; game++)
    linkSync(files[game % LEGION_EVERY === 0 ? 1 : 0]!, join(folder, `copy-${game}.holotable`));
  const [small, large] = files.map((file) => Math.round(statSync(file).size / 1024));
  console.log(`${GAMES} games: of Unlimited, ${small} KB each; every tenth of Legion, ${large} KB.`);
}

async function timed(work: () => Promise<unknown>): Promise<Timing> {
  const [clock, cpu] = [performance.now(), hostCpu(app)];
  await work();
  return { clock: performance.now() - clock, cpu: hostCpu(app) - cpu };
}

/** A new host's first answer and, if it has files left to read, its last. */
async function timeList() {
  await app.kill();
  await app.serve();
  const owner = await connected();
  let page;
  const first = await timed(async () => (page = await owner.request('listHistory', { rescan: true })));
  const rest = await timed(async () => {
    while (page.unread > 0) page = await owner.request('listHistory', {});
  });
  if (page.total !== GAMES) throw new Error(`The history has ${page.total} games.`);
  const search = await timed(() => owner.request('listHistory', { search: 'vader luke' }));
  owner.close();
  return { first, rest, search };
}

/** From pressing History to the end of the frame that shows its first row, by the page's own clock. */
async function timeOpening() {
  const { page } = app;
  await page.getByText('5,000 games').waitFor();
  const before = hostCpu(app);
  const { result, cpuAt } = await traced(browser, () =>
    button(page, /^History/).evaluate(async (entry: HTMLElement) => {
      const began = performance.mark('pressed').startTime;
      entry.click();
      while (!document.querySelector('.ui-save-title')) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.mark('listed').startTime - began;
    }),
  );
  const cpu = hostCpu(app) - before + cpuAt('listed')[0]! - cpuAt('pressed')[0]!;
  await button(page, 'Home').click();
  return { clock: result, cpu };
}

/** From moving the scrubber to a random moment to the end of the frame that draws it, table and log. */
async function timeSeeks(search: string) {
  const { page } = app;
  await page.getByRole('searchbox').fill(search);
  await page.getByText(' of 5,000 games').waitFor();
  await page
    .getByRole('listitem')
    .filter({ hasText: search })
    .first()
    .getByRole('button', { name: 'Replay' })
    .click();
  const scrubber = page.getByRole('slider', { name: 'Moment' });
  const last = Number(await scrubber.getAttribute('max'));
  await page.locator('canvas').first().waitFor();
  await page.waitForTimeout(2_000);

  const rng = createRng(seedFromText(search));
  const clocks: number[] = [];
  const { cpuAt } = await traced(browser, async () => {
    for (let at = 0; clocks.length < SEEKS; await page.waitForTimeout(100)) {
      at = (at + 1 + below(rng, last)) % (last + 1);
      clocks.push(
        await scrubber.evaluate(async (input: HTMLInputElement, moment) => {
          const began = performance.mark('moved').startTime;
          Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')!.set!.call(input, moment);
          input.dispatchEvent(new Event('input', { bubbles: true }));
          do await new Promise(requestAnimationFrame);
          while (!input.ariaValueText!.includes(` ${moment} of`));
          await new Promise((resolve) => setTimeout(resolve));
          return performance.mark('drawn').startTime - began;
        }, at),
      );
    }
  });
  await button(page, 'History').click();
  const [moved, drawn] = [cpuAt('moved'), cpuAt('drawn')];
  return { last, timings: clocks.map((clock, index) => ({ clock, cpu: drawn[index]! - moved[index]! })) };
}

const browser = await launchBrowser();
const app = new App(new Pages(browser), { motion: true, inBrowser: true });
const folder = join(app.dataFolder, 'games');
try {
  await app.serve();
  await fillHistory();
  const cold = await timeList();
  report('Cold list, first page', [cold.first], 1, LIST_TARGET_MS);
  console.log(
    `  The rest is read in ${cold.rest.clock.toFixed(0)} ms (${cold.rest.cpu.toFixed(0)} ms of CPU time).`,
  );
  const warm = [];
  for (let run = 0; run < RUNS; run++) warm.push(await timeList());
  report(
    'Warm list, in a new host',
    warm.map(({ first }) => first),
    0.5,
    LIST_TARGET_MS,
  );
  report(
    'First search',
    warm.map(({ search }) => search),
    0.5,
    LIST_TARGET_MS,
  );

  await app.restart();
  const openings = [];
  for (let run = 0; run < RUNS; run++) openings.push(await timeOpening());
  report('History on the screen', openings, 0.5, LIST_TARGET_MS);
  await button(app.page, /^History/).click();
  for (const [game, search] of Object.entries({
    Unlimited: 'Vader',
    Legion: BUILT_IN_ARMIES['empire-standard'].name,
  })) {
    const { last, timings } = await timeSeeks(search);
    report(`Seek in ${game}, among ${last + 1} moments`, timings, 0.95, SEEK_TARGET_MS);
  }
} finally {
  await app.kill();
  await browser.close();
  rmSync(app.dataFolder, { recursive: true, force: true });
}
