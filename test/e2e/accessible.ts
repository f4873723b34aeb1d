import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Checks the page with axe. With HOLOTABLE_SHOTS set to a folder, also leaves a screenshot there. */
export async function expectAccessible(page: Page, screen: string) {
  const folder = process.env.HOLOTABLE_SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${screen}.png` });
  // Electron cannot open the second page that axe otherwise uses.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // React Aria keeps what it has announced for a while, with references to buttons that have since gone.
  const { violations } = await axe.exclude('[data-live-announcer]').analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
  expect.soft(found, `accessibility of ${screen}`).toEqual([]);
}
