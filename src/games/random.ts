/** 128 bits, as four 32-bit integers. */
export type Seed = readonly [number, number, number, number];

/** The state of an sfc32 generator. It is plain data, so that a game state can hold, copy and save it. */
export type Rng = [number, number, number, number];

const WARM_UP_ROUNDS = 12;

export function createRng(seed: Seed): Rng {
  const rng: Rng = [seed[0] | 0, seed[1] | 0, seed[2] | 0, seed[3] | 0];
  for (let round = 0; round < WARM_UP_ROUNDS; round++) nextInt32(rng);
  return rng;
}

/** Spreads text, such as a `--seed` value with a game's number, over 128 bits. For repeatable runs only. */
export function seedFromText(text: string): Seed {
  const rng: Rng = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 1];
  for (let index = 0; index < text.length; index++) {
    rng[0] ^= text.charCodeAt(index);
    for (let round = 0; round < 4; round++) nextInt32(rng);
  }
  return nextSeed(rng);
}

export function nextSeed(rng: Rng): Seed {
  return [nextInt32(rng), nextInt32(rng), nextInt32(rng), nextInt32(rng)];
}

function nextInt32(rng: Rng): number {
  const result = (rng[0] + rng[1] + rng[3]) | 0;
  rng[3] = (rng[3] + 1) | 0;
  rng[0] = rng[1] ^ (rng[1] >>> 9);
  rng[1] = (rng[2] + (rng[2] << 3)) | 0;
  rng[2] = (((rng[2] << 21) | (rng[2] >>> 11)) + result) | 0;
  return result;
}

/** A whole number from 0 up to, but not including, `bound`. */
export function below(rng: Rng, bound: number): number {
  return Math.floor(((nextInt32(rng) >>> 0) / 2 ** 32) * bound);
}

export function pickFrom<T>(rng: Rng, items: readonly T[]): T {
  const item = items[below(rng, items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

/** Shuffles in place, and returns the same list. */
export function shuffle<T>(rng: Rng, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(rng, last + 1);
    const item = items[last] as T;
    items[last] = items[other] as T;
    items[other] = item;
  }
  return items;
}
