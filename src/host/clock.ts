/** The time by which pick timers and round clocks run. */
export interface Clock {
  /** Milliseconds from any start. It never goes back. */
  now(): number;
  /** Returns what cancels it. */
  after(ms: number, ring: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, ring) {
    const timer = setTimeout(ring, Math.ceil(ms)).unref();
    return () => clearTimeout(timer);
  },
};
