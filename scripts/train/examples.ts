import { chanceOf, type Network } from '../../src/search/network.ts';

/** How much of a position's target comes from later in the game rather than from the next position: TD(λ). */
const LAMBDA = 0.8;

/** What came after a position. */
export const SEQUEL = { bestStep: 0, experiment: 1, end: 2 } as const;

/** Games as one seat saw them, each from its end back. Example `n` is `data` from `starts[n]` up to the next start. */
export interface Examples {
  readonly data: Int16Array;
  readonly starts: Int32Array;
  readonly material: Float32Array;
  readonly sequels: Uint8Array;
  /** How the game really ended for that seat. */
  readonly results: Float32Array;
  readonly targets: Float32Array;
}

export const logOddsOf = (network: Network, { data, starts, material }: Examples, example: number): number =>
  network.run(data, starts[example]!, starts[example + 1]!) + material[example]!;

export const forecastOf = (network: Network, examples: Examples, example: number): number =>
  chanceOf(logOddsOf(network, examples, example));

/** Works out the targets by what the network knows now. A position is not blamed for an experiment made in it. */
export function retarget(network: Network, examples: Examples): void {
  const { sequels, results, targets } = examples;
  let later = 0;
  for (let example = 0; example < targets.length; example++) {
    const forecast = forecastOf(network, examples, example);
    const sequel = sequels[example];
    const target = sequel === SEQUEL.end ? results[example]! : sequel === SEQUEL.bestStep ? later : forecast;
    targets[example] = target;
    later = LAMBDA * target + (1 - LAMBDA) * forecast;
  }
}
