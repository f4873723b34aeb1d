import type { Page } from '@playwright/test';
import { TableDriver } from './table-driver.ts';

const MOST_TABS = 60;
const FRESH = ':not([aria-pressed="true"])';

/** What to take next, best first: the answer once it is complete, a card's button, a target, a card, the bar. */
export const WANTED = [
  '[role="alertdialog"] [data-tone="danger"]',
  '[data-choice="confirm"][aria-disabled="false"]',
  '.table-menu [data-choice="deploy"]',
  '[data-offers="card"][data-kind="base"][data-side="far"]',
  '.table-menu [data-tone="primary"]',
  '[aria-label^="One more"][aria-disabled="false"]',
  `.table-panel [data-choice]${FRESH}`,
  `[data-offers="card"][data-side="far"]${FRESH}`,
  `[data-offers="card"]${FRESH}`,
  '.table-menu [data-choice]',
  '[data-offers~="deploy"]:not([data-kind="pile"])',
  '[data-offers~="attack"]',
  '[data-kind="hand"][data-offers~="play"]',
  '.table-bar [data-tone="primary"][data-choice]:not([data-choice="confirm"])',
  '.table-bar [data-choice="initiative"]',
  `.table-bar [data-choice]:not([data-choice="confirm"])${FRESH}`,
];

/** Runs in the page, once it has caught up: a held card lights its targets when the host has answered. */
export async function lookAtTable(wanted: readonly string[]) {
  const isAiming = () =>
    document.querySelector('[data-state="asked"] [data-spot][aria-pressed="true"]') &&
    !document.querySelector(
      '[data-offers="card"], [data-choice="confirm"], .table-menu [data-tone="primary"]',
    ) &&
    !document.querySelector('[data-kind="leader"][aria-pressed="true"]');
  do await new Promise((done) => setTimeout(done, 5));
  while (isAiming());
  const goal = wanted.find((selector) => document.querySelector(selector));
  const focused = document.activeElement as HTMLElement;
  const target = goal ? document.querySelector(goal)! : null;
  return {
    goal,
    isLost: focused === document.body,
    isThere: !!goal && focused.matches(goal),
    isDead: focused.ariaDisabled === 'true',
    isBehind: !!target && !!(focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING),
    what: focused.dataset.choice ?? focused.dataset.offers ?? 'other',
  };
}

/** Uses the app with Tab, Enter and the arrow keys alone. It never sets the focus itself. */
export class KeyboardPlayer {
  /** What each Enter at the table was pressed on: its choice, or what its card offers. */
  readonly taken = new Set<string>();
  /** How often a new question found the focus on nothing. */
  strandings = 0;
  readonly #page: Page;
  readonly #table: TableDriver;

  constructor(page: Page) {
    this.#page = page;
    this.#table = new TableDriver(page);
  }

  /** Tabs to the control whose text starts so, and presses Enter. */
  async use(text: string) {
    await this.#page.getByRole('button', { name: text }).first().waitFor();
    await this.#tabUntil(`the button ${text}`, () =>
      this.#page.evaluate(
        (wanted) =>
          !!document.activeElement?.matches('button') &&
          document.activeElement.textContent.startsWith(wanted),
        text,
      ),
    );
    await this.#page.keyboard.press('Enter');
  }

  /** Tabs to a group of segments, and moves to one with the arrow keys. */
  async pick(group: string, segment: string) {
    const radios = this.#page.getByRole('radiogroup', { name: group });
    await radios.waitFor();
    await this.#tabUntil(group, () => radios.evaluate((element) => element.matches(':focus-within')));
    const wanted = radios.getByRole('radio', { name: segment, exact: true });
    while (!(await wanted.isChecked())) await this.#page.keyboard.press('ArrowRight');
  }

  async playToEnd() {
    for (let state = await this.#table.ready(); state !== 'over'; state = await this.#table.ready())
      await (state === 'asked' ? this.#takeOne() : this.#page.waitForTimeout(10));
  }

  async #tabUntil(goal: string, isThere: () => Promise<boolean>) {
    for (let tabs = 0; !(await isThere()); tabs++) {
      if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${goal}.`);
      await this.#page.keyboard.press('Tab');
    }
  }

  #look() {
    return this.#page.evaluate(lookAtTable, WANTED);
  }

  async #takeOne() {
    let seen = await this.#look();
    if (seen.goal && seen.isLost) this.strandings++;
    for (let tabs = 0; seen.goal && (!seen.isThere || seen.isDead); seen = await this.#look()) {
      if (seen.isThere) await this.#page.waitForTimeout(50);
      else if (tabs++ < MOST_TABS) await this.#page.keyboard.press(seen.isBehind ? 'Shift+Tab' : 'Tab');
      else throw new Error(`Tab does not reach ${seen.goal}.`);
    }
    if (!seen.goal) return;
    for (const kind of seen.what.split(' ')) this.taken.add(kind);
    await this.#page.keyboard.press('Enter');
  }
}
