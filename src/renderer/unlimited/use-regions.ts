import { useMemo } from 'react';
import type { TableView } from '../../games/unlimited/contract/table.ts';
import type { Size } from '../table/geometry.ts';
import { UNITS_IN_TWO_ROWS } from './lanes.ts';
import { regionsFor, type Frame, type Regions } from './layout.ts';
import { emptiedSeats } from './standing.ts';

const crowdedSeats = ({ seats }: TableView): number[] =>
  seats.flatMap(({ ground, space }, seat) =>
    seats.length > 2 && Math.max(ground.length, space.length) > UNITS_IN_TWO_ROWS ? [seat] : [],
  );

/** The table's regions. They stay the same object, and their backdrop stays painted, until one of them moves. */
export function useRegions(
  table: TableView,
  viewer: number | null,
  size: Size,
  { sidebar, bar }: Frame,
): Regions {
  const [seats, settingUp] = [table.seats.length, table.phase === 'setup'];
  const leaders = Math.max(...table.seats.map((side) => side.leaders.length));
  // As text, which is compared by value.
  const [emptied, crowded] = [emptiedSeats(table).join(''), crowdedSeats(table).join('')];
  return useMemo(() => {
    const company = { emptied: [...emptied].map(Number), crowded: [...crowded].map(Number), leaders };
    return regionsFor(size, seats, viewer, settingUp, company, { sidebar, bar });
  }, [size, seats, viewer, settingUp, emptied, crowded, leaders, sidebar, bar]);
}
