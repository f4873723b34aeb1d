import { memo, useMemo, type ReactElement } from 'react';
import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';
import { ahead, BASES, bearing, clamp, POI, type Point } from '../../../games/legion/geometry/index.ts';
import type { Box } from '../../table/geometry.ts';
import { badgesOf, Badges, type Badge } from '../hud/badges.tsx';
import { colourOf } from '../looks.ts';
import { toScreen } from './camera.ts';
import type { Lens } from './painter.ts';
import { bearingText, type Survey } from './survey.ts';

interface PlatesProps {
  readonly table: TableView;
  readonly lens: Lens;
  readonly lit: ReadonlyMap<UnitId, string>;
  readonly pointedAt: UnitId | null;
  readonly survey: Survey | null;
  /** The unit that is being moved, whose plate would hide the tool. */
  readonly lifted: UnitId | null;
}

/** In rem: roughly a letter, a badge and a plate's height; and the scale from which every name has room. */
const LETTER = 0.33;
const BADGE = 1.3;
const HEIGHT = 1.05;
const ROOMY = 0.6;
const HALF_A_BEARING = 3.3;

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

const square = ({ x, y }: Point, radius: number): Box => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

/** Below the leader first. */
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
const STEPS = [0, 1, 2, 3, 4];

interface Plate extends Box {
  readonly unit: UnitView;
  readonly badges: readonly Badge[];
  readonly leader: Point;
  readonly radius: number;
}

/** Each plate goes as near to its leader as it can without hiding anything. */
function placePlates(table: TableView, { camera, size, rem }: Lens, named: boolean): Plate[] {
  const view = { x: 0, y: 0, ...size };
  const radiusOf = ({ base }: UnitView): number => (BASES[base].length / 2) * camera.scale;
  const taken = [
    ...table.squads.flatMap((unit) =>
      unit.minis.map((mini) => square(toScreen(camera, mini), radiusOf(unit))),
    ),
    ...table.pois.map((poi) => square(toScreen(camera, poi), POI.radius * camera.scale)),
  ];
  return table.squads.flatMap((unit) => {
    if (!unit.minis[0]) return [];
    const [leader, radius] = [toScreen(camera, unit.minis[0]), radiusOf(unit)];
    if (shared(square(leader, radius), view) === 0) return [];
    const badges = badgesOf(table, unit);
    const letters = named || unit.id === table.activation?.unit ? unit.name.length : 0;
    const width = (letters * LETTER + badges.length * BADGE + 0.6) * rem;
    const height = HEIGHT * rem;
    const reach = square(leader, radius + 3 + STEPS.length * rem + Math.max(width, height));
    const near = taken.filter((box) => shared(box, reach) > 0);
    let [spot, least] = [square(leader, radius), Infinity];
    for (const step of STEPS)
      for (const [across, down] of WAYS) {
        const remoteness = step * rem * 3;
        if (remoteness >= least - 1) break;
        const away = (radius + 3 + step * rem) / Math.hypot(across, down);
        const x = leader.x + across * (away + width / 2) - width / 2;
        const tried = { x, y: leader.y + down * (away + height / 2) - height / 2, width, height };
        let cost = remoteness + 2 * (width * height - shared(tried, view));
        for (const box of near) cost += shared(tried, box);
        if (cost < least - 1) [spot, least] = [tried, cost];
      }
    taken.push(spot);
    return [{ unit, badges, leader, radius, ...spot }];
  });
}

function Stem({ plate: { x, y, width, height, leader, radius } }: { readonly plate: Plate }): ReactElement {
  const end = { x: clamp(leader.x, x + height / 2, x + width - height / 2), y: y + height / 2 };
  const start = ahead(leader, bearing(leader, end), radius);
  return <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />;
}

/** Names and tokens beside the units. The rosters say the same to a screen reader. */
export const Plates = memo(function Plates({
  table,
  lens,
  lit,
  pointedAt,
  survey,
  lifted,
}: PlatesProps): ReactElement {
  const roomy = lens.camera.scale >= ROOMY * lens.rem;
  const placed = useMemo(() => placePlates(table, lens, roomy), [table, lens, roomy]);
  const plates = placed.filter(({ unit }) => unit.id !== lifted);
  return (
    <div className="lg-plates" aria-hidden="true">
      <svg>
        {plates.map(
          (plate) => (roomy || plate.badges.length > 0) && <Stem key={plate.unit.id} plate={plate} />,
        )}
      </svg>
      {plates.map(({ unit, badges, x, y, width, height, leader }) => {
        const seen = survey?.bearings.find((each) => each.unit === unit.id);
        const singled = unit.id === pointedAt || unit.id === table.activation?.unit;
        const margin = HALF_A_BEARING * lens.rem;
        const inset = clamp(x + width / 2, margin, lens.size.width - margin) - x - width / 2;
        const above = y + height < leader.y;
        return (
          <div
            key={unit.id}
            className="lg-plate"
            data-side={colourOf(table, unit.seat)}
            data-lit={lit.get(unit.id)}
            data-above={above || undefined}
            data-singled={singled || undefined}
            style={{
              translate: `calc(${x + width / 2}px - 50%) ${above ? `calc(${y + height}px - 100%)` : `${y}px`}`,
            }}
          >
            <span className="lg-plate-name">
              {(roomy || singled) && <b>{unit.name}</b>}
              <Badges badges={badges} />
            </span>
            {seen && (
              <span
                className="lg-plate-bearing"
                style={{ translate: `${inset}px` }}
                data-hidden={seen.lines.length === 0 || undefined}
              >
                {bearingText(seen)}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
});
