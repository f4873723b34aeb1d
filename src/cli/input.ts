import { existsSync } from 'node:fs';
import { describeError } from '../host/errors.ts';
import { readTextFile } from '../host/text-file.ts';

const STANDARD_INPUT = 0;

/** A file, or `-` for standard input. */
export const isInput = (name: string): boolean => name === '-' || existsSync(name);

export function readInput(name: string, maxBytes: number): string {
  return readTextFile(name === '-' ? STANDARD_INPUT : name, maxBytes);
}

/** Puts the name of a file, a deck or an army before the message of any error. */
export function about<Value>(name: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Error(`${name}: ${describeError(error)}`, { cause: error });
  }
}

export function botNamed<Name extends string>(typed: string, names: readonly Name[], noun = 'bot'): Name {
  const name = names.find((known) => known === typed.trim().toLowerCase());
  if (!name) throw new Error(`There is no ${noun} "${typed}". The bots are ${names.join(', ')}.`);
  return name;
}
