import { expectAccessible } from './accessible.ts';
import { expect, test } from './table-fixture.ts';
import { resources, units } from './table-page/boards.ts';

const LABEL = 'aria-label';
const rich = { resources: resources(12) };

test('damage is divided with plus and minus, and confirmed once', async ({ page, setTable }) => {
  const table = await setTable({
    me: { ...rich, hand: ['overwhelming-barrage'], ground: units('battlefield-marine', 'vanguard-infantry') },
    foe: { ground: units('atst', 'death-star-stormtrooper') },
  });
  await table.drag(table.card('Overwhelming Barrage'));
  await table.click(table.card('Battlefield Marine'));
  // 3 power and 2 more: a sixth point is refused.
  for (let point = 0; point < 6; point++) await table.click(table.button('One more for AT-ST'));
  await expect(page.getByLabel('Share of AT-ST')).toHaveText('5');
  await table.press(table.button('One less for AT-ST'));
  await table.click(table.card('Death Star Stormtrooper'));
  await expectAccessible(page, 'table-divide');
  expect(await table.commits()).toBe(0);
  await table.press(table.button('Confirm'));
  await expect(table.card('AT-ST')).toHaveAttribute(LABEL, /3 of 7 HP/);
  await expect(table.card('Death Star Stormtrooper')).toHaveCount(0);
  await table.hover(table.card('Battlefield Marine'));
  await expect(page.getByTestId('inspector')).toContainText(/Overwhelming Barrage.*\+2\/\+2.*phase/);
  await expectAccessible(page, 'table-effect');
});

test('a search lays out its cards, folds away, and leaves what went to the bottom in the deck list', async ({
  page,
  setTable,
}) => {
  const deck = [
    'atst',
    'vanquish',
    'wampa',
    'alliance-xwing',
    'repair',
    'snowspeeder',
    'waylay',
    'resilient',
    'recruit',
  ];
  const table = await setTable({ me: { ...rich, hand: ['prepare-for-takeoff'], deck } });
  await table.drag(table.card('Prepare'));
  await expect(page.locator('.table-tray-card')).toHaveCount(8);
  await expect(page.locator('.table-tray-card[data-choice]')).toHaveCount(3);
  await expect(table.button('Cancel')).toHaveCount(0);
  await table.press(table.button('See the board'));
  await expect(page.locator('.table-tray-card')).toHaveCount(0);
  await table.press(table.button('Show the choices'));
  await table.press(table.button(/AT-ST/));
  await table.press(table.button(/Snowspeeder/));
  await expectAccessible(page, 'table-search');
  await table.press(table.button('Confirm'));
  await expect(table.card('AT-ST')).toHaveAttribute(LABEL, /in hand/);
  await expect(table.card('Snowspeeder')).toHaveAttribute(LABEL, /in hand/);
  await table.click(table.card('Player’s deck'));
  await expect(page.getByText('At the bottom')).toHaveCount(6);
  await expectAccessible(page, 'table-deck');
});

test('a card is named by typing part of it', async ({ page, setTable }) => {
  const table = await setTable({
    me: { hand: ['regional-governor'] },
    foe: { discard: units('wampa').map(({ card }) => card) },
  });
  await table.drag(table.card('Regional Governor'));
  await expect(page.locator('[data-choice="name"]').first()).toContainText('Wampa');
  await expectAccessible(page, 'table-name');
  await page.keyboard.type('r2 d2');
  await page.keyboard.press('Enter');
  await expect(table.log).toContainText('R2-D2');
});

test('a resource is smuggled, and a unit is played from the discard pile', async ({ page, setTable }) => {
  const table = await setTable({
    me: {
      hand: ['palpatines-return'],
      discard: ['vanquish', 'wampa'],
      resources: [...resources(18), { card: 'collections-starhopper' }],
    },
  });
  await expect(table.card('Player’s resources')).toHaveAttribute('data-offers', 'play');
  await table.click(table.card('Player’s resources'));
  await expectAccessible(page, 'table-smuggle');
  await table.press(table.button(/Smuggle/));
  await expect(table.card('Collections Starhopper')).toHaveAttribute(LABEL, /space unit/);
  await expect(table.log).toContainText('smuggles Collections Starhopper');

  await table.foe('pass');
  await table.drag(table.card('Palpatine'));
  await expectAccessible(page, 'table-play-from-discard');
  await table.press(table.button(/Play Wampa/));
  await expect(table.card('Wampa')).toHaveAttribute(LABEL, /ground unit/);
});

test('a capture sets off a Bounty, and an upgrade is picked off its unit', async ({ page, setTable }) => {
  const table = await setTable({
    me: { ...rich, hand: ['take-captive', 'confiscate'], ground: units('wampa', 'battlefield-marine') },
    foe: {
      ground: [
        { card: 'hylobon-enforcer' },
        { card: 'atst', upgrades: units('resilient', 'academy-training') },
      ],
    },
  });
  await table.drag(table.card('Take Captive'));
  await table.click(table.card('Wampa'));
  await table.click(table.card('Hylobon Enforcer'));
  await expectAccessible(page, 'table-bounty');
  await table.press(table.bar.locator('[data-tone="primary"]'));
  await expect(table.card('Wampa')).toHaveAttribute(LABEL, /guarding Hylobon Enforcer/);
  await expect(table.card('Player’s deck')).toHaveAttribute(LABEL, /11 cards/);

  await table.foe('pass');
  await table.drag(table.card('Confiscate'));
  await expectAccessible(page, 'table-upgrade');
  await table.press(table.button(/Resilient.*On Opponent’s AT-ST/));
  await expect(table.card('AT-ST')).not.toHaveAttribute(LABEL, /Resilient/);
});

test('simultaneous triggers are ordered, and modes are chosen', async ({ page, setTable }) => {
  const table = await setTable({
    me: { resources: resources(16), hand: ['count-dooku#darth-tyranus', 'vigilance'] },
    foe: { ground: units('battlefield-marine', 'atst') },
  });
  await table.drag(table.card('Count Dooku'));
  await expect(page.locator('[data-choice="resolve"]')).toHaveCount(2);
  await expectAccessible(page, 'table-triggers');
  await table.press(table.button(/Shield/));
  await table.click(table.card('Battlefield Marine', 'far'));
  await expect(table.card('Count Dooku')).toHaveAttribute(LABEL, /with Shield/);
  await expect(table.card('Battlefield Marine')).toHaveCount(0);

  await table.foe('pass');
  await table.drag(table.card('Vigilance'));
  await expectAccessible(page, 'table-modes');
  await table.press(table.button(/Discard/));
  await table.press(table.button(/Shield/));
  await table.click(table.card('AT-ST'));
  await expect(table.card('Opponent’s discard pile')).toHaveAttribute(LABEL, /7 cards/);
});

test('an opponent’s hand, once seen, is remembered', async ({ page, setTable }) => {
  const table = await setTable({
    me: { hand: ['spark-of-rebellion'] },
    foe: { hand: ['atst', 'open-fire', 'wampa'] },
  });
  await table.drag(table.card('Spark of Rebellion'));
  await expectAccessible(page, 'table-their-hand');
  await table.press(table.button(/Open Fire/));
  await table.click(table.card('Opponent’s hand'));
  await expect(page.locator('.table-tray').getByRole('img')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(page.locator('.table-tray')).toHaveCount(0);
});

test('an Ambush is aimed with the arrow', async ({ setTable }) => {
  const table = await setTable({
    me: { hand: ['snowspeeder'] },
    foe: { ground: units('battlefield-marine', 'wampa') },
  });
  await table.drag(table.card('Snowspeeder'));
  expect(await table.lit()).toEqual(['Battlefield Marine', 'Wampa']);
  await table.drag(table.card('Snowspeeder'), table.card('Battlefield Marine'));
  await expect(table.card('Snowspeeder')).toHaveAttribute(LABEL, /3 of 6 HP/);
  await expect(table.card('Battlefield Marine')).toHaveCount(0);
});
