import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import type { NewGame } from '../../../src/protocol/games.ts';
import { lookAtTable, WANTED } from '../../e2e/keyboard-player.ts';
import type { Client } from '../../host/client.ts';

declare global {
  interface Window {
    lookAtTable: typeof lookAtTable;
  }
}

/** The tables that are played at in turn. */
const TABLES: readonly (Pick<NewGame, 'format'> & { seats: number })[] = [
  { seats: 2 },
  { seats: 2 },
  { seats: 3 },
  { seats: 2 },
  { seats: 4, format: 'twin-suns' },
];

const UNFOLD = '.table-folded button';

/** Presses the first control whose text starts so, from inside the page, which saves Playwright's waits for frames. */
export const press = (page: Page, text: string) =>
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

export const tableIs = (page: Page, selector: string) =>
  page.waitForFunction((wanted) => !!document.querySelector(wanted), `.table${selector}`, { polling: 20 });

/** From the home screen, with built-in decks drawn at random. The New game screen opens as the last game left it. */
export async function newGame(page: Page, owner: Client, number: number) {
  const { seats, ...terms } = TABLES[(number - 1) % TABLES.length]!;
  const deck = { kind: 'random' } as const;
  const bots = Array.from({ length: seats - 1 }, () => ({ kind: 'bot', bot: 'greedy', deck }) as const);
  await owner.request('changeSettings', {
    lastGame: {
      ...terms,
      players: [{ kind: 'person', name: 'Player', deck }, ...bots],
      first: null,
      edition: 'current',
    },
  });
  await page.evaluate(`window.lookAtTable = ${lookAtTable}`);
  await press(page, 'New game');
  await press(page, 'Start game');
  await tableIs(page, '[data-state="asked"]');
  assert.equal(await page.locator('[data-kind="base"][data-spot]').count(), seats);
}

export async function rematch(page: Page) {
  await press(page, 'Rematch');
  await tableIs(page, '[data-state="asked"]');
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
      let [progress, since] = ['', 0];
      for (;;) {
        let timer;
        const late = new Promise<null>((done) => (timer = setTimeout(() => done(null), STUCK_AFTER_MS)));
        const seen = await Promise.race([window.lookAtTable(wanted), late]);
        clearTimeout(timer);
        const { state, decision, step } = table();
        if (state === 'over') return true;
        const now = decision ? `decision ${decision}` : `step ${step}`;
        if (now !== progress) [progress, since] = [now, performance.now()];
        if (!seen || performance.now() - since > STUCK_AFTER_MS)
          throw new Error(
            `Stuck, ${state}: ${document.querySelector('.table-bar')?.textContent} (${seen?.goal})`,
          );
        if (state !== 'asked') continue;
        if (asked.add(decision).size > most) return false;
        if (seen.goal) document.querySelector<HTMLElement>(seen.goal)?.click();
      }
    },
    [[UNFOLD, ...WANTED], decisions] as const,
  );

export async function leaveResult(page: Page) {
  await page.locator('.ui-result, .ui-result-tab').waitFor();
  await page.locator('.ui-result-tab button').evaluateAll((tabs: HTMLElement[]) => tabs[0]?.click());
  await press(page, 'Home');
  await page.getByTestId('table').waitFor({ state: 'detached' });
}
