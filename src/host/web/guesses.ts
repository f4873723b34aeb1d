import { createHash, timingSafeEqual } from 'node:crypto';
import type { Problem } from '../../protocol/messages.ts';
import type { Limits } from './limits.ts';

const FORGET_MS = 15 * 60_000;
const MAX_ADDRESSES = 10_000;

export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function isSameSecret(given: string, known: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(known)));
}

/** Slows an address that keeps giving wrong codes. A right code forgives nothing, or one would excuse guessing another. */
export class Guesses {
  readonly #limits: Limits;
  readonly #wrong = new Map<string, { count: number; at: number }>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Why the address may not try now, if it may not. */
  barred(address: string): Problem | null {
    const { freeGuesses, firstWaitMs, longestWaitMs } = this.#limits;
    const wrong = this.#wrong.get(address);
    if (!wrong || wrong.count < freeGuesses) return null;
    const waitMs = Math.min(longestWaitMs, firstWaitMs * 2 ** (wrong.count - freeGuesses));
    const seconds = Math.ceil((wrong.at + waitMs - Date.now()) / 1_000);
    return seconds > 0 ? { cause: 'limit', text: `Too many wrong codes. Try again in ${seconds} s.` } : null;
  }

  countWrong(address: string): void {
    const before = this.#wrong.get(address);
    const count = before && Date.now() - before.at < FORGET_MS ? before.count + 1 : 1;
    this.#wrong.delete(address);
    this.#wrong.set(address, { count, at: Date.now() });
    if (this.#wrong.size > MAX_ADDRESSES) this.#wrong.delete(this.#wrong.keys().next().value!);
  }
}
