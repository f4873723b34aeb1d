import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';
import { footprint, gapToPoint, type Point } from '../../../games/legion/geometry/index.ts';

export interface Hit {
  readonly unit: UnitId;
  readonly mini: number;
}

/** The miniature under a point, or within `slack` inches of it. */
export function hitAt({ squads }: TableView, { x, y }: Point, slack: number): Hit | null {
  let [best, least]: [Hit | null, number] = [null, slack];
  for (const { id, base, minis } of squads) {
    for (const [mini, spot] of minis.entries()) {
      const gap = gapToPoint(footprint(base, spot), x, y);
      if (gap <= least) [best, least] = [{ unit: id, mini }, gap];
    }
  }
  return best;
}
