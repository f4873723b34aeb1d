import { below, type Rng } from '../../src/games/random.ts';
import {
  EMBEDDING,
  HIDDEN,
  Network,
  WHOLE,
  chanceOf,
  layoutOf,
  type Shape,
} from '../../src/search/network.ts';
import type { Examples } from './self-play.ts';

const BATCH = 128;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const DECAY = 0.02;
/** The shipped weights are a running mean of the last few thousand steps' weights, which is steadier. */
const AVERAGING = 0.998;

function initialParameters(shape: Shape, rng: Rng): Float64Array {
  const { whole, output, size } = layoutOf(shape);
  const spread = (index: number): number => (index < whole ? 0.25 : index < output ? 0.12 : 0.02);
  return Float64Array.from({ length: size }, (_, index) => spread(index) * (below(rng, 2001) / 1000 - 1));
}

/** Fits a network to targets by cross-entropy, with AdamW. */
export class Learner {
  readonly averaged: Float64Array;
  private readonly network: Network;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly variance: Float64Array;
  private readonly hiddenError = new Float64Array(HIDDEN);
  private readonly poolError: Float64Array;
  private readonly rng: Rng;
  private steps = 0;

  constructor(shape: Shape, rng: Rng) {
    this.rng = rng;
    this.network = new Network(shape, initialParameters(shape, rng));
    this.averaged = this.network.parameters.slice();
    this.gradient = new Float64Array(this.averaged.length);
    this.mean = new Float64Array(this.averaged.length);
    this.variance = new Float64Array(this.averaged.length);
    this.poolError = new Float64Array(this.network.pools.length);
  }

  /** Learns from `count` examples drawn at random. */
  learn(sets: readonly Examples[], count: number, rate: number): void {
    for (let drawn = 1; drawn <= count; drawn++) {
      const examples = sets[below(this.rng, sets.length)] as Examples;
      this.accumulate(examples, below(this.rng, examples.targets.length));
      if (drawn % BATCH === 0) this.step(rate);
    }
  }

  private addToGradient(row: number, errors: Float64Array, scale: number): void {
    const { gradient } = this;
    for (let index = 0; index < errors.length; index++) gradient[row + index]! += scale * errors[index]!;
  }

  private accumulate({ data, starts, material, targets }: Examples, example: number): void {
    const { network, gradient, hiddenError, poolError } = this;
    const { layout, parameters, hidden, pools, embedding } = network;
    const [start, end] = [starts[example]!, starts[example + 1]!];
    const error = chanceOf(network.run(data, start, end) + material[example]!) - targets[example]!;
    for (let index = 0; index < HIDDEN; index++) {
      const active = hidden[index]! > 0;
      hiddenError[index] = active ? error * parameters[layout.output + index]! : 0;
      if (active) gradient[layout.output + index]! += error * hidden[index]!;
    }
    for (let pool = 0; pool < pools.length; pool++) {
      if (pools[pool] === 0) continue;
      const row = layout.pooled + pool * HIDDEN;
      let sum = 0;
      for (let index = 0; index < HIDDEN; index++) sum += hiddenError[index]! * parameters[row + index]!;
      poolError[pool] = sum;
      this.addToGradient(row, hiddenError, pools[pool]!);
    }
    for (let at = start; at < end;) {
      const group = data[at]! | 0;
      const next = at + 2 + (data[at + 1]! | 0) * 2;
      if (group !== WHOLE) {
        network.embed(data, at + 2, next);
        for (let index = 0; index < EMBEDDING; index++) {
          embedding[index] = embedding[index]! > 0 ? poolError[group * EMBEDDING + index]! : 0;
        }
      }
      for (let pair = at + 2; pair < next; pair += 2) {
        const feature = data[pair]! | 0;
        if (group === WHOLE)
          this.addToGradient(layout.whole + feature * HIDDEN, hiddenError, data[pair + 1]!);
        else this.addToGradient(feature * EMBEDDING, embedding, data[pair + 1]!);
      }
      at = next;
    }
  }

  private step(rate: number): void {
    const { gradient, mean, variance, averaged } = this;
    const { parameters } = this.network;
    this.steps++;
    const unbiased = (rate * Math.sqrt(1 - SMOOTHING ** this.steps)) / (1 - MOMENTUM ** this.steps);
    const share = Math.max(1 - AVERAGING, 4 / (this.steps + 3));
    for (let index = 0; index < parameters.length; index++) {
      const slope = gradient[index]! / BATCH;
      gradient[index] = 0;
      mean[index] = MOMENTUM * mean[index]! + (1 - MOMENTUM) * slope;
      variance[index] = SMOOTHING * variance[index]! + (1 - SMOOTHING) * slope * slope + 1e-20;
      parameters[index]! -=
        (unbiased * mean[index]!) / (Math.sqrt(variance[index]!) + 1e-7) + rate * DECAY * parameters[index]!;
      averaged[index]! += share * (parameters[index]! - averaged[index]!);
    }
  }
}
