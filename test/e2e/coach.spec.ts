import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameWithIdleRound } from '../host/coach/played-save.ts';
import { expectAccessible } from './accessible.ts';
import { button, expect, test } from './app.ts';
import { TableDriver } from './table-driver.ts';

test('a game is reviewed, and its worst decision is tried again', async ({ launch }) => {
  const { page, dataFolder } = await launch();
  const table = new TableDriver(page);
  mkdirSync(join(dataFolder, 'games'), { recursive: true });
  writeFileSync(join(dataFolder, 'games', 'idle.holotable'), gameWithIdleRound(3));
  await button(page, /^History/).click();
  await button(page, /^Review/).click();
  await expect(page.getByRole('progressbar', { name: 'Review so far' })).toBeVisible();
  await expectAccessible(page, 'review-working');

  const marks = page.getByRole('listitem').filter({ hasText: 'of win chance' });
  await expect(marks.filter({ hasText: 'Round 3' })).toContainText('Take the initiative', {
    timeout: 120_000,
  });
  await expect(page.getByRole('img', { name: /^Chart of the win chance\. It starts at \d+%/ })).toBeVisible();
  await expectAccessible(page, 'review');
  await button(page, 'Show as a list').click();
  await expect(page.getByRole('row', { name: /Take the initiative Costly decision/ }).first()).toBeVisible();
  await expectAccessible(page, 'review-list');

  await marks.first().getByRole('button', { name: 'Show on the table' }).click();
  await table.ready();
  await expect(page.locator('.table-hint-label')).toHaveText(['Better', 'Played']);
  await expectAccessible(page, 'review-table');

  await button(page, 'Try again').click();
  const panel = page.getByRole('region', { name: 'Second try' });
  await expect(panel).toContainText('Find a better action.');
  expect(await table.ready()).toBe('asked');
  await button(page, 'Show me').click();
  await expect(page.locator('.table-hint-label')).toHaveText(['Better']);
  await expectAccessible(page, 'review-retry');
  await table.step();
  await expect(panel).toContainText(/That is .*Play on, or start over\./, { timeout: 60_000 });
  await expectAccessible(page, 'review-retried');
  await panel.getByRole('button', { name: /review/i }).click();
  await expect(marks.first()).toBeVisible();
});

test('a puzzle is failed, then solved, and stays solved', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const table = new TableDriver(page);
  const panel = page.getByRole('region', { name: 'Puzzle' });
  await button(page, /^Learn/).click();
  await button(page, /^Puzzles/).click();
  await expect(page.getByText(/^0 of \d+ solved$/)).toBeVisible();
  await button(page, 'Play puzzle 1').click();
  await expect(panel).toContainText('Win this round');
  await expectAccessible(page, 'puzzle');

  await table.press(table.button(/^(Take the initiative|Pass)/));
  await expect(panel).toContainText('Not solved');
  await expect(page.getByRole('region', { name: 'Your decision' })).toContainText(/^The puzzle is over/);
  await expectAccessible(page, 'puzzle-failed');
  await button(page, 'Hint').click();
  await expect(panel).toContainText('Hint: ');
  await button(page, 'Solution').click();
  const next = panel.getByRole('listitem').first();
  await expect(next).toContainText('You');
  await expectAccessible(page, 'puzzle-solution');

  // In the first puzzle, attacking the base is all that it takes.
  while ((await table.ready()) !== 'over') {
    await expect(page.locator('.table-hint-label')).toHaveText(['Next']);
    const [, attacker] = /Attack the base with (.+)/.exec(await next.innerText())!;
    const decision = await table.root.getAttribute('data-decision');
    const unit = table.card(attacker!, 'near').and(page.locator('[data-offers~="attack"]'));
    await table.drag(unit, table.root.locator('[data-kind="base"][data-side="far"]'));
    await page
      .locator(`[data-state="over"], [data-state="asked"]:not([data-decision="${decision}"])`)
      .waitFor();
  }
  await expect(panel).toContainText('Solved!');
  await expectAccessible(page, 'puzzle-solved');
  await button(page, 'All puzzles').click();
  await expect(button(page, /^1\. .* Solved with help$/)).toBeVisible();
  await expect(button(page, 'Play puzzle 2')).toBeVisible();
  await expectAccessible(page, 'puzzles');
});
