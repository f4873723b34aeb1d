import { join } from 'node:path';
import { whyNotEditable } from '../../games/unlimited/content/position-cards.ts';
import {
  MAX_POSITION_BYTES,
  parsePositionFile,
  positionFileText,
} from '../../games/unlimited/content/position-file.ts';
import type { Position } from '../../games/unlimited/contract/position.ts';
import { Shelf } from '../library/shelf.ts';

export const UNNAMED = 'Unnamed position';

export interface NamedPosition {
  readonly name: string;
  readonly position: Position;
}

/** The saved positions. Each is a position file as it stands. */
export function positionShelf(dataFolder: string): Shelf<NamedPosition> {
  return new Shelf<NamedPosition>(join(dataFolder, 'positions'), {
    noun: 'position',
    maxBytes: MAX_POSITION_BYTES,
    encode: ({ name, position, createdAt, changedAt }) =>
      positionFileText({ name, createdAt, changedAt }, position),
    decode(text) {
      const { name, position, createdAt, changedAt } = parsePositionFile(text);
      const problem = whyNotEditable(position);
      if (problem) throw new Error(problem);
      return { name: name || UNNAMED, position, createdAt, changedAt };
    },
  });
}
