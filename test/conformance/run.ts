import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Tinypool } from 'tinypool';
import { bundleWorker } from '../bundle.ts';
import { readCaseLines } from './case.ts';
import type { Verdict } from './check.ts';
import type { Batch, Filter } from './worker.ts';

const BATCH_SIZE = 40;

/** The recorded cases in `shared/`, which lies in the checkout or beside it. None where it is absent. */
export function sharedFiles(): string[] {
  const folder = ['../../shared', '../../../shared']
    .map((shared) => fileURLToPath(new URL(`${shared}/unlimited/conformance`, import.meta.url)))
    .find(existsSync);
  const names = folder ? readdirSync(folder).filter((name) => name.endsWith('.jsonl.gz')) : [];
  return names.sort().map((name) => join(folder!, name));
}

/** Checks the files' cases on all cores. The verdicts come in the order of the files. */
export async function checkFiles(files: readonly string[], filter: Filter): Promise<Verdict[]> {
  const lines = files.flatMap(readCaseLines);
  const batches = Array.from({ length: Math.ceil(lines.length / BATCH_SIZE) }, (_, index): Batch => ({
    lines: lines.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
    filter,
  }));
  if (batches.length === 0) return [];
  const workers = Math.min(availableParallelism(), batches.length);
  const pool = new Tinypool({
    filename: await bundleWorker(new URL('worker.ts', import.meta.url)),
    minThreads: workers,
    maxThreads: workers,
    // The search makes little but garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  const results = await Promise.allSettled(batches.map((batch): Promise<Verdict[]> => pool.run(batch)));
  await pool.destroy();
  return results.flatMap((result) => {
    if (result.status === 'rejected') throw new Error((result.reason as Error).message);
    return result.value;
  });
}
