import { createContext, use, useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { inTurn } from './in-turn.ts';

const Cue = createContext<(() => void) | null>(null);

interface RehearsedProps {
  /** The moment to show. */
  readonly at: number;
  /** A moment with much on the table. */
  readonly busy: number;
  readonly children: (at: number) => ReactElement;
}

/**
 * A table's first change takes twice as long as the later ones, while its code and fonts are cold. So as soon as
 * its canvas is up, it goes to another moment and back between two frames, where nobody sees it.
 */
export function Rehearsed({ at, busy, children }: RehearsedProps): ReactElement {
  const [isAway, setAway] = useState(false);
  const isDone = useRef(false);
  const rehearse = useCallback(() => {
    if (isDone.current) return;
    isDone.current = true;
    flushSync(() => setAway(true));
    // Asking lays the page out.
    document.body.getBoundingClientRect();
    flushSync(() => setAway(false));
  }, []);
  return <Cue value={rehearse}>{children(isAway ? busy : at)}</Cue>;
}

/** For a table's canvas. Outside a `Rehearsed` it does nothing. */
export function useRehearsalCue(isDrawn: boolean): void {
  const rehearse = use(Cue);
  useEffect(() => (isDrawn && rehearse ? inTurn(rehearse) : undefined), [isDrawn, rehearse]);
}
