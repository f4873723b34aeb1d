import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TOKEN_FONT_FILE, tokenFont } from '../../scripts/token-font.ts';
import * as tokens from '../../src/renderer/legion/token-icons.ts';

test('each of Legion’s tokens has a letter of its own, in the font’s range', () => {
  const letters = Object.values(tokens).map(({ letter }) => letter);
  expect(new Set(letters).size).toBe(letters.length);
  for (const letter of letters) expect(letter).toMatch(/^[\ue000-\ue0ff]$/);
});

test('their font is the one that `npm run icons` would make now', () => {
  expect(readFileSync(TOKEN_FONT_FILE).equals(tokenFont())).toBe(true);
});
