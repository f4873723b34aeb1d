import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible, picture } from './accessible.ts';
import { button, choose, concede, expect, pick, test } from './app.ts';
import { pasteDeck } from './decks.ts';
import { leaveResult, onOffer, pickFirst, planEvent, playSuggestedDeck, title } from './events.ts';
import { joinFromBrowser, openAsGuest } from './lan.ts';
import { TableDriver } from './table-driver.ts';

test('a sealed event, from its packs to the end of its first game', async ({ launch }) => {
  test.setTimeout(300_000);
  const { page } = await launch();
  await planEvent(page, 'Sealed', { 'Which bots': 'Greedy', Players: '4' }, 'SOR');
  await expectAccessible(page, 'event-new');
  await button(page, 'Start').click();

  await expect(button(page, 'Open pack 1')).toBeVisible();
  await expectAccessible(page, 'event-packs');
  await button(page, 'Open pack 1').click();
  const opened = page.getByRole('listbox', { name: 'Cards in the pack' }).getByRole('option');
  await expect(opened).toHaveCount(14);
  await expect(opened.nth(12)).toHaveAccessibleName(/; (rare|legendary)$/);
  await expectAccessible(page, 'event-pack');
  await button(page, 'Skip to the deck builder').click();

  const cards = page.getByRole('listbox', { name: 'Cards', exact: true }).getByRole('option');
  await expect(cards.first()).toHaveAccessibleName(/; \d+ cards without penalty; leader$/);
  await picture(page, 'event-leaders');
  await cards.first().click();
  await expect(cards.first()).toHaveAccessibleName(/; base$/);
  await cards.first().click();
  const single = (
    await cards
      .and(page.getByLabel(/; 1 left$/))
      .first()
      .getAttribute('aria-label')
  ).split(';')[0];
  await page.getByLabel(`${single};`).click({ clickCount: 2 });
  await expect(page.getByRole('tab', { name: /^Deck/ })).toHaveText('Deck 1/30');
  await expect(page.getByRole('region', { name: 'Legality' })).toContainText('at least 30 cards, and has 1');
  await expect(button(page, 'Play this deck')).toBeDisabled();
  await playSuggestedDeck(page);

  await expect(title(page)).toHaveText('Round 1 of 3');
  await button(page, 'Play your game').click();
  const table = new TableDriver(page);
  await table.playToEnd();
  expect(table.counts.dragPlays).toBeGreaterThan(0);
  expect(table.counts.dragAttacks).toBeGreaterThan(0);
  const verdict = await page.getByRole('heading', { name: /^(Victory|Defeat)$/ }).textContent();
  await leaveResult(page);
  await expect(title(page)).toHaveText('Round 2 of 3');
  await expect(page.getByRole('row', { name: /Player/ })).toContainText(
    verdict === 'Victory' ? '1–03' : '0–10',
  );
  await expectAccessible(page, 'event-round');
});

test('a whole draft, through a killed host, to a deck in the library', async ({ launch }) => {
  test.setTimeout(200_000);
  const app = await launch({ inBrowser: true });
  const { page } = app;
  await planEvent(page, 'Draft', { 'Which bots': 'Random', 'Swiss rounds': '1' }, 'JTL');
  await button(page, 'Start').click();
  await expect(onOffer(page).first()).toBeFocused();
  await expect(button(page, 'Select a card')).toBeDisabled();

  for (const place of [1, 2, 3]) {
    await expect(title(page)).toHaveText(`Leaders · pick ${place} of 3`);
    await pickFirst(page);
  }
  for (const [index, way] of ['left', 'right', 'left'].entries()) {
    for (let place = 1; place <= 14; place++) {
      await expect(title(page)).toHaveText(`Pack ${index + 1} · pick ${place} of 14`);
      await expect(onOffer(page)).toHaveCount(15 - place);
      if (place === 1) await expect(page.getByRole('heading', { name: `Passing ${way}` })).toBeVisible();
      if (index === 1 && place === 2) {
        const pack = await onOffer(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
        await app.kill();
        await app.serve();
        await page.goto('about:blank');
        await page.goto(app.url);
        await button(page, /^Continue Draft · Jump to Lightspeed/).click();
        await expect(page.getByRole('tab', { name: 'Picks by cost' })).toBeVisible();
        await expect
          .poll(() => onOffer(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel)))
          .toEqual(pack);
        await expectAccessible(page, 'event-draft');
      }
      await expect(onOffer(page).first()).toBeFocused();
      await page.keyboard.press('Enter');
      await page.keyboard.press('Enter');
    }
  }

  await button(page, 'Pick log').click();
  await expect(page.getByRole('listbox', { name: 'Your picks' }).getByRole('option')).toHaveCount(45);
  await expectAccessible(page, 'event-pick-log');
  await page.keyboard.press('Escape');
  await playSuggestedDeck(page);
  await expect(page.getByRole('region', { name: 'Pairings' }).getByRole('listitem')).toHaveCount(4);
  await button(page, 'Your deck').click();
  await button(page, 'Keep in my decks').click();
  await expect(button(page, 'Kept in your decks')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Play your game').click();
  await concede(page);
  await leaveResult(page);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /You came [5-8]th of 8, at 0–1 with 0 points\./,
  );
  await expectAccessible(page, 'event-finish');
  await button(page, 'Home').click();
  await button(page, /^Decks/).click();
  await expect(page.getByRole('heading', { name: /, JTL draft$/ })).toBeVisible();
});

/** Six cards, so that the opening hand is the whole deck. */
const WITH_SIDEBOARD = JSON.stringify({
  leader: { id: 'SOR_005', count: 1 },
  base: { id: 'SOR_029', count: 1 },
  deck: ['SOR_046', 'SOR_237'].map((id) => ({ id, count: 3 })),
  sideboard: [{ id: 'SOR_164', count: 1 }],
});

test('the loser of a match’s first game sideboards and chooses who starts, and the clock ends the match', async ({
  launch,
}) => {
  const app = await launch({ inBrowser: true });
  const { page } = app;
  await planEvent(page, 'Match', { 'Which bots': 'Random' });
  await choose(page, 'Round clock', '55 minutes');
  await button(page, 'Start').click();
  await pasteDeck(page.getByRole('region', { name: 'Your choice' }), WITH_SIDEBOARD);
  await expect(page.getByText('6 cards')).toBeVisible();
  await expectAccessible(page, 'event-deck-entry');
  await button(page, 'Play this deck').click();
  await expect(button(page, 'Play game 1')).toBeVisible();
  await expect(button(page, 'Sideboard')).toBeHidden();
  await button(page, 'Play game 1').click();
  await concede(page);
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toContainText('Random bot leads 1–0.');
  await leaveResult(page);

  await button(page, 'Sideboard').click();
  await button(page, 'Their deck').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(2);
  await expectAccessible(page, 'event-rival');
  await button(page, 'Close').click();
  await page.getByRole('option', { name: /^Wampa/ }).click();
  await button(page, 'Move one Alliance X-Wing to the sideboard').click();
  await page.reload();
  await expect(page.getByRole('option', { name: /^Alliance X-Wing/ })).toHaveAccessibleName(
    /2 in the deck; 1 left$/,
  );
  await expectAccessible(page, 'event-sideboard');
  await button(page, 'Done').click();
  await pick(page, 'You lost, so you choose', 'They start');
  await expectAccessible(page, 'event-match');
  await button(page, 'Play game 2').click();

  const table = new TableDriver(page);
  await expect(table.root).toHaveAttribute('data-prompt', 'mulligan');
  await expect(table.root.getByRole('button', { name: /^Wampa/ }).first()).toBeAttached();
  expect(await table.logText()).toMatch(/Random bot (starts|has|takes).*initiative/);
  const aside = page.getByRole('region', { name: 'Match' });
  await expect(aside).toContainText(/Player 0\s*Random bot 1/);
  await expect(aside.getByRole('timer')).toHaveText(/^5\d:\d\d$/);

  // The clock is the host's, so its file is moved on by the 55 minutes.
  await app.kill();
  const folder = join(app.dataFolder, 'events');
  const file = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.json'))!,
  );
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"msUsed":[\d.]+/, `"msUsed":${55 * 60_000}`));
  await app.serve();
  await page.reload();
  await expect(aside.getByRole('timer')).toHaveText('Time');
  await picture(page, 'event-time');
  await table.playToEnd();
  expect(await table.round()).toBe(1);
  await expect(page.getByRole('dialog')).toContainText(/time/i);
  await expectAccessible(page, 'event-timed-result');
  await leaveResult(page);
  await expect(page.getByRole('list', { name: 'Games' })).toContainText(/Game 2 (won|lost) on time/);
  await expectAccessible(page, 'event-match-over');
  await button(page, 'Your games').click();
  await expectAccessible(page, 'event-games');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Game 1' })
    .getByRole('button', { name: 'Review' })
    .click();
  await button(page, 'Event').click();
  await button(page, 'Play again').click();
  await expect(page.getByRole('radio', { name: /^Match/ })).toBeChecked();
});

test('a Trilogy takes three decks, bans one on each side, and waits for the choice of another', async ({
  launch,
}) => {
  const { page } = await launch();
  await planEvent(page, 'Trilogy', { 'Which bots': 'Random' });
  await button(page, 'Start').click();
  await expect(page.getByRole('tab')).toHaveCount(3);
  await expectAccessible(page, 'trilogy-decks');
  await button(page, 'Play these decks').click();

  const decks = (whose: string) => page.getByRole('radiogroup', { name: `${whose} decks` }).locator('label');
  await expect(button(page, 'Ban this deck')).toBeDisabled();
  await decks('Their').first().click();
  await button(page, 'Ban this deck').click();
  await expect(decks('Their').first()).toContainText('Banned');
  await expect(decks('Your').filter({ hasText: 'Banned' })).toHaveCount(1);
  await expect(button(page, 'Play game 1')).toBeDisabled();
  await decks('Your').filter({ hasNotText: 'Banned' }).first().click();
  await expect(button(page, 'Play game 1')).toBeEnabled();
  await expectAccessible(page, 'trilogy-banned');
});

test('a guest drafts from a browser, and a bot takes the seat once they are gone', async ({
  launch,
  pages,
}) => {
  const name = '<b>Zoë</b>';
  const { page } = await launch();
  await planEvent(page, 'Draft', { Against: 'Friends on the LAN', Players: '3' });
  await button(page, 'Open the lobby').click();
  const invitation = await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  const guest = await openAsGuest(pages, invitation.replace('QR code for ', ''));
  await joinFromBrowser(guest, name);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(name);
  await expectAccessible(page, 'event-lobby');
  await button(page, 'Start').click();

  const [leader] = (await pickFirst(page)).split(';');
  await expect(page.getByText(`Waiting for ${name}`)).toBeVisible();
  await expect(guest.getByRole('group', { name: /^Host/ }).getByRole('option').first()).toHaveAccessibleName(
    `1 ${leader}`,
  );
  await guest.close();
  await button(page, /^Players · 1 away/).click();
  await button(page, 'Give to a bot').click();
  await button(page, 'Close').click();
  await expect(title(page)).toHaveText('Leaders · pick 2 of 3');
});
