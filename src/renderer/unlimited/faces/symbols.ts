import type { Aspect } from '../../../games/unlimited/contract/basics.ts';
import { box } from '../../table/geometry.ts';
import { disc, downward, fill, isolated, letter, outline, type Pen } from '../../table/paint.ts';
import { ASPECT_TONES, COLOURS, shade } from './palette.ts';

/** Shapes are drawn on a grid from -10 to 10. Each aspect has its own outline, and a mark inside it. */
export const ASPECT_SHAPES: Readonly<Record<Aspect, { readonly edge: string; readonly mark: string }>> = {
  vigilance: {
    edge: 'M0-9.5A9.5 9.5 0 1 0 0 9.5A9.5 9.5 0 1 0 0-9.5Z',
    mark: 'M-7 0Q0-8 7 0Q0 8-7 0ZM0-2.2A2.2 2.2 0 1 0 0 2.2A2.2 2.2 0 1 0 0-2.2Z',
  },
  command: {
    edge: 'M-8.5-8.5H8.5V8.5H-8.5Z',
    mark: 'M0-6 6-1.5V1.5L0-3-6 1.5V-1.5ZM0-1 6 3.5V6.5L0 2-6 6.5V3.5Z',
  },
  aggression: { edge: 'M0-10 10.5 8.5H-10.5Z', mark: 'M1-4.5-3.5 2.5H-.5L-1.2 7.5 3.8 .5H.7Z' },
  cunning: {
    edge: 'M0-10.5 10.5 0 0 10.5-10.5 0Z',
    mark: 'M0-6.5 1.7-1.7 6.5 0 1.7 1.7 0 6.5-1.7 1.7-6.5 0-1.7-1.7Z',
  },
  villainy: { edge: 'M0-10 9-5V5L0 10-9 5V-5Z', mark: 'M-5.5-4 0-1.5 5.5-4 0 7Z' },
  heroism: {
    edge: 'M0-10.5 3.6-4.4 10.5-2.9 5.8 2.4 6.5 9.4 0 6.6-6.5 9.4-5.8 2.4-10.5-2.9-3.6-4.4Z',
    mark: 'M0-2.2A2.7 2.7 0 1 0 0 3.2A2.7 2.7 0 1 0 0-2.2Z',
  },
};

function onGrid(pen: Pen, x: number, y: number, size: number, draw: () => void): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.scale(size / 20, size / 20);
    draw();
  });
}

export function aspectInks(aspect: Aspect): Readonly<Record<'body' | 'rim' | 'mark', string>> {
  const tone = ASPECT_TONES[aspect];
  const dark = aspect === 'villainy';
  return {
    body: shade(tone, dark ? 14 : aspect === 'heroism' ? 94 : 58),
    rim: shade(tone, 82),
    mark: shade(tone, dark ? 84 : 10),
  };
}

export function drawAspect(pen: Pen, aspect: Aspect, x: number, y: number, size: number): void {
  const edge = new Path2D(ASPECT_SHAPES[aspect].edge);
  const inks = aspectInks(aspect);
  onGrid(pen, x, y, size, () => {
    outline(pen, edge, COLOURS.void, 3.4);
    fill(pen, edge, inks.body);
    outline(pen, edge, inks.rim, 1);
    fill(pen, new Path2D(ASPECT_SHAPES[aspect].mark), inks.mark);
  });
}

const GEMS = {
  cost: { edge: 'M-5-10H5L10-5V5L5 10H-5L-10 5V-5Z', top: '#6b4a08', bottom: '#2b1c02', rim: '#f4c453' },
  power: { edge: 'M0-11 10-6V6L0 11-10 6V-6Z', top: '#b32a25', bottom: '#560f0e', rim: '#ff9b90' },
  hp: {
    edge: 'M-9.5-9.5H9.5V2Q9.5 8 0 11.5Q-9.5 8-9.5 2Z',
    top: '#1c68b8',
    bottom: '#0b2a55',
    rim: '#8ccbff',
  },
} as const;

const POINTERS = { up: 'M7.5-13.5 12-6.5H3Z', down: 'M7.5-6 12-13H3Z' } as const;

/**
 * A number on its badge: a gold octagon for cost, a red hexagon for power, a blue shield for HP. One that differs
 * from the printed number by `change` has a pointer up or down, in green for the better and red for the worse.
 */
export function drawGem(
  pen: Pen,
  kind: keyof typeof GEMS,
  text: string,
  x: number,
  y: number,
  size: number,
  change = 0,
): void {
  const gem = GEMS[kind];
  const colour = change === 0 ? '#fff' : change > 0 === (kind !== 'cost') ? '#8dffbf' : '#ffb0a6';
  const edge = new Path2D(gem.edge);
  onGrid(pen, x, y, size, () => {
    outline(pen, edge, COLOURS.void, 3);
    fill(pen, edge, downward(pen, box(-10, -10, 20, 20), gem.top, gem.bottom));
    outline(pen, edge, change === 0 ? gem.rim : colour, 1.1);
    if (change === 0) return;
    const pointer = new Path2D(change > 0 ? POINTERS.up : POINTERS.down);
    outline(pen, pointer, COLOURS.void, 2.5);
    fill(pen, pointer, colour);
  });
  letter(pen, text, x, y, { size: size * 0.8, weight: 700, colour, maxWidth: size * 0.82 });
}

export function drawExhaust(pen: Pen, x: number, y: number, size: number): void {
  onGrid(pen, x, y, size, () => {
    fill(pen, disc(0, 0, 10), '#c8d6e4');
    outline(pen, new Path2D('M-4.5 6V0Q-4.5-2.5-2-2.5H2'), COLOURS.void, 2.8);
    fill(pen, new Path2D('M1-7 7-2.5 1 2Z'), COLOURS.void);
  });
}
