import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import type { Client } from '../../host/client.ts';
import { press, tableIs } from './autoplay.ts';

// PixiJS pools its batches, and an idle one still holds the faces that it last drew. So what is left at home depends on
// the tables before, unless the last was always the same and so crowded that it used every batch.

const UNITS_IN_AN_ARENA = 30;

/** Leaves an unfinished game, which the home screen then offers to continue. */
export async function saveYardstick(owner: Client) {
  const many = (card: string) => Array.from({ length: UNITS_IN_AN_ARENA }, () => ({ card }));
  const side = {
    base: { card: 'command-center' },
    leader: { card: 'luke-skywalker#faithful-friend' },
    ground: many('wampa'),
    space: many('alliance-xwing'),
  };
  const position = { active: 0, initiative: { holder: 0 }, seats: [side, side] };
  await owner.request('playPosition', { position, bots: [] });
  assert(await owner.choose({ kind: 'pass' }));
  await owner.request('leave', {});
}

/** From the home screen to that game's table and back. `meanwhile` is done at the table. */
export async function visitYardstick(page: Page, meanwhile?: () => Promise<unknown>) {
  await press(page, 'Continue');
  await tableIs(page, '[data-state="asked"]');
  await page.waitForFunction((units) => window.gauges.textures() > units, 4 * UNITS_IN_AN_ARENA);
  await meanwhile?.();
  await press(page, 'Menu');
  await press(page, 'Save and leave');
  await page.getByRole('button', { name: /^Continue/ }).waitFor();
}
