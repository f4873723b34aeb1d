import { useLayoutEffect, useState } from 'react';
import type { Counter } from '../../../games/unlimited/contract/basics.ts';
import type { Choice } from '../../../games/unlimited/contract/prompt.ts';
import { box, type Box } from '../../table/geometry.ts';
import { useTable } from './context.ts';

/** A part of the page that lies over the canvas: one of the bar's buttons, by its choice, or a part of the side bar. */
export type Control = Choice['kind'] | Counter | 'confirm' | 'hint' | 'undo' | 'menu' | 'bar' | 'log';

/** An element's place in the table's own units. */
export function boxWithin(element: Element, tableWidth: number): Box {
  const scale = tableWidth / (element.closest('.table')?.getBoundingClientRect().width ?? tableWidth);
  const { x, y, width, height } = element.getBoundingClientRect();
  return box(x * scale, y * scale, width * scale, height * scale);
}

const selectorFor = (control: Control): string =>
  `[data-control="${control}"], .table-bar :is([data-choice="${control}"], [data-counter="${control}"])`;

/** Where each of the controls lies, for those that are on the table. */
export function useControlBoxes(controls: readonly Control[]): Partial<Record<Control, Box[]>> {
  const { element, regions } = useTable();
  const [found, setFound] = useState<Partial<Record<Control, Box[]>>>({});
  // After every render, since a button moves whenever its neighbours change.
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => {
    const boxesOf = (control: Control): Box[] =>
      [...(element?.querySelectorAll(selectorFor(control)) ?? [])].map((each) =>
        boxWithin(each, regions.size.width),
      );
    const now = Object.fromEntries(controls.map((control) => [control, boxesOf(control)]));
    if (JSON.stringify(now) !== JSON.stringify(found)) setFound(now);
  });
  return found;
}
