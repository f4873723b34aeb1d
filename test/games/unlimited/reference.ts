import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Reads a JSON file of `shared/unlimited`, which lies in the checkout or beside it. Null where it is absent. */
export function readReference<T>(name: string): T | null {
  const file = ['../../../shared', '../../../../shared']
    .map((shared) => fileURLToPath(new URL(`${shared}/unlimited/${name}`, import.meta.url)))
    .find(existsSync);
  return file ? (JSON.parse(readFileSync(file, 'utf8')) as T) : null;
}
