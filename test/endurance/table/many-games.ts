import assert from 'node:assert/strict';
import { leaveResult, newGame, play, rematch } from './autoplay.ts';
import { holdings } from './instruments.ts';
import type { Workshop } from './workshop.ts';
import { saveYardstick, visitYardstick } from './yardstick.ts';

/** The first games do not count. They include a table of each size. */
const WARM_UP = 10;
/** How much a reading may grow for each game after the first few. The heap also holds code, compiled as it gets hot. */
const ALLOWED = { megabytes: 0.1, textures: 0, contexts: 0, canvases: 0.5, nodes: 2, listeners: 0.5 };

export async function* manyGames(shop: Workshop, games: number) {
  assert(games > WARM_UP, `It takes more than ${WARM_UP} games to tell.`);
  const [spares, atHome] = [[] as number[], [] as Awaited<ReturnType<typeof holdings>>[]];
  const leaky = await shop.withApp({ webgl: true }, async (page, owner) => {
    await saveYardstick(owner);
    const reading = () => visitYardstick(page).then(() => holdings(page));

    for (let game = 1; game <= games; game++) {
      const isRematch = game % 2 === 0;
      await (isRematch ? rematch(page) : newGame(page, owner, (game + 1) / 2));
      await play(page);
      const { textures, cards } = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return { textures: window.gauges.textures(), cards: document.querySelectorAll('[data-spot]').length };
      });
      assert(textures > 0, 'the table is not drawn with WebGL');
      spares.push(textures - cards);
      if (!isRematch && game !== games) continue;
      await leaveResult(page);
      if (game < WARM_UP) continue;
      atHome.push(await reading());
      console.error(`game ${game}`, JSON.stringify(atHome.at(-1)));
    }
    // The control: one table whose canvases are never let go must show.
    await visitYardstick(page, () => page.evaluate(() => window.gauges.leakCanvases()));
    return reading();
  });
  const spare = Math.max(...spares);
  yield `at the end of each of ${games} games, at most ${spare} textures besides one for each card and pile`;
  assert(spare <= 10, 'textures outlive their cards');
  const [early, late] = [atHome[0]!, atHome.at(-1)!];
  const names = Object.keys(ALLOWED) as (keyof typeof ALLOWED)[];
  const round = (value: number) => Number(value.toFixed(1));
  yield `back at home after game ${WARM_UP} and game ${games}: ${names.map((name) => `${name} ${round(early[name])} and ${round(late[name])}`).join(', ')}`;
  for (const name of names)
    assert(late[name] - early[name] <= ALLOWED[name] * (games - WARM_UP), `${name} keep growing`);
  yield `with one table's canvases leaked on purpose: canvases ${leaky.canvases}`;
  assert(leaky.canvases - late.canvases > ALLOWED.canvases, 'a leak of canvases goes unnoticed');
}
