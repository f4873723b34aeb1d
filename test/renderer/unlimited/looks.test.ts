import { expect, test, vi } from 'vitest';
import { createRng, pickFrom, seedFromText } from '../../../src/games/random.ts';
import { CURRENT_DECKS_FIRST, TWIN_SUNS_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import type { Pen } from '../../../src/renderer/table/paint.ts';
import type { PieceLook } from '../../../src/renderer/table/pieces.ts';
import { LEAST_SIZE, frameFor, layOut } from '../../../src/renderer/unlimited/layout.ts';
import { looksOf, plainLighting } from '../../../src/renderer/unlimited/show/looks.ts';
import { regionsOf } from '../../../src/renderer/unlimited/use-regions.ts';

/** Takes any call and does nothing. */
const inert: object = new Proxy(function () {}, { get: () => () => inert, construct: () => inert });
vi.stubGlobal('Path2D', inert);
vi.stubGlobal('DOMMatrix', inert);

/** The words that a look paints with their places, and how many shapes. */
function strokesOf({ paint }: PieceLook) {
  const strokes: unknown[] = [];
  const answers = {
    measureText: (text: string) => ({ width: 6 * text.length }),
    getTransform: () => ({ a: 1, b: 0 }),
    fillText: (...words: unknown[]) => strokes.push(words),
    fill: () => strokes.push('fill'),
  };
  paint(new Proxy(answers, { get: (_, name) => answers[name] ?? (() => inert) }) as unknown as Pen);
  return strokes.join();
}

test.each([
  ['two seats', CURRENT_DECKS_FIRST.slice(0, 2)],
  ['Twin Suns', TWIN_SUNS_DECKS],
])('with %s, faces that are kept as one would be painted alike', (name, decks) => {
  const [seed, twinSuns] = [seedFromText(name), decks === TWIN_SUNS_DECKS];
  const state = unlimited.start({ decks, edition: 'current', first: 0, twinSuns }, seed);
  const setting = { viewer: 0, isRecord: true, size: LEAST_SIZE, frame: frameFor(1) };
  const [rng, kept] = [createRng(seed), new Map<string, string>()];
  let reused = 0;
  for (let step = 0, asked = unlimited.decision(state); asked.kind === 'question' && step < 200; step++) {
    const { table, prompt } = unlimited.scene(state, 0);
    const lighting = { ...plainLighting({}), moment: { prompt, rest: prompt, picks: [] } };
    for (const look of step % 4 === 0 ? looksOf(layOut(table, regionsOf(table, setting), 0), lighting) : []) {
      const [key, strokes] = [`${look.box.width} ${look.box.height} ${look.signature}`, strokesOf(look)];
      if (kept.has(key)) reused++;
      expect(strokes, key).toBe(kept.get(key) ?? strokes);
      kept.set(key, strokes);
    }
    unlimited.apply(state, pickFrom(rng, asked.choices));
    asked = unlimited.decision(state);
  }
  expect(reused).toBeGreaterThan(kept.size);
});
