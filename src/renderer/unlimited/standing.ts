import { COUNTERS, type Counter } from '../../games/unlimited/contract/basics.ts';
import type { TableView } from '../../games/unlimited/contract/table.ts';

/** The initiative counter, and the two that Twin Suns adds. */
export type AnyCounter = Counter | 'initiative';

export interface CounterState {
  readonly counter: AnyCounter;
  /** Null while it lies in the centre. */
  readonly holder: number | null;
  /** Nobody else can take it this round. */
  readonly taken: boolean;
}

export function countersOn({ initiative, counters, waiting }: TableView): CounterState[] {
  const isHeld = !initiative.inCentre && waiting?.kind !== 'firstPlayer';
  return [
    { counter: 'initiative', holder: isHeld ? initiative.holder : null, taken: isHeld && initiative.taken },
    ...(counters
      ? COUNTERS.map((counter) => ({ counter, holder: counters[counter], taken: counters[counter] !== null }))
      : []),
  ];
}

/** A seat that has taken a counter passes for the rest of the phase. */
export const hasTakenCounter = (table: TableView, seat: number): boolean =>
  countersOn(table).some(({ holder, taken }) => taken && holder === seat);

/** A game of Twin Suns ends with the phase in which a player is eliminated. */
export const isLastPhase = ({ counters, seats, outcome }: TableView): boolean =>
  !!counters && !outcome && seats.some(({ eliminated }) => eliminated);

/** The seats that are out of the game, and whose cards have left the table. */
export const emptiedSeats = ({ seats }: TableView): number[] =>
  seats.flatMap(({ eliminated, leaders, ground, space }, seat) =>
    eliminated && leaders.length + ground.length + space.length === 0 ? [seat] : [],
  );

/** Who gets to act after the active seat, if anyone else does. */
export function nextToAct(table: TableView): number | null {
  const { seats, active, phase, outcome } = table;
  if (phase !== 'action' || outcome) return null;
  const later = seats.slice(1).map((_, step) => (active + step + 1) % seats.length);
  return later.find((seat) => !seats[seat]!.eliminated && !hasTakenCounter(table, seat)) ?? null;
}

/** The seats still in the game whose bases have the most HP left. */
export function leadersOnHp({ seats }: TableView): number[] {
  const left = seats.map(({ base, eliminated }) => (eliminated ? -Infinity : base.hp - base.damage));
  return left.flatMap((hp, seat) => (hp === Math.max(...left) ? [seat] : []));
}
