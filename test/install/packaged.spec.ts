import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { ROOT } from '../../scripts/out-folder.ts';
import { environmentFor } from '../e2e/app.ts';
import { playFirstRound } from './play.ts';

// The fuses turn off the Node debugger that Playwright drives Electron with, so this uses Chromium's.
test('the packaged app plays a bot, whose worker starts from inside the archive', async () => {
  const program = process.env.HOLOTABLE_APP;
  test.skip(!program, 'HOLOTABLE_APP names no program that "npm run dist" has made.');
  const env = environmentFor(mkdtempSync(join(tmpdir(), 'holotable-')));
  const app = spawn(resolve(ROOT, program!), ['--remote-debugging-port=0'], { env });
  const exit = once(app, 'exit');
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));
  try {
    await expect.poll(() => said).toMatch(/ws:\/\/\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(said)![0])).contexts();
    await playFirstRound(context!.pages()[0] ?? (await context!.waitForEvent('page')));
  } finally {
    app.kill('SIGKILL');
    await exit;
  }
});
