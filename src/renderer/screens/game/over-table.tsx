import { Suspense, lazy, type ReactElement } from 'react';
import type { TableUpdate } from '../../../protocol/table.ts';

const TutorialGuide = lazy(async () => ({
  default: (await import('../tutorial/tutorial-guide.tsx')).TutorialGuide,
}));
const SandboxBar = lazy(async () => ({ default: (await import('../sandbox/sandbox-bar.tsx')).SandboxBar }));
const PuzzleBar = lazy(async () => ({ default: (await import('../puzzles/puzzle-bar.tsx')).PuzzleBar }));
const RetryBar = lazy(async () => ({ default: (await import('../review/retry-bar.tsx')).RetryBar }));

const BY_ORIGIN = {
  tutorial: TutorialGuide,
  sandbox: SandboxBar,
  puzzle: PuzzleBar,
  review: RetryBar,
  replay: null,
};

/** What lies over a table because of where its game came from. */
export function OverTable({ table }: { readonly table: TableUpdate }): ReactElement | null {
  const Overlay = table.origin && BY_ORIGIN[table.origin.kind];
  if (!Overlay) return null;
  return (
    <Suspense>
      <Overlay table={table} />
    </Suspense>
  );
}
