import type { Locator } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { button, expect, pick, startGame, test } from './app.ts';
import { KeyboardPlayer } from './keyboard-player.ts';
import { TableDriver } from './table-driver.ts';

test('a whole game by keyboard alone, with the opponent’s actions announced', async ({ launch }) => {
  test.setTimeout(300_000);
  const { page } = await launch();
  await expect(button(page, /^New game/)).toBeFocused();
  const heard = await page.evaluateHandle(() => {
    const speeches: string[] = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes)
        if (target instanceof Element && target.matches('[aria-live="polite"]'))
          for (const node of addedNodes) speeches.push(node.textContent!);
    }).observe(document.body, { childList: true, subtree: true });
    return speeches;
  });
  const player = new KeyboardPlayer(page);
  await player.use('New game');
  await player.pick('Which bot', 'Random');
  await player.pick('Who starts', 'Player');
  await player.use('Start game');
  await player.playToEnd();
  expect([...player.taken]).toEqual(expect.arrayContaining(['option', 'confirm', 'play', 'attack', 'card']));
  expect(player.strandings).toBe(0);

  const spoken = (await heard.jsonValue()).join(' ').replace(/[[\]]/g, '');
  const theirs = await page.locator('.table-log [data-kind="action"][data-side="far"]').allTextContents();
  expect(theirs.filter((line) => /plays|attacks/.test(line)).length).toBeGreaterThan(0);
  let from = 0;
  for (const line of theirs.map((each) => each.replace(/ rule .*/, ''))) {
    expect(spoken.slice(from), 'each action is told, in its order').toContain(line);
    from = spoken.indexOf(line, from) + line.length;
  }

  const result = page.getByRole('dialog', { name: /Victory|Defeat|Draw/ });
  const round = await new TableDriver(page).round();
  await expect(result).toContainText(new RegExp(`fell( together)? in round ${round}\\.`));
  await expect(result.getByText(/^0 of \d+ HP$/).first()).toBeVisible();
  await expectAccessible(page, 'result');
  await player.use('See the table');
  await expect(result).toBeHidden();
  await player.use('Show the result');
  await expect(page.locator('.ui-result footer:not([inert])')).toBeVisible();
  await player.use('Rematch');
  await expect(page.getByTestId('table')).toHaveAttribute('data-prompt', 'mulligan');
  await expect(result).toBeHidden();
  await expect(button(page, /^Keep/)).toBeFocused();
});

const sizeOf = (text: Locator) =>
  text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

test('text grows by half in the menus and at the table, and stays in its place', async ({ launch }) => {
  const { page } = await launch();
  await startGame(page);
  const table = new TableDriver(page);
  await expect(table.root).toHaveAttribute('data-prompt', 'mulligan');
  const bar = page.getByRole('region', { name: 'Your decision' });
  const texts = [bar.locator('strong'), page.locator('.table-log p').first(), table.button('Menu')];
  const before = await Promise.all(texts.map(sizeOf));

  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await pick(page, 'Text size', '150%');
  await expect.poll(() => sizeOf(page.getByLabel('Your name'))).toBe(24);
  await page.reload();
  await table.ready();
  expect(await Promise.all(texts.map(sizeOf))).toEqual(before.map((size) => size * 1.5));
  for (const text of texts) await expect(text).toBeInViewport({ ratio: 1 });
  expect(await bar.evaluate((box) => box.scrollHeight <= box.clientHeight)).toBe(true);
  await table.step();
  await expect(table.root).toHaveAttribute('data-prompt', 'resource');
});
