import type { Locator, Page } from '@playwright/test';

export type TableState = 'asked' | 'waiting' | 'over';

const stateAtRest = () =>
  document.querySelector<HTMLElement>('[data-testid="table"]:not([data-state="busy"])')?.dataset.state as
    TableState | undefined;

/** Plays the table as a person would: it reads the labelled controls, and acts with the mouse on the canvas. */
export class TableDriver {
  readonly page: Page;
  readonly root: Locator;
  readonly counts = { dragPlays: 0, dragAttacks: 0, clicks: 0 };
  /** The kinds of prompt answered so far. */
  readonly prompts = new Set<string>();

  constructor(page: Page) {
    this.page = page;
    this.root = page.getByTestId('table');
  }

  /** Waits until nothing is moving or on its way to the host. */
  async ready() {
    // Mostly it is at rest already, which one message tells; waiting takes several.
    const now = await this.page.evaluate(stateAtRest).catch(() => null);
    return (
      now ?? (await (await this.page.waitForFunction(stateAtRest, undefined, { polling: 10 })).jsonValue())!
    );
  }

  async round() {
    return Number(await this.root.getAttribute('data-round'));
  }

  logText() {
    return this.page.getByRole('log', { name: 'Game log' }).innerText();
  }

  /** A card or pile on the table, by the start of its label. */
  card(name: string, side?: 'near' | 'far') {
    return this.root
      .locator(`[data-spot][aria-label^="${name}"]${side ? `[data-side="${side}"]` : ''}`)
      .first();
  }

  /** A button in the bar, a panel or a card's menu. */
  button(name: string | RegExp) {
    return this.root.getByRole('button', { name }).and(this.root.locator(':not([data-spot])')).first();
  }

  /** A point on a card that is clear of the plus and minus in its middle. */
  async pointOn(target: Locator) {
    const [now] = await target.evaluateAll((all) =>
      all.length === 1 ? [all[0]!.getBoundingClientRect().toJSON() as DOMRect] : [],
    );
    const box = now?.width ? now : await target.boundingBox();
    if (!box) throw new Error(`${target} is not on the table`);
    return { x: box.x + box.width / 2, y: box.y + Math.min(box.height / 2, 22) };
  }

  async hover(target: Locator) {
    const { x, y } = await this.pointOn(target);
    await this.page.mouse.move(x, y);
  }

  async click(target: Locator) {
    const { x, y } = await this.pointOn(target);
    await this.page.mouse.click(x, y);
    this.counts.clicks++;
    await this.ready();
  }

  async press(button: Locator) {
    // Playwright's own click waits for several frames, which are slow without a GPU.
    const live = button.and(this.page.locator(':not([aria-disabled="true"])'));
    const reveal = () =>
      live.evaluateAll((all) => all.map((each) => each.scrollIntoView({ block: 'nearest' })).length);
    // Playwright's own waiting backs off, and would outlast the half second for which Pass is dead.
    for (let tries = 0; (await reveal()) === 0; tries++)
      await (tries < 25 ? this.page.waitForTimeout(25) : live.waitFor());
    await this.click(button);
  }

  /** Takes hold of a card and starts to pull it. */
  async lift(card: Locator) {
    const { x, y } = await this.pointOn(card);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x, y - 14);
  }

  /** Without a target, the card is dropped on the middle of the field. */
  async drop(target?: Locator) {
    await this.hover(target ?? this.root.locator('[data-kind="base"][data-side="near"]'));
    await this.page.mouse.up();
    await this.ready();
  }

  async drag(card: Locator, target?: Locator) {
    await this.lift(card);
    await this.drop(target);
  }

  /** Answers one prompt. Returns false if the table is not asking. */
  async step() {
    if ((await this.ready()) !== 'asked') return false;
    const { prompt = '', step } = await this.root.evaluateAll(([root]) => ({ ...root!.dataset }));
    this.prompts.add(prompt);
    await (prompt === 'action' ? this.#act() : this.#answer(prompt));
    const warning = this.page.locator('[role="alertdialog"] button', { hasText: 'Go ahead' });
    if (await warning.count()) await warning.click();
    await this.root.and(this.page.locator(`:not([data-step="${step}"])`)).waitFor({ state: 'attached' });
    return true;
  }

  /** Plays until the condition holds or the game is over, and says which. */
  async playUntil(condition: () => Promise<boolean>) {
    for (;;) {
      if ((await this.ready()) === 'over') return false;
      if (await condition()) return true;
      if (!(await this.step())) await this.page.waitForTimeout(25);
    }
  }

  async playToEnd() {
    await this.playUntil(async () => false);
  }

  async #first(...selectors: string[]) {
    const selector = await this.page.evaluate(
      (all) => all.find((each) => document.querySelector(`[data-testid="table"] ${each}`)),
      selectors,
    );
    return selector ? this.root.locator(selector).first() : null;
  }

  /** Drags to a lit target, the enemy base for choice. */
  async #dragToTarget(card: Locator) {
    await this.lift(card);
    await this.root.locator('[data-offers="card"]').first().waitFor();
    const lit = '[data-offers="card"]';
    await this.drop((await this.#first(`${lit}[data-kind="base"]`, `${lit}[data-side="near"]`, lit))!);
  }

  async #act() {
    const card = await this.#first('[data-kind="hand"][data-offers~="play"]');
    const leader = await this.#first('[data-offers~="deploy"]');
    const attacker = await this.#first('[data-offers~="attack"]');
    if (leader) {
      await this.click(leader);
      await this.press(this.root.locator('.table-menu [data-choice="deploy"]').first());
    } else if (attacker) {
      await this.#dragToTarget(attacker);
      this.counts.dragAttacks++;
    } else if (card) {
      const attaches = await card.evaluate(
        ({ dataset, ariaLabel }) => dataset.type === 'upgrade' || / as a Pilot, costs/.test(ariaLabel!),
      );
      await (attaches ? this.#dragToTarget(card) : this.drag(card));
      this.counts.dragPlays++;
    } else {
      const endings = ['initiative', 'counter', 'pass'].map((kind) => `[data-choice="${kind}"]`);
      await this.press((await this.#first(...endings))!);
    }
  }

  async #answer(prompt: string) {
    const confirm = await this.#first('[data-choice="confirm"]');
    const fresh = ':not([aria-pressed="true"])';
    do {
      const button = await this.#first(
        prompt === 'divide'
          ? '[aria-label^="One more"][aria-disabled="false"]'
          : `.table-panel [data-choice]${fresh}`,
      );
      const card = await this.#first(`[data-offers][data-side="far"]${fresh}`, `[data-offers]${fresh}`);
      if (button) await this.press(button);
      else if (card) await this.click(card);
      else {
        const loose = `.table-bar [data-choice]:not([data-choice="confirm"])${fresh}`;
        const chosen = (await this.#first(`${loose}[data-tone="primary"]`, loose))!;
        const declines = (await chosen.getAttribute('data-choice')) === 'done';
        await this.press(chosen);
        if (declines) return;
      }
    } while (confirm && (await confirm.getAttribute('aria-disabled')) === 'true');
    const last = confirm ?? (await this.#first('.table-menu [data-choice]'));
    if (last) await this.press(last);
  }
}
