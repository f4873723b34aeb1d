import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = resolve(import.meta.dirname, '../../src');
const VALUE_IMPORT = /^(?:import|export) (?!type )(?:[^';]* from )?'(\.[^']+\.(?:tsx?|css))';/gm;

const texts = new Map();

/** The first group of each match in a file. */
function found(file, pattern) {
  if (!texts.has(file)) texts.set(file, readFileSync(file, 'utf8'));
  return [...texts.get(file).matchAll(pattern)].map(([, each]) => each);
}

function loadedWith(entry) {
  const files = new Set([join(SOURCE, entry)]);
  for (const file of files) {
    for (const path of found(file, VALUE_IMPORT)) files.add(resolve(dirname(file), path));
  }
  return files;
}

test('the home screen does not wait for the catalogue, which the deck screens load', () => {
  const catalogue = join(SOURCE, 'games/unlimited/catalogue.ts');
  expect(loadedWith('renderer/main.tsx').has(catalogue)).toBe(false);
  expect(loadedWith('renderer/screens/library/decks.tsx').has(catalogue)).toBe(true);
});

test('a screen that is loaded late brings its own styles, and so looks the same whatever was opened before', () => {
  const files = readdirSync(join(SOURCE, 'renderer'), { recursive: true, encoding: 'utf8' }).map((name) =>
    join(SOURCE, 'renderer', name),
  );

  const classesIn = (among) =>
    new Set(
      among
        .filter((file) => file.endsWith('.css'))
        .flatMap((file) => found(file, /^\.(ui-[\w-]+)(?: \{|,)/gm)),
    );
  const styled = classesIn(files);
  const late = files
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) =>
      found(file, /import\('(\.[^']+)'\)/g).map((path) => relative(SOURCE, resolve(dirname(file), path))),
    );
  const first = loadedWith('renderer/main.tsx');

  const missing = [...new Set(late)].flatMap((entry) => {
    const loaded = [...first, ...loadedWith(entry)].filter((file) => files.includes(file));
    const brought = classesIn(loaded);
    return loaded
      .filter((file) => file.endsWith('.tsx'))
      .flatMap((file) => found(file, /\b(ui-[\w-]+)/g))
      .filter((name) => styled.has(name) && !brought.has(name))
      .map((name) => `${entry} lacks .${name}`);
  });
  expect(late).toContain(join('renderer', 'screens', 'new-game.tsx'));
  expect(missing).toEqual([]);
});
