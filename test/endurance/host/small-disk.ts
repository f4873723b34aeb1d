// Runs in a mount namespace of its own, where it can fill a disk and make it read-only.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { BUILT_IN_ARMIES } from '../../../src/games/legion/armies/index.ts';
import type { Client } from '../../host/client.ts';
import { makeChoices } from './either-game.ts';
import { HostProcess } from './host-process.ts';
import { DECK, againstBot, contentsOf, savePath } from './specimens.ts';

const [disk, seed] = process.argv.slice(2) as [string, string];
const folder = join(disk, 'data');
const ballast = join(disk, 'ballast');
const mount = (...args: string[]) => execFileSync('mount', [...args, disk]);

const FAULTS = {
  full: {
    cause: /The disk is full/,
    begin: () => assert.throws(() => writeFileSync(ballast, Buffer.alloc(8 << 20)), /ENOSPC/),
    end: () => rmSync(ballast),
  },
  'read-only': {
    cause: /The disk is read-only/,
    begin: () => mount('-o', 'remount,bind,ro'),
    end: () => mount('-o', 'remount,bind,rw'),
  },
};

/** The temporary file of a failed write is deleted a moment later. */
async function withoutLeftovers() {
  const hasOne = () => readdirSync(folder, { recursive: true }).some((file) => file.includes('.tmp-'));
  for (let look = 0; look < 100 && hasOne(); look++) await setTimeout(50);
}

/** Each way of writing says why it cannot, and the game goes on. */
async function requireToldPlainly(client: Client, cause: RegExp) {
  await makeChoices(client, seed, 6);
  await assert.rejects(
    client.request('saveDeck', { id: 'kept', deck: { ...DECK, name: 'New' }, format: 'open' }),
    cause,
  );
  await assert.rejects(client.request('saveArmy', { army: BUILT_IN_ARMIES.rebels }), cause);
  await client.request('changeSettings', { playerName: 'Han' });
  for (const kind of ['notSaved', 'settings']) {
    assert.match(client.notices().find((notice) => notice.kind === kind)?.text ?? `No ${kind} notice`, cause);
  }
}

mount('-t', 'tmpfs', '-o', 'size=4m', 'tmpfs');
const host = new HostProcess(seed);
for (const [name, { cause, begin, end }] of Object.entries(FAULTS)) {
  let client = await host.open(folder);
  await client.request('changeSettings', { playerName: 'Leia' });
  await client.request('saveDeck', { id: 'kept', deck: DECK, format: 'open' });
  const { gameId } = await client.request('newGame', againstBot());
  await makeChoices(client, seed, 3);
  const { [savePath(folder, gameId)]: _, ...others } = contentsOf(folder);

  begin();
  await requireToldPlainly(client, cause);
  await withoutLeftovers();
  const { [savePath(folder, gameId)]: __, ...othersNow } = contentsOf(folder);
  assert.deepEqual(othersNow, others);
  end();
  await client.until(() => client.notices().some(({ kind }) => kind === 'savedAgain'));
  const { log } = client;
  await host.ask('stop');

  const before = contentsOf(folder);
  begin();
  client = await host.open(folder);
  await client.request('openGame', { gameId });
  assert.deepEqual(client.log, log);
  await client.request('newGame', againstBot());
  await requireToldPlainly(client, cause);
  assert.deepEqual((await client.request('listGames', {})).unreadable, []);
  await host.ask('stop');
  await withoutLeftovers();
  end();
  assert.deepEqual(contentsOf(folder), before);
  console.log(
    `a disk that is ${name}, from the start or in mid-game: said plainly, no file damaged, and the save catches up`,
  );
}
await host.kill();
process.exit();
