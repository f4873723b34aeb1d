import { memo, useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import type { GameEvent } from '../../../games/unlimited/contract/events.ts';
import { logLines, logText, type LogLine } from '../../../games/unlimited/log.ts';
import { seatColour } from '../faces/palette.ts';
import { attending, type TableScope } from './context.ts';
import { RulesLine } from './rules-line.tsx';

interface EntryProps {
  readonly line: LogLine;
  readonly near: boolean;
  /** Of the seat that acted. */
  readonly colour: string | undefined;
  readonly attend: TableScope['attend'];
}

const Entry = memo(
  function Entry({ line, near, colour, attend }: EntryProps): ReactElement {
    const handles = line.parts.flatMap((part) =>
      typeof part === 'string' || part.handle === null ? [] : [part.handle],
    );
    return (
      <p
        data-kind={line.kind}
        data-side={near ? 'near' : 'far'}
        style={{ borderLeftColor: colour }}
        {...attending(attend, { handles })}
      >
        {line.parts.map((part, index) =>
          typeof part === 'string' ? (
            <RulesLine key={index} text={part} />
          ) : (
            <b
              key={index}
              onPointerEnter={({ currentTarget }) =>
                attend({ element: currentTarget.parentElement ?? currentTarget, card: part.card, handles })
              }
              onPointerLeave={({ currentTarget }) => attend({ element: currentTarget, handles })}
            >
              {part.text}
            </b>
          ),
        )}
        {line.rule && (
          <>
            {' '}
            <small>rule {line.rule}</small>
          </>
        )}
      </p>
    );
  },
  (a, b) => a.colour === b.colour && logText(a.line) === logText(b.line),
);

interface GameLogProps {
  readonly events: readonly GameEvent[];
  readonly names: readonly string[];
  readonly nearSeat: number;
  readonly attend: TableScope['attend'];
}

/** The game so far. It follows the newest line unless the player has scrolled back. */
export const GameLog = memo(function GameLog({
  events,
  names,
  nearSeat,
  attend,
}: GameLogProps): ReactElement {
  const lines = useMemo(() => logLines(events, names), [events, names]);
  const element = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    const log = element.current;
    if (!log) return;
    const follow = (): void => void (follows.current && log.scrollTo({ top: log.scrollHeight }));
    const observer = new ResizeObserver(follow);
    observer.observe(log);
    follow();
    return (): void => observer.disconnect();
  }, [lines]);
  return (
    <div
      ref={element}
      className="table-log"
      role="log"
      aria-label="Game log"
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
        // The log also scrolls when it is resized, which is not the player scrolling back.
        if (atEnd || log.matches(':hover, :focus')) follows.current = atEnd;
      }}
    >
      {lines.map((line, index) => (
        <Entry
          key={index}
          line={line}
          near={line.seat === nearSeat}
          colour={line.seat === null ? undefined : seatColour(line.seat, nearSeat, names.length)}
          attend={attend}
        />
      ))}
    </div>
  );
});
