import { expectAccessible } from './accessible.ts';
import { expect, test } from './table-fixture.ts';
import { resources, units } from './table-page/boards.ts';

const LABEL = 'aria-label';
const rich = { resources: resources(30) };

test('a Pilot boards a Vehicle or walks, by drag, click and keyboard', async ({ page, setTable }) => {
  const table = await setTable({
    me: {
      ...rich,
      leader: { card: 'luke-skywalker#hero-of-yavin' },
      hand: [
        'han-solo#has-his-moments',
        'luke-skywalker#you-still-with-me',
        ...Array<string>(3).fill('dagger-squadron-pilot'),
        'eject',
      ],
      space: units('alliance-xwing', 'green-squadron-awing', 'xwing'),
      ground: units('snowspeeder', 'atst'),
    },
  });
  await table.hover(table.card('Han Solo'));
  // Han costs 5, or 2 as a Pilot; the base gives Cunning and the leader Heroism.
  await expect(page.getByTestId('inspector')).toContainText(/Costs 5 now.*Costs 2 as a Pilot.*Piloting/);
  await table.picture('pilot-inspected');
  await table.lift(table.card('Luke Skywalker, in hand'));
  await table.hover(table.card('Command Center'));
  await expect
    .poll(() => table.lit())
    .toEqual(['AT-ST', 'Alliance X-Wing', 'Green Squadron A-Wing', 'Snowspeeder', 'X-Wing']);
  await table.picture('pilot-dragged');
  await table.drop(table.card('Alliance X-Wing'));
  await expect(table.card('Alliance X-Wing')).toHaveAttribute(LABEL, /5 power, 5 of 5 HP.*piloted by Luke/);
  await expect(table.log).toContainText('plays Luke Skywalker as a Pilot on Alliance X-Wing for 5');
  await table.foe('initiative');

  await table.drag(table.card('Dagger Squadron Pilot, in hand'), table.card('Alliance X-Wing'));
  await expect(table.bar.locator('[data-refusal]')).toBeVisible();
  expect(await table.commits()).toBe(1);
  await table.drag(table.card('Dagger Squadron Pilot, in hand'));
  await expect(table.card('Dagger Squadron Pilot, Player’s ground unit')).toHaveCount(1);

  await table.click(table.card('Dagger Squadron Pilot, in hand'));
  await expectAccessible(page, 'table-pilot-clicked');
  await table.click(table.card('Snowspeeder'));
  await expect(table.card('Snowspeeder')).toHaveAttribute(LABEL, /piloted by Dagger/);

  await table.card('Dagger Squadron Pilot, in hand').focus();
  await page.keyboard.press('Enter');
  await expect(table.card('X-Wing')).toHaveAttribute('data-offers', 'card');
  await expect(table.button(/^Play Dagger/)).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await table.asks('attachTarget', 'pilot');
  await expect(table.card('AT-ST')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.card('AT-ST')).toHaveAttribute(LABEL, /piloted by Dagger/);

  await table.click(table.card('Luke Skywalker, Player’s leader'));
  await expect(page.locator('[data-choice="deploy"]')).toHaveCount(2);
  await table.picture('pilot-leader');
  await table.press(table.button(/Deploy .* as a Pilot/));
  await table.click(table.card('X-Wing'));
  await expect(table.card('X-Wing')).toHaveAttribute(
    LABEL,
    /6 power, 7 of 7 HP.*Leader unit.*piloted by Luke/,
  );
  await expect(table.card('Luke Skywalker, Player’s leader')).toHaveAttribute(LABEL, /piloting/);
  await table.hover(table.card('Luke Skywalker, Player’s leader'));
  await table.picture('pilot-leader-inspected');

  await table.drag(table.card('Eject'));
  await table.asks('cards', 'eject');
  await table.press(table.button(/Luke Skywalker, On Player’s Alliance X-Wing/));
  await expect(table.log).toContainText('Luke Skywalker moves to the ground arena as a unit');
  await table.hover(table.card('X-Wing'));
  await expect(page.getByTestId('inspector')).toContainText('Pilot: Luke Skywalker +4/+5');
  await table.picture('piloted');
});

test('Credits, the Force and exploited units pay for things', async ({ page, setTable }) => {
  const table = await setTable({
    me: {
      base: { card: 'mystic-monastery', uses: 1 },
      resources: [...resources(14), { card: 'unveiled-might' }],
      credits: 2,
      hand: ['hailfire-tank', 'sorcerous-blast', 'arvel-skeen#win-and-walk-away'],
      ground: units('battle-droid', 'clone-trooper', 'clone-heavy-gunner'),
    },
    foe: { credits: 1, force: true, resources: resources(6), ground: units('atst') },
  });
  await expect(table.card('Player’s resources')).toHaveAttribute(LABEL, /15 of 15 ready, and 2 Credits/);
  await expect(table.card('Clone Heavy Gunner')).toHaveAttribute(LABEL, /3 power.*Coordinate on/);
  await table.click(table.card('Mystic Monastery'));
  await table.press(table.button(/The Force is with you/));
  await expect(table.card('Mystic Monastery')).toHaveAttribute(LABEL, /with the Force, used 2 times/);
  await table.foe('initiative');
  await table.hover(table.card('Mystic Monastery'));
  await table.picture('force');

  await table.drag(table.card('Hailfire Tank'));
  await table.click(table.card('Battle Droid'));
  await table.click(table.card('Clone Trooper'));
  await table.asks('cards', 'exploit');
  await table.press(table.button('Confirm'));
  await table.asks('number', 'credits');
  // 8, and 2 for Villainy, less 4.
  await table.press(table.button('1 Credit and 5 resources'));
  await expect(table.card('Player’s resources')).toHaveAttribute(LABEL, /10 of 15 ready, and 1 Credit/);
  await expect(table.log).toContainText('Player spends 1 Credit');
  await expect(table.card('Clone Heavy Gunner')).toHaveAttribute(LABEL, /1 power.*Coordinate off/);

  await table.drag(table.card('Sorcerous Blast'));
  await table.press(table.button(/^(0 Credits and )?3 resources/));
  await table.asks('option', 'force');
  await table.press(table.button('Use the Force'));
  await table.click(table.card('AT-ST'));
  await expect(table.log).toContainText('Player spends the Force');
  await expect(table.card('Mystic Monastery')).not.toHaveAttribute(LABEL, /with the Force/);

  await table.drag(table.card('Arvel Skeen'));
  await table.press(table.button(/^(0 Credits and )?5 resources/));
  await table.asks('cards', 'credit');
  await expectAccessible(page, 'table-tokens');
  await table.press(table.button(/Credit, Opponent’s token/));
  await table.click(table.card('Command Center'));
  await expect(table.card('Opponent’s resources')).toHaveAttribute(LABEL, /6 of 6 ready$/);
  await table.click(table.card('Player’s resources'));
  await table.picture('resources');
});

test('Plot, Support, Disclose, Advantage and two defenders', async ({ page, setTable }) => {
  const table = await setTable({
    me: {
      resources: [...resources(20), { card: 'unveiled-might' }, { card: 'sudden-ferocity' }],
      hand: ['honorable-nite-owl', 'battlefield-marine', 'attuned-fyrnock', 'k2so#locking-the-vault'],
      ground: [
        { card: 'b2emo#thats-two-lies' },
        {
          card: 'darth-maul#revenge-at-last',
          upgrades: units('advantage', 'advantage', 'experience', 'shield'),
        },
      ],
    },
    foe: { ground: units('spy', 'mandalorian', 'wampa') },
  });
  await table.click(table.card('Luke Skywalker'));
  await expect(table.bar).toContainText(/Plot.*Unveiled Might, Sudden Ferocity/);
  await table.picture('plot-ahead');
  await table.press(table.button(/Deploy/));
  await table.press(table.button(/Unveiled Might/));
  await table.asks('cards', 'plot');
  await table.press(table.button('Confirm'));
  await table.asks('play', 'plot-play');
  await table.press(table.button(/Play Unveiled Might, costs 6/));
  await table.click(table.card('Luke Skywalker, Player’s ground unit'));
  await expect(table.log).toContainText('plays Unveiled Might from their resources on Luke Skywalker');
  await table.foe('initiative');

  await table.drag(table.card('Honorable Nite Owl'));
  await table.asks('cards', 'support');
  await table.click(table.card('B2EMO'));
  await table.click(table.card('Command Center'));
  await table.asks('cards', 'disclose');
  await table.drag(table.card('Battlefield Marine'));
  await table.click(table.card('Attuned Fyrnock'));
  await table.picture('disclose-second');
  await table.press(table.button(/Attuned Fyrnock/));
  await table.click(table.card('B2EMO'));
  await expect(table.log).toContainText('reveals Battlefield Marine and Attuned Fyrnock');
  // B2EMO has no power but the Raid 1 that it borrows.
  await expect(table.log).toContainText('Opponent’s base takes 1 from B2EMO');

  await table.drag(table.card('Attuned Fyrnock'));
  await expect(table.card('Attuned Fyrnock')).toHaveAttribute(LABEL, /In hiding/);
  await table.drag(table.card('Darth Maul'), table.card('Spy'));
  await table.hover(table.card('Wampa'));
  await table.asks('attackTarget', 'second-defender');
  await table.click(table.card('Wampa'));
  await expect(table.log).toContainText('attacks Spy and Wampa with Darth Maul');
  await expect(table.log).toContainText('2 Advantage tokens on Darth Maul are defeated');
  await table.hover(table.card('K-2SO'));
  await expect(page.getByTestId('inspector')).toBeVisible();
  await table.picture('hidden');
});

test('cards change their face, their arena and their number', async ({ page, setTable }) => {
  const table = await setTable({
    me: {
      resources: resources(55),
      leader: { card: 'chancellor-palpatine#playing-both-sides', flipped: true },
      hand: ['clone', 'arrest', 'blue-leader#scarif-air-support', 'scramble-fighters', 'kreias-whispers'],
      ground: units(...Array<string>(7).fill('battle-droid')),
    },
    foe: {
      ground: units('wampa', 'spy'),
      space: units('tie-fighter', 'corporate-defense-shuttle'),
      hand: ['torpedo-barrage'],
      resources: resources(7),
    },
  });
  await table.drag(table.card('Clone, in hand'));
  await table.asks('cards', 'copy');
  await table.click(table.card('Wampa'));
  await expect(table.card('Wampa', 'near')).toHaveAttribute(LABEL, /4 power, 5 of 5 HP.*A copy/);
  await expect(table.log).toContainText('Clone becomes a copy of Wampa');

  await table.foe('Torpedo', 'opponent');
  await table.asks('divide', 'indirect');
  // A unit takes no more than its remaining HP.
  for (let point = 0; point < 2; point++) await table.click(table.button('One more for Battle Droid'));
  await expect(page.getByLabel('Share of Battle Droid').first()).toHaveText('1');
  await table.press(table.button('The rest to your base'));
  await table.press(table.button('Confirm'));
  await expect(table.card('Administrator')).toHaveAttribute(LABEL, /26 of 30 HP/);

  await table.drag(table.card('Arrest'));
  await table.click(table.card('Wampa', 'far'));
  await expect(table.card('Administrator')).toHaveAttribute(LABEL, /guarding Wampa/);
  await table.foe('initiative');
  await table.drag(table.card('Scramble Fighters'));
  await expect(table.root.locator('[data-side="near"][aria-label^="TIE Fighter"]')).toHaveCount(8);
  await expect(table.log).toContainText('Player creates 8 TIE Fighter tokens');
  await table.picture('eight-tokens');
  await table.drag(table.card('Kreia'));
  for (let put = 0; put < 2; put++) await table.drag(table.card('Battlefield Marine'));
  await expect(table.log).toContainText('puts Battlefield Marine on top of their deck');

  await table.hover(table.card('Darth Sidious'));
  await table.picture('flipped');
  await table.click(table.card('Darth Sidious'));
  await table.press(table.button(/flip/));
  await expect(table.card('Chancellor Palpatine')).toHaveAttribute(LABEL, /exhausted/);

  await expect(table.log).toContainText('Darth Sidious flips to Chancellor Palpatine');

  await table.drag(table.card('Blue Leader'));
  await table.press(table.button(/ground arena/));
  await table.press(table.bar.locator('[data-tone="primary"]'));
  await expect(table.card('Blue Leader')).toHaveAttribute(LABEL, /ground unit, 5 power/);
  await table.press(table.button(/Don’t attack/));
  await table.hover(table.card('Wampa', 'near'));
  await table.picture('crowd');

  const texts = await page.evaluate(() => window.tightestTexts(25));
  expect(texts).toHaveLength(50);
  expect(texts.filter(({ size, room }) => size < 14 || room < 3)).toEqual([]);
});
