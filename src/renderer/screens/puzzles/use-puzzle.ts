import { useEffect, useState } from 'react';
import type { PuzzleHelp, PuzzleStatus } from '../../../protocol/coach.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession } from '../../session/context.ts';

export interface PuzzleNews {
  readonly status: PuzzleStatus | null;
  /** False while `status` is about an earlier decision. */
  readonly isCurrent: boolean;
  askFor(help: PuzzleHelp): void;
}

/** Asks the host how the puzzle stands whenever the solver is asked, and at the end. */
export function usePuzzle({ gameId, decision, scene }: TableUpdate): PuzzleNews {
  const session = useSession();
  const moment = scene.table.outcome ? 'over' : decision;
  const [wanted, setWanted] = useState<{ help: PuzzleHelp; moment: typeof moment } | null>(null);
  const [answer, setAnswer] = useState<{ status: PuzzleStatus; moment: typeof moment } | null>(null);
  const help = wanted?.moment === moment ? wanted?.help : undefined;

  useEffect(() => {
    if (moment === null) return;
    let isWanted = true;
    void session
      .send('puzzleStatus', { gameId, help })
      .then((status) => isWanted && status && setAnswer({ status, moment }));
    return () => {
      isWanted = false;
    };
  }, [session, gameId, moment, help]);

  return {
    status: answer?.status ?? null,
    isCurrent: answer?.moment === moment,
    askFor: (kind) => setWanted({ help: kind, moment }),
  };
}
