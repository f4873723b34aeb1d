import { expectAccessible } from './accessible.ts';
import { button, expect, test } from './app.ts';
import { startBattle } from './legion-driver.ts';

test('a Recon game is played against the bot to the end, and again', async ({ launch }) => {
  test.setTimeout(240_000);
  const { page } = await launch();
  const table = await startBattle(page);
  await table.playUntil(() => button(page, 'Undo').isEnabled());
  const lines = table.log.locator('p');
  const logged = await lines.count();
  await table.press('Undo', table.root);
  await expect.poll(() => lines.count()).toBeLessThan(logged);
  await table.playUntil((asked) => asked === 'command');
  await expectAccessible(page, 'legion-command');

  // The suggested move is taken back, and then made by dragging.
  await table.playUntil(async (asked) => asked === 'action' && (await table.round()) === 2);
  const mover = await table.activeUnit();
  const start = await table.leaderOf(mover);
  await table.press('Move');
  await table.takeDefault();
  const end = await table.leaderOf(mover);
  await table.press('Take back');
  await table.press('Take back');
  expect(await table.leaderOf(mover)).toEqual(start);
  await table.carry(start, end);
  await expect(table.note).toContainText(/\d″ · speed \d/);
  await table.picture('game-move');
  await table.drop();
  const dropped = await table.leaderOf(mover);
  expect(Math.hypot(dropped.x - end.x, dropped.y - end.y)).toBeLessThan(0.2);

  await table.playUntil(async (asked) => asked === 'action' && (await table.targets()).length > 0);
  const [target] = await table.targets();
  await table.carry(await table.leaderOf(await table.activeUnit()), await table.leaderOf(target!));
  await expect(page.getByRole('list', { name: 'Chance of each number of wounds' })).toBeVisible();
  await expectAccessible(page, 'legion-game-attack');
  await table.drop();
  await table.press('Roll the dice');
  await table.ready();
  await expect(table.log).toContainText(/ against \d+ blocks?: \d+ wounds?/);

  expect(await table.playUntil(() => false)).toBe('over');
  const result = page.getByRole('dialog', { name: /^(Victory|Defeat|Draw)$/ });
  await expect(result).toContainText('Units left');
  await expectAccessible(page, 'legion-result');
  await button(page, 'Rematch').click();
  await expect(result).toBeHidden();
  expect(await table.ready()).not.toBe('over');
  await expect(table.log).not.toContainText('Round 2');
});

test('two people share the screen behind a cover, and one concedes', async ({ launch }) => {
  const { page } = await launch();
  const table = await startBattle(page, 'A friend');
  const uncover = page.locator('.ui-cover').getByRole('button', { name: /^Show/ });
  const playUntil = async (about: string) => {
    for (;;) {
      await page.locator('.ui-cover, .lg-table[data-prompt]').first().waitFor();
      if (await uncover.isVisible()) {
        await expect(uncover).not.toHaveAttribute('data-pending');
        await uncover.click();
        await expect(uncover).toBeHidden();
      }
      if ((await table.ready()) === about) return;
      await table.takeDefault();
    }
  };

  await playUntil('command');
  await page.getByRole('button', { name: /Standing Orders/ }).click();
  await table.press('Play Standing Orders');
  await expect(uncover).toBeVisible();
  await playUntil('command');
  await expect(page.getByRole('region', { name: 'Armies' })).toContainText('Command card face down');
  await expect(table.log).toContainText('puts a command card face down');
  await expect(table.log).not.toContainText('Standing Orders');

  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Concede' }).click();
  await expect(page.getByRole('dialog', { name: / wins$/ })).toContainText('the other side concedes');
});
