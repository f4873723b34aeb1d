import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { describeError, errorCode } from './errors.ts';
import { readRecord } from './text-file.ts';

const TOUCH_MS = 10_000;
/** A lock this old was left by a process whose id has since gone to another. */
const STALE_MS = 3 * TOUCH_MS;
const CLAIM_MS = 3_000;
const CLAIM_STEP_MS = 20;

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
  oneAtATime(`${lock}.claim`, () => {
    const holder = readRecord(lock, z.int().positive());
    if (holder !== null && isRunning(holder) && Date.now() - statSync(lock).mtimeMs < STALE_MS) {
      throw new Error(
        `Holotable is already running (process ${holder}) with the data folder ${folder}. ` +
          'Close it, or set HOLOTABLE_DATA to another folder.',
      );
    }
    // On a full or read-only disk there is no lock, and games can still be played.
    succeeds(() => writeFileSync(lock, String(process.pid)));
  });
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

/** Hosts that start together would each find the lock free. A marker that stays was left by a crash. */
function oneAtATime(marker: string, work: () => void): void {
  for (let waited = 0; waited < CLAIM_MS && isTaken(marker); waited += CLAIM_STEP_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, CLAIM_STEP_MS);
  }
  try {
    work();
  } finally {
    succeeds(() => rmSync(marker, { recursive: true }));
  }
}

/** Takes it if it is not. */
function isTaken(marker: string): boolean {
  try {
    mkdirSync(marker);
    return false;
  } catch (error) {
    return errorCode(error) === 'EEXIST';
  }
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
