import compile from 'watr/compile';

// The network's inner loops, in WebAssembly for its SIMD. Arguments are byte addresses in one memory. Each call
// works on a strip of a matrix, STRIP columns wide, whose sums fit in registers.

export const STRIP = 32;
/** A sparse input is a run of 16-bit pairs: a row, and its value times this. */
export const VALUE_SCALE = 512;

type Routine = (vector: number, matrix: number, rowBytes: number, from: number, to: number) => void;

export interface Kernels {
  /** Sets `vector` to the sum of the rows that the pairs name, each times its value. */
  readonly sumSparse: Routine;
  /** Adds to `vector` each row times its input, rectified. */
  readonly addDense: Routine;
  /** The reverse of those two: adds `vector`, times the row's value or rectified input, to each row. */
  readonly spreadSparse: Routine;
  readonly spreadDense: Routine;
  /** Adds to each number from `from` up to `to` the product of its row and `vector`. */
  readonly addProducts: Routine;
  /** Adds `from`, rectified, to `vector`. */
  readonly addRectified: (vector: number, from: number) => void;
}

/** Repeats code for each four columns of a strip, given their register and their offset in bytes. */
const across = (code: (register: string, offset: string) => string): string =>
  Array.from({ length: STRIP / 4 }, (_, index) => code(`$v${index}`, `offset=${index * 16}`)).join('\n');

const LOAD = across((v, at) => `(local.set ${v} (v128.load ${at} (local.get $vector)))`);
const STORE = across((v, at) => `(v128.store ${at} (local.get $vector) (local.get ${v}))`);
const cell = (at: string): string => `(v128.load ${at} (local.get $row))`;
const GATHER = across(
  (v, at) => `(local.set ${v} (f32x4.add (local.get ${v}) (f32x4.mul (local.get $x) ${cell(at)})))`,
);
const SPREAD = across(
  (v, at) =>
    `(v128.store ${at} (local.get $row) (f32x4.add ${cell(at)} (f32x4.mul (local.get $x) (local.get ${v}))))`,
);
const lane = (index: number): string => `(f32x4.extract_lane ${index} (local.get $x))`;
const PRODUCT = `
  (local.set $x (local.get $zero))
  ${across((v, at) => `(local.set $x (f32x4.add (local.get $x) (f32x4.mul (local.get ${v}) ${cell(at)})))`)}
  (f32.store (local.get $from) (f32.add (f32.load (local.get $from))
    (f32.add (f32.add ${lane(0)} ${lane(1)}) (f32.add ${lane(2)} ${lane(3)}))))`;

const eachInput = (body: string): string => `
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $from) (local.get $to)))
    ${body}
    (local.set $from (i32.add (local.get $from) (i32.const 4)))
    (br $next)))`;

const eachPair = (body: string): string =>
  eachInput(`
    (local.set $row (i32.add (local.get $matrix) (i32.mul (i32.load16_u (local.get $from)) (local.get $rowBytes))))
    (local.set $x (f32x4.mul (f32x4.splat (f32.const ${1 / VALUE_SCALE}))
      (f32x4.convert_i32x4_s (i32x4.splat (i32.load16_s offset=2 (local.get $from))))))
    ${body}`);

const eachRow = (body: string): string => `
  (local.set $row (local.get $matrix))
  ${eachInput(`${body} (local.set $row (i32.add (local.get $row) (local.get $rowBytes)))`)}`;

const ifNotZero = (body: string): string => `
  (if (i32.load (local.get $from)) (then
    (local.set $x (f32x4.pmax (local.get $zero) (v128.load32_splat (local.get $from))))
    ${body}))`;

const routine = (name: keyof Kernels, body: string): string => `
  (func (export "${name}")
    (param $vector i32) (param $matrix i32) (param $rowBytes i32) (param $from i32) (param $to i32)
    (local $row i32) (local $x v128) (local $zero v128) ${across((v) => `(local ${v} v128)`)}
    ${body})`;

const SOURCE = `(module
  (import "host" "memory" (memory 1))
  ${routine('sumSparse', eachPair(GATHER) + STORE)}
  ${routine('addDense', LOAD + eachRow(ifNotZero(GATHER)) + STORE)}
  ${routine('spreadSparse', LOAD + eachPair(SPREAD))}
  ${routine('spreadDense', LOAD + eachRow(ifNotZero(SPREAD)))}
  ${routine('addProducts', LOAD + eachRow(PRODUCT))}
  (func (export "addRectified") (param $vector i32) (param $row i32) (local $zero v128)
    ${across(
      (_, at) => `(v128.store ${at} (local.get $vector)
        (f32x4.add (v128.load ${at} (local.get $vector)) (f32x4.pmax (local.get $zero) ${cell(at)})))`,
    )}))`;

const PAGE_BYTES = 65_536;
let assembled: WebAssembly.Module | undefined;

/** A memory with room for so many numbers, and the routines that work on it. */
export class Workspace {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used = 0;

  constructor(numbers: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil((numbers * 4) / PAGE_BYTES) });
    assembled ??= new WebAssembly.Module(Uint8Array.from(compile(SOURCE)));
    this.kernels = new WebAssembly.Instance(assembled, { host: { memory } }).exports as unknown as Kernels;
    this.buffer = memory.buffer;
  }

  /** The next free numbers. Their address is the array's `byteOffset`. */
  take(count: number): Float32Array {
    this.used += count;
    return new Float32Array(this.buffer, (this.used - count) * 4, count);
  }
}
