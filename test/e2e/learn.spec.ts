import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible, picture } from './accessible.ts';
import { button, choose, concede, expect, test } from './app.ts';
import { TableDriver } from './table-driver.ts';

/** Knows nothing of the tutorial's game: it reads the guide's sentence, and touches what that names in bold. */
class Learner {
  readonly guide: Locator;
  readonly table: TableDriver;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.guide = page.getByRole('region', { name: 'Tutorial' });
    this.table = new TableDriver(page);
  }

  async #named(name: string) {
    const card = this.table.card(name).and(this.#page.locator('[aria-description]'));
    return (await card.count()) > 0 ? card : this.table.button(new RegExp(`^${name}`));
  }

  async #pressEnterOn(target: Locator) {
    // A held card's targets light up only once the host has named them, and the focus then moves by itself.
    await target
      .and(this.#page.locator('[data-offers], :not([data-spot], [aria-disabled="true"])'))
      .waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, `Tab presses to reach ${target}`).toBeLessThan(4);
      await this.#page.keyboard.press('Tab');
    }
    await this.#page.keyboard.press('Enter');
    await this.table.ready();
  }

  async doAsTold() {
    const step = await this.guide.locator('header').innerText();
    const task = this.guide.getByTestId('task');
    const [sentence, names] = [await task.innerText(), await task.locator('b').allInnerTexts()];
    await expect(this.#page.getByTestId('highlight').first()).toBeVisible();
    await picture(this.#page, `tutorial-${/\d+/.exec(step)}`);

    if (sentence.startsWith('Drag')) {
      const [card, onto] = names.splice(0, 2) as [string, string];
      await this.table.drag(
        this.table.card(card),
        /arena|field/.test(onto) ? undefined : this.table.card(onto),
      );
    }
    for (const name of names) {
      const target = await this.#named(name);
      await (sentence.startsWith('Press Enter') ? this.#pressEnterOn(target) : this.table.press(target));
    }
    const next = this.guide.locator('header').filter({ hasNotText: step });
    await next.or(this.#page.getByRole('dialog')).waitFor();
  }

  async goTo(title: string) {
    while ((await this.guide.getByRole('heading').innerText()) !== title) await this.doAsTold();
  }
}

test('the tutorial leads to a win, by mouse and by keyboard, and refuses what would derail it', async ({
  launch,
}) => {
  const { page } = await launch();
  const learner = new Learner(page);
  const { guide, table } = learner;
  await button(page, /^Learn/).click();
  await expect(button(page, /^Tutorial/)).toBeVisible();
  await expectAccessible(page, 'learn');
  await button(page, /^Tutorial/).click();
  await button(page, 'Leave').click();
  await button(page, /^Tutorial/).click();
  await table.ready();
  await button(page, 'Next').click();
  await button(page, 'Restart').click();
  await expect(guide).toContainText('Step 1 of');
  await table.ready();
  await expectAccessible(page, 'tutorial');
  await expect(button(page, 'Next')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(guide).toContainText('Press Enter on Keep');
  await expect(table.button(/Mulligan|Hint/)).toHaveCount(0);

  await learner.goTo('Attack in space');
  // From here on, the guide speaks of the mouse.
  await table.drag(table.card('Battlefield Marine'), table.card('Cell Block Guard'));
  await expect(page.getByRole('region', { name: 'Your decision' })).toContainText(
    /That can wait.*Alliance X-Wing/,
  );
  await expect(guide).toContainText('Drag Alliance X-Wing');
  await learner.goTo('Finish it');
  await learner.doAsTold();

  await expect(page.getByRole('dialog')).toContainText('You won your first game');
  await expectAccessible(page, 'tutorial-won');
  await button(page, 'Play the easy bot').click();
  await expect(table.root).toContainText('Easy bot');
  await expect(guide).toHaveCount(0);
});

test('a sandbox position is built by dragging, played, looked up in the glossary, saved and shared', async ({
  launch,
}) => {
  const { page } = await launch();
  const table = new TableDriver(page);
  const zone = (name: string) => page.getByRole('group', { name });
  const counter = (name: string) =>
    page.getByRole('toolbar', { name: 'Counters' }).getByRole('button', { name });
  const find = async (name: string) => {
    await page.getByRole('searchbox', { name: 'Find a card' }).fill(name);
    const first = page.getByRole('toolbar', { name: 'Cards found' }).getByRole('button').first();
    await expect(first).toContainText(name);
    return first;
  };
  const log = page.getByRole('log', { name: 'Game log' });
  const status = page.getByRole('main').getByRole('status');
  const wampa = zone('Player 1’s ground arena').getByRole('button', { name: /^Wampa/ });
  const trooper = zone('Player 2’s ground arena').getByRole('button', { name: /^Death Star/ });
  await button(page, /^Learn/).click();
  await button(page, /^Sandbox/).click();

  await (await find('Wampa')).dragTo(zone('Player 1’s space arena'));
  await expect(status).toHaveText('Wampa is a ground unit.');
  await (await find('Wampa')).dragTo(zone('Player 1’s ground arena'));
  await counter('Experience').dragTo(wampa);
  await (await find('Resilient')).dragTo(wampa);
  await expect(wampa).toContainText(/5 power, 9 HP/);
  await (await find('Death Star Stormtrooper')).dragTo(zone('Player 2’s hand'));
  await zone('Player 2’s hand').getByRole('button').dragTo(zone('Player 2’s ground arena'));
  await counter('Damage').dragTo(trooper);
  await expect(status).toContainText('has 1 damage and 1 HP, so it would already be defeated');
  await expect(button(page, 'Play')).toBeDisabled();
  await picture(page, 'sandbox-impossible');
  await button(page, 'Undo').click();

  await (await find('Alliance X-Wing')).dragTo(zone('Player 1’s space arena'));
  await (await find('Academy Graduate')).dragTo(zone('Player 1’s space arena').getByRole('button'));
  await expect(zone('Player 1’s space arena')).toContainText('Academy Graduate Pilot');
  // A captive goes on a tab that opens while it is dragged.
  await (await find('Cell Block Guard')).hover();
  await page.mouse.down();
  await zone('Player 1’s ground arena').hover({ position: { x: 9, y: 9 } });
  await zone('Player 1’s ground arena').getByText('Capture').hover();
  await page.mouse.up();
  await expect(zone('Player 1’s ground arena')).toContainText('Cell Block Guard captive');

  // The same by keyboard: a card from the list, and a number in a card's settings.
  await find('Open Fire');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Player 1’s hand' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(zone('Player 1’s hand')).toContainText('Open Fire');
  await button(page, /^Administrator/).press('Enter');
  await page.getByRole('textbox', { name: 'Damage' }).fill('20');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(button(page, /^Administrator/)).toContainText('10 of 30 HP');
  await button(page, /^Player 1/).press('Enter');
  await page.getByRole('textbox', { name: 'Credits' }).press('ArrowUp');
  await page.getByRole('checkbox', { name: 'Has the Force' }).press('Space');
  await expectAccessible(page, 'sandbox-details');
  await page.keyboard.press('Escape');
  await expect(button(page, /^Player 1/)).toContainText('The Force 1 Credit');
  await find('Luke');
  await expectAccessible(page, 'sandbox');

  await button(page, 'Play').click();
  await table.ready();
  await table.drag(table.card('Wampa'), table.card('Death Star Stormtrooper'));
  await expect(table.root).toHaveAttribute('data-seat', '1');
  await expect(log).toContainText(/base takes 4 .*Overwhelm/);
  await picture(page, 'sandbox-played');
  await log.getByText('rule 7.5.7').click();
  await expect(page.getByRole('dialog').getByRole('article')).toHaveAccessibleName('Overwhelm');
  await picture(page, 'glossary-cited');
  await button(page, 'The whole glossary').click();
  await picture(page, 'glossary-whole');
  await page.getByRole('dialog').getByRole('searchbox').fill('sentinal');
  await expect(page.getByRole('article').first()).toHaveAccessibleName('Sentinel');
  await expectAccessible(page, 'glossary');
  await button(page, 'Close').click();
  await table.press(table.button('Undo'));
  await expect(table.root).toHaveAttribute('data-seat', '0');
  await expect(table.card('Death Star Stormtrooper')).toBeAttached();

  await page.reload();
  await button(page, 'Edit').click();
  await expect(trooper).toBeVisible();
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Wampa <b>trap');
  await page.keyboard.press('Enter');
  await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  expect(download.suggestedFilename()).toBe('Wampa-b-trap.position.json');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).seats[1].base.damage).toBe(20);
  await button(page, 'Close').click();
  await button(page, 'Clear').click();
  await expect(wampa).toHaveCount(0);
  await button(page, 'Open').click();
  await expect(button(page, /^Wampa <b>trap/)).toBeVisible();
  await expectAccessible(page, 'sandbox-open');
  await button(page, /^Wampa <b>trap/).click();

  await counter('Turn').dragTo(button(page, /^Player 2/));
  await choose(page, 'Who plays', 'Play Player 1');
  await choose(page, 'Which bot', 'Greedy bot');
  await button(page, 'Play').click();
  await expect(log).toContainText('Greedy bot');
  await concede(page);
  await button(page, 'Back to Sandbox').click();
  await expect(wampa).toBeVisible();
});
