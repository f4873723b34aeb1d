/** `npm run bench:lan`: how soon a choice reaches the other screen, and what 20 tables cost. See docs/lan.md. */
import { execFileSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  fdatasyncSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { newTicket, readPageAddress } from '../../src/protocol/socket-link.ts';
import { running } from '../cli/command.ts';
import { LUKE, VADER, guestAt, type Client } from '../host/client.ts';

const TARGET = { p99Ms: 20, megabytes: 300 };
/** The pause before each choice keeps a guest under the host's rate limit. People are far slower. */
const RUNS = [
  { tables: 1, bots: 0, pauseMs: 20 },
  { tables: 20, bots: 0, pauseMs: 400 },
  { tables: 20, bots: 10, pauseMs: 400 },
];

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '60' }, json: { type: 'boolean' } },
});
if (!(Number(values.seconds) > 0)) throw new Error('--seconds must be a number above 0.');

/** The peak where the system keeps it, and otherwise the present size. */
function residentMegabytes(pid: number) {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))![1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}

function spreadOf(delays: readonly number[]) {
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(1));
  return { medianMs: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}

/** The floor under every figure: what this disk takes to flush one line of a save. */
async function measureDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'holotable-bench-'));
  const file = openSync(join(folder, 'lines'), 'a');
  const delays = [];
  for (let line = 0; line < 300; line++) {
    await sleep(10);
    const startedAt = performance.now();
    writeSync(file, 'x'.repeat(3_000));
    fdatasyncSync(file);
    delays.push(performance.now() - startedAt);
  }
  closeSync(file);
  rmSync(folder, { recursive: true });
  return spreadOf(delays);
}

async function seat(url: string, againstBot: boolean) {
  const guests: Client[] = [];
  for (const deck of againstBot ? [LUKE] : [LUKE, VADER]) {
    const guest = guestAt(url, newTicket(readPageAddress(url).code, 'Guest', false));
    await guest.sitDown(deck);
    guests.push(guest);
  }
  if (againstBot) await guests[0]!.request('setSeat', { seat: 1, bot: { bot: 'greedy', deck: VADER } });
  return guests;
}

/** Times each choice from just before it is sent until the other guest's client has parsed and checked the update. */
async function playUntil(endsAt: number, guests: Client[], pauseMs: number, delays: number[]) {
  let games = 0;
  while (performance.now() < endsAt) {
    await sleep(pauseMs * (0.5 + Math.random()));
    const asked = guests.find(({ isAsked }) => isAsked);
    if (guests.every(({ outcome }) => outcome)) {
      games++;
      await Promise.all(guests.map((guest) => guest.request('rematch', { gameId: guest.gameId })));
    } else if (asked) {
      const other = guests.find((guest) => guest !== asked);
      const choice = asked.pick(asked.gameId);
      const sentAt = performance.now();
      if (other)
        other.onNews = ({ type }) => void (type === 'table' && delays.push(performance.now() - sentAt));
      if (!(await asked.choose(choice))) throw new Error('The host refused a choice that it offered.');
      // The reply follows any update, so a slow one is never left uncounted.
      await other?.catchUp();
      if (other) other.onNews = () => {};
    }
    for (const guest of guests) guest.news.length = 0;
  }
  for (const guest of guests) guest.close();
  return games;
}

async function measure({ tables, bots, pauseMs }: (typeof RUNS)[number]) {
  const folder = mkdtempSync(join(tmpdir(), 'holotable-bench-'));
  const env = { HOLOTABLE_DATA: folder, HOLOTABLE_LAN_ADDRESS: '127.0.0.1' };
  const host = await running(['serve', '--lan', '--port', '0', '--tables', String(tables)], env, 1 + tables);
  try {
    const urls = host.lines.slice(1).map((line) => line.split(' ').at(-1)!);
    const seated = await Promise.all(urls.map((url, table) => seat(url, table < bots)));
    const delays: number[] = [];
    const endsAt = performance.now() + Number(values.seconds) * 1_000;
    const games = await Promise.all(seated.map((guests) => playUntil(endsAt, guests, pauseMs, delays)));
    return {
      tables,
      bots,
      choices: delays.length,
      gamesEnded: games.reduce((sum, each) => sum + each),
      ...spreadOf(delays),
      megabytes: residentMegabytes(host.pid),
    };
  } finally {
    await host.stop();
    rmSync(folder, { recursive: true });
  }
}

const load = Number(loadavg()[0]!.toFixed(1));
const disk = await measureDisk();
const results = [];
for (const run of RUNS) {
  console.error(`${run.tables} tables, ${run.bots} with a bot, for ${values.seconds} s…`);
  results.push(await measure(run));
}
if (values.json) {
  console.log(JSON.stringify({ target: TARGET, load, disk, results }));
} else {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load average ${load}`);
  console.log(`The disk alone flushes a line in ${disk.medianMs} ms (p99 ${disk.p99Ms} ms).`);
  console.table(results);
  console.log(
    `Targets: p99 under ${TARGET.p99Ms} ms at one table; 20 tables in under ${TARGET.megabytes} MB.`,
  );
}
