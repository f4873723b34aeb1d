import { useState, type ReactElement } from 'react';
import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import { goesInDeck } from '../../../../games/unlimited/decks/codes.ts';
import type { EventView, OwnView } from '../../../../protocol/events.ts';
import { Tabs } from '../../../ui/tabs.tsx';
import { AspectIcons } from '../../decks/aspect-icons.tsx';
import { tintOf } from '../../decks/card-words.ts';
import { CardColumns } from '../cards/card-columns.tsx';
import { byAspect, byCost, columnOf } from '../cards/grouping.ts';
import { nameOf } from '../entrants.ts';

interface PicksProps {
  readonly event: EventView;
  readonly own: OwnView;
  readonly startsOnLeaders: boolean;
  readonly onRead: (card: CardId | null) => void;
}

/** The player's picks so far, and the leaders that everyone has taken. */
export function Picks({ event, own, startsOnLeaders, onRead }: PicksProps): ReactElement {
  const [tab, setTab] = useState<'cost' | 'aspect' | 'leaders'>(startsOnLeaders ? 'leaders' : 'cost');
  const standing = own.pool.map(cardInfo).filter((card) => !goesInDeck(card));
  const tabs = [
    { id: 'cost', label: 'Picks by cost', tally: own.pool.length - standing.length },
    { id: 'aspect', label: 'By aspect' },
    { id: 'leaders', label: 'All leaders' },
  ] as const;
  const columns =
    tab === 'leaders'
      ? event.entrants.map((entrant, index) =>
          columnOf(index === own.entrant ? 'You' : nameOf(entrant), entrant.leaders, entrant.leadersOffered),
        )
      : (tab === 'cost' ? byCost : byAspect)(own.pool);

  return (
    <section className="ui-panel ui-picks" aria-label="Picks">
      <ul className="ui-list ui-picks-leaders" aria-label="Your leaders and bases">
        {standing.map((card, index) => (
          <li
            key={index}
            className="ui-column-card"
            style={tintOf(card)}
            onPointerEnter={() => onRead(card.id)}
            onPointerLeave={() => onRead(null)}
          >
            <span className="ui-clip">{card.name}</span>
            <AspectIcons aspects={card.aspects} />
          </li>
        ))}
      </ul>
      <Tabs label="Ways to see the picks" tabs={tabs} value={tab} onChange={setTab}>
        <CardColumns
          label={tab === 'leaders' ? 'Leaders of every seat' : 'Your picks'}
          columns={columns}
          onRead={onRead}
        >
          The cards that you pick gather here.
        </CardColumns>
      </Tabs>
    </section>
  );
}
