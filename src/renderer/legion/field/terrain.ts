import type { Terrain } from '../../../games/legion/geometry/index.ts';
import { disc, fill, isolated, noiseFrom, outward } from '../../table/paint.ts';
import { polyline, shapePath, stroke, type Brush } from './pen.ts';

/** A piece's own frame: its centre is the origin, and its length lies along x. */
interface Plot extends Brush {
  readonly long: number;
  readonly wide: number;
  readonly round: boolean;
  readonly random: () => number;
}

interface Style {
  readonly ground: string;
  readonly edge: string;
  readonly detail: (plot: Plot) => void;
}

function strew({ long, wide, random }: Plot, perInch: number, draw: (x: number, y: number) => void): void {
  for (let count = Math.ceil(4 * long * wide * perInch); count > 0; count--)
    draw((2 * random() - 1) * long, (2 * random() - 1) * wide);
}

function hatch(plot: Plot, ink: string, spacing: number, way: 1 | -1): void {
  const reach = plot.long + plot.wide;
  const lines = new Path2D();
  for (let x = -reach; x < reach; x += spacing)
    polyline(
      [
        { x: x - plot.wide * way, y: -plot.wide },
        { x: x + plot.wide * way, y: plot.wide },
      ],
      lines,
    );
  stroke(plot, lines, ink, 1);
}

function inset({ long, wide, round }: Plot, by: number): Path2D {
  const path = new Path2D();
  const [x, y] = [Math.max(0.05, long - by), Math.max(0.05, wide - by)];
  path.roundRect(-x, -y, 2 * x, 2 * y, round ? y : 0.08);
  return path;
}

const STYLES = {
  woods: {
    ground: '#0f2a22',
    edge: '#58b584',
    detail: (plot) =>
      strew(plot, 1.1, (x, y) => {
        const radius = 0.45 + plot.random() * 0.5;
        fill(plot.pen, disc(x + 0.14, y + 0.18, radius), 'rgb(0 8 6 / 0.4)');
        fill(
          plot.pen,
          disc(x, y, radius),
          outward(plot.pen, x - radius / 3, y - radius / 3, radius * 1.4, '#2f7654', '#123527'),
        );
      }),
  },
  ruin: {
    ground: '#2b2a2c',
    edge: '#b7a58a',
    detail: (plot) =>
      strew(plot, 2.2, (x, y) =>
        isolated(plot.pen, () => {
          const [length, width] = [0.2 + plot.random() ** 3 * 1.6, 0.14 + plot.random() * 0.22];
          plot.pen.translate(x, y);
          plot.pen.rotate(plot.random() * Math.PI);
          plot.pen.fillStyle = 'rgb(0 0 0 / 0.4)';
          plot.pen.fillRect(0.06, 0.06, length, width);
          plot.pen.fillStyle = `hsl(35 10% ${26 + plot.random() * 20}%)`;
          plot.pen.fillRect(0, 0, length, width);
        }),
      ),
  },
  hollow: {
    ground: '#33302a',
    edge: '#b39d72',
    detail(plot) {
      for (const share of [0.18, 0.42, 0.68]) {
        fill(plot.pen, inset(plot, share * Math.min(plot.long, plot.wide)), 'rgb(6 8 12 / 0.24)');
        stroke(plot, inset(plot, share * Math.min(plot.long, plot.wide)), 'rgb(200 175 125 / 0.2)', 1);
      }
    },
  },
  mire: {
    ground: '#1b3543',
    edge: '#7fb6c9',
    detail: (plot) =>
      strew(plot, 1.3, (x, y) => {
        const ripple = new Path2D(`M${x} ${y}q.18 -.2 .36 0t.36 0`);
        stroke(plot, ripple, 'rgb(170 220 235 / 0.35)', 1);
      }),
  },
  pit: {
    ground: '#040508',
    edge: '#d98a5a',
    detail(plot) {
      hatch(plot, 'rgb(217 138 90 / 0.35)', 0.5, 1);
      hatch(plot, 'rgb(217 138 90 / 0.35)', 0.5, -1);
    },
  },
  spire: {
    ground: '#394050',
    edge: '#d98a5a',
    detail(plot) {
      hatch(plot, 'rgb(4 6 10 / 0.55)', 0.4, 1);
      hatch(plot, 'rgb(4 6 10 / 0.55)', 0.4, -1);
      fill(plot.pen, inset(plot, 0.55 * Math.min(plot.long, plot.wide)), '#596379');
    },
  },
  building: {
    ground: '#4a5a70',
    edge: '#b4c8de',
    detail(plot) {
      const { pen, long, wide, random } = plot;
      fill(
        pen,
        inset(plot, 0.22),
        outward(pen, -long, -wide, 2.6 * Math.max(long, wide), '#3d4c61', '#232e3e'),
      );
      if (plot.round) return stroke(plot, inset(plot, long * 0.55), 'rgb(180 200 222 / 0.35)', 1.5);
      const seams = new Path2D();
      for (let x = 1.2 - long; x < long - 0.5; x += 1.2)
        polyline(
          [
            { x, y: 0.22 - wide },
            { x, y: wide - 0.22 },
          ],
          seams,
        );
      stroke(plot, seams, 'rgb(0 0 0 / 0.22)', 1);
      const vent = new Path2D();
      vent.rect(
        (random() - 0.7) * long,
        (random() - 0.7) * wide,
        Math.min(0.9, long / 2),
        Math.min(0.6, wide / 2),
      );
      fill(pen, vent, '#1a2331');
      stroke(plot, vent, 'rgb(180 200 222 / 0.4)', 1);
    },
  },
  scatter: {
    ground: '#5b4c35',
    edge: '#d0b47e',
    detail(plot) {
      const { long, wide } = plot;
      stroke(
        plot,
        new Path2D(`M${-long} ${-wide}L${long} ${wide}M${-long} ${wide}L${long} ${-wide}`),
        'rgb(0 0 0 / 0.4)',
        1.5,
      );
      stroke(plot, inset(plot, 0.14), 'rgb(0 0 0 / 0.4)', 1);
    },
  },
  barricade: {
    ground: '#8d99a8',
    edge: '#dbe6f2',
    detail: (plot) => hatch(plot, 'rgb(20 26 36 / 0.7)', 0.33, 1),
  },
} satisfies Record<string, Style>;

/** A piece looks as it plays. */
function styleOf({ kind, movement, cover }: Terrain): Style {
  if (kind === 'barricade' || kind === 'scatter') return STYLES[kind];
  if (movement === 'impassable') return kind === 'area' ? STYLES.pit : STYLES.spire;
  if (kind === 'obstacle') return STYLES.building;
  if (movement === 'open') return STYLES.hollow;
  return [STYLES.mire, STYLES.woods, STYLES.ruin][cover]!;
}

export function paintTerrain(brush: Brush, piece: Terrain): void {
  const { pen } = brush;
  const { shape, kind, height } = piece;
  const { ground, edge, detail } = styleOf(piece);
  const path = shapePath(shape);
  if (kind !== 'area') {
    const length = 0.12 + Math.min(height, 8) * 0.09;
    for (const share of [1, 0.75, 0.5, 0.25])
      fill(
        pen,
        shapePath({ ...shape, x: shape.x + length * share, y: shape.y + length * share }),
        'rgb(0 2 6 / 0.2)',
      );
  }
  fill(pen, path, ground);
  isolated(pen, () => {
    pen.clip(path);
    pen.transform(shape.cos, shape.sin, -shape.sin, shape.cos, shape.x, shape.y);
    detail({
      ...brush,
      long: shape.halfLength + shape.radius,
      wide: shape.halfWidth + shape.radius,
      round: shape.radius > 0,
      random: noiseFrom(`${piece.name} ${shape.x} ${shape.y}`),
    });
  });
  const walkedInto = kind === 'area' && piece.movement !== 'impassable';
  stroke(brush, path, edge + (walkedInto ? '99' : 'cc'), 1.2, walkedInto ? [5, 3] : []);
}
