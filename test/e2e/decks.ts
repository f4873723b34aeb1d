import type { Locator } from '@playwright/test';

/** Twelve cards: playable, but short of the fifty that the deck-building rules ask for. */
export const SMALL_DECK = JSON.stringify({
  metadata: { name: 'Too few' },
  leader: { id: 'SOR_005', count: 1 },
  base: { id: 'SOR_029', count: 1 },
  deck: ['SOR_046', 'SOR_236', 'SOR_237', 'SOR_238'].map((id) => ({ id, count: 3 })),
});

export async function pasteDeck(side: Locator, text: string) {
  await side.getByRole('button', { name: 'Import' }).click();
  await side.page().getByLabel('Paste a list').fill(text);
  await side.page().getByRole('button', { name: 'Use this deck' }).click();
}

/** Six cheap cards, all in the opening hand. Drawing from the empty deck ends any game of it within five rounds. */
export const SHORT_GAME_DECK = JSON.stringify({
  metadata: { name: 'A short game' },
  leader: { id: 'SOR_005', count: 1 },
  base: { id: 'SOR_024', count: 1 },
  deck: ['SOR_237', 'SOR_095'].map((id) => ({ id, count: 3 })),
});
