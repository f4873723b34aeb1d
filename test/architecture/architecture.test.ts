import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/out-folder.ts';
import { importProblems } from './import-rules.ts';

describe('imports', () => {
  it('point one way throughout the source', () => {
    const files = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => file.replaceAll('\\', '/'));
    expect(files).toContain('games/game.ts');
    expect(
      files.flatMap((file) => importProblems(file, readFileSync(join(ROOT, 'src', file), 'utf8'))),
    ).toEqual([]);
  });

  it.each([
    ['host/a.ts', `import '../cli/main.ts'`, 'host may not import cli'],
    ['games/unlimited/a.ts', `import type { A } from '../../host/a.ts'`, 'games may not import host'],
    ['renderer/a.tsx', `export * from '../host/a.ts'`, 'renderer may not import host'],
    ['renderer/a.tsx', `import('../games/unlimited/game.ts')`, 'only types and look-ups'],
    ['renderer/a.tsx', `import { type A } from '../games/unlimited/game.ts'`, 'only types and look-ups'],
    ['renderer/a.tsx', `import 'node:fs'`, 'without Node'],
    ['games/unlimited/rules/a.ts', `import '../../../search/a.ts'`, 'only bots'],
    ['search/a.ts', `import '../games/unlimited/game.ts'`, 'only the contract'],
    ['games/a.ts', `import 'node:crypto'`, 'no package but'],
    ['cli/a.ts', `import 'electron-store'`, 'only main and preload'],
    ['games/a.ts', `import '../../resources/a.json'`, 'games may not import'],
  ])('refuse %s: %s', (file, source, why) => {
    expect(importProblems(file, source)).toEqual([expect.stringContaining(why)]);
  });

  it.each([
    ['renderer/a.tsx', `import type { A } from '../games/unlimited/game.ts'`],
    ['renderer/a.tsx', `import '../games/unlimited/catalogue.ts'`],
    ['games/unlimited/bot/a.ts', `import '../../../search/a.ts'`],
    ['search/a.ts', `import '../games/game.ts'`],
  ])('allow %s: %s', (file, source) => {
    expect(importProblems(file, source)).toEqual([]);
  });
});

describe('the linter', () => {
  const IMPURE = [
    'Math.random()',
    'Date.now()',
    'performance.now()',
    'process.pid',
    'document.title',
    'setTimeout',
    'globalThis.crypto',
  ];

  function linesRefused(file: string) {
    const folder = mkdtempSync(join(tmpdir(), 'holotable-lint-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(ROOT, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(
      join(folder, file),
      IMPURE.map((code, line) => `export const v${line} = ${code};\n`).join(''),
    );
    const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
    const { stdout } = spawnSync(process.execPath, [oxlint, '--format=unix'], {
      cwd: folder,
      encoding: 'utf8',
    });
    return IMPURE.filter((_, line) => stdout.includes(`a.ts:${line + 1}:`));
  }

  it.each(['src/games/unlimited/a.ts', 'src/search/a.ts'])(
    'keeps Node, the DOM, the clock and chance out of %s',
    (file) => {
      expect(linesRefused(file)).toEqual(IMPURE);
    },
  );

  it('leaves them to the host', () => {
    expect(linesRefused('src/host/a.ts')).toEqual([]);
  });
});
