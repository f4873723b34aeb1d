import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { resources, units, type Board } from '../../e2e/table-page/boards.ts';
import type { TestTable } from '../../e2e/table-fixture.ts';
import { holdings, scriptPerFrame } from './instruments.ts';
import type { Workshop } from './workshop.ts';

const BUDGET_MS = 4;
const GROUND = ['wampa', 'battlefield-marine', 'death-star-stormtrooper', 'consular-security-force'];
const SPACE = ['tieln-fighter', 'alliance-xwing', 'imperial-interceptor'];
const some = (cards: string[], count: number) =>
  Array.from({ length: count }, (_, index) => cards[index % cards.length]!);

/** So many units in play, shared between the players and the arenas, and ten cards in each hand. */
function crowd(count: number): Board {
  const side = {
    hand: some(SPACE, 10),
    resources: resources(10),
    ground: units(...some(GROUND, count * 0.3)),
    space: units(...some(SPACE, count * 0.2)),
  };
  return { me: side, foe: side };
}

const atShare = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

/** Back and forth over a row of the far player's units, 20 pixels to a frame. */
async function sweep(table: TestTable, frames: number) {
  const { y } = await table.pointOn(table.card('Wampa', 'far'));
  for (let frame = 0; frame < frames; frame++)
    await table.page.mouse.move(40 + Math.abs(((frame * 20) % 2000) - 1000), y + (frame % 7));
}

/** Script per frame while a unit is aimed, and while a card from the hand is carried. */
async function dragCosts(table: TestTable, frames: number) {
  const spent: number[] = [];
  for (const card of [
    table.card('Wampa', 'near'),
    table.root.locator('[data-kind="hand"][data-offers]').last(),
  ]) {
    await table.lift(card);
    await sweep(table, 50);
    assert.equal(await table.root.locator('[data-cursor="dragging"]').count(), 1, 'a card is being dragged');
    spent.push(...(await scriptPerFrame(table.page, () => sweep(table, frames))));
    await table.page.keyboard.press('Escape');
    await table.page.mouse.up();
  }
  assert(spent.length >= frames && atShare(spent, 0.5) > 0, `only ${spent.length} frames were traced`);
  return spent;
}

async function framesWhileIdle(page: Page) {
  await page.waitForTimeout(1_000);
  const before = await page.evaluate(() => window.gauges.frames);
  await page.waitForTimeout(2_000);
  return (await page.evaluate(() => window.gauges.frames)) - before;
}

export async function* crowdedDrag(shop: Workshop) {
  for (const webgl of [true, false]) {
    const { spent, idle } = await shop.withTable({ webgl }, async (set, page) => ({
      spent: await dragCosts(await set(crowd(40)), 100),
      idle: await framesWhileIdle(page),
    }));
    const [median, high] = [atShare(spent, 0.5), atShare(spent, 0.95)];
    yield `${webgl ? 'WebGL' : '2D canvas'}, 40 units: ${median.toFixed(1)} ms of script per frame, ${high.toFixed(1)} at the 95th percentile of ${spent.length}; ${idle} frames in 2 idle seconds`;
    assert(high < BUDGET_MS, `the 95th percentile is over ${BUDGET_MS} ms`);
    assert.equal(idle, 0);
  }
}

export async function* hundredUnits(shop: Workshop) {
  const [few, many] = await shop.withTable({ webgl: false }, async (set, page) => {
    async function measure(count: number) {
      await page.evaluate(() => window.clearTable());
      const bare = await holdings(page);
      const table = await set(crowd(count));
      assert.equal(await table.root.locator('[data-spot][data-kind="unit"]').count(), count);
      const held = await holdings(page);
      const drag = atShare(await dragCosts(table, 50), 0.95);
      const attack = await scriptPerFrame(page, async () => {
        await table.drag(table.card('Wampa', 'near'), table.card('Command Center'));
        await holdings(page);
      });
      assert.match((await table.card('Command Center').getAttribute('aria-label'))!, /26 of 30 HP/);
      await table.picture(`${count}-units`);
      return {
        'ms of script for an attack': attack.reduce((sum, each) => sum + each),
        'ms a frame in a drag (95th percentile)': drag,
        'MB of heap': held.megabytes - bare.megabytes,
        canvases: held.canvases,
      };
    }
    // The first table also pays for compiling the code.
    await measure(10);
    return [await measure(10), await measure(100)];
  });
  for (const [what, usual] of Object.entries(few)) {
    const crowded = many[what as keyof typeof many];
    yield `${what}: ${usual.toFixed(1)} with 10 units, ${crowded.toFixed(1)} with 100`;
    assert(crowded <= 10 * usual, `${what} grew faster than the units`);
  }
}
