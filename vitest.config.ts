import { defineConfig } from 'vitest/config';

/** Tests of the engine alone keep no state outside their games, so their files share one load of the catalogue. */
const ENGINE = ['test/games/unlimited/{abilities,cards,mechanics,rules,view}/*.test.ts'];
/** It adds a card of its own to the catalogue. */
const EDITIONS = 'test/games/unlimited/rules/editions.test.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'engine', include: ENGINE, exclude: [EDITIONS], isolate: false } },
      { extends: true, test: { name: 'editions', include: [EDITIONS] } },
      { extends: true, test: { name: 'app', include: ['test/**/*.test.ts'], exclude: ENGINE } },
    ],
  },
});
