import type { ReactElement } from 'react';
import type { DraftView, EventView } from '../../../../protocol/events.ts';
import { Icon } from '../../../ui/icon.tsx';
import { nameOf } from '../entrants.ts';

interface SeatsProps {
  readonly event: EventView;
  readonly own: number;
  readonly passing: DraftView['passing'];
}

/** The seats as the player sees them from the middle of the row, and the way that the packs go. */
export function DraftSeats({ event: { entrants }, own, passing }: SeatsProps): ReactElement {
  const size = entrants.length;
  const leftmost = own + Math.floor(size / 2);
  const row = entrants.map((_, place) => (leftmost - place + size) % size);
  const arrow = <Icon name={passing === 'left' ? 'back' : 'next'} />;

  return (
    <section className="ui-draft-seats" aria-label="Seats">
      <h2 className="ui-label">
        Passing <b>{passing}</b>
      </h2>
      <ul className="ui-list">
        {row.map((index, place) => {
          const entrant = entrants[index]!;
          const isAway = entrant.bot === null && !entrant.connected;
          return (
            <li key={index} data-own={index === own || undefined} data-awaited={entrant.awaited || undefined}>
              {place > 0 && arrow}
              <div>
                <strong className="ui-clip">{index === own ? 'You' : nameOf(entrant)}</strong>{' '}
                <small data-away={isAway || undefined}>
                  {isAway ? 'Away' : entrant.awaited ? 'Picking…' : 'Picked'}
                </small>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
