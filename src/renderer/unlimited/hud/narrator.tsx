import { useEffect, useRef, useState, type ReactElement } from 'react';
import { logText, type LogLine } from '../../../games/unlimited/log.ts';
import { useTable } from './context.ts';

/** Older speeches are dropped, long after a screen reader has queued them. */
const KEPT = 6;

/** Where to start at a table that is joined in mid-game: at another player's action, if that was the last. */
function firstUntold(lines: readonly LogLine[], seat: number | null): number {
  const last = lines.findLastIndex(({ kind }) => kind === 'action');
  return last >= 0 && lines[last]!.seat !== seat ? last : lines.length;
}

const asSentence = (line: LogLine): string => logText(line).replace(/[^.!?…]$/, '$&.');

/**
 * Tells a screen reader what has happened, once the table has come to rest. The log itself is silent: it also
 * shows drafts that may be taken back, and is written again whole after an undo.
 */
export function Narrator({ lines }: { readonly lines: readonly LogLine[] }): ReactElement {
  const { update, activity, drafting } = useTable().moment;
  const told = useRef(firstUntold(lines, update.seat));
  const [speeches, setSpeeches] = useState<readonly { id: number; text: string }[]>([]);
  const isAtRest = activity === 'settled' && !drafting;
  useEffect(() => {
    if (!isAtRest || lines.length === told.current) return;
    const news = lines.slice(told.current).map(asSentence);
    const text = news.length > 0 ? news.join(' ') : 'The action was taken back.';
    told.current = lines.length;
    setSpeeches((past) => [...past.slice(1 - KEPT), { id: (past.at(-1)?.id ?? 0) + 1, text }]);
  }, [isAtRest, lines]);
  return (
    <div className="ui-unseen" data-testid="narrator" aria-live="polite" aria-relevant="additions">
      {speeches.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
