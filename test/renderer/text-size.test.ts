import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const RENDERER = resolve(import.meta.dirname, '../../src/renderer');

test('no style sheet fixes a font size in pixels, which the text size setting could not scale', () => {
  const sheets = readdirSync(RENDERER, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.css'),
  );
  const fixed = sheets.flatMap((name) =>
    [...readFileSync(join(RENDERER, name), 'utf8').matchAll(/^\s*font(?:-size)?:[^;]*\dpx[^;]*/gm)].map(
      ([declaration]) => `${name}: ${declaration.trim()}`,
    ),
  );
  expect(sheets).toContain('theme.css');
  expect(fixed).toEqual([]);
});
