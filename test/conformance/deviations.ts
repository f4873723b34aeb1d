/** A case in which the source is wrong. It excuses a failure at that step, and at no other. */
export interface Deviation {
  readonly id: string;
  readonly step: number;
  /** The rule or ruling that shows it. */
  readonly why: string;
}

export const DEVIATIONS: readonly Deviation[] = [];
