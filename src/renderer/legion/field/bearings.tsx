import type { ReactElement } from 'react';
import type { Lens } from './camera.ts';
import { placeBearings, type Plate } from './plates.ts';
import { bearingText, type Survey } from './survey.ts';

interface BearingsProps {
  readonly survey: Survey;
  readonly plates: readonly Plate[];
  readonly lens: Lens;
}

/** Each enemy's range and cover, by its plate. */
export function Bearings({ survey, plates, lens }: BearingsProps): ReactElement {
  const seen = survey.bearings.flatMap((bearing) => {
    const plate = plates.find(({ unit }) => unit === bearing.unit);
    return plate ? [{ bearing, plate }] : [];
  });
  const spots = placeBearings(
    seen.map(({ plate }) => plate),
    plates,
    lens,
  );
  return (
    <div className="lg-bearings" aria-hidden="true">
      {seen.map(({ bearing, plate }, index) => {
        const { x, y, width } = spots[index]!;
        return (
          <span
            key={plate.unit}
            className="lg-bearing"
            data-of={plate.label.name}
            data-hidden={bearing.lines.length === 0 || undefined}
            style={{ left: x + width / 2, top: y }}
          >
            {bearingText(bearing)}
          </span>
        );
      })}
    </div>
  );
}
