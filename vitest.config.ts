import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const ALL = 'test/**/*.test.ts';

/** The files that replace a module or a global, or add a card to the catalogue. */
const meddling = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => /\bvi\.(mock|stubGlobal|spyOn)\(|\bregisterCard\b/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // Loading the catalogue takes longer than most files' tests do, so the others share what is loaded.
      { extends: true, test: { name: 'shared', include: [ALL], exclude: meddling, isolate: false } },
      { extends: true, test: { name: 'isolated', include: meddling } },
    ],
  },
});
