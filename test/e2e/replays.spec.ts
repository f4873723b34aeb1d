import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/out-folder.ts';
import { expectAccessible } from './accessible.ts';
import { button, choose, expect, pick, test } from './app.ts';

test('a game is found in the history, replayed, played on from, exported and opened again', async ({
  launch,
}) => {
  const { page, dataFolder } = await launch();
  mkdirSync(join(dataFolder, 'games'), { recursive: true });
  for (const file of ['game-1.holotable', 'game-1-twin-suns.holotable'])
    copyFileSync(join(ROOT, 'test/host/samples', file), join(dataFolder, 'games', file));
  const rows = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
  const scrubber = page.getByRole('slider', { name: 'Moment' });
  const table = page.getByTestId('table').filter({ visible: true });
  const log = page.getByRole('log', { name: 'Game log' });
  const rivalsHand = page.getByLabel('Random bot’s hand', { exact: true });

  await button(page, /^History/).click();
  await expect(rows).toHaveCount(2);
  await expectAccessible(page, 'history');
  await page.getByRole('searchbox').fill('luke starter han');
  await expect(rows).toHaveCount(1);

  await test.step('the table’s rehearsal of a later round is in no frame', async () => {
    const rounds = await page.evaluateHandle(() => {
      const seen = { rendered: new Set<unknown>(), framed: new Set<unknown>() };
      new MutationObserver((changes) =>
        changes.forEach(({ oldValue }) => seen.rendered.add(oldValue)),
      ).observe(document.body, { subtree: true, attributeFilter: ['data-round'], attributeOldValue: true });
      (function watch() {
        const shown = document.querySelector<HTMLElement>('.table');
        if (shown) seen.framed.add(shown.dataset.round);
        if (!seen.rendered.has('2')) requestAnimationFrame(watch);
      })();
      return seen;
    });
    await rows.getByRole('button', { name: 'Replay' }).click();
    await expect.poll(() => rounds.evaluate(({ rendered }) => rendered.has('2'))).toBe(true);
    expect(await rounds.evaluate(({ framed }) => [...framed])).toEqual(['1']);
  });

  await test.step('the keys move the table and the log together', async () => {
    await expect(scrubber).toHaveValue('1');
    await expect(log).toContainText('Round 1');
    const place = await scrubber.boundingBox();
    await page.keyboard.press('End');
    await expect(table).toHaveAttribute('data-round', '3');
    await expect(log).toContainText('Round 3');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowLeft');
    await expect(table).toHaveAttribute('data-round', '2');
    await expect(log).not.toContainText('Round 3');
    await page.keyboard.press('Home');
    await expect(table).toHaveAttribute('data-round', '0');
    expect(await scrubber.boundingBox()).toEqual(place);
    await page.keyboard.press('ArrowRight');
    await expect(scrubber).toHaveValue('1');
    await page.keyboard.press('Space');
    await expect(scrubber).not.toHaveValue('1');
    await page.keyboard.press('End');
    await expect(button(page, 'Play')).toBeVisible();
    await expectAccessible(page, 'replay');
  });

  await test.step('an unfinished game has one view, and is played on from', async () => {
    await button(page, /View$/).click();
    await expect(page.getByRole('listbox', { name: 'View' }).getByRole('option')).toHaveText([
      /^Leia’s view/,
    ]);
    await page.keyboard.press('Escape');
    await button(page, 'Play from here').click();
    await pick(page, 'Against', 'Random');
    await button(page, 'Start').click();
    await button(page, 'Menu').click();
    await expect(table).toHaveAttribute('data-round', '3');
    await button(page, 'Concede').click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Concede' }).click();
  });

  await test.step('once it is over, all cards can be shown', async () => {
    await page
      .getByRole('dialog', { name: 'Defeat' })
      .locator('footer:not([inert])')
      .getByText('Replay', { exact: true })
      .click();
    await expect(scrubber).toHaveValue('0');
    await expect(rivalsHand).toHaveCount(0);
    await choose(page, 'View', 'All cards');
    await expect(rivalsHand.getByRole('listitem')).toHaveCount(4);
  });

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const text = readFileSync(await (await download).path(), 'utf8');
  await button(page, 'Table').click();
  await button(page, 'Back to Replay').click();
  await expect(table).toHaveAttribute('data-round', '3');
  await button(page, 'History').click();
  await expect(page.getByRole('searchbox')).toHaveValue('luke starter han');

  await test.step('a mailed replay opens, and one that is cut short says so', async () => {
    const open = (content: string) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'final.holotable', mimeType: '', buffer: Buffer.from(content) });
    await open(text.split('\n').slice(0, 3).join('\n'));
    await expect(page.getByRole('alertdialog')).toContainText(
      'final.holotable cannot be opened. It is cut short',
    );
    await button(page, 'Back to the history').click();
    await open(`\ufeff${text.replaceAll('\n', '\r\n')}`);
    await expect(log).toBeVisible();
    await page.keyboard.press('End');
    await expect(log).toContainText('Random bot wins by concession');
    await button(page, 'History').click();
    await page.getByRole('searchbox').fill('');
    await choose(page, 'Kind', 'Imported');
    await expect(rows).toHaveText([/Random bot wins/]);
  });
});
