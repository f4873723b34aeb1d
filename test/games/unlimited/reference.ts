import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file of `shared/unlimited`, which lies in the checkout or beside it. */
export function referenceFile(name: string) {
  return ['../../../shared', '../../../../shared']
    .map((shared) => fileURLToPath(new URL(`${shared}/unlimited/${name}`, import.meta.url)))
    .find(existsSync);
}

/** Reads a JSON file from there. Null where it is absent. */
export function readReference<T>(name: string): T | null {
  const file = referenceFile(name);
  return file ? (JSON.parse(readFileSync(file, 'utf8')) as T) : null;
}
