import type { Page } from '@playwright/test';
import { button, choose, expect, pick } from './app.ts';
import { pasteDeck, SHORT_GAME_DECK } from './decks.ts';
import { TableDriver } from './table-driver.ts';

export async function hostTable(page: Page, name: string) {
  await button(page, /^Host a game/).click();
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  await button(page, 'Open the table').click();
  const label = await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  return {
    code: await page.locator('.ui-invitation-code').textContent(),
    address: await page.locator('.ui-invitation-address').textContent(),
    url: label.replace('QR code for ', ''),
  };
}

export async function joinFromApp(page: Page, address: string, code: string, name: string) {
  await page.getByLabel('Address').fill(address);
  await page.getByLabel('Join code').fill(code);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

/** Loopback counts as a secure context and a host's LAN address does not, so the page loses what it would lack. */
export async function openAsGuest(pages, url: string, options = {}): Promise<Page> {
  const page = await pages.open(null, options);
  await page.addInitScript(() => {
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    delete Navigator.prototype.clipboard;
  });
  await page.goto(url);
  return page;
}

export async function joinFromBrowser(page: Page, name: string, as: 'Player' | 'Spectator' = 'Player') {
  await page.getByLabel('Your name').fill(name);
  await pick(page, 'Join as', as);
  await button(page, 'Join').click();
}

export async function getReady(...players: Page[]) {
  for (const page of players) await button(page, 'Ready').click();
  for (const page of players) await expect(page.getByTestId('table')).toBeVisible();
}

/** In the lobby, both players bring a deck whose game is soon over. */
export async function bringShortDecks(host: Page, guest: Page) {
  await choose(host, 'Format', 'Any deck');
  for (const page of [host, guest]) {
    await pasteDeck(page.getByRole('region', { name: 'Your seat' }), SHORT_GAME_DECK);
    await expect(page.getByRole('heading', { name: 'A short game' }).first()).toBeVisible();
  }
}

export async function say(page: Page, text: string) {
  await page.getByLabel('Message').fill(text);
  await page.getByLabel('Message').press('Enter');
  await expect(page.getByLabel('Message')).toHaveValue('');
}

/** Lets each player answer in turn, by mouse, until the condition holds or the game is over. */
export async function playTogether(players: Page[], done = async () => false) {
  const tables = players.map((page) => new TableDriver(page));
  for (;;) {
    for (const table of tables) {
      if ((await table.ready()) === 'over' || (await done())) return tables;
      await table.step();
    }
  }
}

export const atRound = (page: Page, round: number) => async () =>
  (await new TableDriver(page).round()) >= round;
