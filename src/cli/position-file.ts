import {
  MAX_POSITION_BYTES,
  describeIgnored,
  parsePositionFile,
  takenByActive,
} from '../games/unlimited/content/position-file.ts';
import type { Position } from '../games/unlimited/contract/position.ts';
import { readTextFile } from '../host/text-file.ts';
import { oneLine } from './output.ts';

export function readPosition(file: string): Position {
  const { position, ignored } = parsePositionFile(readTextFile(file, MAX_POSITION_BYTES));
  const taken = takenByActive(position);
  if (taken)
    throw new Error(`Seat ${position.active} is active, but has taken ${taken} and has no more actions.`);
  if (ignored.length > 0) console.error(oneLine(`${file}: ${describeIgnored(ignored)}`));
  return position;
}
