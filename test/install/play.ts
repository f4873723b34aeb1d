import { chromium, type Page } from '@playwright/test';
import { Pages, expect, startGame } from '../e2e/app.ts';
import { TableDriver } from '../e2e/table-driver.ts';
import { legionAgainstBot, makeChoices } from '../endurance/host/either-game.ts';
import { LUKE, VADER, type Client } from '../host/client.ts';

/** No browser is open during the minutes that an install takes. */
export async function inBrowser(work: (page: Page) => Promise<void>) {
  const browser = await chromium.launch({ timeout: 0 });
  try {
    const pages = new Pages(browser);
    await work(await pages.open('about:blank'));
    expect(pages.errors).toEqual([]);
  } finally {
    await browser.close();
  }
}

/** The easy bot searches in a worker thread, with the weights that ship. */
export async function playFirstRound(page: Page) {
  await startGame(page, { opponent: 'Easy bot' });
  const table = new TableDriver(page);
  expect(await table.playUntil(async () => (await table.round()) === 2)).toBe(true);
  await expect(page.locator('.ui-notice')).toHaveCount(0);
}

/** Finishes the latest game, and then uses every other worker and resource that the host has. */
export async function playOn(client: Client) {
  const { gameId } = (await client.request('listGames', {})).games[0]!;
  await client.request('openGame', { gameId });
  await client.play();
  expect((await client.request('listGames', {})).games[0]!.outcome).not.toBeNull();

  const review = async () => (await client.request('review', { gameId })).findings?.points.length ?? 0;
  await expect.poll(review, { timeout: 5 * 60_000 }).toBeGreaterThan(0);

  const { puzzles } = await client.request('listPuzzles', {});
  const puzzle = await client.request('startPuzzle', { id: puzzles[0]!.id });
  expect((await client.request('puzzleStatus', { ...puzzle, help: 'solution' })).line).not.toEqual([]);

  await client.request('newLegionGame', legionAgainstBot('normal'));
  await makeChoices(client, 'install', 20);

  await client.request('startGauntlet', { deck: LUKE, opponents: [VADER], games: 2, bot: 'greedy' });
  await expect.poll(() => client.all('gauntlet').at(-1)!.gauntlet.status).toBe('done');
  // A bot whose worker fails is reported, and then plays on without it.
  expect(client.notices()).toEqual([]);
}
