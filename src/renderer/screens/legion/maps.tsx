import type { ReactElement, ReactNode } from 'react';
import { TABLES, type BattleMap, type Layout, type Mode } from '../../../games/legion/content/index.ts';
import { POI } from '../../../games/legion/geometry/sizes.ts';
import './cards.css';

function Table({ mode, children }: { readonly mode: Mode; readonly children: ReactNode }): ReactElement {
  const { width, depth } = TABLES[mode];
  return (
    <svg className="ui-army-map" viewBox={`0 0 ${width} ${depth}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** An objective's territories and points of interest on a standard table. */
export function MissionMap({ map }: { readonly map: BattleMap }): ReactElement {
  return (
    <Table mode="standard">
      {(['red', 'blue'] as const).flatMap((side) =>
        map[side].map(({ x1, x2, y1, y2 }, index) => (
          <rect key={side + index} data-part={side} x={x1} y={y1} width={x2 - x1} height={y2 - y1} />
        )),
      )}
      {map.pois.map(({ x, y }, index) => (
        <circle key={index} data-part="poi" cx={x} cy={y} r={1.6 * POI.radius} />
      ))}
    </Table>
  );
}

/** With no layout, a table that is yet to be drawn. */
export function TerrainMap({
  mode,
  layout,
}: {
  readonly mode: Mode;
  readonly layout?: Layout;
}): ReactElement {
  return (
    <Table mode={mode}>
      {layout?.terrain.map(({ kind, movement, shape }, index) => {
        const { x, y, cos, sin, radius } = shape;
        const [along, across] = [shape.halfLength + radius, shape.halfWidth + radius];
        return (
          <rect
            key={index}
            data-part={movement === 'impassable' ? movement : kind}
            transform={`matrix(${cos} ${sin} ${-sin} ${cos} ${x} ${y})`}
            x={-along}
            y={-across}
            width={2 * along}
            height={2 * across}
            rx={radius}
          />
        );
      }) ?? (
        <text x="50%" y="50%">
          ?
        </text>
      )}
    </Table>
  );
}
