import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { describeError, errorCode } from './errors.ts';
import { readRecord } from './text-file.ts';

const TOUCH_MS = 5_000;
/** A lock this old was left by a process whose id has since gone to another, or its machine has been asleep. */
const STALE_MS = 3 * TOUCH_MS;
const WAKING_MS = TOUCH_MS + 1_000;
const CLAIM_MS = 3_000;
const WAIT_STEP_MS = 20;

export function defaultDataFolder(): string {
  return resolve(process.env.HOLOTABLE_DATA || envPaths('holotable', { suffix: '' }).data);
}

/**
 * Keeps two hosts from writing the same saves. A killed host's lock is taken over at once. One that is stopped, as by
 * Ctrl+Z, can lose its lock too, and hears so when it goes on. Returns the release.
 */
export function claimDataFolder(folder: string, onLost: (why: string) => void): () => void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(`The data folder ${folder} cannot be made. ${describeError(error)}`, { cause: error });
  }
  const lock = join(folder, 'host.lock');
  const isStale = (): boolean =>
    Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= STALE_MS;
  waitWhile(WAKING_MS, () => otherHolderOf(lock) !== null && isStale());
  oneAtATime(`${lock}.claim`, () => {
    const holder = otherHolderOf(lock);
    if (holder !== null && !isStale()) {
      throw new Error(
        `Holotable is already running (process ${holder}) with the data folder ${folder}. ` +
          'Close it, or set HOLOTABLE_DATA to another folder.',
      );
    }
    // On a full or read-only disk there is no lock, and games can still be played.
    attempt(() => writeFileSync(lock, String(process.pid)));
  });
  const touching = setInterval(() => {
    const holder = otherHolderOf(lock);
    if (holder === null) return attempt(() => touch(lock));
    clearInterval(touching);
    onLost(
      `Another Holotable (process ${holder}) has taken over the data folder while this one was stopped. ` +
        'Close one of them, or they may overwrite each other’s games.',
    );
  }, TOUCH_MS).unref();
  return () => {
    clearInterval(touching);
    if (otherHolderOf(lock) === null) attempt(() => rmSync(lock));
  };
}

/** The other process that the lock names, if it is running. */
function otherHolderOf(lock: string): number | null {
  const holder = readRecord(lock, z.int().positive());
  return holder !== null && holder !== process.pid && isRunning(holder) ? holder : null;
}

/** Another host may have come and gone meanwhile. */
function touch(lock: string): void {
  if (readRecord(lock, z.int()) === process.pid) utimesSync(lock, new Date(), new Date());
  else writeFileSync(lock, String(process.pid));
}

function waitWhile(longestMs: number, isSo: () => boolean): void {
  for (let waited = 0; waited < longestMs && isSo(); waited += WAIT_STEP_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_STEP_MS);
  }
}

/** Hosts that start together would each find the lock free. A marker that stays was left by a crash. */
function oneAtATime(marker: string, work: () => void): void {
  waitWhile(CLAIM_MS, () => isTaken(marker));
  try {
    work();
  } finally {
    attempt(() => rmSync(marker, { recursive: true }));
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
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** For work that the host can do without. */
function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // The disk is full or read-only.
  }
}
