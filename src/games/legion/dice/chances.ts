/** The chance of each outcome, by a number that stands for it. */
export type Chances = Map<number, number>;

export function add(chances: Chances, key: number, chance: number): void {
  if (chance > 0) chances.set(key, (chances.get(key) ?? 0) + chance);
}

/** The chances of each number of successes after `count` more tries. */
export function withTries(successes: readonly number[], count: number, chance: number): number[] {
  const result = [...successes];
  for (let done = 0; done < count; done++) {
    result.push(0);
    for (let index = result.length - 1; index > 0; index--)
      result[index] = result[index]! * (1 - chance) + result[index - 1]! * chance;
    result[0]! *= 1 - chance;
  }
  return result;
}

export const binomial = (count: number, chance: number): number[] => withTries([1], count, chance);

/** Packs small counts, each below its limit, into one key. */
export function packer(limits: readonly number[]): {
  pack(counts: readonly number[]): number;
  unpack(key: number): number[];
} {
  return {
    pack: (counts) => counts.reduceRight((key, count, index) => key * limits[index]! + count, 0),
    unpack: (key) =>
      limits.map((limit) => {
        const count = key % limit;
        key = (key - count) / limit;
        return count;
      }),
  };
}
