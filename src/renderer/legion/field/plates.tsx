import { memo, useMemo, type ReactElement } from 'react';
import type { UnitId } from '../../../games/legion/contract/choice.ts';
import type { TableView, UnitView } from '../../../games/legion/contract/table.ts';
import { BASES } from '../../../games/legion/geometry/index.ts';
import type { Box } from '../../table/geometry.ts';
import { badgesOf, Badges } from '../hud/badges.tsx';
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
}

/** In rem: roughly a letter, a badge and a plate's height; and the scale from which every name has room. */
const LETTER = 0.33;
const BADGE = 1.3;
const HEIGHT = 1.05;
const ROOMY = 0.95;

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

function boundsOf({ base, minis }: UnitView, { camera }: Lens): Box {
  const radius = (BASES[base].length / 2) * camera.scale + 3;
  const points = minis.map((mini) => toScreen(camera, mini));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - radius, Math.min(...ys) - radius];
  return { x, y, width: Math.max(...xs) + radius - x, height: Math.max(...ys) + radius - y };
}

/** Each plate goes on the side of its unit where it hides least. */
function placePlates(
  table: TableView,
  lens: Lens,
  named: boolean,
): (Box & { unit: UnitView; bounds: Box })[] {
  const view = { x: 0, y: 0, ...lens.size };
  const standing = table.squads.filter(({ minis }) => minis.length > 0);
  const taken = standing.map((unit) => boundsOf(unit, lens));
  return standing.map((unit, index) => {
    const bounds = taken[index]!;
    const letters = named ? unit.name.length * LETTER : 0;
    const width = (letters + badgesOf(table, unit).length * BADGE + 0.6) * lens.rem;
    const height = HEIGHT * lens.rem;
    const [middle, level] = [bounds.x + (bounds.width - width) / 2, bounds.y + (bounds.height - height) / 2];
    const inView = Math.max(0, Math.min(middle, view.width - width));
    const x = shared(bounds, view) > 0 ? inView : middle;
    const spots = [
      { x, y: bounds.y + bounds.height },
      { x, y: bounds.y - height },
      { x: bounds.x + bounds.width, y: level },
      { x: bounds.x - width, y: level },
    ].map((spot) => ({ ...spot, width, height }));
    const hides = (spot: Box): number =>
      taken.reduce((sum, box) => sum + shared(spot, box), 2 * (width * height - shared(spot, view)));
    const best = spots.reduce((least, spot) => (hides(spot) < hides(least) - 1 ? spot : least));
    taken.push(best);
    return { ...best, unit, bounds };
  });
}

/** Names and tokens beside the units. The rosters say the same to a screen reader. */
export const Plates = memo(function Plates({
  table,
  lens,
  lit,
  pointedAt,
  survey,
}: PlatesProps): ReactElement {
  const roomy = lens.camera.scale >= ROOMY * lens.rem;
  const plates = useMemo(() => placePlates(table, lens, roomy), [table, lens, roomy]);
  return (
    <div className="lg-plates" aria-hidden="true">
      {plates.map(({ unit, x, y, width, height, bounds }) => {
        const bearing = survey?.bearings.find((each) => each.unit === unit.id);
        const singled = unit.id === pointedAt || unit.id === table.activation?.unit;
        const above = y < bounds.y;
        return (
          <div
            key={unit.id}
            className="lg-plate"
            data-side={colourOf(table, unit.seat)}
            data-lit={lit.get(unit.id)}
            data-above={above || undefined}
            data-singled={singled || undefined}
            style={
              above
                ? { left: x + width / 2, bottom: lens.size.height - y - height }
                : { left: x + width / 2, top: y }
            }
          >
            <span className="lg-plate-name">
              {(roomy || singled) && <b>{unit.name}</b>}
              <Badges badges={badgesOf(table, unit)} />
            </span>
            {bearing && (
              <span className="lg-plate-bearing" data-hidden={bearing.lines.length === 0 || undefined}>
                {bearingText(bearing)}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
});
