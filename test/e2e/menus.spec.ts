import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible, expectInSightAtLargeText } from './accessible.ts';
import { button, choose, expect, pick, startGame, test } from './app.ts';
import { SMALL_DECK } from './decks.ts';
import { TableDriver } from './table-driver.ts';

test('a new game takes a deck, an opponent and a rules edition, and remembers them', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, /^New game/)).toBeFocused();
  await expect(button(page, /^Continue/)).toBeHidden();
  await expect(page.locator('.ui-hologram canvas')).toHaveCount(2);
  await expectAccessible(page, 'home');
  await page.keyboard.press('Enter');

  const you = page.getByRole('region', { name: 'You' });
  await expect(you.getByRole('img', { name: /^Luke Skywalker/ })).toBeVisible();
  await expectAccessible(page, 'new-game');
  await expectInSightAtLargeText(button(page, 'Start game'));
  await you.getByRole('option', { name: /R2-D2/ }).hover();
  await expect(you.getByRole('img', { name: /^R2-D2/ })).toBeVisible();

  await you.getByRole('button', { name: 'Change deck' }).click();
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('ASH');
  await page.getByRole('searchbox').fill('vader command center starter');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(1);
  await expectAccessible(page, 'deck-gallery');
  await page.getByRole('dialog').getByRole('option').click();
  await expect(you.getByRole('img', { name: /^Darth Vader, Dark Lord/ })).toBeVisible();
  await page.getByLabel('Your name').fill('<b>Ané</b>');
  await pick(page, 'Which bot', 'Random');
  await pick(page, 'Rules', 'Version 2.0');
  await button(page, 'Start game').click();

  await button(page, 'Menu').click();
  await button(page, 'Save and leave').click();
  await button(page, /^History/).click();
  await expect(page.getByRole('listitem')).toContainText('<b>Ané</b> vs Random bot');
  await expect(page.getByRole('listitem')).toContainText('Rules 2.0');

  await button(page, 'Home').click();
  await button(page, /^New game/).click();
  await expect(you.getByRole('img', { name: /^Darth Vader, Dark Lord/ })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Version 2.0' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Random', exact: true })).toBeChecked();
});

test('a pasted deck is read, or refused with the cause and kept for fixing', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /^New game/).click();
  const you = page.getByRole('region', { name: 'You' });
  const misspelt = SMALL_DECK.replace('SOR_046', 'SOR_999');
  await you.getByRole('button', { name: 'Import' }).click();
  await page.getByLabel('Paste a list').fill(misspelt);
  await expect(page.getByRole('dialog').locator('.ui-problem')).toContainText('SOR_999');
  await expect(button(page, 'Use this deck')).toBeDisabled();

  await page.getByLabel('Paste a list').fill(SMALL_DECK);
  await button(page, 'Use this deck').click();
  await expect(you.getByRole('heading', { name: 'Too few' })).toBeVisible();
  await expect(you.getByRole('alert')).toContainText('50');
  await expectAccessible(page, 'new-game-pasted');
  await choose(page, 'Format', 'Open');
  await expect(you.getByRole('alert')).toContainText('Not legal in Open');
  await expect(button(page, 'Start game')).toBeDisabled();
  await choose(page, 'Format', 'Any deck');
  await button(page, 'Start game').click();
  await expect(page.getByTestId('table')).toBeVisible();

  await button(page, 'Menu').click();
  await button(page, 'Save and leave').click();
  await button(page, /^New game/).click();
  await expect(you.getByRole('heading', { name: 'Too few' })).toBeVisible();
});

test('settings outlive the app, and a wrong image folder is named', async ({ launch }) => {
  const app = await launch();
  const images = join(app.dataFolder, 'my cards');
  await button(app.page, /^Settings/).click();
  await app.page.getByLabel('Your name').fill('Hera');
  await pick(app.page, 'Animation speed', 'Fast');
  await app.page.getByLabel('Card image folder').fill(`"${images}"`);
  await button(app.page, 'Use folder').click();
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText(images);
  await expect(app.page.getByText('replace the drawn faces')).toBeVisible();
  await expect(app.page.getByRole('alert')).toHaveCount(1);
  await expectAccessible(app.page, 'settings');

  mkdirSync(images);
  await app.page.screenshot({
    path: join(images, 'SOR_005.png'),
    clip: { x: 0, y: 0, width: 70, height: 50 },
  });
  await button(app.page, 'Use folder').click();
  await expect(app.page.getByText('Found images for 1 card.')).toBeVisible();
  await expect(app.page.getByRole('alert')).toBeHidden();

  await app.restart();
  await button(app.page, /^Settings/).click();
  await expect(app.page.getByLabel('Your name')).toHaveValue('Hera');
  await expect(app.page.getByRole('radio', { name: 'Fast', exact: true })).toBeChecked();
  await expect(app.page.getByLabel('Card image folder')).toHaveValue(images);
});

test('a damaged save is named and left alone, while the others open, export and delete', async ({
  launch,
}) => {
  const app = await launch({ inBrowser: true });
  await startGame(app.page);
  await button(app.page, 'Menu').click();
  await button(app.page, 'Concede').click();
  await app.page.getByRole('alertdialog').getByRole('button', { name: 'Concede' }).click();
  await button(app.page, 'Rematch').click();
  await expect(app.page.getByTestId('table')).toHaveAttribute('data-prompt', 'mulligan');
  await app.kill();
  const saves = join(app.dataFolder, 'games');
  const good = readdirSync(saves);
  const damaged = good[0].replace(/^[^.]+/, 'damaged');
  writeFileSync(join(saves, damaged), 'not a game\n');

  await app.start();
  const { page } = app;
  await button(page, /^History 1 save cannot be opened/).click();
  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row(damaged)).toContainText('is left untouched');
  await expect(page.getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page, 'history-damaged');

  const download = page.waitForEvent('download');
  await row('Defeat').getByRole('button', { name: 'Export' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Random bot');
  await row('Defeat').getByRole('button', { name: 'View the result' }).click();
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
  await button(page, 'Back to History').click();

  await row('Defeat').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(row('Defeat')).toHaveCount(0);
  await row('In progress').getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByTestId('table')).toHaveAttribute('data-prompt', 'mulligan');
  expect(readFileSync(join(saves, damaged), 'utf8')).toBe('not a game\n');
});

test('a game that cannot be saved says so and goes on', async ({ launch }) => {
  const { page, dataFolder } = await launch();
  await expect(button(page, /^New game/)).toBeVisible();
  rmSync(join(dataFolder, 'games'), { recursive: true, force: true });
  writeFileSync(join(dataFolder, 'games'), 'a file where the folder should be');
  await startGame(page);
  await expect(page.getByRole('alert').filter({ hasText: 'Saving has stopped' })).toBeVisible();
  await expect(page.getByTestId('table')).toHaveAttribute('data-prompt', 'mulligan');
  await expectAccessible(page, 'not-saved');

  rmSync(join(dataFolder, 'games'));
  await new TableDriver(page).step();
  await expect(page.getByRole('alert').filter({ hasText: 'Saving works again' })).toBeVisible();
});

test('a fault in the engine comes with the game to export for a bug report', async ({ launch, pages }) => {
  const app = await launch({ inBrowser: true });
  await app.page.close();
  const page = await pages.open('about:blank');
  let reportFault;
  await page.routeWebSocket(/\/owner/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(text);
      const gameId = JSON.parse(text).update?.gameId;
      const notice = { kind: 'fault', text: 'The rules failed.', gameId };
      if (gameId) reportFault = () => socket.send(JSON.stringify({ type: 'notice', notice }));
    });
  });
  await page.goto(app.url);
  await startGame(page);
  await expect(page.getByTestId('table')).toHaveAttribute('data-prompt', 'mulligan');

  reportFault();
  await expect(page.getByRole('alert').filter({ hasText: 'The rules failed.' })).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Export for a bug report').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Random bot');
  await button(page, 'Dismiss').click();
  await expect(page.getByText('The rules failed.')).toBeHidden();
});

test('an address with the wrong secret is told so, and shows no games', async ({ launch, pages }) => {
  const app = await launch({ inBrowser: true });
  const page = await pages.open(app.url.replace(/secret=.*/, 'secret=mistyped'));
  await expect(page.getByRole('alertdialog', { name: 'Not connected' })).toBeVisible();
  await expect(page.getByText('History')).toHaveCount(0);
  await expectAccessible(page, 'wrong-secret');
});
