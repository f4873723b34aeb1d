import type { Page } from '@playwright/test';
import { button, pick } from './app.ts';

export const title = (page: Page) => page.getByRole('heading', { level: 1 });
export const onOffer = (page: Page) =>
  page.getByRole('listbox', { name: /to pick from$/ }).getByRole('option');

/** From the home screen to the filled form. `answers` are segments, by their group's label. */
export async function planEvent(page: Page, kind: string, answers: Record<string, string>, set?: string) {
  await button(page, /^Events/).click();
  await pick(page, 'Kind of event', kind);
  if (set) await pick(page, 'Set', set);
  for (const [group, segment] of Object.entries(answers)) await pick(page, group, segment);
}

/** Picks the first card by pointer, and gives its label. */
export async function pickFirst(page: Page) {
  const label = await onOffer(page).first().getAttribute('aria-label');
  await onOffer(page).first().click();
  await button(page, /^Pick (?!log)/).click();
  return label;
}

export async function playSuggestedDeck(page: Page) {
  await button(page, 'Suggest a deck').click();
  await button(page, 'Play this deck').click();
}

/** The result's buttons come alive a moment after it appears. */
export async function leaveResult(page: Page) {
  await page
    .locator('.ui-result footer:not([inert])')
    .getByRole('button', { name: 'Back to the event' })
    .click();
}
