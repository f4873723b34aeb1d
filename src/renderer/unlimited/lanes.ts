import type { Arena } from '../../games/unlimited/contract/basics.ts';
import { box, centreOf, clamp, type Box } from '../table/geometry.ts';
import type { Pile, Quarter } from './layout.ts';

const GAP = 4;
const PANEL = 324;
const ARENA_GAP = 6;
const TRAY = 38;
/** The room for an arena's name, above the lowest lane. */
const ARENA_NAME = 16;
const OUT_HEIGHT = 36;
const TALLEST_CARD = 112;
/** How much taller the viewer's lane is than the others. */
const NEAR_EXTRA = 32;
/** A lane of this height holds three rows of tiles that can be read. */
const THREE_ROWS = 178;
/** No lane gives up more height to a crowded one than leaves it this. */
const LOWEST_LANE = 110;
/** So many tiles fit side by side in an arena of the usual width, and in the narrowest. */
const COLUMNS = 5;
const FEWEST_COLUMNS = 2;
const PILE_SHARES: readonly (readonly [Pile, number])[] = [
  ['resources', 0.35],
  ['hand', 0.2],
  ['deck', 0.2],
  ['discard', 0.25],
];

/** One seat's band across the table, with three or four players. */
export interface Lane {
  readonly seat: number;
  readonly area: Box;
  /** All that lies between its arenas. */
  readonly panel: Box;
  /** The seat is out of the game and has no cards left, so the lane holds only its name. */
  readonly isEmpty: boolean;
}

export interface Seating {
  /** From the top of the table down, which is the order of play. The last is the near seat. */
  readonly order: readonly number[];
  /** The seats that are out of the game, and have no cards left. */
  readonly emptied: readonly number[];
  /** The seats whose units need a third row. */
  readonly crowded?: readonly number[];
  /** How many columns of tiles the ground arena takes from space. Below 0, it gives them. */
  readonly shift?: number;
  /** How many leaders a seat has. */
  readonly leaders: number;
  /** The near seat's name and piles lie beside its hand, and not in its lane. */
  readonly nearHasHand: boolean;
  readonly showsCounters: boolean;
}

export interface Lanes {
  readonly lanes: readonly Lane[];
  readonly quarters: readonly Quarter[];
  /** Where the counters lie. */
  readonly tray: Box | null;
}

function cardsIn({ x, y, width, height }: Box, leaders: number): Pick<Quarter, 'base' | 'leader'> {
  const base = Math.round(width * (leaders > 1 ? 0.37 : 0.54));
  return { base: box(x, y, base, height), leader: box(x + base + GAP, y, width - base - GAP, height) };
}

function pilesIn({ x, y, width, height }: Box): Record<Pile, Box> {
  let left = x;
  const entries = PILE_SHARES.map(([pile, share]) => {
    const cell = box(left, y, Math.floor((width - 3 * GAP) * share), height);
    left += cell.width + GAP;
    return [pile, cell] as const;
  });
  return Object.fromEntries(entries) as Record<Pile, Box>;
}

type Middle = Omit<Quarter, 'seat' | 'near' | 'ground' | 'space'>;

function middleOf({ panel, isEmpty }: Lane, leaders: number, cardsOnly: boolean): Middle {
  const { x, y, width, height } = panel;
  const nowhere = box(centreOf(panel).x, y, 0, 0);
  const bare = { plate: panel, hand: nowhere, resources: nowhere, deck: nowhere, discard: nowhere };
  if (isEmpty) return { ...bare, base: nowhere, leader: nowhere };
  if (cardsOnly) return { ...bare, ...cardsIn(panel, leaders) };
  const row = Math.round(clamp(height * 0.2, 22, 30));
  const cards = height - 2 * (row + GAP - 1);
  return {
    plate: box(x, y, width, row),
    ...cardsIn(box(x, y + row + GAP - 1, width, cards), leaders),
    ...pilesIn(box(x, y + height - row, width, row)),
  };
}

/**
 * Makes room for each seat's units. An arena that outgrows two rows first takes the width that the other can spare,
 * in every lane. A seat whose units still do not fit gets a third row.
 */
export function roomFor(
  units: readonly Record<Arena, number>[],
): Required<Pick<Seating, 'shift' | 'crowded'>> {
  const surplus = (arena: Arena): number =>
    Math.max(FEWEST_COLUMNS, ...units.map((side) => Math.ceil(side[arena] / 2))) - COLUMNS;
  const taken = (by: Arena, from: Arena): number => Math.max(0, Math.min(surplus(by), -surplus(from)));
  const shift = taken('ground', 'space') - taken('space', 'ground');
  const crowded = units.flatMap(({ ground, space }, seat) =>
    ground > 2 * (COLUMNS + shift) || space > 2 * (COLUMNS - shift) ? [seat] : [],
  );
  return { shift, crowded };
}

/** What a crowded lane gains in height, and what each of the others gives up for it. */
function loans(share: number, borrowers: number, lenders: number): { gain: number; loss: number } {
  if (borrowers === 0 || lenders === 0) return { gain: 0, loss: 0 };
  const loss = Math.max(
    0,
    Math.min(share - LOWEST_LANE, Math.ceil(((THREE_ROWS - share) * borrowers) / lenders)),
  );
  return { gain: Math.floor((loss * lenders) / borrowers), loss };
}

/** Stacks the seats, so that each arena stays one column: space on the left, ground on the right. */
export function lanesIn(field: Box, seating: Seating): Lanes {
  const { order, emptied, crowded = [], shift = 0, leaders, nearHasHand, showsCounters } = seating;
  const near = order.at(-1)!;
  const living = order.filter((seat) => !emptied.includes(seat));
  // The counters lie above the lowest lane that has room for them.
  const trayLane = showsCounters ? living.at(-1) : undefined;
  const extra = trayLane === undefined ? 0 : nearHasHand ? NEAR_EXTRA : TRAY + GAP;
  const share = Math.floor((field.height - OUT_HEIGHT * emptied.length - extra) / Math.max(1, living.length));
  const { gain, loss } = loans(share, crowded.length, living.length - crowded.length);
  const arena = Math.floor((field.width - PANEL) / 2) - ARENA_GAP;
  const lent = Math.round((arena * shift) / COLUMNS);
  const x = field.x + Math.round((field.width - PANEL) / 2) - lent;

  let top = field.y;
  let tray: Box | null = null;
  const lanes = order.map((seat): Lane => {
    const isEmpty = emptied.includes(seat);
    const area = box(
      field.x,
      top,
      field.width,
      isEmpty
        ? OUT_HEIGHT
        : share + (crowded.includes(seat) ? gain : -loss) + (seat === trayLane ? extra : 0),
    );
    top += area.height;
    if (seat === trayLane) tray = box(x, area.y + GAP - 1, PANEL, TRAY);
    const above = seat === trayLane ? TRAY + GAP : 0;
    const room = area.height - above - 2 * (GAP - 1);
    const height = Math.min(room, seat === near && nearHasHand ? TALLEST_CARD + 12 : TALLEST_CARD + 66);
    const y = area.y + above + GAP - 1 + Math.floor((room - height) / 2);
    return { seat, area, panel: box(x, y, PANEL, height), isEmpty };
  });
  const quarters = lanes.map((lane): Quarter => {
    const { seat, area } = lane;
    const above = seat === living.at(-1) ? ARENA_NAME : GAP / 2;
    const space = box(area.x, area.y + above, arena - lent, area.height - above - GAP / 2);
    return {
      seat,
      near: seat === near,
      space,
      ground: { ...space, x: field.x + field.width - arena - lent, width: arena + lent },
      ...middleOf(lane, leaders, seat === near && nearHasHand),
    };
  });
  return { lanes, quarters: quarters.toSorted((a, b) => a.seat - b.seat), tray };
}
