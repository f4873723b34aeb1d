import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it(
  'a game between two network namespaces survives a cut link and a killed host',
  { timeout: 180_000 },
  async ({ skip }) => {
    const script = join(import.meta.dirname, 'two-machines.ts');
    const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', script]);
    if (stdout.startsWith('Skipped')) skip(stdout.trim());
    expect(stdout).toContain('Both sides agree on the finished game');
  },
);
