import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { leaveResult, newGame, play } from './autoplay.ts';
import type { Workshop } from './workshop.ts';

/** Random inputs between two decisions that are made on purpose, so that every game ends. */
const BURST = 6;
const DECISIONS_BETWEEN = 2;
const KEYS = ['Tab', 'Shift+Tab', 'Enter', 'Enter', 'Space', 'Escape', 'Control+z', '+', '-', 'a'];
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
/** Leaving the game ends the trial, and a hint is seconds of search. */
const SPARED = '[data-control="menu"], [data-control="hint"]';

const share = fc.integer({ min: 0, max: 999 }).map((each) => each / 1000);
const place = fc.record({
  among: fc.constantFrom('[data-offers]', '[data-offers]', '[data-spot]', 'button', 'main'),
  which: share,
  x: share,
  y: share,
});
const input = fc.record({
  does: fc.constantFrom(
    'click',
    'click',
    'double',
    'right',
    'drag',
    'drag',
    'hold',
    'wheel',
    'key',
    'key',
    'key',
  ),
  key: fc.constantFrom(...KEYS, ...ARROWS),
  from: place,
  to: place,
});
type Input = typeof input extends fc.Arbitrary<infer Value> ? Value : never;

/** Where the input's places lie now, or null once the game is over. */
const aim = (page: Page, { from, to }: Input) =>
  page.evaluate(
    ([places, spared]) => {
      if (document.querySelector('[data-state="over"]')) return null;
      const points = places.map(({ among, which, x, y }) => {
        const all = document.querySelectorAll(among);
        const box = (all[Math.floor(which * all.length)] ?? document.body).getBoundingClientRect();
        const point = { x: box.x + x * box.width, y: box.y + y * box.height };
        return document.elementFromPoint(point.x, point.y)?.closest(spared) ? { x: 5, y: 5 } : point;
      });
      return { points, isSpared: !!document.activeElement?.matches(spared) };
    },
    [[from, to], SPARED] as const,
  );

async function perform(page: Page, given: Input) {
  const aimed = await aim(page, given);
  if (!aimed) return false;
  const { mouse, keyboard } = page;
  const [from, to] = [aimed.points[0]!, aimed.points[1]!];
  const { does, key } = given;
  const press = () => keyboard.press(aimed.isSpared ? 'Tab' : key);
  if (does === 'key') await press();
  else if (does === 'wheel') await mouse.wheel(0, (given.from.y - 0.5) * 800);
  else if (does === 'double') await mouse.dblclick(from.x, from.y);
  else if (does === 'click' || does === 'right')
    await mouse.click(from.x, from.y, { button: does === 'right' ? 'right' : 'left' });
  else {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    // A key in mid-drag.
    if (does === 'hold') await press();
    await mouse.up();
  }
  return true;
}

/** What a player who had done all that would do: close what has opened, and let go of what is held. */
async function tidy(page: Page) {
  const open = page.locator(
    '[role="dialog"]:not(.ui-result *, .ui-result), [data-holding], .table-panel kbd',
  );
  const folded = page.locator('.table-folded button');
  await page.locator('[data-testid="table"]:not([data-state="busy"])').waitFor({ state: 'attached' });
  for (let presses = 0; presses < 3 && (await open.count()) > 0; presses++) {
    if (await page.locator('[data-state="over"]').count()) return;
    await page.keyboard.press('Escape');
  }
  await folded.evaluateAll((all: HTMLElement[]) => all[0]?.click());
}

export async function* randomInput(shop: Workshop, seed: string, games: number) {
  const tally = await shop.withApp({ webgl: false, isBlurred: true }, async (page) => {
    const decision = () => page.getByTestId('table').getAttribute('data-step');
    const counts = { inputs: 0, bursts: 0, effective: 0 };
    for (let game = 1; game <= games; game++) {
      await newGame(page, Number.parseInt(seed, 36) * 100 + game);
      for (let isOver = false; !isOver; isOver = await play(page, DECISIONS_BETWEEN)) {
        const before = await decision();
        const burst = fc.sample(input, {
          seed: Number.parseInt(seed, 36) * 1e5 + counts.bursts++,
          numRuns: BURST,
          unbiased: true,
        });
        for (const each of burst) if (await perform(page, each)) counts.inputs++;
        await tidy(page);
        if ((await decision()) !== before) counts.effective++;
      }
      const reopen = page.locator('button', { hasText: 'Show the result' });
      await reopen.or(page.locator('.ui-result')).first().waitFor();
      if (await reopen.count()) await reopen.click();
      await leaveResult(page);
      console.error(`game ${game}`, JSON.stringify(counts));
    }
    return counts;
  });
  yield `${games} games ended, with no error and no stuck prompt, through ${tally.inputs} random inputs; ${tally.effective} of the ${tally.bursts} bursts answered, cancelled or undid something`;
  assert(tally.effective > 0, 'the inputs never reached the game');
}
