import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build, preview } from 'vite';
import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/index.ts';
import type { Position, Setup } from '../../src/games/legion/contract/setup.ts';
import { expectAccessible } from './accessible.ts';
import { LegionDriver } from './legion-driver.ts';
import { FIREFIGHT, NORTH, skirmish, troopers } from './legion-page/positions.ts';

const test = base.extend<{ set: (start: Position | Setup) => Promise<LegionDriver> }, { address: string }>({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = fileURLToPath(new URL('legion-page', import.meta.url));
      const outDir = mkdtempSync(join(tmpdir(), 'holotable-legion-'));
      const config = { root, configFile: false, logLevel: 'error', build: { outDir } } as const;
      await build({ ...config, plugins: [react()] });
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
      await use(server.resolvedUrls!.local[0]!);
      await server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  set: async ({ page, address }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(async (start) => {
      if (page.url() !== address) await page.goto(address);
      await page.evaluate((battle) => window.setBattle(battle, 0), start);
      const table = new LegionDriver(page);
      await table.ready();
      await page.locator('[data-drawn]').waitFor();
      return table;
    });
    expect(errors).toEqual([]);
  },
});

const LEADER = { x: 16, y: 26 };
const commits = ({ page }: LegionDriver) => page.evaluate(() => window.legion.committed.length);

test('a dragged leader shows its move, says why not, and is adjusted and taken back', async ({
  set,
  page,
}) => {
  const table = await set(FIREFIGHT);
  await table.click(LEADER);
  await expect(table.field).toHaveAttribute('data-reach');

  await table.carry(LEADER, { x: 11, y: 23 });
  await expect(table.note).toHaveText('That terrain is impassable.');
  await table.picture('refused');
  await table.pointAt({ x: 28, y: 26 });
  await expect(table.note).toHaveText('The movement tool does not reach that far.');
  await table.pointAt({ x: 16, y: 22 });
  await expect(table.note).toHaveText('Move 4.0″ · speed 1');
  await expect(page.locator('.lg-bearing[data-of*=Stormtroopers]')).toContainText('Range 1 · no cover');
  await expect(page.locator('.lg-bearing[data-of*=Snowtroopers]')).toContainText('Range 2 · heavy cover');
  await expect(page.locator('.lg-bearing[data-of*=Veers]')).toContainText('no sight');
  await table.picture('moving');
  await table.drop();
  await expect(table.bar).toContainText('1 action left');

  // The keyboard takes a follower, first too far and then to a spot in cohesion.
  await page.getByRole('button', { name: 'Adjust miniature 2' }).press('Enter');
  await table.pointAt({ x: 24, y: 22 });
  await expect(table.note).toHaveText('That is too far from the unit’s leader.');
  await table.click({ x: 19, y: 22 });
  await table.pointAt({ x: 19, y: 22 });
  await expect(table.row(0)).toHaveAttribute('data-pointed');

  await table.press('Take back');
  expect(await table.leaderOf(0)).toEqual(LEADER);
  expect(await commits(table)).toBe(0);
});

test('an attack shows its exact odds first, splits into two pools, and rolls on screen', async ({
  set,
  page,
}) => {
  const table = await set(FIREFIGHT);
  await table.click(LEADER);
  await table.pointAt({ x: 6, y: 21 });
  await expect(table.note).toContainText(/sight|see/);

  // Four black dice hit on 4 faces of 8 and a red die blocks on 3 of 6: each wounds one time in four.
  await table.carry(LEADER, { x: 15, y: 16 });
  const tray = page.getByRole('region', { name: 'Attack' });
  await expect(tray.getByRole('listitem')).toHaveText([/0.*32%/, /1.*42%/, /2.*21%/, /3.*5%/, /4.*<1%/]);
  await table.picture('aiming');
  await table.drop();
  await table.asks('confirm');

  expect(await commits(table)).toBe(0);

  const gunners = { id: 'rebel-troopers', upgrades: ['z-6-trooper'], at: LEADER };
  await set(skirmish(gunners, [...FIREFIGHT.sides[1].units]));
  await table.click(LEADER);
  await table.press(/^Attack Stormtroopers/, page.getByRole('region', { name: 'Armies' }));
  await expect(tray.getByRole('heading', { name: 'Against Stormtroopers' })).toHaveCount(1);
  await table.press('One Z-6 Rotary Blaster fewer', tray);
  await table.asks('split');
  await expectAccessible(page, 'legion-split');
  await table.press(/^Snowtroopers/, tray);
  expect(await commits(table)).toBe(0);
  await table.press('Roll the dice');
  await expect(table.log).toContainText('fire on Stormtroopers with A280 Blaster Rifle: 4 black dice');
  await expect(table.log).toContainText(
    'fire on Snowtroopers with Z-6 Rotary Blaster: 6 white dice, into heavy cover',
  );
  await expect(page.getByRole('region', { name: 'Dice' })).toContainText('Rebel Troopers vs Snowtroopers');
  await table.picture('rolled');

  // A spectator is offered nothing, and measures like a player.
  await page.evaluate(() => window.legion.watch());
  await expect(table.bar).toHaveText('You are watching. Waiting for Player…');
  await table.pointAt(LEADER);
  await expect(page.locator('.lg-bearing[data-of*=Veers]')).toContainText('no sight');
});

test('the keyboard alone moves, measures, and picks the dice to reroll', async ({ set, page }) => {
  const mine = troopers('rebel-troopers', 16, 26, { aim: 1 });
  const fixed = ['blank', 'hit', 'blank', 'hit'] as const;
  const table = await set(skirmish(mine, [troopers('stormtroopers', 15, 16)], { manual: [0], fixed }));
  const keys = async (...presses: string[]) => {
    for (const key of presses) await page.keyboard.press(key);
  };
  await table.answering(() => keys('Enter'));
  await table.answering(() => table.bar.getByRole('button', { name: 'Move' }).press('Enter'));
  await table.field.focus();
  await keys('m', 'Shift+ArrowRight', 'Enter', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowUp');
  await expect(table.note).toHaveText('6.5″ · range 2');
  await keys('Escape', 'Shift+ArrowDown');
  await expect(page.getByRole('status')).toContainText(
    '18.0″ from west, 21.5″ from north. Stormtroopers: Range 1',
  );
  await table.answering(() => keys('Enter'));
  expect(await table.leaderOf(0)).toEqual({ x: 18, y: 21.5 });

  await table.playUntil((asked) => asked === 'reroll');
  const tray = page.getByRole('region', { name: 'Reroll' });
  await expect(tray.getByRole('button', { pressed: true })).toHaveCount(2);
  await tray.getByRole('button', { name: 'black blank' }).first().press('Space');
  await table.picture('reroll');
  await table.press('Reroll 1 die for an aim token');
  expect(await page.evaluate(() => window.legion.committed.at(-1))).toEqual([
    { kind: 'reroll', token: 'aim', dice: [2] },
  ]);
});

test('a notched base pivots and reverses, a speeder is steered, and a leader snaps into melee', async ({
  set,
  page,
}) => {
  const foes = [troopers('stormtroopers', 24, 21)];
  const at = { x: 24, y: 26, facing: NORTH };
  const kinds = page.getByRole('group', { name: 'Kind of move' });

  let table = await set(skirmish({ id: 'at-rt-rebels', at }, foes));
  await table.click(at);
  await kinds.getByRole('button', { name: 'Reverse' }).click();
  await table.carry(at, { x: 24, y: 29 });
  await table.picture('reversing');
  await table.drop();
  await kinds.getByRole('button', { name: 'Pivot' }).click();
  await table.carry({ x: 24, y: 29 }, { x: 28, y: 26 });
  await table.drop();
  await expect(table.log).toContainText(/AT-RT reverses 3.0″.*AT-RT pivots/);

  table = await set(skirmish({ id: '74-z-speeder-bikes', at: { ...at, x: 30, y: 30 } }, foes));
  await table.click({ x: 30, y: 30 });
  await table.press('Compulsory move');
  await table.pointAt({ x: 27, y: 16 });
  await table.picture('steering');
  await table.click({ x: 27, y: 16 });
  expect((await table.leaderOf(0)).x).toBeLessThan(29);

  table = await set(skirmish({ id: 'luke-skywalker-hero-of-the-rebellion', at }, foes));
  await table.click(at);
  await table.carry(at, { x: 24, y: 22 });
  await expect(table.note).toContainText('into melee with Stormtroopers');
  await table.drop();
  await table.playUntil((asked) => asked === 'attack');
  await expect(table.bar).toContainText('Charge');
});

test('a defender is asked about dodges, Guardian, casualties and standby', async ({ set, page }) => {
  const mine = [
    { id: 'rebel-troopers', upgrades: ['z-6-trooper'], at: LEADER, dodge: 1 },
    { id: 'chewbacca-walking-carpet', at: { x: 16, y: 32 } },
    troopers('fleet-troopers', 23, 23, { standby: 1 }),
  ];
  const theirs = [troopers('stormtroopers', 16, 17, { order: 'up' })];
  const fixed = ['hit', 'hit', 'hit', 'blank', 'blank', 'block'] as const;
  const sides = [{ units: mine }, { units: theirs }] as const;
  const table = await set({ mode: 'recon', round: 2, priority: 1, manual: [0], fixed, sides });
  await table.asks('spend');
  await expect(page.getByRole('img', { name: 'Attack: 3 hits, 1 blank' })).toBeVisible();
  await table.press('1');
  await table.asks('guard');
  await table.press('No');
  await table.asks('wound');
  await table.picture('wound');
  await table.press(/^Z-6 Trooper/, table.root);
  await table.asks('standby');
  await expect(table.log).toContainText('2 hits against 1 block: 1 wound');
  await table.carry({ x: 23, y: 23 }, { x: 16, y: 17 });
  await table.drop();
  await table.press('Roll the dice');
  await expect(table.log).toContainText('Fleet Troopers fire on Stormtroopers');
});

test('a standard game is set up, zooms, and is usable with text at 150%', async ({ set, page }) => {
  const armies = [BUILT_IN_ARMIES['republic-standard'], BUILT_IN_ARMIES['separatists-standard']] as const;
  const table = await set({ armies, layout: 'jungle-temple' });
  await table.asks('mission');
  await expectAccessible(page, 'legion-mission');
  await table.playUntil((asked) => asked === 'command');

  await page.evaluate(() => (document.documentElement.style.fontSize = '150%'));
  await page.getByRole('button', { name: /Standing Orders/ }).click();
  await expectAccessible(page, 'legion-command-large');
  for (const name of ['Play Standing Orders', 'Menu', 'Measure'])
    await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
  await table.press('Play Standing Orders');

  const spot = { x: 30, y: 18 };
  await table.pointAt(spot);
  const [before, origin] = [await table.pixelOf(spot), await table.pixelOf({ x: 0, y: 0 })];
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await table.pixelOf({ x: 0, y: 0 })).x).toBeLessThan(origin.x - 200);
  expect((await table.pixelOf(spot)).x).toBeCloseTo(before.x, -1);
});

test('the table draws nothing while it rests, and outlives a lost WebGL context', async ({ set, page }) => {
  await page.addInitScript(() => {
    // The table uses WebGL only on real hardware, so the emulator is passed off as that.
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (
      this: HTMLCanvasElement,
      kind: string,
      options?: object,
    ) {
      return Reflect.apply(getContext, this, [kind, { ...options, failIfMajorPerformanceCaveat: false }]);
    } as typeof getContext;
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      const canvas = this.canvas as HTMLCanvasElement;
      canvas.dataset.frames = String(Number(canvas.dataset.frames ?? 0) + 1);
      clear.call(this, mask);
    };
  });
  const table = await set(FIREFIGHT);
  const canvas = page.locator('.lg-canvas canvas');
  const framesInARest = () =>
    canvas.evaluate(async ({ dataset }) => {
      const before = Number(dataset.frames);
      for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
      return Number(dataset.frames) - before;
    });
  await expect.poll(framesInARest).toBe(0);

  await table.click(LEADER);
  await canvas.evaluate((lost: HTMLCanvasElement) => {
    lost.dataset.lost = '';
    lost.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  });
  await table.press('Aim');
  const fresh = page.locator('.lg-canvas canvas:not([data-lost])');
  const brightness = () =>
    fresh.evaluate((drawn: HTMLCanvasElement) => drawn.getContext('2d')!.getImageData(300, 60, 1, 1).data[2]);
  // The bare canvas has a blue of 15, and the ground more.
  await expect.poll(brightness).toBeGreaterThan(20);
  await expect(table.bar).toContainText('1 action left');
  await table.picture('after-loss');
});

test('a plate shows a token for as long as its unit has it', async ({ set, page }) => {
  /** Nothing else on the battlefield has the orange of a harmful token. */
  const orange = () =>
    page.locator('.lg-canvas canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((abgr) => abgr === 0xff5c9dff).length;
    });
  const table = await set(
    skirmish(troopers('rebel-troopers', 16, 26, { suppression: 1 }), [troopers('stormtroopers', 15, 6)], {
      fixed: ['blank'],
    }),
  );
  await table.click(LEADER);
  await expect.poll(orange).toBeGreaterThan(100);
  await table.press('Recover');
  await expect.poll(orange).toBe(0);
});
