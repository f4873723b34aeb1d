import { expectAccessible } from './accessible.ts';
import { button, expect, startGame, test } from './app.ts';
import { TableDriver } from './table-driver.ts';

test('a game is waiting where it was after the app is killed', async ({ launch }) => {
  const app = await launch();
  await startGame(app.page, { opponent: 'Greedy bot' });
  const before = new TableDriver(app.page);
  await before.playUntil(async () => (await before.round()) === 2);
  await expect(app.page.getByTestId('table')).toHaveAttribute('data-state', 'asked');
  const log = await before.logText();
  const prompt = await app.page.getByTestId('table').getAttribute('data-prompt');

  await app.restart();
  await expect(button(app.page, /^Continue/)).toContainText('Round 2 against Greedy bot');
  await expectAccessible(app.page, 'home-continue');
  await button(app.page, /^Continue/).click();
  const after = new TableDriver(app.page);
  expect(await after.ready()).toBe('asked');
  await expect(app.page.getByTestId('table')).toHaveAttribute('data-prompt', prompt!);
  expect(await after.logText()).toBe(log);
  await after.playUntil(async () => (await after.round()) === 3);
  expect(await after.round()).toBe(3);
});

test('a browser tab goes on by itself once its killed host is back', async ({ launch }) => {
  const app = await launch({ inBrowser: true });
  const { page } = app;
  await startGame(page);
  const table = new TableDriver(page);
  await expect(page.getByTestId('table')).toHaveAttribute('data-prompt', 'mulligan');

  await app.kill();
  const lost = page.getByRole('alertdialog', { name: 'Reconnecting' });
  await expect(lost).toContainText('your game is saved');
  await expectAccessible(page, 'reconnecting');
  await app.serve();
  await expect(lost).toBeHidden();
  await table.playUntil(async () => (await table.round()) === 1);
  expect(await table.round()).toBe(1);
});

test('two people at one screen never see each other’s hand', async ({ launch }) => {
  const { page } = await launch();
  await startGame(page, { opponent: 'A friend', first: 'Player 2' });
  const table = new TableDriver(page);
  const board = page.getByTestId('table');

  for (const [name, seat] of [
    ['Player 2', '1'],
    ['Player', '0'],
  ]) {
    await expect(page.getByRole('heading', { name, exact: true, level: 1 })).toBeVisible();
    await expect(page.locator(`[data-testid=table][data-seat="${seat}"]`)).toHaveCount(0);
    await expectAccessible(page, 'cover');
    await button(page, 'Show my cards').click();
    await expect(button(page, 'Show my cards')).toBeHidden();
    await expect(board).toHaveAttribute('data-seat', seat);
    await expect(board).toHaveAttribute('data-prompt', 'mulligan');
    if (seat === '1') await table.step();
  }

  await button(page, 'Menu').click();
  await expectAccessible(page, 'menu');
  await button(page, 'Concede').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Concede' }).click();
  await expect(page.getByRole('dialog', { name: 'Player 2 wins' })).toContainText(
    'Player conceded during set-up.',
  );
});
