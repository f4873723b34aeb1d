import type { Viewer } from '../../game.ts';
import type { TableView } from '../contract/table.ts';
import { knows } from './view.ts';

/** What a viewer saw of a table that was recorded for the referee. It runs no rules. */
export function recordedView(table: TableView, viewer: Viewer): TableView {
  const sides = table.sides.map((side, seat) =>
    knows(viewer, seat)
      ? side
      : { ...side, hand: null, chosen: side.chosen && { card: null }, pool: null, aside: null },
  );
  return { ...table, sides };
}
