import { defineConfig } from 'vitest/config';

/** Loading the catalogue takes longer than most files' tests do, so the files that change no module share it. */
const SHARING = ['test/{games,search,train}/**/*.test.ts'];
const ADDING_CARDS = ['test/games/unlimited/{mechanics/made-up,rules/editions}.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'rules', include: SHARING, exclude: ADDING_CARDS, isolate: false } },
      { extends: true, test: { name: 'made-up cards', include: ADDING_CARDS } },
      { extends: true, test: { name: 'app', include: ['test/**/*.test.ts'], exclude: SHARING } },
    ],
  },
});
