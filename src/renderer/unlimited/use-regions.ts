import { useMemo } from 'react';
import type { TableView } from '../../games/unlimited/contract/table.ts';
import type { Size } from '../table/geometry.ts';
import { roomFor } from './lanes.ts';
import { regionsFor, type Company, type Frame, type Regions } from './layout.ts';
import { emptiedSeats } from './standing.ts';

/** Who looks at the table, and in what window. */
interface Setting {
  readonly viewer: number | null;
  readonly isRecord: boolean;
  readonly size: Size;
  readonly frame: Frame;
}

/** All of a table that its regions depend on. */
interface Shape {
  readonly seats: number;
  readonly settingUp: boolean;
  readonly company?: Company;
}

/** In a record the opening hand gets no room of its own, so that the bar stays under the pointer. */
function shapeOf(table: TableView, isRecord: boolean): Shape {
  const { seats, phase } = table;
  const shape = { seats: seats.length, settingUp: phase === 'setup' && !isRecord };
  if (seats.length === 2) return shape;
  const leaders = Math.max(...seats.map((side) => side.leaders.length));
  const units = seats.map(({ ground, space }) => ({ ground: ground.length, space: space.length }));
  return { ...shape, company: { emptied: emptiedSeats(table), leaders, ...roomFor(units) } };
}

export function regionsOf(table: TableView, setting: Setting): Regions {
  const { seats, settingUp, company } = shapeOf(table, setting.isRecord);
  return regionsFor(setting.size, seats, setting.viewer, settingUp, company, setting.frame);
}

/** The table's regions. They stay the same object, and their backdrop stays painted, until one of them moves. */
export function useRegions(table: TableView, setting: Setting): Regions {
  const shape = JSON.stringify(shapeOf(table, setting.isRecord));
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- The shape stands for the table.
  return useMemo(() => regionsOf(table, setting), [shape, setting]);
}
