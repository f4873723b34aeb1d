import { z } from 'zod';
import { STRIP, VALUE_SCALE, Workspace, type Kernels } from './kernels.ts';

/**
 * A small network over sets. Each thing in a position is embedded from its sparse features, the embeddings are
 * summed by group, and two hidden layers read the sums along with the features of the position as a whole.
 */
export interface Shape {
  readonly thingFeatures: number;
  readonly wholeFeatures: number;
  readonly groups: number;
}

const EMBEDDING = STRIP;
const FIRST = 2 * STRIP;
const SECOND = STRIP;
/** Bytes in a number. */
const SIZE = Float32Array.BYTES_PER_ELEMENT;
/** The most features that one thing may list. */
const MOST_FEATURES = 1024;
/** The group of the features that describe the position as a whole. */
export const WHOLE = -1;

/** Where each matrix starts in the one array of parameters. The embeddings' matrix is first. */
export interface Layout {
  readonly whole: number;
  readonly pooled: number;
  readonly second: number;
  readonly output: number;
  readonly size: number;
}

export function layoutOf(shape: Shape): Layout {
  const whole = shape.thingFeatures * EMBEDDING;
  const pooled = whole + shape.wholeFeatures * FIRST;
  const second = pooled + shape.groups * EMBEDDING * FIRST;
  const output = second + FIRST * SECOND;
  return { whole, pooled, second, output, size: output + SECOND };
}

export const weightsSchema = z.object({ format: z.literal(1), parameters: z.array(z.number()) });
export type Weights = z.infer<typeof weightsSchema>;

const LARGEST_VALUE = 32;

/**
 * A position as a run of things, each its group, its number of features, then an index and a value for each. One of
 * them is the whole.
 */
export class Encoding {
  data = new Int16Array(8 * MOST_FEATURES);
  length = 0;
  private countAt = 0;

  clear(): void {
    this.length = 0;
  }

  begin(group: number): void {
    if (this.length > this.data.length - 4 * MOST_FEATURES) {
      const larger = new Int16Array(this.data.length * 2);
      larger.set(this.data);
      this.data = larger;
    }
    this.data[this.length] = group;
    this.countAt = this.length + 1;
    this.data[this.countAt] = 0;
    this.length += 2;
  }

  add(feature: number, value: number): void {
    if (value === 0) return;
    const { data, length, countAt } = this;
    if (data[countAt] === MOST_FEATURES) return;
    data[length] = feature;
    data[length + 1] = (value > LARGEST_VALUE ? LARGEST_VALUE : value) * VALUE_SCALE;
    data[countAt]!++;
    this.length = length + 2;
  }
}

/** A layer's sums before their rectifier, and the slope of the loss in each. */
class Layer {
  readonly sums: Float32Array;
  readonly errors: Float32Array;
  readonly at: number;
  readonly end: number;
  readonly errorsAt: number;

  constructor(space: Workspace, width: number) {
    this.sums = space.take(width);
    this.errors = space.take(width);
    this.at = this.sums.byteOffset;
    this.end = this.errorsAt = this.errors.byteOffset;
  }

  /** No error passes back through a rectifier that is shut. */
  gate(): void {
    const { sums, errors } = this;
    for (let index = 0; index < sums.length; index++) errors[index]! *= Number(sums[index]! > 0);
  }
}

export class Network {
  readonly parameters: Float32Array;
  /** What `addGradient` has summed. */
  readonly gradient: Float32Array;
  private readonly layout: Layout;
  private readonly kernels: Kernels;
  private readonly embedding: Layer;
  private readonly pools: Layer;
  private readonly first: Layer;
  private readonly second: Layer;
  /** The features of the thing in hand, and their address. */
  private readonly pairs: Int16Array;
  private readonly pairsAt: number;

  constructor(shape: Shape, parameters: ArrayLike<number>) {
    this.layout = layoutOf(shape);
    const { size } = this.layout;
    if (parameters.length !== size)
      throw new Error(`The bot's weights hold ${parameters.length} numbers, but it needs ${size}.`);
    const pooled = shape.groups * EMBEDDING;
    const space = new Workspace(2 * (size + EMBEDDING + pooled + FIRST + SECOND) + MOST_FEATURES);
    this.kernels = space.kernels;
    // The parameters come first, so that an index into them, in bytes, is an address.
    this.parameters = space.take(size);
    this.parameters.set(parameters);
    this.gradient = space.take(size);
    this.embedding = new Layer(space, EMBEDDING);
    this.pools = new Layer(space, pooled);
    this.first = new Layer(space, FIRST);
    this.second = new Layer(space, SECOND);
    const { buffer, byteOffset } = space.take(MOST_FEATURES);
    this.pairs = new Int16Array(buffer, byteOffset, 2 * MOST_FEATURES);
    this.pairsAt = byteOffset;
  }

  /** Takes in hand the thing that starts at `at`. Returns the address at which its features end. */
  private load(data: Int16Array, at: number): number {
    const { pairs } = this;
    const count = data[at + 1]!;
    for (let index = 0; index < 2 * count; index++) pairs[index] = data[at + 2 + index]!;
    return this.pairsAt + count * SIZE;
  }

  run(data: Int16Array, start: number, end: number): number {
    const { layout, parameters, embedding, pools, first, second, pairsAt } = this;
    const { sumSparse, addDense, addRectified } = this.kernels;
    pools.sums.fill(0);
    for (let at = start; at < end; at += 2 + 2 * data[at + 1]!) {
      const pairsEnd = this.load(data, at);
      if (data[at] === WHOLE) {
        for (let strip = 0; strip < FIRST; strip += STRIP)
          sumSparse(first.at + strip * SIZE, (layout.whole + strip) * SIZE, FIRST * SIZE, pairsAt, pairsEnd);
      } else {
        sumSparse(embedding.at, 0, EMBEDDING * SIZE, pairsAt, pairsEnd);
        addRectified(pools.at + data[at]! * EMBEDDING * SIZE, embedding.at);
      }
    }
    for (let strip = 0; strip < FIRST; strip += STRIP)
      addDense(first.at + strip * SIZE, (layout.pooled + strip) * SIZE, FIRST * SIZE, pools.at, pools.end);
    const { sums } = second;
    sums.fill(0);
    addDense(second.at, layout.second * SIZE, SECOND * SIZE, first.at, first.end);
    let output = 0;
    for (let index = 0; index < SECOND; index++)
      output += (sums[index]! + Math.abs(sums[index]!)) * parameters[layout.output + index]!;
    return output / 2;
  }

  /** Passes `above`'s errors back through the matrix that feeds it from `below`. */
  private passBack(above: Layer, matrix: number, below: Layer): void {
    const { spreadDense, addProducts } = this.kernels;
    const rowBytes = above.end - above.at;
    const slopes = this.parameters.length * SIZE;
    above.gate();
    below.errors.fill(0);
    for (let strip = 0; strip < rowBytes; strip += STRIP * SIZE) {
      const [errors, cells] = [above.errorsAt + strip, matrix * SIZE + strip];
      spreadDense(errors, slopes + cells, rowBytes, below.at, below.end);
      addProducts(errors, cells, rowBytes, below.errorsAt, below.errorsAt + below.end - below.at);
    }
  }

  /** Adds `error` times the slope of the output in each parameter, for the position that was last `run`. */
  addGradient(data: Int16Array, start: number, end: number, error: number): void {
    const { layout, parameters, gradient, embedding, pools, first, second, pairsAt } = this;
    const { sumSparse, spreadSparse } = this.kernels;
    const slopes = parameters.length * SIZE;
    for (let index = 0; index < SECOND; index++) {
      second.errors[index] = error * parameters[layout.output + index]!;
      gradient[layout.output + index]! += error * Math.max(0, second.sums[index]!);
    }
    this.passBack(second, layout.second, first);
    this.passBack(first, layout.pooled, pools);
    for (let at = start; at < end; at += 2 + 2 * data[at + 1]!) {
      const pairsEnd = this.load(data, at);
      if (data[at] === WHOLE) {
        for (let strip = 0; strip < FIRST; strip += STRIP) {
          const cells = slopes + (layout.whole + strip) * SIZE;
          spreadSparse(first.errorsAt + strip * SIZE, cells, FIRST * SIZE, pairsAt, pairsEnd);
        }
      } else {
        sumSparse(embedding.at, 0, EMBEDDING * SIZE, pairsAt, pairsEnd);
        const pool = data[at]! * EMBEDDING;
        for (let index = 0; index < EMBEDDING; index++)
          embedding.errors[index] = pools.errors[pool + index]! * Number(embedding.sums[index]! > 0);
        spreadSparse(embedding.errorsAt, slopes, EMBEDDING * SIZE, pairsAt, pairsEnd);
      }
    }
  }
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
