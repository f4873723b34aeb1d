import { expectAccessible } from './accessible.ts';
import { expect, test, testAlone } from './table-fixture.ts';
import { resources, units } from './table-page/boards.ts';

const LABEL = 'aria-label';

test('an attack is dragged, with its targets lit, a preview, and a reason for what Sentinel forbids', async ({
  page,
  setTable,
}) => {
  const table = await setTable({
    me: { ground: units('wampa') },
    foe: { ground: units('cell-block-guard', 'death-star-stormtrooper'), space: units('tieln-fighter') },
  });
  await table.drag(table.card('Wampa'), table.card('Command Center'));
  await expect(table.bar).toContainText('Sentinel');

  await table.lift(table.card('Wampa'));
  await table.hover(table.card('Cell Block Guard'));
  await expect.poll(() => table.lit()).toEqual(['Cell Block Guard']);
  // 4 power against 3 HP, with Overwhelm; the guard strikes back for 3.
  await expect(table.card('Cell Block Guard')).toHaveAttribute(LABEL, /Wampa takes 3/);
  await expect(page.getByTestId('preview').filter({ hasText: 'Defeated' })).toHaveCount(1);
  await expectAccessible(page, 'table-drag');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await table.drag(table.card('Wampa'), table.card('Player’s deck'));
  expect(await table.commits()).toBe(0);

  await table.drag(table.card('Wampa'), table.card('Cell Block Guard'));
  await expect(table.card('Wampa')).toHaveAttribute(LABEL, /2 of 5 HP, exhausted/);
  await expect(table.card('Cell Block Guard')).toHaveCount(0);
  await expect(table.log).toContainText(/Opponent’s base takes 1 from .*Overwhelm/);
});

test('cards are played by dragging or by two clicks, at their true cost', async ({ page, setTable }) => {
  const table = await setTable({
    me: { hand: ['battlefield-marine', 'resilient', 'alliance-xwing', 'atst'], resources: resources(7) },
  });
  // Luke and his base have no Command icon.
  await expect(table.card('Battlefield Marine')).toHaveAttribute(LABEL, /costs 4/);
  await table.hover(table.card('Battlefield Marine'));
  await expect(page.getByTestId('inspector')).toContainText(/Costs 4 now.*aspect penalty/);
  await expectAccessible(page, 'table-cost');
  await table.click(table.card('AT-ST'));
  await expect(table.bar).toContainText(/8/);

  await table.drag(table.card('Battlefield Marine'));
  await expect(table.card('Battlefield Marine')).toHaveAttribute(LABEL, /ground unit/);
  await table.foe('pass');
  await table.drag(table.card('Resilient'), table.card('Battlefield Marine'));
  await expect(table.card('Battlefield Marine')).toHaveAttribute(LABEL, /6 of 6 HP.*with Resilient/);
  await table.foe('pass');
  await table.click(table.card('Alliance X-Wing'));
  expect(await table.commits()).toBe(2);
  await expectAccessible(page, 'table-selected');
  await page.mouse.click(200, 400);
  await expect(table.card('Alliance X-Wing')).toHaveAttribute(LABEL, /space unit/);
  await expect(table.card('Player’s resources')).toHaveAttribute(LABEL, /0 of 7 ready/);
});

test('a half-made play is taken back whole, and paying for no effect asks first', async ({
  page,
  setTable,
}) => {
  const table = await setTable({
    me: { hand: ['vanquish', 'confiscate'] },
    foe: { ground: units('wampa', 'atst') },
  });
  await table.drag(table.card('Vanquish'));
  expect(await table.lit()).toEqual(['AT-ST', 'Wampa']);
  await expectAccessible(page, 'table-target');
  await table.press(table.button('Cancel'));
  await expect(table.card('Vanquish')).toHaveAttribute(LABEL, /in hand/);
  await expect(table.card('Player’s resources')).toHaveAttribute(LABEL, /5 of 5 ready/);
  await expect(table.log).not.toContainText('Vanquish');

  await table.drag(table.card('Confiscate'));
  await expectAccessible(page, 'table-warning');
  await page.getByRole('button', { name: 'Take it back' }).click();
  expect(await table.commits()).toBe(0);
  await table.drag(table.card('Confiscate'));
  await page.getByRole('button', { name: 'Go ahead' }).click();
  await expect(table.card('Player’s discard pile')).toHaveAttribute(LABEL, /1 card/);
});

test('the keyboard alone plays a card, attacks and deploys', async ({ page, setTable }) => {
  const table = await setTable({
    me: { hand: ['alliance-xwing'], ground: units('wampa'), resources: resources(6) },
    foe: { ground: units('atst') },
  });
  await page.keyboard.press('Tab');
  await expect(table.card('Alliance X-Wing')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.button(/Play Alliance X-Wing/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.card('Alliance X-Wing')).toHaveAttribute(LABEL, /space unit/);

  await table.foe('pass');
  await expect(table.card('Wampa')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.card('AT-ST')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(table.card('Command Center')).toBeFocused();
  await expect(page.getByTestId('preview')).toHaveText('−4');
  await expectAccessible(page, 'table-keyboard');
  await page.keyboard.press('Space');
  await expect(table.card('Command Center')).toHaveAttribute(LABEL, /26 of 30 HP/);

  await table.foe('pass');
  await expect(table.card('Luke Skywalker')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectAccessible(page, 'table-leader');
  await table.button(/Deploy/).press('Enter');
  await expect(table.card('Luke Skywalker')).toHaveAttribute(LABEL, /ground unit, 4 power/);
});

testAlone.describe('on a touch screen', () => {
  testAlone.use({ hasTouch: true, viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1.5 });

  testAlone('a resting finger reads a card, and a moving one attacks', async ({ page, setTable }) => {
    const table = await setTable({ me: { ground: units('wampa'), hand: ['alliance-xwing'] } });
    const session = await page.context().newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...touchPoints: { x: number; y: number }[]
    ) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const wampa = await table.pointOn(table.card('Wampa'));
    await touch('touchStart', wampa);
    await expect(page.getByTestId('inspector')).toContainText('Overwhelm');
    await page.waitForTimeout(700);
    await touch('touchEnd');
    await expect(table.card('Wampa')).not.toHaveAttribute('aria-pressed');
    await expectAccessible(page, 'table-touch');

    await touch('touchStart', wampa);
    await touch('touchMove', await table.pointOn(table.card('Command Center')));
    await touch('touchEnd');
    await expect(table.card('Command Center')).toHaveAttribute(LABEL, /26 of 30 HP/);
  });
});

testAlone(
  'Pass is dead as it appears, and ignores the second click of a double click',
  async ({ page, setTable }) => {
    await page.clock.install();
    const table = await setTable({ me: { ground: units('wampa') } });
    await table.drag(table.card('Wampa'), table.card('Command Center'));
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
    await page.evaluate(() => window.link.foe('pass'));
    const { x, y } = await table.pointOn(table.button('Pass'));
    await page.clock.runFor(450);
    await page.mouse.click(x, y);
    await page.clock.resume();
    await expect(table.button('Pass')).toBeEnabled();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await table.commits()).toBe(1);
    await page.mouse.click(x, y);
    await expect(table.log).toContainText('Player passes');
  },
);

test('a resource can be selected while the opponent decides, and is confirmed afterwards', async ({
  page,
  setTable,
}) => {
  const table = await setTable({ me: { hand: ['wampa', 'atst'] }, initiative: 1 });
  await table.press(table.button('Pass'));
  await table.foe('pass');
  await table.click(table.card('Wampa'));
  await table.click(table.card('AT-ST'));
  await table.foe('skip');
  await expect(table.button('Resource AT-ST')).toBeEnabled();
  await expectAccessible(page, 'table-resource');
  expect(await table.commits()).toBe(1);
  await table.press(table.button('Resource AT-ST'));
  await expect(table.card('Player’s resources')).toHaveAttribute(LABEL, /6 of 6 ready/);
  await expect(table.card('AT-ST')).toHaveCount(0);
});
