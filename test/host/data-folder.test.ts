import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claimDataFolder } from '../../src/host/data-folder.ts';
import { describeError } from '../../src/host/errors.ts';
import { recordsIn } from '../../src/host/library/records.ts';
import { NamedFiles } from '../../src/host/named-files.ts';

function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holotable-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a host waits for one that is claiming the folder, but not for ever', () => {
  const folder = tempFolder();
  const [lock, marker] = [join(folder, 'host.lock'), join(folder, 'host.lock.claim')];
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => wait.mockRestore());
  mkdirSync(marker);
  claimDataFolder(folder, () => {})();
  expect(readdirSync(folder)).toEqual([]);

  mkdirSync(marker);
  wait.mockImplementationOnce(() => {
    writeFileSync(lock, String(process.ppid));
    rmSync(marker, { recursive: true });
    return 'timed-out';
  });
  expect(() => claimDataFolder(folder, () => {})).toThrow(`already running (process ${process.ppid})`);
});

test('a host that has slept keeps its folder, and a lock that nobody touches is taken over', () => {
  const folder = tempFolder();
  const lock = join(folder, 'host.lock');
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => wait.mockRestore());
  writeFileSync(lock, String(process.ppid));
  utimesSync(lock, 0, 0);
  wait.mockImplementationOnce(() => {
    utimesSync(lock, new Date(), new Date());
    return 'timed-out';
  });
  expect(() => claimDataFolder(folder, () => {})).toThrow(`already running (process ${process.ppid})`);

  utimesSync(lock, 0, 0);
  onTestFinished(claimDataFolder(folder, () => {}));
  expect(readFileSync(lock, 'utf8')).toBe(String(process.pid));
});

test('a host takes back a lock that is gone, and is told once of one that another holds', () => {
  const folder = tempFolder();
  const lock = join(folder, 'host.lock');
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const onLost = vi.fn();
  const release = claimDataFolder(folder, onLost);
  rmSync(lock);
  vi.advanceTimersByTime(60_000);
  expect([readFileSync(lock, 'utf8'), onLost.mock.calls]).toEqual([String(process.pid), []]);

  writeFileSync(lock, String(process.ppid));
  vi.advanceTimersByTime(60_000);
  release();
  expect(onLost.mock.calls).toEqual([[expect.stringContaining(`process ${process.ppid}`)]]);
  expect(readFileSync(lock, 'utf8')).toBe(String(process.ppid));
});

test('renamed files are found with one look at their folder, and later ones too', () => {
  const folder = tempFolder();
  const names = ['a (1).json', 'a (2).json', 'a (3).json'];
  for (const name of names) writeFileSync(join(folder, name), '');
  const files = new NamedFiles(folder, '.json');
  const looks = vi.spyOn(files, 'names');
  expect(names.map((name) => files.nameOf(files.idOf(name)))).toEqual(names);
  expect(looks).toHaveBeenCalledTimes(1);

  writeFileSync(join(folder, 'a (4).json'), '');
  expect(files.nameOf(files.idOf('a (4).json'))).toBe('a (4).json');
});

test('a deck’s record reads only its own games, and counts both sides of a mirror match once', () => {
  const player = { name: 'Leia', kind: 'person', deck: { leaders: [], base: 'b', libraryId: 'mirror' } };
  const players = vi.fn(() => [player, player]);
  const game = Object.defineProperty({ outcome: { winners: [0] }, playedAt: 1 }, 'players', { get: players });
  const recordOf = recordsIn([game]);
  players.mockClear();
  expect(recordOf('other').total).toEqual({ wins: 0, losses: 0, draws: 0 });
  expect(players).not.toHaveBeenCalled();
  expect(recordOf('mirror').total).toEqual({ wins: 1, losses: 1, draws: 0 });
});

test('bytes of a damaged file that an error quotes stay on one line', () => {
  expect(describeError(new Error('Unexpected "a\n\u001b\0b"\n'))).toBe('Unexpected "a b".');
});
