import { createContext, use, type ButtonHTMLAttributes, type DragEvent } from 'react';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { Position } from '../../../games/unlimited/contract/position.ts';
import type { Verdict } from '../../../protocol/lessons.ts';
import { fits, type Change } from './edits.ts';
import type { Place, Thing } from './places.ts';

/** Marks a drag as one of the sandbox's own, so that it is not taken for a file. */
const DRAG_TYPE = 'application/x-holotable-thing';

export interface Preview {
  readonly card: CardId;
  readonly deployed?: boolean;
}

/** What every part of the editor is given. */
export interface Bench {
  readonly position: Position;
  readonly units: Verdict['units'];
  /** What is being dragged. */
  readonly held: Thing | null;
  hold(thing: Thing | null): void;
  /** Makes the change and says `done`, or says why it cannot. */
  change(change: Change, done?: string): void;
  /** Puts the thing in the first of the places that takes it. */
  put(thing: Thing, places: readonly Place[]): void;
  /** Lists the places that the thing can go to, beside the button. */
  offer(thing: Thing, button: HTMLElement): void;
  /** Opens the settings of a card or a player. */
  inspect(place: Place): void;
  preview(preview: Preview | null): void;
}

export const BenchContext = createContext<Bench | null>(null);
export const useBench = (): Bench => use(BenchContext)!;

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;

/** Makes a button draggable. Pressing it does by menu or dialog all that dragging it can. */
export function handleOf(bench: Bench, thing: Thing, preview: Preview | null): ButtonProps {
  return {
    type: 'button',
    draggable: true,
    'aria-haspopup': 'from' in thing ? 'dialog' : 'menu',
    onDragStart({ dataTransfer }) {
      dataTransfer.setData(DRAG_TYPE, '');
      dataTransfer.effectAllowed = 'move';
      bench.hold(thing);
    },
    onDragEnd: () => bench.hold(null),
    onClick: ({ currentTarget }) =>
      'from' in thing ? bench.inspect(thing.from) : bench.offer(thing, currentTarget),
    onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && bench.preview(preview),
    onPointerLeave: () => bench.preview(null),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && bench.preview(preview),
    onBlur: () => bench.preview(null),
  };
}

/** Makes an element a place to drop on. It is lit while it would take what is dragged. */
export function targetOf({ position, held }: Bench, place: Place): Record<string, string | undefined> {
  return {
    'data-place': JSON.stringify(place),
    'data-takes': held && fits(position, held, place) ? '' : undefined,
  };
}

/** The places under the pointer, from the innermost outward. */
export function placesUnder({ target }: DragEvent): Place[] {
  const places: Place[] = [];
  for (let at = target instanceof Element ? target : null; at; at = at.parentElement) {
    const place = JSON.parse(at.getAttribute('data-place') ?? 'null') as Place | null;
    if (place) places.push(place);
    // As at the table, a Pilot that is dropped on a Vehicle boards it.
    if (place && at.hasAttribute('data-unit')) places.push({ ...place, part: 'upgrades' });
  }
  return places;
}
