import { clamp, type Box } from '../../table/geometry.ts';

export const MARGIN = 10;
/** Between an enlarged card and its notes. */
const GAP = 8;

/** The widths of an enlarged card and of its notes, which is 0 when there are none. */
export interface Widths {
  readonly face: number;
  readonly notes: number;
}

export interface Place {
  /** Where the card and its notes begin. */
  readonly x: number;
  readonly notesOn: 'left' | 'right';
  readonly gap: number;
}

const wholeOf = ({ face, notes }: Widths): number => face + (notes > 0 ? GAP + notes : 0);

function within(field: number, widths: Widths, x: number, notesOn: Place['notesOn']): Place {
  return { x: clamp(x, MARGIN, field - wholeOf(widths) - MARGIN), notesOn, gap: GAP };
}

/** Centres the card above or below the anchor, as far as a field of this width lets it. */
export function placeCentred(anchor: Box, widths: Widths, field: number): Place {
  const x = anchor.x + (anchor.width - widths.face) / 2;
  const whole = wholeOf(widths);
  const leftward = x + widths.face - whole;
  const [overRight, overLeft] = [x + whole + MARGIN - field, MARGIN - leftward];
  return overRight > 0 && overLeft < overRight
    ? within(field, widths, leftward, 'left')
    : within(field, widths, x, 'right');
}

/** To one side of the anchor; or with the anchor between the card and its notes; or else where it covers least. */
export function placeBeside(anchor: Box, widths: Widths, field: number): Place {
  const { face, notes } = widths;
  const whole = wholeOf(widths);
  const [start, end] = [anchor.x - MARGIN, anchor.x + anchor.width + MARGIN];
  const [left, right] = [start - MARGIN, field - MARGIN - end];
  if (Math.max(left, right) < whole) {
    const gap = end - start;
    if (face <= right && notes <= left) return { x: start - notes, notesOn: 'left', gap };
    if (face <= left && notes <= right) return { x: start - face, notesOn: 'right', gap };
  }
  return right >= whole || right >= left
    ? within(field, widths, end, 'right')
    : within(field, widths, start - whole, 'left');
}
