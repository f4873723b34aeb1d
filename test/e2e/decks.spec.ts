import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { button, choose, concede, expect, pick, test } from './app.ts';
import { SMALL_DECK } from './decks.ts';
import { TableDriver } from './table-driver.ts';

/** 48 cards, as someone might type them: one is misspelt (line 6), and one is of no known set. */
const TYPED_LIST = `Leader
1 Luke Skywalker | Faithful Friend
Base
1 Echo Base
Deck
3x Batlefield Marien
3x alliance x-wing
3 Alliance Dispatcher
3 Restored ARC-170
3 Yoda, Old Master
3 Echo Base Defender
3 Wing Leader
3 Fleet Lieutenant
3 Consular Security Force
3 Kanan Jarrus - Revealed Jedi
3 System Patrol Craft
3 Obi-Wan Kenobi | Following Fate
3 Luke's Lightsaber
3 Vanquish
3 Resupply
3 Takedown
Sideboard
2 ZZZ_001`;

const LATER_ROTATION = JSON.stringify({
  asOf: '2031-01-01',
  premier: { sets: ['ASH'], suspended: [{ card: 'SOR_164' }] },
  eternal: { sets: null, suspended: [] },
});

const row = (page: Page, name: string) => page.getByRole('row', { name, exact: true });

/** Red, green and blue at the middle of a face. */
const middleOf = (face: Locator) =>
  face.evaluate((canvas: HTMLCanvasElement) => [
    ...canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
  ]);

/** The same for whatever shows in a part of the window. */
async function middleOfShot(page: Page, part: Locator) {
  const shot = await page.screenshot({ clip: (await part.boundingBox())! });
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
      pen.drawImage(picture, -Math.round(picture.width / 2), -Math.round(picture.height / 2));
      return [...pen.getImageData(0, 0, 1, 1).data];
    },
    [...shot],
  );
}

const MAGENTA = [255, 0, 255, 255];

/** Sets an image folder with two files: one all magenta, and one that is no image. */
async function giveImages(page: Page, dataFolder: string, files: { good: string; broken: string }) {
  const folder = join(dataFolder, 'images');
  mkdirSync(folder);
  const magenta = await page.evaluate(() => {
    const pen = document.createElement('canvas').getContext('2d')!;
    pen.fillStyle = '#f0f';
    pen.fillRect(0, 0, 300, 150);
    return pen.canvas.toDataURL().split(',')[1]!;
  });
  writeFileSync(join(folder, files.good), Buffer.from(magenta, 'base64'));
  writeFileSync(join(folder, files.broken), 'not an image');
  await button(page, /^Settings/).click();
  await page.getByLabel('Card image folder').fill(folder);
  await button(page, 'Use folder').click();
  await expect(page.getByText(/^Found images/)).toBeVisible();
  await button(page, 'Close').click();
}

test('a list is pasted, fixed, edited, tested by bots and played', async ({ launch }) => {
  test.setTimeout(180_000);
  const { page, dataFolder } = await launch();
  await giveImages(page, dataFolder, { good: 'SOR_010.png', broken: 'SOR_005.png' });
  await button(page, /^Decks/).click();
  await button(page, /^Import/).click();
  await page.getByLabel('Paste a list').fill(TYPED_LIST);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Line 6 · 3 × Batlefield Marien');
  await expect(dialog).toContainText('45 cards');
  await pick(dialog, 'Batlefield Marien', 'Battlefield Marine');
  await expect(dialog).toContainText('48 cards');
  await expect(dialog).toContainText('1 placeholder will stay in the list.');
  await expectAccessible(page, 'import');
  await button(page, 'Add to my decks').click();

  await button(page, 'Edit').click();
  await page.getByLabel('Deck name').fill('<b>Red Five</b>');
  await choose(page, 'Format', 'Eternal');
  const legality = page.getByRole('region', { name: 'Legality' });
  await expect(legality).toContainText('48');

  // By keyboard: a search, two copies, and one for the sideboard.
  await page.keyboard.press('/');
  await page.keyboard.type('consortium starviper');
  for (const key of ['Enter', 'Enter', 'Shift+Enter']) await page.keyboard.press(key);
  await expect(row(page, '2 Consortium StarViper')).toBeVisible();

  // By pointer: Wampa costs 4, and 2 more for Aggression.
  await page.keyboard.type('wampa');
  await button(page, /^Show \d+ more/).click();
  const wampa = page.getByRole('option', { name: /^Wampa;/ });
  await wampa.click();
  await expect(row(page, '1 Wampa').locator('b')).toHaveText('6');
  await wampa.click({ button: 'right' });
  await expect(row(page, '1 Wampa')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expect(row(page, '1 Wampa')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('tab', { name: 'Deck 50/50' })).toBeVisible();

  await page.getByRole('tab', { name: 'Sideboard 1' }).click();
  await button(page, 'Fix ZZZ_001').click();
  await pick(dialog, 'ZZZ_001', 'Leave it out');
  await button(page, 'Done').click();
  await expect(legality).toHaveText('Legal in Eternal');
  await page.getByRole('tab', { name: /^Deck/ }).click();
  await expectAccessible(page, 'builder');

  // Twelve units cost 2 or less: 1 - C(38, 6) / C(50, 6) is 83%.
  await page.getByRole('tab', { name: 'Figures' }).click();
  await expect(page.getByRole('region', { name: 'First round' })).toContainText('83% in 6 cards');
  await expect(page.getByRole('region', { name: 'Arenas' })).toContainText('24 ground 14 space');
  await button(page, 'Sample hand').click();
  await expect(dialog.getByRole('img')).toHaveCount(6);
  await expectAccessible(page, 'sample-hand');
  await page.keyboard.press('Escape');

  await button(page, 'Test this deck').click();
  await button(page, 'Choose decks').click();
  await page.getByRole('searchbox').fill('vader command center starter');
  await button(page, 'Choose none').click();
  await dialog.getByRole('option').click();
  await button(page, 'Done').click();
  await pick(page, 'Games against each', '1,000');
  await button(page, 'Play 1,000 games').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toContainText('Cancelled');
  await pick(page, 'Games against each', '4');
  await button(page, 'Play 4 games').click();
  await expect(page.getByRole('progressbar')).toContainText('Finished · 4 of 4 games', { timeout: 60_000 });
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('These are bots’ results.');
  await expect(results.getByRole('row', { name: /Vader/ }).getByRole('img')).toHaveAccessibleName(
    /^\d+% to \d+%$/,
  );
  await page.getByRole('tab', { name: 'Cards' }).click();
  await expect(results.getByRole('rowheader')).toHaveCount(17);
  await expectAccessible(page, 'gauntlet');

  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: '<b>Red Five</b>' })).toBeVisible();
  await pick(page, 'Which bot', 'Random');
  await pick(page, 'Who starts', 'Player');
  await button(page, 'Start game').click();
  const table = new TableDriver(page);
  await table.playUntil(
    async () => (await page.getByTestId('table').getAttribute('data-prompt')) === 'action',
  );
  const leader = (side: string) => page.locator(`[data-kind="leader"][data-side="${side}"]`);
  await expect.poll(() => middleOfShot(page, leader('far'))).toEqual(MAGENTA);
  expect(await middleOfShot(page, leader('near'))).not.toEqual(MAGENTA);
  await concede(page);
  await button(page, 'Back to Decks').click();

  await button(page, 'Decks').click();
  await page.getByRole('tab', { name: 'Record 0–1' }).click();
  for (const name of ['Darth Vader · Command Center', 'Random bot', 'You started'])
    await expect(row(page, `${name} 0–1`)).toBeVisible();
  await expectAccessible(page, 'record');
});

test('the library takes files and drops, and renames, copies, deletes and exports', async ({ launch }) => {
  const { page, dataFolder } = await launch({ inBrowser: true });
  mkdirSync(join(dataFolder, 'decks'), { recursive: true });
  writeFileSync(join(dataFolder, 'decks', 'broken.json'), '{"version":');
  await button(page, /^Decks/).click();
  await expect(page.getByRole('listitem')).toContainText('broken.json');
  await button(page, 'Rotation').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'formats.json', mimeType: 'text/plain', buffer: Buffer.from(LATER_ROTATION) });
  await expect(page.getByRole('dialog')).toContainText(
    /2031, from your own file.*ASH, reprints included\.Suspended: Wampa\./,
  );
  await expectAccessible(page, 'rotation');
  await button(page, 'Close').click();

  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], 'small.json'));
    return carried;
  }, SMALL_DECK);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Add to my decks').click();
  await expect(page.getByRole('region', { name: 'Legality' })).toContainText('Not legal');

  await button(page, 'Import').click();
  const list = page.getByLabel('Paste a list');
  const open = (name: string, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await list.fill('https://swudb.com/deck/abcdef');
  await expect(page.getByRole('alert')).toContainText('SWUDB');
  await open('huge.txt', Buffer.alloc(1_000_001, 'x'));
  await expect(page.getByRole('alert')).toContainText('huge.txt is too large');
  await expect(list).toHaveValue('https://swudb.com/deck/abcdef');
  await open('Élan.txt', Buffer.from(`\ufeff${TYPED_LIST.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('45 cards');
  await button(page, 'Add to my decks').click();
  await expect(button(page, 'Play')).toBeDisabled();

  const names = page.getByRole('listbox', { name: 'Your decks' }).locator('strong');
  await button(page, 'Copy').click();
  await expect(names).toHaveCount(3);
  await button(page, 'Rename').click();
  await page.getByLabel('Deck name').fill('Zeta');
  await page.keyboard.press('Enter');
  await choose(page, 'Sort decks', 'Name');
  await expect(names).toHaveText(['Élan', 'Too few', 'Zeta']);
  await button(page, 'Delete').click();
  await expect(names).toHaveText(['Élan', 'Too few']);
  await expectAccessible(page, 'library');
  await button(page, 'Undo').click();
  await expect(names).toHaveText(['Élan', 'Too few', 'Zeta']);

  await names.getByText('Too few').click();
  await button(page, 'Export').click();
  await pick(page, 'Layout', 'Melee text');
  await expectAccessible(page, 'export');
  const download = page.waitForEvent('download');
  await button(page, 'Save file').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('1 Luke Skywalker | Faithful Friend');
});

test('a new deck is built by keyboard, among the player’s own images, and is saved as it goes', async ({
  launch,
}) => {
  const { page, dataFolder } = await launch();
  await giveImages(page, dataFolder, { good: 'alliance-xwing.png', broken: 'battlefield-marine.png' });
  await button(page, /^Decks/).click();
  await expect(button(page, /^New deck/)).toBeVisible();
  await expectAccessible(page, 'library-empty');
  await button(page, /^New deck/).click();
  await choose(page, 'Format', 'Open');
  await page.keyboard.press('/');
  for (const typed of ['luke faithful', 'echo base', 'alliance x-wing']) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
  }
  const cards = page.getByRole('listbox', { name: 'Cards' }).getByRole('option');
  const face = cards.first().locator('canvas');
  await expect.poll(() => middleOf(face)).toEqual(MAGENTA);
  await page.keyboard.type('battlefield marine');
  await expect(cards.first()).toHaveAccessibleName(/^Battlefield Marine/);
  await expect.poll(async () => (await middleOf(face))[3]).toBe(255);
  expect(await middleOf(face)).not.toEqual(MAGENTA);
  for (const key of ['ArrowDown', '+', '+', '+', '-']) await page.keyboard.press(key);
  await expect(row(page, '2 Battlefield Marine')).toBeVisible();

  // Only the cards in view exist, however far the list is scrolled.
  await button(page, 'Clear filters').click();
  const total = (await cards.first().getAttribute('aria-setsize'))!;
  for (const key of ['ArrowDown', 'End']) await page.keyboard.press(key);
  await expect(page.getByRole('option', { selected: true })).toHaveAttribute('aria-posinset', total);
  expect(await cards.count()).toBeLessThan(40);
  await button(page, 'Cost 8+').click();
  await button(page, 'Villainy').click();
  for (const [filter, value] of [
    ['Arena', 'Space'],
    ['Set', 'SOR'],
    ['Keyword', 'Overwhelm'],
  ]) {
    await button(page, filter).click();
    await page.getByRole('menuitemcheckbox', { name: value }).click();
    await page.keyboard.press('Escape');
  }
  await expect(cards).toHaveAccessibleName(/^Devastator, Inescapable/);

  await page.reload();
  await button(page, /^Decks/).click();
  await expect(page.getByRole('option', { name: /^New deck/ })).toContainText('Luke Skywalker · Echo Base');
  await expect(page.getByRole('tab', { name: 'Deck 3' })).toBeVisible();
});
