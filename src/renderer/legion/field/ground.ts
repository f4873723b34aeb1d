import type { Seat } from '../../../games/game.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';
import { pointInZones, RANGE_BAND, type Point, type Zone } from '../../../games/legion/geometry/index.ts';
import { disc, fill, isolated, noiseFrom, outward } from '../../table/paint.ts';
import { colourOf, PAINTS } from '../looks.ts';
import { faded, polyline, stroke, write, type Brush } from './pen.ts';
import { paintTerrain } from './terrain.ts';

/** All that `paintGround` reads, to tell when it must paint again. */
export const groundKey = ({ width, terrain, sides, blue }: TableView, viewer: Seat | null): string =>
  JSON.stringify([
    width,
    blue,
    viewer,
    sides.map(({ territory }) => territory),
    terrain.map(({ shape }) => shape),
  ]);

function paintSoil(brush: Brush, { width, depth, terrain }: TableView): void {
  const { pen } = brush;
  const random = noiseFrom(terrain[0]?.name ?? 'bare');
  pen.fillStyle = outward(pen, width / 2, depth / 2, width * 0.75, '#18283a', '#0b1521');
  pen.fillRect(0, 0, width, depth);
  for (let count = (width * depth) / 45; count > 0; count--) {
    const [x, y, radius] = [random() * width, random() * depth, 2 + random() * 5];
    const tint = ['#7896b4', '#000000', '#8c8264'][Math.floor(random() * 3)]!;
    fill(
      pen,
      disc(x, y, radius),
      outward(pen, x, y, radius, faded(tint, tint === '#000000' ? 0.16 : 0.06), faded(tint, 0)),
    );
  }
  pen.fillStyle = 'rgb(170 200 230 / 0.1)';
  for (let count = width * depth * 0.8; count > 0; count--) {
    const size = 0.04 + random() ** 4 * 0.1;
    pen.fillRect(random() * width, random() * depth, size, size);
  }
  const grid = new Path2D();
  for (let x = RANGE_BAND; x < width; x += RANGE_BAND)
    polyline(
      [
        { x, y: 0 },
        { x, y: depth },
      ],
      grid,
    );
  for (let y = RANGE_BAND; y < depth; y += RANGE_BAND)
    polyline(
      [
        { x: 0, y },
        { x: width, y },
      ],
      grid,
    );
  stroke(brush, grid, 'rgb(95 212 255 / 0.08)', 1);
}

/** The outline of zones that may abut, in half-inch strokes. */
function borderOf(zones: readonly Zone[]): Path2D {
  const border = new Path2D();
  const side = (from: Point, to: Point, out: Point): void => {
    const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y));
    const at = (step: number): Point => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    });
    for (let step = 0; step < steps; step++) {
      const middle = at(step + 0.5);
      if (!pointInZones(zones, { x: middle.x + out.x / 10, y: middle.y + out.y / 10 }))
        polyline([at(step + 0.15), at(step + 0.85)], border);
    }
  };
  for (const { x1, x2, y1, y2 } of zones) {
    side({ x: x1, y: y1 }, { x: x2, y: y1 }, { x: 0, y: -1 });
    side({ x: x1, y: y2 }, { x: x2, y: y2 }, { x: 0, y: 1 });
    side({ x: x1, y: y1 }, { x: x1, y: y2 }, { x: -1, y: 0 });
    side({ x: x2, y: y1 }, { x: x2, y: y2 }, { x: 1, y: 0 });
  }
  return border;
}

function paintTerritory(brush: Brush, table: TableView, seat: Seat, isOwn: boolean): void {
  const zones = table.sides[seat]!.territory;
  const colour = colourOf(table, seat);
  const { line } = PAINTS[colour];
  const area = new Path2D();
  for (const { x1, x2, y1, y2 } of zones) area.rect(x1, y1, x2 - x1, y2 - y1);
  brush.pen.fillStyle = faded(line, 0.075);
  brush.pen.fill(area);
  stroke(brush, borderOf(zones), faded(line, 0.5), 1.2);
  const sizeOf = ({ x1, x2, y1, y2 }: Zone): number => (x2 - x1) * (y2 - y1);
  const main = zones.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
  if (!main) return;
  isolated(brush.pen, () => {
    const upright = main.y2 - main.y1 > main.x2 - main.x1;
    const outer = (low: number, high: number, whole: number): number =>
      low + high < whole ? low + 0.9 : high - 0.9;
    const x = upright ? outer(main.x1, main.x2, table.width) : (main.x1 + main.x2) / 2;
    const y = upright ? (main.y1 + main.y2) / 2 : outer(main.y1, main.y2, table.depth);
    brush.pen.translate(x, y);
    if (upright) brush.pen.rotate(-Math.PI / 2);
    const style = { size: 0.8, colour: faded(line, 0.5), spacing: 4, edged: false };
    write(brush, `${isOwn ? 'YOUR' : colour.toUpperCase()} TERRITORY`, { x: 0, y: 0 }, style);
  });
}

/** All that stays as it is from one move to the next. */
export function paintGround(brush: Brush, table: TableView, viewer: Seat | null): void {
  paintSoil(brush, table);
  table.sides.forEach((_, seat) => paintTerritory(brush, table, seat, seat === viewer));
  const lowestFirst = table.terrain.toSorted((a, b) => Number(a.kind !== 'area') - Number(b.kind !== 'area'));
  for (const piece of lowestFirst) paintTerrain(brush, piece);
  const edge = new Path2D();
  edge.rect(0, 0, table.width, table.depth);
  stroke(brush, edge, 'rgb(95 212 255 / 0.55)', 3);
}
