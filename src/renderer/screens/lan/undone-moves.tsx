import type { ReactElement } from 'react';
import { lineAt, namesAt } from '../../../games/legion/log.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { UndoneLines, type UndoneProps } from './undone-lines.tsx';

/** What an undo would take back in Legion. */
export function UndoneMoves({ events }: UndoneProps): ReactElement | null {
  const { log } = useSession().legionFeed;
  const update = useSessionState('legionTable');
  if (!update) return null;
  const names = namesAt(update.scene.table, update.players);
  const undone = log.slice(log.length - events);
  return <UndoneLines lines={undone.flatMap((_, index) => lineAt(undone, index, names)?.text ?? [])} />;
}
