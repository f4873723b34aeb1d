import type { Seat } from '../../../games/game.ts';
import type { Place, UnitId } from '../../../games/legion/contract/choice.ts';
import { isPoi, radiusOf } from '../../../games/legion/contract/markers.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';
import {
  ahead,
  ASSET_RADIUS,
  BARRICADE,
  BASES,
  bearing,
  box,
  distance,
  footprint,
  HALF_ARC,
  HALF_RANGE,
  RANGE_BAND,
  TOOL,
  type Point,
} from '../../../games/legion/geometry/index.ts';
import { legOf } from '../../../games/legion/geometry/tool.ts';
import type { EventOf } from '../../../games/legion/log.ts';
import { disc, drawIcon, fill, isolated, outline, outward } from '../../table/paint.ts';
import { colourOf, INKS, MARKER_ICONS, PAINTS } from '../looks.ts';
import type { Ghost } from '../play/moves.ts';
import type { Reach } from '../play/reach.ts';
import { paintMini, roleOf } from './minis.ts';
import { faded, polyline, shapePath, stroke, write, type Brush } from './pen.ts';
import type { Survey } from './survey.ts';

/** Drawn between the ground and the miniatures. */
export interface Underlay {
  readonly table: TableView;
  readonly viewer: Seat | null;
  readonly reach: Reach | null;
  readonly lit: ReadonlyMap<UnitId, 'pick' | 'target'>;
  readonly pointedAt: UnitId | null;
  readonly tracks: readonly EventOf<'moved' | 'attack'>[];
}

/** Drawn over the miniatures. */
export interface Overlay {
  readonly table: TableView;
  readonly survey: Survey | null;
  readonly ghost: Ghost | null;
  readonly token: Place | null;
  readonly refused: boolean;
  readonly shots: readonly (readonly [Point, Point])[];
  readonly ruler: readonly [Point, Point] | null;
  /** Where the keyboard points, or the miniature or token that an option names. */
  readonly cursor: Point | null;
}

const BANDS = 5;
/** How far a marker glows, in inches. */
const HALO = 0.6;

function paintMarker(brush: Brush, table: TableView, marker: TableView['markers'][number]): void {
  const { pen } = brush;
  const { x, y, kind, securedBy } = marker;
  const radius = radiusOf(marker);
  const side = securedBy ?? (isPoi(marker) ? null : marker.owner);
  const ink = side === null ? '#ffe9b8' : PAINTS[colourOf(table, side)].line;
  if (kind === 'smoke') {
    const cloud = radius + RANGE_BAND;
    fill(
      pen,
      disc(x, y, cloud),
      outward(pen, x, y, cloud, 'rgb(200 210 220 / 0.3)', 'rgb(200 210 220 / 0.08)'),
    );
  } else if (isPoi(marker)) {
    fill(pen, disc(x, y, radius + HALF_RANGE), faded(ink, securedBy === null ? 0.035 : 0.08));
    stroke(brush, disc(x, y, radius + HALF_RANGE), faded(ink, 0.4), 1, [2, 4]);
  }
  const halo = pen.createRadialGradient(x, y, radius, x, y, radius + HALO);
  [0.45, 0.15, 0].forEach((alpha, stop) => halo.addColorStop(stop / 2, faded(ink, alpha)));
  fill(pen, disc(x, y, radius + HALO), halo);
  fill(pen, disc(x, y, radius), '#10151d');
  outline(pen, disc(x, y, radius - 0.05), ink, 0.1);
  drawIcon(pen, MARKER_ICONS[kind], x, y - (securedBy === null ? 0 : radius / 6), radius * 1.15, ink);
  if (securedBy !== null)
    write(
      brush,
      colourOf(table, securedBy).toUpperCase(),
      { x, y: y + radius * 0.8 },
      { size: 0.7, colour: ink, weight: 700 },
    );
  if (marker.count > 0)
    write(
      brush,
      String(marker.count),
      { x: x + radius, y: y - radius },
      { size: 1, colour: INKS.plain, weight: 700 },
    );
}

function paintArrow(
  brush: Brush,
  path: readonly Point[],
  ink: string,
  width: number,
  dashes: number[],
): void {
  const [from, tip] = [path.at(-2)!, path.at(-1)!];
  const back = bearing(tip, from);
  const head = (5 + 2.5 * width) * brush.pixel;
  stroke(brush, polyline([...path.slice(0, -1), ahead(tip, back, head / 2)]), ink, width, dashes);
  fill(brush.pen, polyline([tip, ahead(tip, back + 0.42, head), ahead(tip, back - 0.42, head)]), ink);
}

function paintTrack(brush: Brush, table: TableView, event: Underlay['tracks'][number]): void {
  const unit = table.squads[event.unit]!;
  const ink = faded(PAINTS[colourOf(table, unit.seat)].line, 0.55);
  if (event.type === 'moved') {
    if (event.path.length < 2 || event.how === 'pivot') return;
    stroke(brush, polyline(event.path), ink, 2, [2, 5]);
    return fill(brush.pen, disc(event.path[0]!.x, event.path[0]!.y, 3 * brush.pixel), ink);
  }
  const target = table.squads[event.target]!;
  const [from, to] = [unit.minis[0], target.minis[0]];
  if (from && to && event.kind === 'ranged')
    paintArrow(brush, [from, ahead(to, bearing(to, from), BASES[target.base].width / 2 + 0.2)], ink, 1.5, []);
}

function paintHalo(brush: Brush, { base, minis }: UnitView, ink: string, dashes: number[]): void {
  const grown = 3.5 * brush.pixel;
  for (const mini of minis) {
    fill(brush.pen, shapePath(footprint(base, mini), 2 * grown), faded(ink, 0.16));
    stroke(brush, shapePath(footprint(base, mini), grown), ink, 2, dashes);
  }
}

/** Lines from a leader to its followers, which show who belongs together in a crowd. */
function paintTethers(brush: Brush, table: TableView, { seat, minis, order }: UnitView): void {
  const tethers = new Path2D();
  for (const mini of minis.slice(1)) polyline([minis[0]!, mini], tethers);
  stroke(brush, tethers, faded(PAINTS[colourOf(table, seat)].line, order === 'down' ? 0.3 : 0.55), 1.5);
}

export function paintUnderlay(brush: Brush, { table, reach, lit, pointedAt, tracks }: Underlay): void {
  if (reach) {
    const [area, border] = [new Path2D(), new Path2D()];
    for (const patch of reach.patches) polyline(patch, area);
    for (const piece of reach.outline) polyline(piece, border);
    brush.pen.fillStyle = faded(INKS.good, 0.13);
    brush.pen.fill(area);
    stroke(brush, border, faded(INKS.good, 0.8), 1.5);
  }
  for (const marker of table.markers) if (marker.holder === null) paintMarker(brush, table, marker);
  for (const track of tracks) paintTrack(brush, table, track);
  for (const unit of table.squads) {
    paintTethers(brush, table, unit);
    const how = lit.get(unit.id);
    if (unit.id === pointedAt) paintHalo(brush, unit, INKS.plain, []);
    else if (how) paintHalo(brush, unit, INKS.ask, how === 'target' ? [4, 3] : []);
    else if (unit.id === table.activation?.unit) paintHalo(brush, unit, INKS.good, []);
  }
}

function paintSurvey(brush: Brush, table: TableView, { from, bearings }: Survey): void {
  const leader = from.minis[0]!;
  const base = footprint(from.base, leader);
  const inwards = bearing(leader, { x: table.width / 2 + 0.01, y: table.depth / 2 });
  isolated(brush.pen, () => {
    const whole = new Path2D();
    whole.rect(0, 0, table.width, table.depth);
    brush.pen.clip(whole);
    for (let band = 1; band <= BANDS; band++) {
      stroke(brush, shapePath(base, band * RANGE_BAND), faded(INKS.plain, 0.3), 1);
      const label = ahead(
        leader,
        inwards + 0.25,
        base.radius + band * RANGE_BAND - 0.65 * brush.rem * brush.pixel,
      );
      write(brush, String(band), label, { size: 0.95, colour: faded(INKS.plain, 0.85) });
    }
    if (!BASES[from.base].notched) return;
    for (const side of [-HALF_ARC, HALF_ARC]) {
      const edge = polyline([leader, ahead(leader, leader.facing + side, 4 * RANGE_BAND)]);
      stroke(brush, edge, faded(INKS.plain, 0.3), 1, [8, 5]);
    }
  });
  for (const { lines, cover } of bearings)
    lines.forEach((line, mini) => {
      const ink = faded(cover === 0 ? INKS.good : INKS.ask, mini === 0 ? 0.8 : 0.35);
      stroke(brush, polyline(line), ink, mini === 0 ? 1.5 : 1, [[], [8, 4], [3, 4]][cover]);
    });
}

/** The jointed tool, which reaches on past a leader that stops short. */
function paintTool(brush: Brush, { unit, path, tool }: Ghost): void {
  if (tool === null) return;
  const [start, end] = [path[0]!, path.at(-1)!];
  const half = TOOL.length[tool] / 2;
  const hinge = path.length > 2 ? path[1]! : ahead(start, bearing(start, end), legOf(unit.base, tool));
  const onward = path.length > 2 && distance(hinge, end) > 0.01 ? bearing(hinge, end) : bearing(start, hinge);
  const arms = polyline([ahead(hinge, bearing(hinge, start), half), hinge, ahead(hinge, onward, half)]);
  outline(brush.pen, arms, 'rgb(228 241 251 / 0.75)', TOOL.width);
  outline(brush.pen, arms, 'rgb(34 52 74 / 0.92)', TOOL.width - 2.5 * brush.pixel);
  fill(brush.pen, disc(hinge.x, hinge.y, TOOL.width * 0.62), INKS.plain);
  const size = Math.max(0.6, (TOOL.width * 1.1) / brush.pixel / brush.rem);
  write(brush, String(tool), hinge, { size, colour: INKS.dark, weight: 700, edged: false });
}

function paintCross(brush: Brush, { x, y }: Point, size: number, ink: string): void {
  const cross = new Path2D(
    `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`,
  );
  stroke(brush, cross, INKS.dark, 5);
  stroke(brush, cross, ink, 2.5);
}

function paintGhost(brush: Brush, table: TableView, ghost: Ghost, refused: boolean): void {
  const { unit, minis, path, tool } = ghost;
  paintTool(brush, ghost);
  if (tool === null && path.length > 1)
    stroke(brush, polyline(path), refused ? INKS.bad : INKS.plain, 1.5, [6, 4]);
  minis.forEach((mini, index) => {
    isolated(brush.pen, () => {
      brush.pen.globalAlpha = refused ? 0.45 : index === 0 ? 0.95 : 0.65;
      paintMini(brush.pen, unit, roleOf(unit, index), colourOf(table, unit.seat), mini);
    });
    stroke(
      brush,
      shapePath(footprint(unit.base, mini), brush.pixel),
      refused ? INKS.bad : INKS.good,
      1.5,
      [3, 2],
    );
  });
  if (refused && minis.length === 1) paintCross(brush, minis[0]!, 0.35, INKS.bad);
}

function paintRuler(brush: Brush, [from, to]: readonly [Point, Point]): void {
  const heading = bearing(from, to);
  const marks = polyline([from, to]);
  const tick = (at: Point, size: number): Path2D =>
    polyline(
      [-1, 1].map((side) => ahead(at, heading + Math.PI / 2, side * size * brush.pixel)),
      marks,
    );
  for (let along = 0; along < distance(from, to); along++)
    tick(ahead(from, heading, along), along % RANGE_BAND === 0 ? 9 : 3);
  tick(to, 9);
  stroke(brush, marks, INKS.dark, 4.5);
  stroke(brush, marks, INKS.ask, 2);
}

export const isBlank = ({ survey, ghost, token, shots, ruler, cursor }: Overlay): boolean =>
  !(survey ?? ghost ?? token ?? ruler ?? cursor) && shots.length === 0;

export function paintOverlay(brush: Brush, overlay: Overlay): void {
  const { table, survey, ghost, token, refused, shots, ruler, cursor } = overlay;
  if (survey) paintSurvey(brush, table, survey);
  if (ghost) paintGhost(brush, table, ghost, refused);
  if (token) {
    const { x, y, facing } = token;
    const path =
      facing === undefined
        ? disc(x, y, ASSET_RADIUS)
        : shapePath(box({ x, y, facing }, BARRICADE.length, BARRICADE.width));
    fill(brush.pen, path, faded(refused ? INKS.bad : INKS.good, 0.4));
    stroke(brush, path, refused ? INKS.bad : INKS.good, 2);
    if (refused) paintCross(brush, token, 0.3, INKS.bad);
  }
  for (const shot of shots) paintArrow(brush, shot, INKS.ask, 3, []);
  if (ruler) paintRuler(brush, ruler);
  if (cursor) {
    stroke(brush, disc(cursor.x, cursor.y, 0.75), INKS.dark, 5);
    stroke(brush, disc(cursor.x, cursor.y, 0.75), INKS.ask, 2.5);
  }
}
