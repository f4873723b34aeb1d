import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible, expectInSightAtLargeText } from './accessible.ts';
import { button, expect, pick, test } from './app.ts';

/** It has no Commander, and names two cards that do not exist. */
const LIST = `Café Patrol
600/600
Corps:
 - 2× Rebel Troopers (40): Z-6 Trooper (20), Lucky Hat (1) = 122
Heavy:
 - Sand Barge = 300
Commands: • Ambush, •• Push, ••• Assault, ••• Covering Fire, •••• Standing Orders`;

test('an army is imported, mended in the builder, kept, exported and played', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const damaged = join(app.dataFolder, 'armies', 'torn.json');
  mkdirSync(join(app.dataFolder, 'armies'));
  writeFileSync(damaged, '{"format":"holotable-ar');

  await button(page, /^Legion/).click();
  await button(page, 'Armies').click();
  await expect(page.getByText('torn.json is left untouched. It is damaged')).toBeVisible();

  await button(page, 'Import').click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'list.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${LIST}`, 'utf16le'),
  });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Lucky Hat (upgrade), Sand Barge (unit).',
  );
  await expectAccessible(page, 'armies-import');
  await button(page, 'Add the rest').click();
  await button(page, 'Edit').click();

  const legality = page.getByRole('region', { name: 'Legality' });
  const points = page.getByRole('region', { name: 'The army' }).getByRole('status');
  await expect(legality).toContainText('A Recon army needs 1 Commander unit, and this one has 0.');
  await expect(points).toContainText('120 / 600');
  await expect(button(page, 'Play')).toBeDisabled();

  await button(page, 'Add Luke Skywalker').click();
  await expect(page.getByRole('region', { name: 'Keywords' })).toContainText('Undoes up to 1 block.');
  await expect(page.getByRole('listitem').filter({ has: button(page, 'Add Leia Organa') })).toContainText(
    'If added: A Recon army may have 1 Commander unit',
  );
  await expectAccessible(page, 'armies-builder');
  await button(page, '+ Training').click();
  await button(page, 'Add Endurance').click();
  await button(page, 'Add Overwatch').click();
  await expect(points).toContainText('244 / 600');
  await page.keyboard.press('Control+z');
  await expect(points).toContainText('246 / 600');

  await page.getByRole('tab', { name: /^Command cards/ }).click();
  await button(page, 'Add Son of Skywalker').click();
  await expect(legality).toContainText('needs 2 cards of 2 pips, and has 1');
  await button(page, 'Add My Ally is the Force').click();
  await expect(legality).toHaveText('Legal in Recon');

  await button(page, 'Export').click();
  await expect(page.getByRole('textbox', { name: 'The list' })).toHaveValue(
    /^Café Patrol\n246\/600 .*\nCommander:\n - Luke Skywalker \(120\): Endurance \(6\) = 126\n/,
  );
  await button(page, 'Close').click();
  await button(page, 'Play').click();

  await expect(page.getByRole('group', { name: 'Your army' })).toContainText(
    'Café PatrolRebels · 246 points',
  );
  await page.getByRole('group', { name: 'Their army' }).getByRole('button', { name: 'Change' }).click();
  await page.getByRole('option', { name: /Vanguard Batch/ }).click();
  await button(page, 'Use this army').click();
  await pick(page, 'Terrain', 'Foundry Yard');
  await expectAccessible(page, 'armies-new-game');
  await expectInSightAtLargeText(button(page, 'Start game'));
  await button(page, 'Start game').click();
  await expect(page.getByText('General Grievous').filter({ visible: true }).first()).toBeVisible();
  await expect(button(page, 'Start game')).toBeHidden();
  await expect(page.getByText('Luke Skywalker').filter({ visible: true }).first()).toBeVisible();
  expect(readFileSync(damaged, 'utf8')).toBe('{"format":"holotable-ar');
});
