import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = resolve(import.meta.dirname, '../../src');
const VALUE_IMPORT = /^(?:import|export) (?!type )(?:[^';]* from )?'(\.[^']+\.tsx?)';/gm;

function loadedWith(entry) {
  const files = new Set([join(SOURCE, entry)]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(VALUE_IMPORT))
      files.add(resolve(dirname(file), path));
  }
  return files;
}

test('the home screen does not wait for the catalogue, which the deck screens load', () => {
  const catalogue = join(SOURCE, 'games/unlimited/catalogue.ts');
  expect(loadedWith('renderer/main.tsx').has(catalogue)).toBe(false);
  expect(loadedWith('renderer/screens/library/decks.tsx').has(catalogue)).toBe(true);
});
