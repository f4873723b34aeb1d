import { below, type Rng } from '../../src/games/random.ts';
import { Network, chanceOf, layoutOf, type Shape } from '../../src/search/network.ts';
import type { Examples } from './examples.ts';

const BATCH = 512;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const DECAY = 0.03;
/** The shipped weights are a running mean of the last few hundred steps' weights, which is steadier. */
const AVERAGING = 0.998;

function initialParameters(shape: Shape, rng: Rng): Float32Array {
  const { whole, second, output, size } = layoutOf(shape);
  const spread = (index: number): number =>
    index < whole ? 0.2 : index < second ? 0.08 : index < output ? 0.2 : 0.05;
  return Float32Array.from({ length: size }, (_, index) => spread(index) * (below(rng, 2001) / 1000 - 1));
}

/** Fits a network to targets by cross-entropy, with AdamW. */
export class Learner {
  readonly averaged: Float32Array;
  private readonly network: Network;
  private readonly mean: Float64Array;
  private readonly variance: Float64Array;
  private readonly rng: Rng;
  private steps = 0;

  constructor(shape: Shape, rng: Rng) {
    this.rng = rng;
    this.network = new Network(shape, initialParameters(shape, rng));
    this.averaged = this.network.parameters.slice();
    this.mean = new Float64Array(this.averaged.length);
    this.variance = new Float64Array(this.averaged.length);
  }

  /** Learns from `count` examples drawn at random. */
  learn(sets: readonly Examples[], count: number, rate: number): void {
    const { network, rng } = this;
    for (let drawn = 1; drawn <= count; drawn++) {
      const { data, starts, material, targets } = sets[below(rng, sets.length)] as Examples;
      const example = below(rng, targets.length);
      const [start, end] = [starts[example]!, starts[example + 1]!];
      const forecast = chanceOf(network.run(data, start, end) + material[example]!);
      network.addGradient(data, start, end, forecast - targets[example]!);
      if (drawn % BATCH === 0) this.step(rate);
    }
  }

  private step(rate: number): void {
    const { mean, variance, averaged } = this;
    const { parameters, gradient } = this.network;
    this.steps++;
    const unbiased = (rate * Math.sqrt(1 - SMOOTHING ** this.steps)) / (1 - MOMENTUM ** this.steps);
    const share = Math.max(1 - AVERAGING, 4 / (this.steps + 3));
    for (let index = 0; index < parameters.length; index++) {
      const slope = gradient[index]! / BATCH;
      gradient[index] = 0;
      // The tiny terms keep idle parameters clear of subnormal numbers, which are slow.
      mean[index] = MOMENTUM * mean[index]! + (1 - MOMENTUM) * slope + 1e-20;
      variance[index] = SMOOTHING * variance[index]! + (1 - SMOOTHING) * slope * slope + 1e-20;
      parameters[index]! -=
        (unbiased * mean[index]!) / (Math.sqrt(variance[index]!) + 1e-7) + rate * DECAY * parameters[index]!;
      averaged[index]! += share * (parameters[index]! - averaged[index]!);
    }
  }
}
