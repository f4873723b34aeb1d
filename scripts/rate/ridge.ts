/** Columns and their values. A column may come more than once. */
export type Sparse = readonly (readonly [number, number])[];

export const dot = (row: Sparse, values: Float64Array): number =>
  row.reduce((sum, [column, value]) => sum + value * values[column]!, 0);

/** The columns of `rows` are things, and each thing is a sum of `parts`, whose worths are wanted. */
export interface Problem {
  readonly rows: readonly Sparse[];
  readonly targets: readonly number[];
  /** By thing. */
  readonly parts: readonly Sparse[];
  /** By part: how hard it is drawn to 0, as the variance of the noise over that of the part. */
  readonly penalties: Float64Array;
}

const MOST_STEPS = 300;
const TOLERANCE = 1e-10;

const times = (rows: readonly Sparse[], values: Float64Array): Float64Array =>
  Float64Array.from(rows, (row) => dot(row, values));

function timesTransposed(rows: readonly Sparse[], values: ArrayLike<number>, columns: number): Float64Array {
  const sums = new Float64Array(columns);
  rows.forEach((row, at) => row.forEach(([column, value]) => (sums[column]! += value * values[at]!)));
  return sums;
}

const inner = (a: Float64Array, b: Float64Array): number =>
  a.reduce((sum, each, at) => sum + each * b[at]!, 0);

/** The worth of each thing by ridge regression, solved by conjugate gradients. */
export function ridge({ rows, targets, parts, penalties }: Problem): Float64Array {
  const back = (errors: ArrayLike<number>): Float64Array =>
    timesTransposed(parts, timesTransposed(rows, errors, parts.length), penalties.length);
  let worths = new Float64Array(penalties.length);
  let residual = back(targets);
  let direction = residual;
  const enough = TOLERANCE * inner(residual, residual);
  for (let step = 0; step < MOST_STEPS && inner(residual, residual) > enough; step++) {
    const [along, before] = [direction, inner(residual, residual)];
    const bent = back(times(rows, times(parts, along))).map((each, at) => each + penalties[at]! * along[at]!);
    const length = before / inner(along, bent);
    worths = worths.map((each, at) => each + length * along[at]!);
    residual = residual.map((each, at) => each - length * bent[at]!);
    const turn = inner(residual, residual) / before;
    direction = residual.map((each, at) => each + turn * along[at]!);
  }
  return times(parts, worths);
}
