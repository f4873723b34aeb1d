import type { Size } from '../../../table/geometry.ts';

/** Rows lie further apart, since a card's rarity is marked under it. */
export const GAP = { across: 8, down: 14 } as const;

/** Another row must make the cards this much larger. */
const WORTH_A_ROW = 1.1;

export interface Fit {
  readonly columns: number;
  readonly width: number;
}

/** The grid in which `count` cards, each `aspect` times as high as wide, are largest without scrolling. */
export function fitCards(count: number, room: Size, aspect: number, widest: number): Fit {
  let best: Fit = { columns: 1, width: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const across = (room.width + GAP.across) / columns - GAP.across;
    const down = ((room.height + GAP.down) / rows - GAP.down) / aspect;
    const width = Math.floor(Math.min(across, down, widest));
    if (width > best.width * WORTH_A_ROW) best = { columns, width };
  }
  return best;
}
