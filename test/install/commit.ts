import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { ROOT } from '../../scripts/out-folder.ts';

/** As a stranger's shell has it: without what `npm run` adds, or a build folder of this checkout's. */
const STRANGERS_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(HOLOTABLE_|npm_(package|lifecycle|config_(local_|global_)?prefix))/.test(name),
  ),
);

/** What the command printed. It throws if the command fails. */
export function run(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: STRANGERS_ENV,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed.\n${error ?? stdout + stderr}`);
  return stdout;
}

interface Commit {
  /** Outside the checkout, so that nothing is found in its `node_modules` by accident. */
  readonly scratch: string;
  /** A clone of the last commit, built with the checkout's packages. */
  readonly clone: string;
  readonly tarball: string;
}

export const test = base.extend<object, { commit: Commit }>({
  commit: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'holotable-install-')));
      const clone = join(scratch, 'clone');
      try {
        run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
        symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
        const tarball = run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
        await use({ scratch, clone, tarball: join(scratch, tarball.split('\n').at(-1)!) });
      } finally {
        rmSync(scratch, { recursive: true, force: true });
      }
    },
    { scope: 'worker', timeout: 10 * 60_000 },
  ],
});
