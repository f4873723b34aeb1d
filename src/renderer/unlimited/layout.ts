import { ARENAS, type Arena, type CardRef, type Handle } from '../../games/unlimited/contract/basics.ts';
import type {
  BaseView,
  LeaderView,
  SideView,
  TableView,
  UnitView,
} from '../../games/unlimited/contract/table.ts';
import { box, contains, inset, type Box, type Point, type Size } from '../table/geometry.ts';
import { lanesIn, type Lane, type Seating } from './lanes.ts';

export const LEAST_SIZE: Size = { width: 1366, height: 740 };

const GAP = 8;
const STRIP = 46;
const CENTRE = 172;
const CORNER = 156;
const UNIT_GAP = 7;
/** Between the units in a lane, and around them. */
const LANE_GAP = 5;
const WIDEST_IN_LANE = 118;
const NARROWEST_NAME = 58;
const LARGEST_UNIT: Size = { width: 132, height: 176 };
const HAND_CARD = { width: 130, height: 182, visible: 156 };
/** A hand that outgrows its place gets narrower cards. Below this width they overlap instead. */
const NARROWEST_CARD = 62;

/** The room that the side bar and the bar take, which grows with their text. */
export interface Frame {
  readonly sidebar: number;
  readonly bar: number;
}

export const frameFor = (textScale: number, barRem = 3.125): Frame => ({
  sidebar: Math.round(256 * (1 + (textScale - 1) * 0.7)),
  bar: Math.round(16 * barRem * textScale),
});

export const PILES = ['hand', 'resources', 'deck', 'discard'] as const;
export type Pile = (typeof PILES)[number];

/** The part of the table that belongs to one seat. */
export interface Quarter extends Readonly<Record<Pile | Arena | 'plate' | 'base' | 'leader', Box>> {
  readonly seat: number;
  readonly near: boolean;
}

export interface Regions {
  readonly size: Size;
  /** Both arenas, the bases and the leaders: where a dragged card is dropped to play it. */
  readonly field: Box;
  readonly bar: Box;
  readonly sidebar: Box;
  /** By seat. */
  readonly quarters: readonly Quarter[];
  /** From the top down. There are none with two seats, which face each other. */
  readonly lanes: readonly Lane[];
  readonly tray: Box | null;
  readonly handCard: Size & { readonly visible: number };
}

/** A `narrow` card has no room for its text, and of a `spine` only the left edge shows. */
type HandShape = 'whole' | 'narrow' | 'spine';

export type Subject =
  | { readonly kind: 'unit'; readonly card: UnitView; readonly arena: Arena }
  | { readonly kind: 'base'; readonly card: BaseView }
  | { readonly kind: 'leader'; readonly card: LeaderView }
  | { readonly kind: 'hand'; readonly card: CardRef; readonly shape: HandShape }
  | { readonly kind: 'pile'; readonly pile: Pile };

/** One thing on the table. It is drawn in `frame`, and `box` is the part of it that the pointer can reach. */
export type Spot = Subject & {
  readonly key: string;
  /** Null for a pile, and for the place that a deployed leader has left. */
  readonly handle: Handle | null;
  readonly seat: number;
  readonly near: boolean;
  readonly inLane: boolean;
  readonly side: SideView;
  readonly frame: Box;
  readonly box: Box;
  readonly angle: number;
};

export const keyOf = (handle: Handle): string => `card-${handle}`;

export const pileKey = (pile: Pile, seat: number): string => `${pile}-${seat}`;

function split(area: Box, count: number, index: number): Box {
  const width = Math.floor((area.width - (GAP / 2) * (count - 1)) / count);
  return box(area.x + index * (width + GAP / 2), area.y, width, area.height);
}

function halfField(area: Box, near: boolean): Pick<Quarter, Arena | 'base' | 'leader'> {
  const centreWidth = Math.min(CENTRE, area.width / 4);
  const arena = (area.width - centreWidth) / 2 - GAP;
  const x = Math.round(area.x + arena + GAP);
  const height = Math.floor(Math.min(128, (area.height - GAP - 6) / 2));
  const inner = near ? area.y + 4 : area.y + area.height - height - 4;
  return {
    space: box(area.x, area.y, arena, area.height),
    ground: box(area.x + area.width - arena, area.y, arena, area.height),
    base: box(x, inner, centreWidth, height),
    leader: box(x, inner + (near ? 1 : -1) * (height + GAP), centreWidth, height),
  };
}

function strip(area: Box): Pick<Quarter, Pile | 'plate'> {
  const widths = [190, 172, 0, 96, 150].map((width) => width * Math.min(1, area.width / 900));
  widths[2] = area.width - widths.reduce((sum, width) => sum + width + GAP, -GAP);
  const cell = (index: number): Box => {
    const x = widths.slice(0, index).reduce((sum, width) => sum + width + GAP, area.x);
    return box(Math.round(x), area.y, Math.round(widths[index] ?? 0), area.height);
  };
  const hand = cell(2);
  const handWidth = Math.min(hand.width, 260);
  const handX = Math.max(hand.x, Math.round(area.x + (area.width - handWidth) / 2));
  return {
    plate: cell(0),
    resources: cell(1),
    hand: box(handX, hand.y, handWidth, hand.height),
    deck: cell(3),
    discard: cell(4),
  };
}

/** The viewer's own piles, in the lower corners of an area. */
function corners(area: Box): Pick<Quarter, Exclude<Pile, 'hand'> | 'plate'> {
  const right = area.x + area.width - CORNER;
  const upper = area.y + area.height - 146;
  return {
    plate: box(area.x, upper, CORNER, STRIP),
    resources: box(area.x, upper + STRIP + GAP, CORNER, 92),
    deck: box(right, upper, CORNER, 69),
    discard: box(right, upper + 77, CORNER, 69),
  };
}

/** What bears on the lanes of three or four seats. */
export type Company = Pick<Seating, 'emptied' | 'crowded' | 'shift' | 'leaders'>;

function regionsInLanes(
  size: Size,
  seats: number,
  viewer: number | null,
  settingUp: boolean,
  company: Company,
  frame: Frame,
): Regions {
  const width = Math.floor(size.width) - frame.sidebar;
  const height = Math.floor(size.height);
  const holdsCards = viewer !== null && !company.emptied.includes(viewer);
  const handCard = settingUp ? { width: 150, height: 210, visible: 214 } : HAND_CARD;
  const handTop = holdsCards ? height - handCard.visible - 6 : height;
  const bar = box(GAP, handTop - frame.bar - GAP, width - 2 * GAP, frame.bar);
  const field = box(GAP, 6, bar.width, bar.y - 12);
  const order = Array.from({ length: seats }, (_, place) => ((viewer ?? 0) + place + 1) % seats);
  // The opening hand takes the whole width, so the viewer's piles wait in its lane like the others'.
  const nearHasHand = holdsCards && !settingUp;
  const { quarters, ...lanes } = lanesIn(field, {
    ...company,
    order,
    nearHasHand,
    showsCounters: !settingUp,
  });
  const margin = settingUp ? GAP : CORNER + 3 * GAP;
  const own = {
    hand: box(margin, handTop, width - 2 * margin, height - handTop),
    ...(nearHasHand && corners(inset(box(0, 0, width, height), GAP))),
  };
  return {
    size,
    field,
    bar,
    sidebar: box(width, 0, size.width - width, size.height),
    quarters: quarters.map((quarter) => (quarter.near && holdsCards ? { ...quarter, ...own } : quarter)),
    handCard,
    ...lanes,
  };
}

/** Divides the window. The viewer sits at the bottom; two seats face each other, and more each get a lane. */
export function regionsFor(
  size: Size,
  seats: number,
  viewer: number | null,
  settingUp: boolean,
  company: Company = { emptied: [], leaders: 1 },
  frame: Frame = frameFor(1),
): Regions {
  if (seats > 2) return regionsInLanes(size, seats, viewer, settingUp, company, frame);
  const width = Math.floor(size.width) - frame.sidebar;
  const height = Math.floor(size.height);
  const handCard = settingUp ? { width: 176, height: 246, visible: 252 } : HAND_CARD;
  const handTop = height - (viewer === null ? STRIP + 2 : handCard.visible) - 6;
  const bar = box(GAP, handTop - frame.bar - GAP, width - 2 * GAP, frame.bar);
  const top = STRIP + 12;
  const half = Math.floor((bar.y - 6 - top) / 2);
  const field = box(GAP, top, bar.width, 2 * half);
  const nearSeat = viewer ?? 0;

  const quarters = Array.from({ length: seats }, (_, seat): Quarter => {
    if (seat !== nearSeat) {
      return {
        seat,
        near: false,
        ...halfField(box(GAP, top, bar.width, half), false),
        ...strip(box(GAP, 6, bar.width, STRIP)),
      };
    }
    // The opening hand takes the whole width, so the piles wait in the empty arenas.
    const margin = settingUp ? GAP : CORNER + 3 * GAP;
    const hand = box(margin, handTop, width - 2 * margin, height - handTop);
    const piles =
      viewer === null
        ? strip(box(GAP, handTop, bar.width, STRIP))
        : { hand, ...corners(inset(settingUp ? field : box(0, 0, width, height), settingUp ? 12 : GAP)) };
    return { seat, near: true, ...halfField(box(GAP, top + half, bar.width, half), true), ...piles };
  });
  const sidebar = box(width, 0, size.width - width, size.height);
  return { size, field, bar, sidebar, quarters, lanes: [], tray: null, handCard };
}

/**
 * The grid that gives `count` units the largest tiles. The first row lies nearest the middle of the table. In a lane,
 * which is low, tiles may be much wider than they are tall.
 */
export function gridIn(area: Box, count: number, near: boolean, inLane = false): Box[] {
  const [gap, widest] = inLane ? [LANE_GAP, 2.2] : [UNIT_GAP, 1.35];
  // In a lane, a very low tile loses its marks and a very narrow one its name, so both are worth less than their area.
  const worth = ({ width, height }: Size): number =>
    inLane ? width * height ** 1.3 * Math.min(1, width / NARROWEST_NAME) ** 2 : width * height;
  let best = { rows: 1, columns: 1, width: 0, height: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const fitWidth = Math.min(
      inLane ? WIDEST_IN_LANE : LARGEST_UNIT.width,
      (area.width + gap) / columns - gap,
    );
    const fitHeight = Math.min(LARGEST_UNIT.height, (area.height + gap) / rows - gap);
    const width = Math.floor(Math.min(fitWidth, fitHeight * widest));
    const height = Math.floor(Math.min(fitHeight, width * 1.45));
    if (worth({ width, height }) > worth(best)) best = { rows, columns, width, height };
  }
  const { rows, columns, width, height } = best;
  const top = area.y + (area.height - rows * (height + gap) + gap) / 2;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = area.x + (area.width - inRow * (width + gap) + gap) / 2;
    const y = top + (near ? row : rows - 1 - row) * (height + gap);
    return box(Math.round(left + (index % columns) * (width + gap)), Math.round(y), width, height);
  });
}

function fan(
  area: Box,
  count: number,
  whole: Regions['handCard'],
): (Pick<Spot, 'frame' | 'box' | 'angle'> & { shape: HandShape })[] {
  const share = Math.floor(area.width / count) - 4;
  const narrow = share < whole.width * 0.9 && share >= NARROWEST_CARD;
  const width = share < NARROWEST_CARD ? whole.width : Math.min(whole.width, share);
  const card = {
    ...whole,
    width,
    height: narrow ? whole.height : Math.round((whole.height * width) / whole.width),
  };
  const step = Math.min(card.width + 4, (area.width - card.width) / Math.max(1, count - 1));
  const left = area.x + (area.width - card.width - step * (count - 1)) / 2;
  const curve = whole.visible < whole.height ? Math.min(1, count / 6) : 0;
  return Array.from({ length: count }, (_, index) => {
    const last = index === count - 1;
    const lean = count > 1 ? (2 * index) / (count - 1) - 1 : 0;
    const [x, y] = [Math.round(left + index * step), Math.round(area.y + 2 + lean ** 2 * 9 * curve)];
    return {
      frame: box(x, y, card.width, card.height),
      box: box(
        x,
        y,
        last ? card.width : Math.min(step, card.width),
        Math.min(card.height, area.y + area.height - y),
      ),
      angle: lean * 3.5 * curve,
      shape: narrow ? 'narrow' : !last && share < NARROWEST_CARD ? 'spine' : 'whole',
    };
  });
}

function spotsOf(
  side: SideView,
  quarter: Quarter,
  handCard: Regions['handCard'] | null,
  inLane: boolean,
): Spot[] {
  const { seat, near } = quarter;
  const at = (frame: Box, handle: Handle | null, name = ''): Omit<Spot, keyof Subject> => ({
    key: handle === null ? `${name}-${seat}` : keyOf(handle),
    handle,
    seat,
    near,
    inLane,
    side,
    frame,
    box: frame,
    angle: 0,
  });
  const spots: Spot[] = [];
  if (handCard)
    fan(quarter.hand, side.hand.known.length, handCard).forEach((place, index) => {
      const card = side.hand.known[index];
      if (card) spots.push({ ...at(place.frame, card.handle), ...place, kind: 'hand', card });
    });
  for (const arena of ARENAS)
    gridIn(inset(quarter[arena], inLane ? LANE_GAP : 8), side[arena].length, near || inLane, inLane).forEach(
      (frame, index) => {
        const card = side[arena][index];
        if (card)
          spots.push({
            ...at(frame, card.handle),
            angle: card.exhausted ? (inLane ? 2.5 : 4) : 0,
            kind: 'unit',
            card,
            arena,
          });
      },
    );
  side.leaders.forEach((card, index) => {
    const frame = split(quarter.leader, side.leaders.length, index);
    spots.push({ ...at(frame, card.deployed ? null : card.handle, `leader-${index}`), kind: 'leader', card });
  });
  spots.push({ ...at(quarter.base, side.base.handle), kind: 'base', card: side.base });
  for (const pile of PILES)
    if (pile !== 'hand' || !handCard) spots.push({ ...at(quarter[pile], null, pile), kind: 'pile', pile });
  return spots;
}

/** Everything on the table, the viewer's own first. */
export function layOut(table: TableView, regions: Regions, viewer: number | null): Spot[] {
  return regions.quarters
    .toSorted((a, b) => Number(b.near) - Number(a.near))
    .flatMap((quarter) => {
      const side = table.seats[quarter.seat];
      const lane = regions.lanes.find(({ seat }) => seat === quarter.seat);
      if (!side || lane?.isEmpty) return [];
      return spotsOf(side, quarter, quarter.seat === viewer ? regions.handCard : null, !!lane);
    });
}

export const spotAt = (spots: readonly Spot[], point: Point): Spot | null =>
  spots.findLast((spot) => contains(spot.box, point)) ?? null;

export const spotOf = (spots: readonly Spot[], handle: Handle | null | undefined): Spot | null =>
  spots.find((spot) => spot.handle !== null && spot.handle === handle) ?? null;
