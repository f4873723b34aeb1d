import { clamp, type Field, type Point } from '../../../games/legion/geometry/index.ts';
import type { Size } from '../../table/geometry.ts';

type Table = Pick<Field, 'width' | 'depth'>;

/** Where the player looks. It outlasts a change of the window's size. */
export interface Gaze {
  /** At 1 the whole table is in view. */
  readonly zoom: number;
  /** In inches; null for the middle of the table. */
  readonly centre: Point | null;
}

/** From inches to CSS pixels: `x` and `y` are where the table's north-west corner is. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Lens {
  readonly camera: Camera;
  readonly size: Size;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  readonly rem: number;
}

export const WHOLE_TABLE: Gaze = { zoom: 1, centre: null };
const MOST_ZOOM = 5;
const MARGIN = 4;

export function cameraFor(table: Table, size: Size, { zoom, centre }: Gaze): Camera {
  const fit = Math.min((size.width - 2 * MARGIN) / table.width, (size.height - 2 * MARGIN) / table.depth);
  const scale = Math.max(1, fit) * zoom;
  const along = (room: number, length: number, middle: number = length / 2): number => {
    const spare = room - length * scale;
    const give = zoom === 1 ? 0 : room / 4;
    return clamp(room / 2 - middle * scale, Math.min(spare, spare / 2) - give, Math.max(0, spare / 2) + give);
  };
  return {
    scale,
    x: along(size.width, table.width, centre?.x),
    y: along(size.height, table.depth, centre?.y),
  };
}

/** To a whole number of device pixels. Between two, the plates' letters would blur. */
export const snapped = (length: number, density: number): number => Math.round(length * density) / density;

export const toScreen = ({ x, y, scale }: Camera, point: Point): Point => ({
  x: x + point.x * scale,
  y: y + point.y * scale,
});

export const toTable = ({ x, y, scale }: Camera, pixel: Point): Point => ({
  x: (pixel.x - x) / scale,
  y: (pixel.y - y) / scale,
});

export function inView(camera: Camera, { width, height }: Size, point: Point): boolean {
  const { x, y } = toScreen(camera, point);
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** The gaze at some zoom that has a point of the table under a pixel. */
export function pinning(table: Table, size: Size, wanted: number, point: Point, pixel: Point): Gaze {
  const zoom = clamp(wanted, 1, MOST_ZOOM);
  if (zoom === 1) return WHOLE_TABLE;
  const { scale } = cameraFor(table, size, { zoom, centre: null });
  const centre = {
    x: point.x + (size.width / 2 - pixel.x) / scale,
    y: point.y + (size.height / 2 - pixel.y) / scale,
  };
  return { zoom, centre };
}
