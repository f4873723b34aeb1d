import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

const beside = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'));
const AXE = readFileSync(beside.resolve('axe-core/axe.min.js'), 'utf8');

async function atLargeText(page: Page, look: () => Promise<unknown>) {
  const before = await page.evaluate(() => document.documentElement.style.fontSize);
  const resize = (size: string) =>
    page.evaluate(async (to) => {
      document.documentElement.style.fontSize = to;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, size);
  await resize('150%');
  await look();
  await resize(before);
}

/** With HOLOTABLE_SHOTS set to a folder, leaves a screenshot there; with HOLOTABLE_SHOTS_LARGE, also one at 150%. */
export async function picture(page: Page, screen: string) {
  const folder = process.env.HOLOTABLE_SHOTS;
  if (!folder) return;
  const shoot = (name: string) => page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' });
  await shoot(screen);
  if (process.env.HOLOTABLE_SHOTS_LARGE) await atLargeText(page, () => shoot(`${screen}-150`));
}

/** What a screen is for needs no scrolling, even with text at 150%. */
export const expectInSightAtLargeText = (part: Locator) =>
  atLargeText(part.page(), () => expect(part).toBeInViewport({ ratio: 1 }));

/** Checks the page with axe, and leaves its picture. */
export async function expectAccessible(page: Page, screen: string) {
  await picture(page, screen);
  // What is still fading in would be measured half clear.
  await page.evaluate(async () => {
    const brief = document
      .getAnimations()
      .filter((each) => Number(each.effect?.getComputedTiming().endTime) <= 300);
    await Promise.allSettled(brief.map(({ finished }) => finished));
  });
  // Left to itself, the builder sends all of axe twice for every check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const { violations } = await new AxeBuilder({ page, axeSource: ';' })
    .options({ resultTypes: ['violations'] })
    // Electron cannot open the second page that axe otherwise uses.
    .setLegacyMode()
    // React Aria keeps what it has announced for a while, with references to buttons that have since gone.
    .exclude('[data-live-announcer]')
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
  expect.soft(found, `accessibility of ${screen}`).toEqual([]);
}
