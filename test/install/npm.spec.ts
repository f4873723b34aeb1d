import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/out-folder.ts';
import { environmentFor, expect } from '../e2e/app.ts';
import { ownerAt } from '../host/client.ts';
import { run, test } from './commit.ts';
import { inBrowser, playFirstRound, playOn } from './play.ts';

const gitUrl = (clone: string) => `git+${pathToFileURL(clone)}`;

test.skip(process.platform !== 'linux', 'Only on Linux can a window and the default browser be taken away.');

test('the tarball of npm pack installs, opens and plays', async ({ commit }) => {
  await installAndPlay(['--global', commit.tarball], join(commit.scratch, 'from a tarball é'));
});

test('a git URL installs, opens and plays', async ({ commit }) => {
  await installAndPlay([gitUrl(commit.clone)], join(commit.scratch, 'from git'));
});

test('a git URL installs globally, opens and plays', async ({ commit }) => {
  const args = ['--global', '--install-links', gitUrl(commit.clone)];
  await installAndPlay(args, join(commit.scratch, 'globally from git'));
});

async function installAndPlay(args: string[], home: string) {
  mkdirSync(home);
  run(home, 'npm', 'install', '--prefix', home, '--no-audit', '--prefer-offline', ...args);
  const holotable = join(home, args.includes('--global') ? 'bin' : 'node_modules/.bin', 'holotable');
  const installed = join(realpathSync(holotable), '../..');
  expect(
    readdirSync(installed)
      .filter((name) => name !== 'node_modules')
      .sort(),
  ).toEqual(['LICENSE', 'README.md', 'bin', 'build', 'out', 'package.json']);

  const json = (...args: string[]) => JSON.parse(run(home, holotable, ...args, '--json'));
  expect(json('sim', 'luke-sor', 'vader-sor', '--games', '4', '--threads', '2').games).toBe(4);
  expect(
    json('legion', 'sim', 'rebels', 'empire', '--games', '2', '--bots', 'random', '--threads', '2').games,
  ).toBe(2);
  expect(json('hint', join(ROOT, 'test/cli/samples/position.json'), '--bot', 'easy').options).not.toEqual([]);

  const [browser, opened] = [join(home, '..', 'browser'), join(home, 'opened')];
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
  const { HOLOTABLE_DATA, HOLOTABLE_SEED, HOLOTABLE_LAN_ADDRESS, PATH } = environmentFor(join(home, 'data'));
  const env = { HOLOTABLE_DATA, HOLOTABLE_SEED, HOLOTABLE_LAN_ADDRESS, PATH, BROWSER: browser };
  const app = spawn(holotable, { cwd: home, env });
  const exit = once(app, 'exit');
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));
  try {
    const address = () => (existsSync(opened) ? readFileSync(opened, 'utf8') : said);
    await expect.poll(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#secret=/);
    await inBrowser(async (page) => {
      await page.goto(address());
      await playFirstRound(page);
    });
    const client = ownerAt(address());
    await playOn(client).finally(() => client.close());
  } finally {
    app.kill('SIGINT');
    await exit;
  }
  expect(app.exitCode).toBe(0);
}
