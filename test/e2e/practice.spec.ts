import { button, concede, expect, pick, startGame, test } from './app.ts';
import { TableDriver } from './table-driver.ts';

test('a hint is drawn as arrows and marks the game, and tournament practice has no help', async ({
  launch,
}) => {
  const { page } = await launch();
  const table = new TableDriver(page);

  await startGame(page);
  await table.playUntil(
    async () => (await page.getByTestId('table').getAttribute('data-prompt')) === 'action',
  );
  await button(page, 'Hint').click();
  const hints = page.getByRole('region', { name: 'Hints' }).getByRole('listitem');
  await expect(hints.first()).toContainText(/Play .*\d+%/, { timeout: 30_000 });
  await expect(page.locator('[data-rank="0"]').getByTestId('hint-arrow')).toBeVisible();
  await table.step();
  await expect(page.getByTestId('hint-arrow')).toHaveCount(0);
  await concede(page);
  await expect(page.getByRole('dialog')).toContainText('Hints used.');
  await button(page, 'Home').click();

  await button(page, /^New game/).click();
  await pick(page, 'Mode', 'Tournament practice');
  await pick(page, 'Deck lists', 'Open');
  await button(page, 'Random').click();
  await button(page, 'Start game').click();
  await table.ready();
  await expect(page.getByRole('complementary', { name: 'The game so far' })).toContainText(
    'Tournament practice',
  );
  await expect(button(page, /^(Hint|Undo)$/)).toHaveCount(0);
  await button(page, 'Menu').click();
  await button(page, 'Opponent’s deck list').click();
  await expect(page.getByRole('listbox', { name: 'Deck list' })).toBeVisible();
  await page.keyboard.press('Escape');
  await concede(page);
  await button(page, 'Home').click();

  await button(page, /^New game/).click();
  for (const name of ['Tournament practice', 'Open', 'Random'])
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  await expect(page.getByRole('heading', { name: 'A random deck' })).toBeVisible();
  await button(page, 'Home').click();
  await button(page, /^History/).click();
  await expect(page.getByRole('listitem')).toContainText(['Tournament practice', 'Hints used']);
});
