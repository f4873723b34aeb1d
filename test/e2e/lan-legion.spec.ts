import type { Page } from '@playwright/test';
import { BUILT_IN_ARMIES, armyAsText } from '../../src/games/legion/armies/index.ts';
import { expectAccessible, picture } from './accessible.ts';
import { button, expect, pick, test } from './app.ts';
import { hostTable, joinFromBrowser, openAsGuest, say } from './lan.ts';
import { LegionDriver } from './legion-driver.ts';

const LIST = armyAsText({ ...BUILT_IN_ARMIES.separatists, name: 'Han’s clankers' });

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** The dice of a LAN game cannot be fixed, so whoever is asked takes the default. */
async function playUntil(
  tables: LegionDriver[],
  done: (asked: string, table: LegionDriver) => Promise<boolean>,
) {
  for (;;) {
    for (const table of tables) {
      const asked = await table.asked();
      if (asked === 'over') throw new Error('The game is over too soon.');
      if (asked && (await done(asked, table))) return table;
      if (asked) await table.takeDefault();
    }
  }
}

test('a friend with only a browser pastes an army, and plays a round of Legion', async ({
  launch,
  pages,
}) => {
  test.setTimeout(400_000);
  const { page: host } = await launch();
  await button(host, /^Legion/).click();
  await button(host, 'Host a game').click();
  await expect(host.getByRole('dialog', { name: 'Host a game of Legion' })).toBeVisible();
  await picture(host, 'legion-host-dialog');
  await host.keyboard.press('Escape');
  const { url } = await hostTable(host, 'Leia');
  await pick(host, 'Terrain', 'Forest Relay');
  await pick(host, 'Person or bot', 'Greedy');
  await expect(panel(host, 'Seat 2')).toContainText('Greedy bot');
  await expectAccessible(host, 'legion-lobby-bot');
  await pick(host, 'Person or bot', 'A friend');
  await expect(panel(host, 'Seat 2')).toContainText('Open seat');

  const guest = await openAsGuest(pages, url);
  await joinFromBrowser(guest, 'Han');
  await button(guest, 'Import').click();
  await guest.getByLabel('Paste a list').fill(LIST);
  await button(guest, 'Use this army').click();
  await expect(panel(guest, 'Your seat')).toContainText('Han’s clankers');
  await expect(guest.getByRole('radio', { name: 'Forest Relay' })).toBeChecked();
  await button(guest, 'Ready').click();
  await expect(host.locator('.ui-seat-figure[data-ready]')).toContainText('Their army stays secret');
  await picture(guest, 'legion-lobby-guest');
  await picture(host, 'legion-lobby-host');
  await button(host, 'Ready').click();

  const [leia, han] = [new LegionDriver(host), new LegionDriver(guest)];
  await expect(host.locator('[data-unit]').filter({ hasText: 'B1' }).first()).toBeVisible();
  await playUntil([leia, han], async (asked, table) => table === han && asked === 'turn');
  await guest.reload();
  await han.asks('turn');
  await say(guest, 'Roger, roger.');
  await expect(host.getByText('Roger, roger.')).toBeVisible();

  await playUntil([leia, han], async (_, table) => (await table.round()) === 2);
  const places = ({ page }: LegionDriver) =>
    page.locator('[data-unit][data-at]').evaluateAll((rows) => {
      return Object.fromEntries(rows.map(({ dataset }) => [dataset.unit, dataset.at]));
    });
  for (const { root } of [leia, han]) await expect(root).toHaveAttribute('data-round', '2');
  expect(Object.keys(await places(leia)).length).toBeGreaterThan(6);
  await expect.poll(() => places(han)).toEqual(await places(leia));
  await picture(host, 'legion-lan-host');
  await picture(guest, 'legion-lan-guest');
});
