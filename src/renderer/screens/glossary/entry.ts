export interface Entry {
  readonly title: string;
  /** The heading that it is listed under. */
  readonly group: string;
  /** What it means, in a sentence. */
  readonly meaning: string;
  /** The finer points. */
  readonly notes?: readonly string[];
  /** The rules that it explains, numbered as the log numbers them. */
  readonly rules?: readonly string[];
  /** Other words that a player may look for it by. */
  readonly also?: string;
}
