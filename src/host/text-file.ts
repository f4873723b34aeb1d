import { closeSync, existsSync, mkdirSync, openSync, readSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import type { ZodType } from 'zod';
import { decodeText } from '../protocol/decode-text.ts';

const CHUNK_BYTES = 256 * 1024;
const MAX_RECORD_BYTES = 1024 * 1024;

const tooLarge = (maxBytes: number): Error =>
  new Error(`It is larger than the limit of ${maxBytes.toLocaleString('en')} bytes.`);

export function requireWithin(maxBytes: number, text: string): void {
  if (Buffer.byteLength(text) > maxBytes) throw tooLarge(maxBytes);
}

/** Reads UTF-8, UTF-16 or Windows-1252. Pipes work too, and so does a file that is open already. */
export function readTextFile(path: string | number, maxBytes: number): string {
  const file = typeof path === 'number' ? path : openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(file, chunk);
      if (size === 0) return decodeText(Buffer.concat(chunks));
      chunks.push(chunk.subarray(0, size));
      total += size;
    }
    throw tooLarge(maxBytes);
  } finally {
    if (file !== path) closeSync(file);
  }
}

/** What a file must pass when it is read. */
export interface Reading {
  readonly maxBytes: number;
  /** Throws an error whose message is fit to show. */
  decode?(text: string): unknown;
}

/** Flushed, readable by this user alone, and all or nothing. Text that could not be read back is not written. */
export function writeTextFile(path: string, text: string, reading: Reading): void {
  requireWithin(reading.maxBytes, text);
  reading.decode?.(text);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o600, timeout: 200 });
}

/** Keeps a JSON file that cannot be read, under a name with `why` in it. Returns that, or null if there is no file. */
export function setAside(path: string, why: string): string | null {
  if (!existsSync(path)) return null;
  const kept = path.replace(/json$/, `${why}-${Date.now()}.json`);
  renameSync(path, kept);
  return kept;
}

/** For the small files that the host keeps for itself and can do without. Null if it is absent or unreadable. */
export function readRecord<Value>(path: string, schema: ZodType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(readTextFile(path, MAX_RECORD_BYTES)));
  } catch {
    return null;
  }
}

/** False if it could not be written. */
export function writeRecord(path: string, value: unknown): boolean {
  try {
    writeTextFile(path, `${JSON.stringify(value, null, 2)}\n`, { maxBytes: MAX_RECORD_BYTES });
    return true;
  } catch {
    return false;
  }
}
