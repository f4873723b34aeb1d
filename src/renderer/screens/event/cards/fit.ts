import type { Size } from '../../../ui/use-size.ts';

export const GAP = 8;

export interface Fit {
  readonly columns: number;
  readonly width: number;
}

/** The grid in which `count` cards, each `aspect` times as high as wide, are largest without scrolling. */
export function fitCards(count: number, room: Size, aspect: number, widest: number): Fit {
  let best: Fit = { columns: 1, width: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const across = (room.width + GAP) / columns - GAP;
    const down = ((room.height + GAP) / rows - GAP) / aspect;
    const width = Math.floor(Math.min(across, down, widest));
    if (width > best.width) best = { columns, width };
  }
  return best;
}
