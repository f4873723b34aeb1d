import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/out-folder.ts';
import { environmentFor, expect } from '../e2e/app.ts';
import { LUKE, VADER, ownerAt } from '../host/client.ts';
import { run, test } from './commit.ts';
import { inBrowser, playFirstRound, playOn } from './play.ts';

const POSITION = join(ROOT, 'test/cli/samples/position.json');
const gitUrl = (clone: string) => `git+${pathToFileURL(clone)}`;

/** The `holotable` command of each install so far. */
const commands: string[] = [];

test.skip(process.platform !== 'linux', 'Only on Linux can a window and the default browser be taken away.');
test.describe.configure({ mode: 'serial' });

test('the tarball of npm pack installs and plays', async ({ commit: { scratch, tarball } }) => {
  await installAndPlay(join(scratch, 'from a tarball é'), ['--global', tarball]);
});

test('a git URL installs and plays', async ({ commit: { scratch, clone } }) => {
  await installAndPlay(join(scratch, 'from git'), [gitUrl(clone)]);
});

test('a git URL installs globally and plays', async ({ commit: { scratch, clone } }) => {
  await installAndPlay(join(scratch, 'globally from git'), ['--global', '--install-links', gitUrl(clone)]);
});

test('each install shows its screens, and a file that it is given', async ({ commit: { scratch } }) => {
  expect(commands).not.toEqual([]);
  await inBrowser(async (page) => {
    for (const holotable of commands) {
      await whileOpen(scratch, holotable, [], async (address) => {
        await page.goto(address);
        await playFirstRound(page);
        await page.goto('about:blank');
      });
    }
    await whileOpen(scratch, commands[0]!, [POSITION], async (address) => {
      await page.goto(address);
      await expect(page.getByRole('heading', { name: 'Sandbox' })).toBeVisible();
    });
  });
});

async function installAndPlay(home: string, args: string[]) {
  mkdirSync(home);
  run(home, 'npm', 'install', '--prefix', home, '--no-audit', '--prefer-offline', ...args);
  const holotable = join(home, args.includes('--global') ? 'bin' : 'node_modules/.bin', 'holotable');
  const files = readdirSync(join(realpathSync(holotable), '../..')).filter((name) => name !== 'node_modules');
  expect(files.sort()).toEqual(['LICENSE', 'README.md', 'bin', 'build', 'out', 'package.json']);

  const json = (...words: string[]) => JSON.parse(run(home, holotable, ...words, '--json'));
  const onTwoThreads = ['--bots', 'random', '--threads', '2', '--games'];
  expect(json('sim', 'luke-sor', 'vader-sor', ...onTwoThreads, '4').games).toBe(4);
  expect(json('legion', 'sim', 'rebels', 'empire', ...onTwoThreads, '2').games).toBe(2);
  expect(json('hint', POSITION, '--bot', 'easy').options).not.toEqual([]);

  await whileOpen(dirname(home), holotable, [], async (address) => {
    const client = ownerAt(address);
    try {
      await client.heard('welcome');
      const players = [
        { kind: 'person', name: 'Leia', deck: LUKE },
        { kind: 'bot', bot: 'easy', deck: VADER },
      ] as const;
      await client.request('newGame', { players: [...players], first: 0, edition: 'current' });
      await playOn(client);
    } finally {
      client.close();
    }
  });
  commands.push(holotable);
}

/** Runs the command with no display, and hands on the address that it gives to the default browser. */
async function whileOpen(
  scratch: string,
  holotable: string,
  args: string[],
  use: (address: string) => Promise<void>,
) {
  const cwd = mkdtempSync(join(scratch, 'run-'));
  const [browser, opened] = [join(cwd, 'browser'), join(cwd, 'opened')];
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
  const { HOLOTABLE_DATA, HOLOTABLE_SEED, HOLOTABLE_LAN_ADDRESS, PATH } = environmentFor(join(cwd, 'data'));
  const env = { HOLOTABLE_DATA, HOLOTABLE_SEED, HOLOTABLE_LAN_ADDRESS, PATH, BROWSER: browser };
  const app = spawn(holotable, args, { cwd, env });
  const exit = once(app, 'exit');
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));
  try {
    const address = () => (existsSync(opened) ? readFileSync(opened, 'utf8') : said);
    await expect.poll(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#secret=/);
    await use(address());
  } finally {
    app.kill('SIGINT');
    await exit;
  }
  expect(app.exitCode).toBe(0);
}
