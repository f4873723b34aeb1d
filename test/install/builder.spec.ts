import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { ROOT } from '../../scripts/out-folder.ts';
import { expect } from '../e2e/app.ts';
import { Desktop } from '../e2e/stand-in/desktop.ts';
import { run, test } from './commit.ts';
import { inBrowser, playFirstRound, playOn } from './play.ts';

/** A sentinel, a version, a count, and then each fuse as Electron ships it. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0810110001';

test('the workflow passes actionlint', () => {
  const { error, status, stdout } = spawnSync('actionlint', { cwd: ROOT, encoding: 'utf8' });
  test.skip(!!error, 'actionlint is not on the PATH.');
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

// The builder checks its settings for all three systems against its schema. In place of Electron it is given a file
// that holds only fuses, so that it downloads nothing.
test('electron-builder packs the build and no more, sets the fuses, and its archive plays', async ({
  commit,
}) => {
  test.skip(process.platform !== 'linux', 'The stand-in has the layout of Electron for Linux.');
  const { scratch, clone } = commit;
  const standIn = join(scratch, 'stand-in');
  mkdirSync(join(standIn, 'resources'), { recursive: true });
  writeFileSync(join(standIn, 'electron'), FUSE_WIRE);
  const builder = join(ROOT, 'node_modules/.bin/electron-builder');
  run(
    clone,
    builder,
    '--config',
    'build/electron-builder.yml',
    '--dir',
    '--x64',
    `-c.electronDist=${standIn}`,
  );

  const app = join(clone, 'release/linux-unpacked');
  const wire = await getCurrentFuseWire(join(app, 'holotable'));
  const fusesOn = Object.keys(FuseV1Options).filter(
    (name) => wire[FuseV1Options[name]] === '1'.charCodeAt(0),
  );
  expect(fusesOn).toEqual(['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']);

  const archive = join(app, 'resources/app.asar');
  expect(readdirSync(join(app, 'resources'))).not.toContain('app.asar.unpacked');
  const packed = listPackage(archive, { isPack: false }).map((path) => path.slice(1));
  const built = readdirSync(join(clone, 'out'), { recursive: true }).map((path) => `out/${path}`);
  const ours = ['LICENSE', 'build', 'build/icon.png', 'node_modules', 'out', 'package.json', ...built];
  expect(packed.filter((path) => !path.startsWith('node_modules/')).sort()).toEqual(ours.sort());
  expect(packed).toContain('node_modules/tinypool/dist/entry/worker.js');
  expect(packed.filter((path) => /^node_modules\/@?electron/.test(path))).toEqual([]);

  // Node cannot read an archive, so it runs from a folder of the same name and content.
  const unpacked = join(scratch, 'resources/app.asar');
  extractAll(archive, unpacked);
  const entry = join(unpacked, JSON.parse(readFileSync(join(unpacked, 'package.json'), 'utf8')).main);
  const desktop = new Desktop(join(scratch, 'data'), { entry });
  try {
    await inBrowser(async (page) => {
      await desktop.showIn(page);
      await playFirstRound(page);
    });
    await playOn(await desktop.connect());
  } finally {
    await desktop.kill();
  }
});
