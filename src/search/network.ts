import { z } from 'zod';

/**
 * A small network over sets. Each thing in a position is embedded from its sparse features, the embeddings are
 * summed by group, and one hidden layer reads the sums along with the features of the position as a whole.
 */
export interface Shape {
  readonly thingFeatures: number;
  readonly wholeFeatures: number;
  readonly groups: number;
}

export const EMBEDDING = 16;
export const HIDDEN = 48;
/** The group of the features that describe the position as a whole. */
export const WHOLE = -1;

/** Where each matrix starts in the one array of parameters. */
export interface Layout extends Shape {
  readonly whole: number;
  readonly pooled: number;
  readonly output: number;
  readonly size: number;
}

export function layoutOf(shape: Shape): Layout {
  const whole = shape.thingFeatures * EMBEDDING;
  const pooled = whole + shape.wholeFeatures * HIDDEN;
  const output = pooled + shape.groups * EMBEDDING * HIDDEN;
  return { ...shape, whole, pooled, output, size: output + HIDDEN };
}

export const weightsSchema = z.object({ format: z.literal(1), parameters: z.array(z.number()) });
export type Weights = z.infer<typeof weightsSchema>;

/** A position as a run of things, each its group, its number of features, then an index and a value for each. */
export class Encoding {
  data = new Float32Array(4096);
  length = 0;
  private countAt = 0;

  clear(): void {
    this.length = 0;
  }

  begin(group: number): void {
    if (this.length > this.data.length - 512) {
      const larger = new Float32Array(this.data.length * 2);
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
    this.data[this.length++] = feature;
    this.data[this.length++] = value;
    this.data[this.countAt]!++;
  }
}

/**
 * Sets `into` to a weighted sum of a matrix's rows, given as pairs of a row and its weight. It works on eight
 * columns at a time so that the sums stay in registers.
 */
function sumRows(
  into: Float64Array,
  parameters: Float64Array,
  matrix: number,
  pairs: Float32Array,
  from: number,
  to: number,
): void {
  const width = into.length;
  for (let column = 0; column < width; column += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let pair = from; pair < to; pair += 2) {
      const at = matrix + (pairs[pair]! | 0) * width + column;
      const weight = pairs[pair + 1]!;
      a += weight * parameters[at]!;
      b += weight * parameters[at + 1]!;
      c += weight * parameters[at + 2]!;
      d += weight * parameters[at + 3]!;
      e += weight * parameters[at + 4]!;
      f += weight * parameters[at + 5]!;
      g += weight * parameters[at + 6]!;
      h += weight * parameters[at + 7]!;
    }
    into[column] = a;
    into[column + 1] = b;
    into[column + 2] = c;
    into[column + 3] = d;
    into[column + 4] = e;
    into[column + 5] = f;
    into[column + 6] = g;
    into[column + 7] = h;
  }
}

export class Network {
  readonly layout: Layout;
  readonly parameters: Float64Array;
  /** The activations of the last `run`, which learning reads. */
  readonly embedding = new Float64Array(EMBEDDING);
  readonly pools: Float64Array;
  readonly hidden = new Float64Array(HIDDEN);
  /** The hidden layer's inputs that are not zero, as pairs. */
  private readonly inputs: Float32Array;

  constructor(shape: Shape, parameters: ArrayLike<number>) {
    this.layout = layoutOf(shape);
    if (parameters.length !== this.layout.size) {
      throw new Error(
        `The bot's weights hold ${parameters.length} numbers, but it needs ${this.layout.size}.`,
      );
    }
    this.parameters = Float64Array.from(parameters);
    this.pools = new Float64Array(shape.groups * EMBEDDING);
    this.inputs = new Float32Array(2 * (shape.wholeFeatures + this.pools.length));
  }

  /** Fills `embedding`, before its rectifier, for the thing whose features lie from `at` up to `end`. */
  embed(data: Float32Array, at: number, end: number): void {
    sumRows(this.embedding, this.parameters, 0, data, at, end);
  }

  run(data: Float32Array, start: number, end: number): number {
    const { layout, parameters, embedding, pools, hidden, inputs } = this;
    let filled = 0;
    pools.fill(0);
    for (let at = start; at < end;) {
      const group = data[at]! | 0;
      const next = at + 2 + (data[at + 1]! | 0) * 2;
      if (group === WHOLE) for (let from = at + 2; from < next; from++) inputs[filled++] = data[from]!;
      else {
        this.embed(data, at + 2, next);
        for (let index = 0; index < EMBEDDING; index++) {
          if (embedding[index]! > 0) pools[group * EMBEDDING + index]! += embedding[index]!;
        }
      }
      at = next;
    }
    for (let index = 0; index < pools.length; index++) {
      if (pools[index] === 0) continue;
      inputs[filled++] = layout.wholeFeatures + index;
      inputs[filled++] = pools[index]!;
    }
    sumRows(hidden, parameters, layout.whole, inputs, 0, filled);
    let output = 0;
    for (let index = 0; index < HIDDEN; index++) {
      if (hidden[index]! > 0) output += hidden[index]! * parameters[layout.output + index]!;
    }
    return output;
  }
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
