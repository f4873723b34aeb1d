const waiting = new Set<() => void>();
let isRunning = false;

function runNext(): void {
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
