import type { ReactElement } from 'react';
import type { GameEvent } from '../../../games/legion/contract/events.ts';
import { logLine, namesAt } from '../../../games/legion/log.ts';
import { useTable } from '../context.ts';
import { colourOf } from '../looks.ts';
import { CommandFace } from './cards.tsx';

const ANNOUNCED: readonly GameEvent['type'][] = ['phase', 'priority', 'scored', 'defeated', 'panicked'];

/** The turns of the game, said large over the battlefield. The log says the same to a screen reader. */
export function Banner({ beat }: { readonly beat: GameEvent | null }): ReactElement | null {
  const { table, players, log } = useTable();
  if (!beat || !ANNOUNCED.includes(beat.type)) return null;
  const { text, seat } = logLine(beat, namesAt(table, players));
  const phase = log.slice(log.findLastIndex(({ type }) => type === 'phase'));
  const cards =
    beat.type === 'priority'
      ? phase.filter((event) => event.type === 'command' && event.change === 'revealed')
      : [];
  return (
    <div className="lg-banner" key={log.length} aria-hidden="true">
      <div className="lg-pile">
        {cards.slice(-2).map(
          (event) =>
            event.type === 'command' && (
              <div key={event.seat} className="lg-command" data-side={colourOf(table, event.seat)}>
                <CommandFace id={event.card} />
              </div>
            ),
        )}
      </div>
      <p data-side={seat === null ? undefined : colourOf(table, seat)}>{text}</p>
    </div>
  );
}
