import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { cardInfo } from '../../../src/games/unlimited/catalogue.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { fullName } from '../../../src/games/unlimited/decks/codes.ts';
import { lookAtTable, WANTED } from '../../e2e/keyboard-player.ts';

declare global {
  interface Window {
    lookAtTable: typeof lookAtTable;
  }
}

/** A built-in deck's leader and base with six of its cheaper cards. It runs out, so a game takes about four rounds. */
function shortDeck(seed: number) {
  const decks = BUILT_IN_DECKS.filter(({ leaders }) => leaders.length === 1);
  const { leaders, base, cards } = decks[seed % decks.length]!;
  const cheap = Object.keys(cards).filter((id) => cardInfo(id).cost! <= 4);
  const [six] = fc.sample(fc.shuffledSubarray(cheap, { minLength: 6, maxLength: 6 }), { seed, numRuns: 1 });
  const lines = (ids: readonly string[]) => ids.map((id) => `1 ${fullName(cardInfo(id))}`);
  return ['Leader', ...lines(leaders), 'Base', ...lines([base]), 'Deck', ...lines(six!)].join('\n');
}

/** Presses the first control whose text starts so, from inside the page, which saves Playwright's waits for frames. */
const press = (page: Page, text: string) =>
  page.waitForFunction(
    (wanted) => {
      const controls = [...document.querySelectorAll<HTMLElement>('button:enabled, label')];
      const found = controls.find(
        (each) => each.textContent.startsWith(wanted) && each.checkVisibility() && !each.closest('[inert]'),
      );
      (found?.querySelector('input') ?? found)?.click();
      return !!found;
    },
    text,
    { polling: 20 },
  );

const begun = (page: Page) =>
  page.locator('[data-testid="table"][data-state="asked"]').waitFor({ state: 'attached' });

/** From the home screen, against the quickest bot with its whole deck. */
export async function newGame(page: Page, seed: number) {
  await page.evaluate(`window.lookAtTable = ${lookAtTable}`);
  await press(page, 'New game');
  await page
    .locator('label', { hasText: /^Random$/ })
    .locator('input')
    .evaluate((radio: HTMLElement) => radio.click());
  await press(page, 'Import');
  await page.locator('textarea').fill(shortDeck(seed));
  await press(page, 'Use this deck');
  await page.locator('textarea').waitFor({ state: 'detached' });
  await press(page, 'Start game');
  await begun(page);
}

export async function rematch(page: Page) {
  await press(page, 'Rematch');
  await begun(page);
}

/**
 * Plays on from inside the page, by the buttons that a screen reader would press, until `decisions` have been sent.
 * Says whether the game is over. Throws if the table stays as it is, asking or not.
 */
export const play = (page: Page, decisions = Infinity) =>
  page.evaluate(
    async ([wanted, most]) => {
      const STUCK_AFTER_MS = 30_000;
      const table = () => document.querySelector<HTMLElement>('[data-testid="table"]')!.dataset;
      const asked = new Set<string | undefined>();
      let [progress, since] = [table().decision, performance.now()];
      for (;;) {
        let timer;
        const late = new Promise<null>((done) => (timer = setTimeout(() => done(null), STUCK_AFTER_MS)));
        const seen = await Promise.race([window.lookAtTable(wanted), late]);
        clearTimeout(timer);
        const { state, decision } = table();
        if (state === 'over') return true;
        if (decision !== progress) [progress, since] = [decision, performance.now()];
        if (!seen || performance.now() - since > STUCK_AFTER_MS)
          throw new Error(
            `Stuck, ${state}: ${document.querySelector('.table-bar')?.textContent} (${seen?.goal})`,
          );
        if (state !== 'asked') continue;
        if (asked.add(decision).size > most) return false;
        if (seen.goal) document.querySelector<HTMLElement>(seen.goal)?.click();
      }
    },
    [WANTED, decisions] as const,
  );

export async function leaveResult(page: Page) {
  await press(page, 'Home');
  await page.getByTestId('table').waitFor({ state: 'detached' });
}
