import type { ReactElement } from 'react';
import { clamp } from '../../../games/legion/geometry/index.ts';
import type { Lens } from './camera.ts';
import { isEmpty, type Plate } from './plates.ts';
import { bearingText, type Survey } from './survey.ts';

interface BearingsProps {
  readonly survey: Survey;
  readonly plates: readonly Plate[];
  readonly lens: Lens;
}

/** In rem. */
const HALF_WIDTH = 3.3;

/** Each enemy's range and cover, on the side of its plate that is away from its leader. */
export function Bearings({ survey, plates, lens: { size, rem } }: BearingsProps): ReactElement {
  const margin = HALF_WIDTH * rem;
  return (
    <div className="lg-bearings" aria-hidden="true">
      {plates.map(({ unit, label, leader, x, y, width, height }) => {
        const seen = survey.bearings.find((each) => each.unit === unit);
        if (!seen) return null;
        const away = isEmpty(label) ? 0 : y + height < leader.y ? -1 : 1;
        return (
          <span
            key={unit}
            className="lg-bearing"
            data-of={label.name}
            data-hidden={seen.lines.length === 0 || undefined}
            style={{ left: clamp(x + width / 2, margin, size.width - margin), top: y + away * (height + 1) }}
          >
            {bearingText(seen)}
          </span>
        );
      })}
    </div>
  );
}
