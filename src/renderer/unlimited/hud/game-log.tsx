import {
  memo,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import type { LogLine } from '../../../games/unlimited/log.ts';
import { seatColour } from '../faces/palette.ts';
import { attending, type TableScope } from './context.ts';
import { RulesLine } from './rules-line.tsx';

/** So many lines of a record are shown until more are asked for, which keeps seeking quick. */
const RECENT_LINES = 30;

interface EntryProps {
  readonly line: LogLine;
  readonly near: boolean;
  /** Of the seat that acted. */
  readonly colour: string | undefined;
  readonly linksRule: boolean;
  readonly attend: TableScope['attend'];
}

const Entry = memo(
  function Entry({ line, near, colour, linksRule, attend }: EntryProps): ReactElement {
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
            {linksRule ? (
              <button type="button" tabIndex={-1} data-rule={line.rule} title="Explain this rule">
                rule {line.rule}
              </button>
            ) : (
              <small>rule {line.rule}</small>
            )}
          </>
        )}
      </p>
    );
  },
  (a, b) =>
    a.colour === b.colour && a.linksRule === b.linksRule && JSON.stringify(a.line) === JSON.stringify(b.line),
);

interface GameLogProps {
  readonly lines: readonly LogLine[];
  readonly seats: number;
  readonly isRecord: boolean;
  readonly onRule: ((rule: string) => void) | undefined;
  readonly nearSeat: number;
  readonly attend: TableScope['attend'];
}

/** The left and right arrows go through the rules that are cited, from the newest back. */
function visitRules({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): void {
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const rules = [...currentTarget.querySelectorAll<HTMLElement>('[data-rule]')];
  const at = rules.findIndex((rule) => rule === target);
  rules[at < 0 ? rules.length - 1 : at + (key === 'ArrowLeft' ? -1 : 1)]?.focus();
}

const ruleAt = ({ target }: MouseEvent): string | undefined =>
  target instanceof HTMLElement ? target.dataset.rule : undefined;

/** The game so far. It follows the newest line unless the player has scrolled back. */
export const GameLog = memo(function GameLog(props: GameLogProps): ReactElement {
  const { lines, seats, nearSeat, isRecord, attend, onRule } = props;
  const [shownWhole, showWhole] = useState<readonly LogLine[] | null>(null);
  const first = isRecord && shownWhole !== lines ? Math.max(0, lines.length - RECENT_LINES) : 0;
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
      aria-live="off"
      data-control="log"
      tabIndex={0}
      onKeyDown={visitRules}
      onClick={(event) => {
        const rule = ruleAt(event);
        if (rule) onRule?.(rule);
      }}
      onScroll={({ currentTarget: log }) => {
        const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
        // The log also scrolls when it is resized, which is not the player scrolling back.
        if (atEnd || log.matches(':hover, :focus-within')) follows.current = atEnd;
      }}
    >
      {first > 0 && (
        <button type="button" onClick={() => showWhole(lines)}>
          Show the earlier lines
        </button>
      )}
      {lines.slice(first).map((line, index) => (
        <Entry
          key={first + index}
          linksRule={!!onRule}
          line={line}
          near={line.seat === nearSeat}
          colour={line.seat === null ? undefined : seatColour(line.seat, nearSeat, seats)}
          attend={attend}
        />
      ))}
    </div>
  );
});
