/** Every length on the table is in inches. The figures given in millimetres are measured, not printed. */
const mm = (length: number): number => length / 25.4;

export const RANGE_BAND = 6;
export const HALF_RANGE = RANGE_BAND / 2;

export type Speed = 1 | 2 | 3;

export const TOOL = {
  /** Along the centre line, from hollow to hollow. The hinge is halfway. */
  length: { 1: mm(75), 2: mm(125), 3: mm(175) },
  width: mm(15),
  /** Either way from straight. */
  bend: Math.PI / 2,
  /** How far the prongs stand proud of the hollow. */
  prong: mm(2.2),
  /** How deep the tool sits in a notch. */
  notch: mm(3),
} as const;

export interface Base {
  readonly width: number;
  /** From front to rear. More than the width only for oblong bases, which have round ends. */
  readonly length: number;
  readonly notched: boolean;
}

const notched = (width: number, length: number = width): Base => ({
  width: mm(width),
  length: mm(length),
  notched: true,
});

export const BASES = {
  small: { width: mm(27), length: mm(27), notched: false },
  medium: notched(50),
  large: notched(70),
  huge: notched(100),
  laat: notched(120),
  epic: notched(150),
  long: notched(100, 175),
  snail: notched(100, 200),
} as const satisfies Record<string, Base>;
export type BaseSize = keyof typeof BASES;

/** The heights of the two trooper templates. Each vehicle declares its own. */
export const SILHOUETTES = { small: 1.65, large: 2.7 } as const;

/** How far the front and rear arcs open to either side of the notch line. */
export const HALF_ARC = Math.PI / 4;

export const POI = { radius: 1, height: 3 } as const;
export const ASSET_RADIUS = 0.5;
export const BARRICADE = { length: 3, width: 0.5, height: 1 } as const;

/** Bases no further apart than this touch, so that contact survives rounding. */
export const CONTACT = 0.01;
/** Rounding error that is forgiven in every comparison of lengths. */
export const SLACK = 1e-6;
