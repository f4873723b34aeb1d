import type { Locator } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { expect, test, testAlone } from './table-fixture.ts';
import { resources, units } from './table-page/boards.ts';

const TROOPS = [
  'wampa',
  'cell-block-guard',
  'death-star-stormtrooper',
  'consular-security-force',
  'hylobon-enforcer',
];
const many = (count: number) => Array.from({ length: count }, (_, index) => TROOPS[index % TROOPS.length]!);

test('a crowded table shows every upgrade on inspection, and its last card can be played', async ({
  page,
  setTable,
}) => {
  const upgrades = units(
    'resilient',
    'academy-training',
    'entrenched',
    'protector',
    'devotion',
    'lukes-lightsaber',
    'shield',
  );
  const table = await setTable({
    me: {
      hand: [...many(19), 'alliance-xwing'],
      ground: [{ card: 'battlefield-marine', upgrades, damage: 2 }, ...units(...many(7))],
    },
    foe: {
      hand: many(20),
      ground: units(...many(15)),
      space: units('tieln-fighter', 'imperial-interceptor'),
      resources: resources(14),
    },
  });
  await expectAccessible(page, 'table-crowded');
  await table.hover(table.card('Battlefield Marine'));
  for (const text of [
    'Resilient',
    'Academy Training',
    'Entrenched',
    'Protector',
    'Devotion',
    'Lightsaber',
    'Shield',
    'Restore 2',
  ])
    await expect(page.getByTestId('inspector')).toContainText(text);
  await expect(page.getByTestId('inspector')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'table-inspector');
  expect(await table.commits()).toBe(0);
  await table.drag(table.card('Alliance X-Wing'));
  await expect(table.card('Alliance X-Wing')).toHaveAttribute('aria-label', /space unit/);
});

testAlone(
  'an opponent’s play is shown large, and a click skips to the same result',
  async ({ page, setTable }) => {
    const table = await setTable(
      {
        me: { ground: units('wampa'), hand: ['resilient'] },
        foe: { hand: ['atst'], resources: resources(6) },
      },
      { speed: 1 },
    );
    await table.drag(table.card('Wampa'), table.card('Command Center'));
    await expect(table.card('Command Center')).toHaveAttribute('aria-label', /26 of 30 HP/);
    await page.clock.install();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
    await page.evaluate(() => window.link.foe('AT-ST'));
    await expect(page.getByTestId('spotlight').getByRole('img', { includeHidden: true })).toHaveAttribute(
      'aria-label',
      'AT-ST',
    );
    await page.mouse.click(200, 400);
    await expect(page.getByTestId('spotlight')).toHaveCount(0);
    await expect(table.card('AT-ST')).toHaveAttribute('aria-label', /ground unit, 6 power/);
    await expect(table.root).toHaveAttribute('data-prompt', 'action');
  },
);

const MAGENTA = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70"><rect width="50" height="70" fill="magenta"/></svg>`;

/** The colour on screen in the middle of a card. */
async function colourOf(card: Locator) {
  const { x, y, width, height } = (await card.boundingBox())!;
  const png = await card
    .page()
    .screenshot({ clip: { x: x + width / 2, y: y + height / 2, width: 1, height: 1 } });
  return card.page().evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [...png],
  );
}

for (const [context, device] of [
  ['webgl2', 'A graphics card'],
  ['2d', 'SwiftShader'],
] as const)
  testAlone(
    `${device} gets a ${context} canvas, which draws a player’s own image on its card`,
    async ({ page, setTable }) => {
      await page.addInitScript((name) => {
        const UNMASKED_RENDERER = 0x9246;
        const { getParameter } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getParameter = function (which) {
          return which === UNMASKED_RENDERER ? name : getParameter.call(this, which);
        };
      }, device);
      const table = await setTable(
        { me: { hand: ['alliance-xwing'], ground: units('wampa') }, foe: { space: units('tieln-fighter') } },
        { images: { 'alliance-xwing': MAGENTA, 'tieln-fighter': MAGENTA }, speed: 4 },
      );
      const canvas = page.locator('.table-canvas canvas');
      expect(
        await canvas.evaluate((element: HTMLCanvasElement, kind) => !!element.getContext(kind), context),
      ).toBe(true);
      await expect.poll(() => colourOf(table.card('Alliance X-Wing'))).toEqual([255, 0, 255]);
      await table.drag(table.card('Alliance X-Wing'));
      await expect.poll(() => colourOf(table.card('TIE'))).toEqual([255, 0, 255]);
      expect(await colourOf(table.card('Wampa'))).not.toEqual([255, 0, 255]);
    },
  );
