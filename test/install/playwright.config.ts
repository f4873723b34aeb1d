import { defineConfig } from '@playwright/test';
import suite from '../../playwright.config.ts';

export default defineConfig({
  ...suite,
  testDir: '.',
  outputDir: `../../${suite.outputDir}`,
  globalSetup: '../e2e/find-browser.ts',
  workers: 1,
  timeout: 20 * 60_000,
  expect: { timeout: 60_000 },
  use: { ...suite.use, actionTimeout: 60_000 },
});
