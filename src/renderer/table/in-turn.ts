const waiting = new Set<() => void>();
let isRunning = false;
let heldUntil = 0;

/** Longer than the gap between the keys of one word. */
const TYPING_PAUSE_MS = 200;

/** No job runs until the typing pauses: most would be for results that the next key takes away. */
export function holdForTyping(): void {
  heldUntil = performance.now() + TYPING_PAUSE_MS;
}

function runNext(): void {
  const held = heldUntil - performance.now();
  if (held > 0) return void setTimeout(runNext, held);
  const [job] = waiting;
  isRunning = job !== undefined;
  if (!job) return;
  waiting.delete(job);
  setTimeout(runNext);
  job();
}

/** Runs a job after the next frame, in a task of its own, so that keys come first. The result calls it off. */
export function inTurn(job: () => void): () => void {
  waiting.add(job);
  if (!isRunning) requestAnimationFrame(() => setTimeout(runNext));
  isRunning = true;
  return (): void => void waiting.delete(job);
}

/** Paints ahead for each moment of a record in turn, until `prepare` has no more room. The result calls off the rest. */
export function eachInTurn<Moment>(
  moments: readonly Moment[],
  prepare: (moment: Moment) => boolean,
): () => void {
  let stop: (() => void) | undefined;
  function from(index: number): void {
    if (index >= moments.length) return;
    stop = inTurn(() => {
      try {
        if (!prepare(moments[index]!)) return;
      } catch {
        // A damaged moment is reported when it is shown.
      }
      from(index + 1);
    });
  }
  from(0);
  return (): void => stop?.();
}
