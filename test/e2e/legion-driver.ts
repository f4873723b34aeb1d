import { expect, type Locator, type Page } from '@playwright/test';
import { button, pick } from './app.ts';

export interface Point {
  x: number;
  y: number;
}

/** The kind of prompt that is open; `confirm` for a draft that waits, and `over` at the end. */
export type Asked = string;

const POLLING = { polling: 5 };

function askedIn() {
  const { prompt, over } = document.querySelector<HTMLElement>('.lg-table')?.dataset ?? {};
  return over ? 'over' : (prompt ?? null);
}

/** Plays at a Legion table as a person would. Points are in inches from the north-west corner. */
export class LegionDriver {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get root() {
    return this.page.locator('.lg-table');
  }

  get field() {
    return this.page.getByRole('application', { name: 'Battlefield' });
  }

  get bar() {
    return this.page.getByRole('region', { name: 'Your decision' });
  }

  get log() {
    return this.page.getByRole('log', { name: 'Game log' });
  }

  /** What is said beside the pointer. */
  get note() {
    return this.page.locator('.lg-note');
  }

  /** A unit's line in the rosters. Units are numbered through both armies from 0. */
  row(unit: number) {
    return this.page.locator(`[data-unit="${unit}"]`);
  }

  /** What the player is asked now, or null. */
  asked(): Promise<Asked | null> {
    return this.page.evaluate(askedIn);
  }

  /** Waits until the player is asked or the game is over. */
  async ready(): Promise<Asked> {
    const asked = await this.page.waitForFunction(askedIn, null, POLLING);
    return (await asked.jsonValue())!;
  }

  async asks(about: Asked) {
    await expect(this.root).toHaveAttribute('data-prompt', about);
  }

  /** Does something that answers the prompt, and waits until the table has taken it. */
  async answering(act: () => Promise<unknown>) {
    const before = await this.page.evaluate(
      () => document.querySelector<HTMLElement>('.lg-table')!.dataset.moment,
    );
    await act();
    await this.page.waitForFunction(
      (moment) => document.querySelector<HTMLElement>('.lg-table')?.dataset.moment !== moment,
      before,
      POLLING,
    );
  }

  async press(name: string | RegExp, within: Locator = this.bar) {
    await this.answering(() => within.getByRole('button', { name, exact: true }).click());
  }

  /** Takes the amber button by the keyboard. */
  async takeDefault() {
    await this.answering(() => this.page.press('.lg-prompt [data-look="primary"]', 'Enter'));
  }

  /** Takes defaults until `stop` holds or the game is over. Returns what is asked then. */
  async playUntil(stop: (asked: Asked) => boolean | Promise<boolean>) {
    for (;;) {
      const asked = await this.ready();
      if (asked === 'over' || (await stop(asked))) return asked;
      await this.takeDefault();
    }
  }

  async round() {
    return Number(await this.root.getAttribute('data-round'));
  }

  async activeUnit() {
    return Number(await this.page.locator('[data-unit][data-active]').getAttribute('data-unit'));
  }

  /** The enemies that the active unit can attack. */
  targets() {
    return this.page
      .locator('[data-offers="attack"]')
      .evaluateAll((rows) => rows.map((row) => Number((row as HTMLElement).dataset.unit)));
  }

  async leaderOf(unit: number): Promise<Point> {
    const [x, y] = (await this.row(unit).getAttribute('data-at'))!.split(' ').map(Number);
    return { x: x!, y: y! };
  }

  async pixelOf({ x, y }: Point): Promise<Point> {
    const box = (await this.field.boundingBox())!;
    const [left, top, scale] = (await this.field.getAttribute('data-camera'))!.split(' ').map(Number);
    return { x: box.x + left! + x * scale!, y: box.y + top! + y * scale! };
  }

  async pointAt(point: Point) {
    const { x, y } = await this.pixelOf(point);
    await this.page.mouse.move(x, y, { steps: 2 });
  }

  /** Picks up what is at one point and holds it over another. */
  async carry(from: Point, to: Point) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
  }

  async drop() {
    await this.answering(() => this.page.mouse.up());
  }

  async click(point: Point) {
    await this.pointAt(point);
    await this.page.mouse.down();
    await this.drop();
  }

  /** With HOLOTABLE_SHOTS set to a folder, leaves a screenshot there. */
  async picture(name: string) {
    const folder = process.env.HOLOTABLE_SHOTS;
    if (folder) await this.page.screenshot({ path: `${folder}/legion-${name}.png`, animations: 'disabled' });
  }
}

/** From the home screen to a Recon table with the usual armies. */
export async function startBattle(page: Page, opponent: 'Random' | 'Greedy' | 'A friend' = 'Greedy') {
  await button(page, /^Legion/).click();
  await pick(page, 'Opponent', opponent === 'A friend' ? opponent : 'A bot');
  if (opponent !== 'A friend') await pick(page, 'Which bot', opponent);
  await button(page, 'Start game').click();
  return new LegionDriver(page);
}
