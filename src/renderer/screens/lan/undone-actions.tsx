import type { ReactElement } from 'react';
import { logLines, logText } from '../../../games/unlimited/log.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { UndoneLines, type UndoneProps } from './undone-lines.tsx';

/** What an undo would take back in Unlimited. The details are told only if no action has shown yet. */
export function UndoneActions({ events }: UndoneProps): ReactElement | null {
  const { log } = useSession().feed;
  const names = useSessionState('table')?.players.map(({ name }) => name) ?? [];
  const lines = logLines(log.slice(log.length - events), names);
  const actions = lines.filter(({ kind }) => kind !== 'detail');
  const told = actions.length > 0 ? actions : lines;
  return <UndoneLines lines={told.map((line) => logText({ ...line, rule: null }))} />;
}
