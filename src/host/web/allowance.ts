/** Something that may be spent at a steady rate, and faster for a moment after a quiet spell. */
export class Allowance {
  readonly #perSecond: number;
  readonly #burst: number;
  #left: number;
  #spentAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
    this.#left = burst;
  }

  /** False, and nothing is spent, if too little is left. */
  spend(amount: number): boolean {
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + ((now - this.#spentAt) / 1_000) * this.#perSecond);
    this.#spentAt = now;
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }
}
