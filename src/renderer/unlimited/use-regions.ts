import { useMemo } from 'react';
import type { TableView } from '../../games/unlimited/contract/table.ts';
import type { Size } from '../table/geometry.ts';
import { roomFor } from './lanes.ts';
import { regionsFor, type Company, type Frame, type Regions } from './layout.ts';
import { emptiedSeats } from './standing.ts';

/** All of a table that its regions depend on. */
interface Shape {
  readonly seats: number;
  readonly settingUp: boolean;
  readonly company?: Company;
}

function shapeOf(table: TableView): Shape {
  const { seats, phase } = table;
  const shape = { seats: seats.length, settingUp: phase === 'setup' };
  if (seats.length === 2) return shape;
  const leaders = Math.max(...seats.map((side) => side.leaders.length));
  const units = seats.map(({ ground, space }) => ({ ground: ground.length, space: space.length }));
  return { ...shape, company: { emptied: emptiedSeats(table), leaders, ...roomFor(units) } };
}

export function regionsOf(table: TableView, viewer: number | null, size: Size, frame: Frame): Regions {
  const { seats, settingUp, company } = shapeOf(table);
  return regionsFor(size, seats, viewer, settingUp, company, frame);
}

/** The table's regions. They stay the same object, and their backdrop stays painted, until one of them moves. */
export function useRegions(table: TableView, viewer: number | null, size: Size, frame: Frame): Regions {
  const shape = JSON.stringify(shapeOf(table));
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- The shape stands for the table.
  return useMemo(() => regionsOf(table, viewer, size, frame), [shape, viewer, size, frame]);
}
