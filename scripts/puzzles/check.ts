import { idOfBoard, type Puzzle } from '../../src/games/unlimited/puzzles/puzzle.ts';
import { examine } from './examine.ts';
import { WARM_UPS } from './select.ts';

/** Proves a listed puzzle afresh. Returns what is wrong with it, or null. `filler` changes the decks and resources. */
export function faultOf({ id, board, actions }: Puzzle, index: number, filler?: string): string | null {
  if (id !== idOfBoard(board)) return 'its id is not that of its board';
  try {
    const findings = examine(board, filler);
    if (typeof findings === 'string') return findings;
    if (findings.actions !== actions) return `it takes ${findings.actions} actions, not ${actions}`;
    return findings.isObvious && index >= WARM_UPS ? 'the obvious line wins' : null;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
