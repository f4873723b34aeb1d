import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/out-folder.ts';
import { button, environmentFor, expect, test } from './app.ts';

test('where there can be no window, the app says so in one line and opens in the browser', async ({
  pages,
}) => {
  test.skip(
    process.platform !== 'linux',
    'Only on Linux can a window and the default browser be taken away.',
  );
  const folder = mkdtempSync(join(tmpdir(), 'holotable-'));
  const [browser, opened] = [join(folder, 'browser'), join(folder, 'opened')];
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
  const { HOLOTABLE_DATA, HOLOTABLE_OUT, HOLOTABLE_LAN_ADDRESS, PATH } = environmentFor(folder);
  const env = { HOLOTABLE_DATA, HOLOTABLE_OUT, HOLOTABLE_LAN_ADDRESS, PATH, BROWSER: browser };
  const app = spawn(process.execPath, [join(ROOT, 'bin/holotable.js')], { env });
  const exit = once(app, 'exit');
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));

  try {
    const address = () => (existsSync(opened) ? readFileSync(opened, 'utf8') : said);
    await expect.poll(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#secret=\S{20,}$/);
    expect(said).toMatch(/^There is no display for a window, so Holotable opens in your browser\.\n/);
    await expect(button(await pages.open(address()), /^New game/)).toBeVisible();
  } finally {
    app.kill('SIGINT');
    await exit;
    rmSync(folder, { recursive: true, force: true });
  }
  expect(app.exitCode).toBe(0);
});
