import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';
import {
  bandOf,
  coverOf,
  distance,
  leaderGap,
  sightLine,
  type Cover,
  type Point,
} from '../../../games/legion/geometry/index.ts';
import { COVER_NAMES } from '../../../games/legion/log.ts';

/** How one enemy lies from a unit's leader. */
export interface Bearing {
  readonly unit: UnitId;
  readonly gap: number;
  readonly band: number;
  /** From terrain alone. */
  readonly cover: Cover;
  /** From the leader, and for the unit pointed at from every miniature that sees it. Empty if it is hidden. */
  readonly lines: readonly (readonly [Point, Point])[];
}

export interface Survey {
  readonly from: UnitView;
  readonly bearings: readonly Bearing[];
}

function lineFrom(table: TableView, from: UnitView, mini: number, to: UnitView): [Point, Point][] {
  const eye = from.minis[mini]!;
  const nearestFirst = [...to.minis.keys()].sort(
    (a, b) => distance(eye, to.minis[a]!) - distance(eye, to.minis[b]!),
  );
  for (const target of nearestFirst) {
    const line = sightLine(table, from, mini, to, target);
    if (line) return [[line.from, line.to]];
  }
  return [];
}

/** Range, sight and cover from a unit, which may stand on a planned spot, to one enemy or to all. */
export function surveyFrom(table: TableView, from: UnitView, only: UnitId | null): Survey {
  const enemies = table.squads.filter(
    ({ id, seat, minis }) => seat !== from.seat && minis.length > 0 && (only === null || id === only),
  );
  const bearings = enemies.map((enemy): Bearing => {
    const gap = leaderGap(from, enemy);
    const ofLeader = lineFrom(table, from, 0, enemy);
    const others = only === null || ofLeader.length === 0 ? [] : [...from.minis.keys()].slice(1);
    return {
      unit: enemy.id,
      gap,
      band: bandOf(gap),
      cover: coverOf(table, from, enemy, { barricades: !enemy.bulky }).cover,
      lines: [...ofLeader, ...others.flatMap((mini) => lineFrom(table, from, mini, enemy))],
    };
  });
  return { from, bearings };
}

export const bearingText = ({ band, cover, lines }: Bearing): string =>
  `Range ${band} · ${lines.length === 0 ? 'no sight' : COVER_NAMES[cover]}`;
