import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { below, createRng, pickFrom, seedFromText, type Rng } from '../../../src/games/random.ts';
import { leaveResult, newGame, play } from './autoplay.ts';
import type { Workshop } from './workshop.ts';

/** After so many inputs that leave a question unanswered, it is answered on purpose. That fails if it is stuck. */
const PATIENCE = 40;
/** Every so many games is played with motion on, so that inputs also land while things move. */
const MOTION_EVERY = 3;

/** These leave the game or, for a hint, take seconds of search. They can be pointed at, but take no press. */
const SPARED = '[data-control="hint"], .ui-menu, [role="dialog"] footer';
const ANSWERS = `[data-offers], .table-seat-target, [role="alertdialog"] button,
  :is(.table-menu, .table-panel, .table-folded, .table-stepper) button, [data-choice="confirm"]`;
const times = <Item>(count: number, item: Item) => Array<Item>(count).fill(item);
/** Where an input may be aimed. In each list here, what is repeated is the more likely. */
const PLACES = [...times(8, ANSWERS), '.table-bar button', '[data-spot]', 'button', 'body'];
const KEYS = [
  ...times(6, 'Enter'),
  ...times(4, 'Tab'),
  ...'Space Shift+Tab Escape Control+z ArrowLeft ArrowRight ArrowUp ArrowDown + - a'.split(' '),
];
const RIGHT = { button: 'right' } as const;

function spare(spared: string) {
  for (const type of ['pointerdown', 'pointerup', 'click', 'keydown', 'keyup'])
    addEventListener(
      type,
      (event) => {
        const isPress = !(event instanceof KeyboardEvent) || ['Enter', ' '].includes(event.key);
        if (!event.isTrusted || !isPress || !(event.target as Element).closest?.(spared)) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      },
      { capture: true },
    );
}

/** Gives real input, through the browser, at places that are drawn from what the page shows. */
class Monkey {
  readonly #page: Page;
  readonly #rng: Rng;

  constructor(page: Page, seed: string) {
    this.#page = page;
    this.#rng = createRng(seedFromText(seed));
  }

  /** How the table stands, and a point to aim at. Three times in four it first waits for the table to be at rest. */
  look() {
    const shares = [0, 1, 2].map(() => below(this.#rng, 1000) / 1000) as [number, number, number];
    return this.#page.evaluate(
      async ([among, [which, across, down], waits]) => {
        const table = document.querySelector<HTMLElement>('.table')!.dataset;
        const until = performance.now() + (waits ? 1_000 : 0);
        while (['busy', 'waiting'].includes(table.state!) && performance.now() < until)
          await new Promise((done) => setTimeout(done, 10));
        const dialog = document.querySelector('[role$="dialog"]');
        const all = (dialog ?? document).querySelectorAll(among);
        const box = (all[Math.floor(which * all.length)] ?? document.body).getBoundingClientRect();
        const opened = document.querySelectorAll('[aria-pressed="true"], .table-panel, [role$="dialog"]');
        return {
          isOver: table.state === 'over',
          decision: table.decision,
          standing: `${table.step} ${table.holding} ${opened.length}`,
          x: box.x + across * box.width,
          y: box.y + down * box.height,
        };
      },
      [pickFrom(this.#rng, PLACES), shares, below(this.#rng, 4) > 0] as const,
    );
  }

  act({ x, y }: { x: number; y: number }) {
    const { mouse, keyboard } = this.#page;
    const key = () => keyboard.press(pickFrom(this.#rng, KEYS));
    const click = () => mouse.click(x, y);
    const dragWith = (meanwhile?: () => Promise<void>) => async () => {
      await Promise.all([mouse.move(x, y), mouse.down()]);
      await mouse.move(x, y - 14);
      const to = await this.look();
      await mouse.move(to.x, to.y);
      await meanwhile?.();
      await mouse.up();
    };
    const rightClick = async () => void (await Promise.all([mouse.down(RIGHT), mouse.up(RIGHT)]));
    return pickFrom(this.#rng, [
      ...times(9, click),
      ...times(5, key),
      ...times(2, dragWith()),
      dragWith(key),
      dragWith(rightClick),
      () => mouse.dblclick(x, y),
      () => mouse.click(x, y, RIGHT),
      () => mouse.wheel(0, below(this.#rng, 800) - 400),
    ])();
  }
}

/** What a player who had done all that would do: close what has opened, and let go of what is held. */
async function tidy(page: Page) {
  const open = page.locator('[role="dialog"], [data-holding], .table-panel kbd');
  for (let presses = 0; presses < 3 && (await open.count()) > 0; presses++)
    await page.keyboard.press('Escape');
}

export async function* randomInput(shop: Workshop, seed: string, games: number) {
  const counts = { inputs: 0, changes: 0, choose: 0, undo: 0, helped: 0 };
  await shop.withApp({ webgl: false, isBlurred: true }, async (page, owner) => {
    let isHelping = false;
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const { type } = JSON.parse(String(payload));
        if (type === 'choose' || type === 'undo')
          counts[isHelping ? 'helped' : (type as 'choose' | 'undo')]++;
      }),
    );
    await page.addInitScript(spare, SPARED);
    await page.reload();

    const monkey = new Monkey(page, seed);
    for (let game = 1; game <= games; game++) {
      await page.emulateMedia({ reducedMotion: game % MOTION_EVERY === 0 ? 'no-preference' : 'reduce' });
      await newGame(page, owner, game);
      for (let seen = await monkey.look(), tries = 0; !seen.isOver;) {
        await monkey.act(seen);
        const before = seen;
        seen = await monkey.look();
        counts.inputs++;
        if (before.decision && seen.standing !== before.standing) counts.changes++;
        tries = seen.decision === before.decision ? tries + 1 : 0;
        if (tries < PATIENCE) continue;
        isHelping = true;
        await tidy(page);
        await play(page, 1);
        [isHelping, tries, seen] = [false, 0, await monkey.look()];
      }
      await leaveResult(page);
      console.error(`game ${game}`, JSON.stringify(counts));
    }
  });
  const { inputs, changes, choose, undo, helped } = counts;
  yield `${games} games ended, with no error and no stuck prompt`;
  yield `of ${inputs} random inputs, ${changes} changed what was asked, held, picked or open`;
  yield `they sent ${choose} answers and ${undo} undos to the host; ${helped} answers were given on purpose`;
  assert(choose > helped, 'the random inputs played less than half of the games');
}
