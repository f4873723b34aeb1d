import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';
import { BASES, clamp, POI, type Point } from '../../../games/legion/geometry/index.ts';
import type { Box } from '../../table/geometry.ts';
import { badgesOf, type Badge } from '../hud/badges.tsx';
import { colourOf, type Colour } from '../looks.ts';
import { toScreen, type Lens } from './camera.ts';

// A plate has a unit's name and tokens, and stands beside its leader. The rosters say the same to a screen reader.

/** What a plate says. */
export interface Label {
  readonly name: string;
  /** On a small table, only the unit that acts has room for its name. */
  readonly isNamed: boolean;
  readonly side: Colour;
  readonly badges: readonly Badge[];
}

/** In CSS pixels. */
export interface Plate extends Box {
  readonly unit: UnitId;
  readonly label: Label;
  readonly leader: Point;
  readonly radius: number;
}

/** In rem: roughly a letter, a badge and a plate's height; and the scale from which every name has room. */
const LETTER = 0.33;
const BADGE = 1.3;
export const PLATE_HEIGHT = 1.05;
const ROOMY = 0.6;

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

const covered = (spot: Box, boxes: readonly Box[]): number =>
  boxes.reduce((sum, box) => sum + shared(spot, box), 0);

const square = ({ x, y }: Point, radius: number): Box => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

/** Below the leader first. */
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
const STEPS = [0, 1, 2, 3, 4];

export const isEmpty = ({ isNamed, badges }: Label): boolean => !isNamed && badges.length === 0;

function labelOf(table: TableView, unit: UnitView, { camera, rem }: Lens): Label {
  return {
    name: unit.name,
    isNamed: camera.scale >= ROOMY * rem || unit.id === table.activation?.unit,
    side: colourOf(table, unit.seat),
    badges: badgesOf(table, unit),
  };
}

/** Each plate goes near its leader, where it hides the least. */
function placePlates(table: TableView, lens: Lens): Plate[] {
  const { camera, size, rem } = lens;
  const view = { x: 0, y: 0, ...size };
  const radiusOf = ({ base }: UnitView): number => (BASES[base].length / 2) * camera.scale;
  const taken = [
    ...table.squads.flatMap((unit) =>
      unit.minis.map((mini) => square(toScreen(camera, mini), radiusOf(unit))),
    ),
    ...table.pois.map((poi) => square(toScreen(camera, poi), POI.radius * camera.scale)),
  ];
  return table.squads.flatMap((unit) => {
    if (!unit.minis[0]) return [];
    const [leader, radius] = [toScreen(camera, unit.minis[0]), radiusOf(unit)];
    if (shared(square(leader, radius), view) === 0) return [];
    const label = labelOf(table, unit, lens);
    const letters = label.isNamed ? unit.name.length : 0;
    const width = (letters * LETTER + label.badges.length * BADGE + 0.6) * rem;
    const height = PLATE_HEIGHT * rem;
    const reach = square(leader, radius + 3 + STEPS.length * rem + Math.max(width, height));
    const near = taken.filter((box) => shared(box, reach) > 0);
    let [spot, least] = [square(leader, radius), Infinity];
    for (const step of STEPS)
      for (const [across, down] of WAYS) {
        const remoteness = step * rem * 3;
        if (remoteness >= least - 1) break;
        const away = (radius + 3 + step * rem) / Math.hypot(across, down);
        const x = leader.x + across * (away + width / 2) - width / 2;
        const tried = { x, y: leader.y + down * (away + height / 2) - height / 2, width, height };
        const cost = remoteness + 2 * (width * height - shared(tried, view)) + covered(tried, near);
        if (cost < least - 1) [spot, least] = [tried, cost];
      }
    taken.push(spot);
    return [{ unit: unit.id, label, leader, radius, ...spot }];
  });
}

/** In rem: roughly the width of a range and a cover in words. */
const BEARING = 6.4;

/** A place for a bearing over or under each plate of `of`: away from its leader, unless it would hide more there. */
export function placeBearings(of: readonly Plate[], all: readonly Plate[], { size, rem }: Lens): Box[] {
  const taken: Box[] = all.filter(({ label }) => !isEmpty(label));
  const leaders = all.map(({ leader, radius }) => square(leader, radius));
  return of.map((plate) => {
    const { height, leader } = plate;
    const width = BEARING * rem;
    const away = plate.y + height < leader.y ? -1 : 1;
    const spots = (isEmpty(plate.label) ? [0, away, -away] : [away, -away]).map((down) => ({
      x: clamp(plate.x + (plate.width - width) / 2, 0, size.width - width),
      y: clamp(plate.y + down * (height + 1), 0, size.height - height),
      width,
      height,
    }));
    const hidden = spots.map((spot) => covered(spot, taken) + covered(spot, leaders) / 2);
    const spot = spots[hidden.indexOf(Math.min(...hidden))]!;
    taken.push(spot);
    return spot;
  });
}

const placings = new WeakMap<TableView, { readonly lens: Lens; readonly plates: readonly Plate[] }>();

/** They are kept with the table, so that a replay can place them ahead. */
export function platesOf(table: TableView, lens: Lens): readonly Plate[] {
  const known = placings.get(table);
  if (known?.lens === lens) return known.plates;
  const plates = placePlates(table, lens);
  placings.set(table, { lens, plates });
  return plates;
}
