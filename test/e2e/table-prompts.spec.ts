import { promptKindSchema, type PromptKind } from '../../src/games/unlimited/contract/prompt.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test, type TestTable } from './table-fixture.ts';
import { resources, units, type Board } from './table-page/boards.ts';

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
  await table.click(table.card('Player’s discard pile'));
  await table.hover(table.button('Vanquish'));
  await expect(page.getByTestId('inspector')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(
    page.getByTestId('inspector').getByRole('img', { name: 'Vanquish', includeHidden: true }),
  ).toHaveCount(0);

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

type Pointing = (table: TestTable) => Promise<unknown>;
/** `raise` brings the prompt up, `answer` answers it, and the log must then tell of it. */
type Case = { board?: Board; raise?: Pointing; answer: Pointing; told: string | RegExp };

const play =
  (name: string): Pointing =>
  (table) =>
    table.drag(table.card(name));
const press =
  (name: string | RegExp): Pointing =>
  (table) =>
    table.press(table.button(name));
const click =
  (name: string): Pointing =>
  (table) =>
    table.click(table.card(name));
const both =
  (...steps: Pointing[]): Pointing =>
  async (table) => {
    for (const step of steps) await step(table);
  };
const attack =
  (name: string, target: string): Pointing =>
  (table) =>
    table.drag(table.card(name), table.card(target));

// A case without a board goes on from the one before it. `chance` is asked only in rigged games, which have no screen.
const CASES: Record<Exclude<PromptKind, 'chance'>, Case> = {
  firstPlayer: {
    board: { fresh: true },
    answer: (table) => table.press(table.bar.locator('[data-choice="seat"]').first()),
    told: 'Player starts with the initiative',
  },
  mulligan: { answer: press(/Keep/), told: 'Player keeps their hand' },
  resource: {
    raise: (table) => table.foe('keep'),
    answer: async (table) => {
      for (const index of [0, 1]) await table.click(table.root.locator('[data-kind="hand"]').nth(index));
      await table.press(table.button('Resource 2 cards'));
    },
    told: /Player resources .* and /,
  },
  action: {
    board: {
      me: {
        resources: resources(40),
        hand: [
          'resilient',
          'c3po#protocol-droid',
          'torpedo-barrage',
          'viper-probe-droid',
          'regional-governor',
          'manufactured-soldiers',
          'timely-intervention',
          'snowspeeder',
          'count-dooku#darth-tyranus',
        ],
        ground: units('wampa'),
      },
      foe: {
        hand: ['atst', 'dagger-squadron-pilot'],
        ground: units('battlefield-marine', 'vanguard-infantry'),
      },
    },
    answer: attack('Wampa', 'Command Center'),
    told: 'Opponent’s base takes 4 from Wampa',
  },
  attachTarget: {
    raise: both((table) => table.foe('initiative'), click('Resilient'), press('Play Resilient')),
    answer: click('Wampa'),
    told: 'plays Resilient on Wampa',
  },
  player: { raise: play('Torpedo Barrage'), answer: press(/myself/), told: 'plays Torpedo Barrage' },
  divide: {
    answer: both(
      (table) => table.click(table.button('One more for Wampa')),
      press('The rest to your base'),
      (table) => table.picture('prompt-divide-made'),
      press('Confirm'),
    ),
    told: 'Player’s base takes 4 indirect damage',
  },
  look: {
    raise: play('Viper Probe Droid'),
    answer: press('Done'),
    told: /looks at AT-ST and Dagger Squadron Pilot/,
  },
  name: { raise: play('Regional Governor'), answer: press(/^AT-ST/), told: /chooses .?AT-ST/ },
  option: {
    raise: play('Manufactured Soldiers'),
    answer: press(/Battle Droid/),
    told: 'Player creates 3 Battle Droid tokens',
  },
  play: {
    raise: play('Timely Intervention'),
    answer: play('Snowspeeder'),
    told: 'plays Snowspeeder',
  },
  attackTarget: { answer: click('Battlefield Marine'), told: 'attacks Battlefield Marine with Snowspeeder' },
  triggerOrder: {
    raise: play('Count Dooku'),
    answer: press(/efeat a unit/),
    told: 'Count Dooku: When Played',
  },
  cards: { answer: click('Viper Probe Droid'), told: 'Viper Probe Droid is defeated' },
  number: { raise: play('C-3PO'), answer: press(/^7$/), told: 'chooses 7' },
  triggerSeat: {
    board: {
      me: { ground: units('vanguard-infantry', 'wampa') },
      foe: { ground: units('first-order-stormtrooper') },
    },
    raise: attack('Vanguard Infantry', 'First Order Stormtrooper'),
    answer: press('Theirs first'),
    told: 'First Order Stormtrooper: On Attack/When Defeated',
  },
  replacementOrder: {
    board: {
      me: { ground: [{ card: 'boba-fett#disintegrator', upgrades: units('boba-fetts-armor', 'shield') }] },
      foe: { ground: [{ card: 'atst' }] },
    },
    raise: attack('Boba Fett', 'AT-ST'),
    answer: press(/Shield token/),
    told: 'Shield on Boba Fett is defeated',
  },
};

test('every kind of prompt is answered by pointer', async ({ setTable }) => {
  test.slow();
  expect([...Object.keys(CASES), 'chance'].sort()).toEqual(promptKindSchema.options.toSorted());
  let table!: TestTable;
  for (const [kind, { board, raise, answer, told }] of Object.entries(CASES))
    await test.step(kind, async () => {
      if (board) table = await setTable(board);
      await raise?.(table);
      await table.asks(kind as PromptKind);
      const step = await table.root.getAttribute('data-step');
      await answer(table);
      await expect(table.root).not.toHaveAttribute('data-step', step!);
      await expect(table.log).toContainText(told);
    });
});
