import type { ReactElement } from 'react';
import type { EventView } from '../../../../protocol/events.ts';
import { Icon } from '../../../ui/icon.tsx';
import { count, recordOf } from '../../wording.ts';
import { namesOf, ordinal, titleOf } from '../wording.ts';
import { KeepDeck } from './keepsakes.tsx';
import { WaysOn } from './looking-back.tsx';

/** Who won the event, and where the player came. */
export function Finish({ event }: { readonly event: EventView }): ReactElement {
  const { plan, standings, entrants, own } = event;
  const winners = standings.filter(({ rank }) => rank === 1).map(({ entrant }) => entrants[entrant]!);
  const standing = standings.find(({ entrant }) => entrant === own?.entrant);
  const deck = own?.decks.length === 1 ? own.decks[0] : undefined;
  return (
    <section className="ui-panel ui-finish" aria-label="Result" data-won={standing?.rank === 1 || undefined}>
      <p className="ui-label">{titleOf(plan)}</p>
      <Icon name="trophy" />
      <h2>
        {namesOf(winners)} {winners.length > 1 ? 'share first place' : 'wins'}
      </h2>
      {standing && (
        <p>
          You came <b>{ordinal(standing.rank)}</b> of {entrants.length}, at {recordOf(standing)} with{' '}
          {count(standing.points, 'point')}.
        </p>
      )}
      <footer className="ui-actions">
        {deck && <KeepDeck plan={plan} deck={deck} />}
        <WaysOn event={event} />
      </footer>
    </section>
  );
}
