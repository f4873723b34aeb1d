import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { holotable, running } from '../../cli/command.ts';
import { ownerAt } from '../../host/client.ts';
import { newFolder } from './host-process.ts';
import { againstBot, contentsOf } from './specimens.ts';

const SERVE = ['serve', '--port', '0'];
const ALREADY_RUNNING = /holotable: Holotable is already running \(process \d+\) with the data folder .*\n$/;

export async function* badFolders(seed: string) {
  // A real disk that is full or read-only, which only this process and its host can see.
  const inner = [
    process.execPath,
    '--import',
    'tsx',
    join(import.meta.dirname, 'small-disk.ts'),
    newFolder(),
    seed,
  ];
  const disk = spawnSync('unshare', ['--map-root-user', '--mount', ...inner], { encoding: 'utf8' });
  assert.equal(disk.status, 0, disk.error ? 'It needs Linux, with unshare.' : disk.stderr);
  yield* disk.stdout.trim().split('\n');
  yield await twoCopies(seed);
}

async function twoCopies(seed: string) {
  const folder = newFolder();
  const env = { HOLOTABLE_DATA: folder, HOLOTABLE_SEED: seed, HOLOTABLE_LAN_ADDRESS: '127.0.0.1' };
  const first = await running(SERVE, env);
  const client = ownerAt(first.ownerUrl);
  try {
    await client.heard('welcome');
    await client.request('newGame', againstBot());
    await client.until(() => client.isAsked);
    const before = contentsOf(folder);
    // The second try would get in if the first had taken the lock away as it left.
    for (const second of [holotable(SERVE, env), holotable(SERVE, env)]) {
      assert.equal(second.status, 1);
      assert.match(second.stderr, ALREADY_RUNNING);
    }
    assert.deepEqual(contentsOf(folder), before);
    await client.until(() => client.isAsked);
  } finally {
    client.close();
    await first.stop();
  }

  const racers = await Promise.allSettled([1, 2, 3].map(() => running(SERVE, env)));
  const winners = racers.flatMap((racer) => (racer.status === 'fulfilled' ? [racer.value] : []));
  for (const winner of winners) await winner.stop();
  assert.equal(winners.length, 1, 'Of three copies started at once after a crash, exactly one must run.');
  for (const racer of racers)
    if (racer.status === 'rejected') assert.match(racer.reason.message, ALREADY_RUNNING);
  return 'a second copy says that one is running and changes nothing; of three started at once after a crash, one runs';
}
