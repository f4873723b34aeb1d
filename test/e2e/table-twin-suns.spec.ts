import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { savedPosition } from '../host/position-save.ts';
import { picture as leavePicture } from './accessible.ts';
import { button, choose, concede, expect, pick, test } from './app.ts';
import { getReady, hostTable, joinFromBrowser, openAsGuest, playTogether } from './lan.ts';
import { TableDriver } from './table-driver.ts';

const picture = (page: Page, name: string) => leavePicture(page, `twin-suns-${name}`);

async function seatTwoPeopleAndTwoBots(launch, pages) {
  const { page: host } = await launch();
  const { url } = await hostTable(host, 'Leia');
  await choose(host, 'Format', 'Twin Suns');
  const guest = await openAsGuest(pages, url);
  await joinFromBrowser(guest, 'Han');
  for (const seat of ['Seat 3', 'Seat 4']) {
    await host
      .getByRole('region', { name: seat })
      .getByRole('button', { name: /Person or bot/ })
      .click();
    await host.getByRole('option', { name: /^Greedy bot/ }).click();
    await expect(host.getByRole('listbox', { name: 'Person or bot' })).toBeHidden();
  }
  await choose(host, 'Who starts', 'Seat 1: Leia');
  return { host, guest };
}

test('a lobby seats two people and two bots for Twin Suns, and whoever concedes can watch to the end', async ({
  launch,
  pages,
}) => {
  const { host, guest } = await seatTwoPeopleAndTwoBots(launch, pages);
  await expect(guest.getByRole('region', { name: /^Seat/ }).getByRole('heading')).toHaveText([
    'Leia',
    'Greedy bot 1',
    'Greedy bot 2',
  ]);
  await expect(guest.getByRole('heading', { name: 'Aggressive Negotiations' })).toBeVisible();
  await picture(host, 'lobby');
  await getReady(host, guest);
  await new TableDriver(host).ready();
  await picture(host, 'set-up');

  const asksForAction = async () =>
    (await host.getByTestId('table').getAttribute('data-prompt')) === 'action';
  await playTogether([host, guest], asksForAction);
  await expect(guest.locator('[data-kind="leader"][data-spot]')).toHaveCount(8);
  await picture(host, 'first-action');

  await concede(guest);
  await expect(guest.getByRole('heading', { name: 'You are out of the game' })).toBeVisible();
  await picture(guest, 'out');
  await button(guest, 'Watch').click();
  await picture(guest, 'watching');
  await expect(guest.locator('[data-kind="hand"][data-type]')).toHaveCount(0);
  await expect(host.getByRole('status').getByText('The game ends with this phase')).toBeVisible();

  // A LAN deal is never seeded. With both people out, no card that the bots play can ask them anything.
  await concede(host);
  await expect(guest.getByRole('heading', { name: 'Defeat' })).toBeVisible();
  await expect(guest.getByRole('dialog')).toContainText(
    /the most HP, \d+, when the last phase ended in round 1/,
  );
});

test('a whole game of Twin Suns is played on the LAN', { tag: '@long' }, async ({ launch, pages }) => {
  test.setTimeout(900_000);
  const { host, guest } = await seatTwoPeopleAndTwoBots(launch, pages);
  await getReady(host, guest);
  const tables = await Promise.all(
    [host, guest].map(async (page) => {
      await page.addLocatorHandler(button(page, 'Watch'), (watch) => watch.click());
      const table = new TableDriver(page);
      await table.playToEnd();
      return table;
    }),
  );
  for (const { page, prompts } of tables) {
    await expect(page.getByRole('dialog')).toContainText(/the most HP|outlasted/);
    await expect(page.getByTestId('seat').filter({ hasText: 'Eliminated' })).not.toHaveCount(0);
    expect([...prompts]).toEqual(expect.arrayContaining(['mulligan', 'resource', 'action']));
  }
  await picture(host, 'whole-game');
});

test('a saved game of Twin Suns on the LAN is played to a shared victory', async ({ launch, pages }) => {
  const { page: host, dataFolder } = await launch();
  const seated = [
    { name: 'Leia', hp: 15, ground: ['wampa'] },
    { name: 'Han', hp: 19, ground: ['battlefield-marine'] },
    { name: 'Vader', bot: 'greedy', hp: 4 },
    { name: 'Boba', bot: 'greedy', hp: 18 },
  ];
  mkdirSync(join(dataFolder, 'games'), { recursive: true });
  writeFileSync(
    join(dataFolder, 'games', 'late.holotable'),
    savedPosition(seated, { twinSuns: true, lan: true }),
  );
  await button(host, /^History/).click();
  await button(host, 'Host again').click();
  const [, address, code] = /at (\S+) with the code (\w+)/.exec(
    await host.getByText('A seat is open').innerText(),
  )!;
  await new TableDriver(host).ready();
  await picture(host, 'open-seat');
  const guest = await openAsGuest(pages, `http://${address}/#code=${code}`);
  await joinFromBrowser(guest, 'Han');
  const [leia, han] = [new TableDriver(host), new TableDriver(guest)];

  // Leia eliminates Vader and heals to 20. Han's blast then brings her level with him.
  await leia.ready();
  await leia.drag(leia.card('Wampa'), leia.card('Echo Base'));
  await expect(guest.getByTestId('seat').nth(2)).toContainText('Eliminated');
  await expect(han.card('Administrator')).toHaveAttribute('aria-label', /20 of 30 HP/);
  await expect(han.root).toHaveAttribute('data-prompt', 'action');
  await picture(guest, 'last-phase');
  await han.press(han.button(/blast counter/));
  await leia.playToEnd();

  for (const page of [host, guest]) {
    await expect(page.getByRole('heading', { name: 'Shared victory' })).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('Leia and Han tied for the most HP, 19');
  }
  await picture(host, 'result');
});

test('New game seats two friends and two bots, and passes the screen to the right one', async ({
  launch,
}) => {
  const { page } = await launch();
  await button(page, /^New game/).click();
  await pick(page, 'Players', '3');
  await picture(page, 'new-game-3');
  await choose(page, 'Format', 'Twin Suns');
  await pick(page, 'Players', '4');
  await choose(page, 'Seat 2', 'Random bot');
  await choose(page, 'Seat 3', 'A friend');
  await page.getByLabel('Their name').fill('Lando');
  await page.getByRole('region', { name: 'Seat 4' }).getByRole('button', { name: 'Random' }).click();
  await choose(page, 'Who starts', 'Seat 2');
  await page
    .getByRole('option', { name: /Wartime Refugee/ })
    .first()
    .hover();
  await picture(page, 'new-game-4');
  await button(page, 'Start game').click();
  await expect(page.getByRole('heading', { name: 'Lando', exact: true })).toBeVisible();
  await button(page, 'Show my cards').click();
  await expect(page.getByTestId('seat')).toHaveText([
    /Player/,
    /Random bot/,
    /Lando.*Deciding/,
    /Normal bot/,
  ]);
  await expect(page.locator('[data-kind="leader"][data-spot]')).toHaveCount(8);
});
