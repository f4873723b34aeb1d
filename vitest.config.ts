import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const ALL = 'test/**/*.test.ts';

/** Any use of `vi` but for plain functions, waits and timers may replace a module or a global. */
const MEDDLES = /\bvi\s*\.(?!fn\b|wait|\w*Timer)|\bregisterCard\b/;

/** The files that do so, or add a card to the catalogue. Either would outlast them in a shared worker. */
const meddling = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => MEDDLES.test(readFileSync(file, 'utf8')));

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
