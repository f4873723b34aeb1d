/**
 * Plays a LAN game between two network namespaces of its own making, joined by a virtual cable with no router.
 * `npm run test:namespaces` runs it. It needs a build, Linux, `unshare`, `nsenter` and `ip`.
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Refusal } from '../../../src/protocol/messages.ts';
import { SocketLink, readPageAddress } from '../../../src/protocol/socket-link.ts';
import { running } from '../../cli/command.ts';
import { Client, LUKE, QUICK_LINK, VADER, ownerAt, playInTurn } from '../client.ts';

const [HOST, GUEST, BLACK_HOLE] = ['10.77.0.1', '10.77.0.2', '10.77.0.9'];
const NOTICE_MS = 10_000;
/** The process namespace ends everything in it when this script ends, however it ends. */
const UNSHARE = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

function run(prefix: readonly string[], command: string) {
  const [program, ...args] = [...prefix, ...command.split(' ')];
  execFileSync(program!, args);
}

/** This process's namespace is the host's machine. Returns the guest's, as a prefix for commands. */
async function wireUp(screenSocket: string) {
  // It holds the namespace open, and carries the guest's screen to the app inside.
  const relay = `
    const net = require('node:net');
    net.createServer((screen) => require('node:stream').pipeline(screen, net.connect(7400, '127.0.0.1'), screen, () => {}))
      .listen(process.argv[1], () => console.log());`;
  const holder = spawn('unshare', ['--net', process.execPath, '-e', relay, screenSocket]);
  await once(holder.stdout, 'data');
  const there = ['nsenter', '--target', String(holder.pid), '--net'];
  run([], `ip link add cable type veth peer name cable netns ${holder.pid}`);
  for (const [machine, address] of [[[], HOST] as const, [there, GUEST] as const]) {
    run(machine, `ip address add ${address}/24 dev cable`);
    run(machine, `ip address add fd77::${address.at(-1)}/64 dev cable nodad`);
    run(machine, 'ip link set cable up');
    run(machine, 'ip link set lo up');
  }
  run(there, `ip neighbour add ${BLACK_HOLE} lladdr 02:00:00:00:00:09 dev cable`);
  return there;
}

async function play(folder: string) {
  const there = await wireUp(join(folder, 'screen'));
  const envOf = (name: string) => ({
    HOLOTABLE_DATA: join(folder, name),
    HOLOTABLE_LAN_ADDRESS: '',
    HOLOTABLE_LAN_PORT: '',
  });
  const hostApp = await running(['serve'], envOf('host'));
  const guestApp = await running(['serve'], envOf('guest'), 1, there);
  const leia = ownerAt(hostApp.ownerUrl);
  const createConnection = () => connect(join(folder, 'screen'));
  const open = () => new WebSocket(readPageAddress(guestApp.ownerUrl).socketUrl, { createConnection });
  const han = new Client(new SocketLink({ open, times: QUICK_LINK }));

  const enter = (address: string, code: string) =>
    han.request('join', { address, code, name: 'Han', spectate: false });
  const blame = (address: string, code: string) =>
    enter(address, code).catch((refusal: Refusal) => refusal.problem.cause);
  const nearby = () => han.all('nearby').at(-1)?.tables;
  const playTo = (round: number) =>
    playInTurn([leia, han], 'seed', () => han.isAsked && han.table!.scene.table.round >= round);
  const seen = () =>
    structuredClone([leia, han].map(({ table, log }) => [table!.decision, table!.scene, log]));
  const bothBack = () =>
    Promise.all([han.until(() => han.isUp), leia.until(() => leia.isUp && leia.room!.seats[1]!.connected)]);

  assert.equal(await blame(HOST, 'AAAAAA'), 'address');
  assert.equal(await blame(BLACK_HOLE, 'AAAAAA'), 'firewall');
  console.log('Nothing listens before a table is hosted, and a silent address is blamed on a firewall.');

  await han.request('discover', { on: true });
  await leia.request('hostTable', { name: 'Leia' });
  const { code, addresses } = leia.room!.invitation!;
  assert.deepEqual(addresses, [`${HOST}:7420`, '[fd77::1]:7420']);
  const found = await han.until(() => nearby()?.[0]);
  assert.deepEqual(found, { name: 'Leia', address: `${HOST}:7420`, compatible: true });
  assert.equal(await blame('fd77::1', 'AAAAA0'), 'code');
  await enter(found.address, code);
  await Promise.all([leia.sitDown(LUKE), han.sitDown(VADER)]);
  console.log(`The guest found the table by mDNS at ${found.address}, and joined.`);

  await playTo(2);
  const beforeCut = seen();
  run([], 'ip link set cable down');
  const cutAt = performance.now();
  const lostChoice = han.choose(han.pick('seed')).catch((refusal: Refusal) => refusal.problem.cause);
  await Promise.all([han.until(() => !han.isUp), leia.until(() => !leia.room!.seats[1]!.connected)]);
  const noticedIn = performance.now() - cutAt;
  assert.ok(noticedIn < NOTICE_MS, `The cut was noticed only after ${noticedIn} ms.`);
  assert.equal(await lostChoice, 'offline');
  run([], 'ip link set cable up');
  await bothBack();
  assert.deepEqual(seen(), beforeCut);
  console.log(
    `Both noticed the cut link within ${(noticedIn / 1_000).toFixed(1)} s, and got the same prompt back.`,
  );

  await playTo(3);
  const beforeKill = seen();
  await hostApp.stop('SIGKILL');
  await Promise.all([han.until(() => !han.isUp), leia.until(() => !leia.isUp)]);
  await running(['serve'], envOf('host'));
  await bothBack();
  assert.deepEqual(seen(), beforeKill);
  console.log('The killed host reopened its table, and the guest came back by itself.');

  await Promise.all([leia.play(), han.play()]);
  assert.deepEqual(han.outcome, leia.outcome);
  const entriesIn = (name: string, file: string) =>
    readFileSync(join(folder, name, 'games', `${file}.holotable`), 'utf8')
      .replaceAll(/"check":"\w+"/g, '')
      .split('\n')
      .slice(1);
  for (let tries = 0; tries < 100 && (await han.request('listGames', {})).games.length === 0; tries++)
    await sleep(100);
  assert.deepEqual(entriesIn('guest', `joined-${han.gameId}`), entriesIn('host', leia.gameId));

  await leia.request('leave', {});
  assert.equal((await han.heard('left')).problem?.cause, 'ended');
  assert.equal(await blame(HOST, code), 'address');
  await han.until(() => nearby()?.length === 0);
  console.log('Both sides agree on the finished game, and nothing listens any more.');
}

if (process.argv[2] === '--inside') {
  const links = execFileSync('ip', ['-oneline', 'link', 'show', 'up'], { encoding: 'utf8' });
  assert.equal(links, '', 'This must run in a new network namespace.');
  await play(process.argv[3]!);
  process.exit(0);
}

const env = { ...process.env, PATH };
const trial = spawnSync('unshare', [...UNSHARE, 'sh', '-c', 'nsenter -V && ip link add type veth'], { env });
if (trial.status === 0) {
  const folder = mkdtempSync(join(tmpdir(), 'holotable-namespaces-'));
  const self = [process.execPath, ...process.execArgv, import.meta.filename, '--inside', folder];
  process.exitCode = spawnSync('unshare', [...UNSHARE, ...self], { env, stdio: 'inherit' }).status ?? 1;
  rmSync(folder, { recursive: true });
} else {
  console.log(
    `Skipped: network namespaces cannot be made here (${trial.error?.message ?? String(trial.stderr).trim()}).`,
  );
}
