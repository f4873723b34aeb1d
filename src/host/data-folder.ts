import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { describeError, errorCode } from './errors.ts';
import { readRecord } from './text-file.ts';

const TOUCH_MS = 10_000;
/** A lock this old was left by a process whose id has since gone to another. */
const STALE_MS = 3 * TOUCH_MS;

export function defaultDataFolder(): string {
  return resolve(process.env.HOLOTABLE_DATA || envPaths('holotable', { suffix: '' }).data);
}

/** Keeps two hosts from writing the same saves. A killed host's lock is taken over at once. Returns the release. */
export function claimDataFolder(folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(`The data folder ${folder} cannot be made. ${describeError(error)}`, { cause: error });
  }
  const lock = join(folder, 'host.lock');
  const write = (flag: string): boolean => succeeds(() => writeFileSync(lock, String(process.pid), { flag }));
  if (!write('wx')) {
    const holder = readRecord(lock, z.int().positive());
    if (holder !== null && isRunning(holder) && Date.now() - statSync(lock).mtimeMs < STALE_MS) {
      throw new Error(
        `Holotable is already running (process ${holder}) with the data folder ${folder}. ` +
          'Close it, or set HOLOTABLE_DATA to another folder.',
      );
    }
    // On a full or read-only disk there is no lock, and games can still be played.
    write('w');
  }
  const touching = setInterval(
    () => succeeds(() => utimesSync(lock, new Date(), new Date())),
    TOUCH_MS,
  ).unref();
  return () => {
    clearInterval(touching);
    // A host that was suspended for long may have lost the lock to another.
    if ((readRecord(lock, z.int()) ?? process.pid) === process.pid) succeeds(() => rmSync(lock));
  };
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
