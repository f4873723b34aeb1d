// What a table's children can do to it: a lesson, a review, a puzzle.
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Arena, Handle } from '../../games/unlimited/contract/basics.ts';
import { inset, type Box } from '../table/geometry.ts';
import { placed, useTable } from './hud/context.ts';
import { useControlBoxes, type Control } from './hud/landmarks.ts';
import { spotOf, type Pile } from './layout.ts';
import type { Limit } from './play/limit.ts';

export { useTable };
export { DrawnActions, type DrawnAction } from './hud/drawn-actions.tsx';

export type Landmark =
  | { readonly card: Handle }
  | { readonly area: Pile | Arena | 'base' | 'leader' | 'plate'; readonly seat: number }
  | { readonly control: Control };

/** A frame around each landmark that is on the table. */
export function Highlight({ on }: { readonly on: readonly Landmark[] }): ReactNode {
  const { spots, regions } = useTable();
  const controls = useControlBoxes(
    on.flatMap((landmark) => ('control' in landmark ? [landmark.control] : [])),
  );
  const boxesOf = (landmark: Landmark): (Box | undefined)[] => {
    if ('card' in landmark) return [spotOf(spots, landmark.card)?.box];
    if ('area' in landmark) return [regions.quarters[landmark.seat]?.[landmark.area]];
    return controls[landmark.control] ?? [];
  };
  return on
    .flatMap(boxesOf)
    .map(
      (area, index) =>
        area && (
          <div
            key={index}
            className="table-highlight"
            data-testid="highlight"
            style={placed(inset(area, -5))}
          />
        ),
    );
}

/** Shows its children in the side bar, above the log, where they hide no card. */
export function InSideBar({ children }: { readonly children: ReactNode }): ReactNode {
  const { sideSlot } = useTable();
  return sideSlot && createPortal(children, sideSlot);
}

/** Offers only what the limit allows, for as long as it is given. It is applied afresh when `step` changes. */
export function useLimit(limit: Limit | null): void {
  const { flow } = useTable();
  const latest = useRef(limit);
  useLayoutEffect(() => {
    latest.current = limit;
  });
  const { step, why, title, hint } = limit ?? {};
  useEffect(() => {
    if (step === undefined || why === undefined) return;
    flow.limitTo({
      step,
      why,
      title,
      hint,
      allows: (choice, prompt) => latest.current?.allows(choice, prompt) ?? true,
    });
    return (): void => flow.limitTo(null);
  }, [flow, step, why, title, hint]);
}
