import type { ReactNode } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { box } from '../../table/geometry.ts';
import { shade, toneOf } from '../faces/palette.ts';
import { attending, placed, useTable } from './context.ts';

const GAP = 8;

/** The far player's hand by name, over its pile. In a lane there is no room, and the pile is opened instead. */
export function OpenHand(): ReactNode {
  const { regions, moment, names, attend } = useTable();
  const far = regions.lanes.length === 0 && regions.quarters.find(({ near }) => !near);
  if (!far) return null;
  const { known: cards, count } = moment.table.seats[far.seat]!.hand;
  if (cards.length === 0) return null;
  const x = far.resources.x + far.resources.width + GAP;
  return (
    <div
      className="table-open-hand"
      style={placed(box(x, far.hand.y, far.deck.x - GAP - x, far.hand.height))}
    >
      <p aria-hidden="true">
        Hand <b>{count}</b>
      </p>
      <ul aria-label={`${names[far.seat]}’s hand`}>
        {cards.map(({ handle, card }) => {
          const info = cardInfo(card);
          return (
            <li key={handle} style={{ background: shade(toneOf(info), 17) }} {...attending(attend, { card })}>
              <span className="table-cost">{info.cost}</span>
              <span className="ui-clip">{info.name}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
