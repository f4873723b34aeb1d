import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  outputDir: process.env.HOLOTABLE_OUT ? `${process.env.HOLOTABLE_OUT}/test-results` : 'test-results',
  // Whole games from a deal that cannot be seeded take as long as they take.
  grepInvert: process.env.HOLOTABLE_LONG ? undefined : /@long/,
  globalSetup: './test/e2e/find-browser.ts',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    launchOptions: {
      // Set by the global set-up, for the workers that read this file after it.
      executablePath: process.env.HOLOTABLE_BROWSER,
      args: [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        // Only WebGL goes through the emulated GPU. Pages are drawn far sooner without it.
        '--disable-gpu-compositing',
        '--disable-background-networking',
        '--disable-component-update',
      ],
    },
  },
});
