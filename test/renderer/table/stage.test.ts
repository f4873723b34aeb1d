import { expect, test, vi } from 'vitest';
import { textureOf } from '../../../src/renderer/table/stage.ts';

// PixiJS reads this as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

test('a painted canvas is never resized, which would wipe it, at any screen density', () => {
  for (const density of [1, 1.1, 1.25, 1920 / 1366, 1024 / 1366, 2])
    for (let pixels = 1; pixels < 400; pixels++) {
      const canvas = Object.freeze({ width: pixels, height: pixels }) as HTMLCanvasElement;
      expect(textureOf(canvas, density).width).toBeCloseTo(pixels / density);
    }
});
