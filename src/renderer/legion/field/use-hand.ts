import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type RefObject,
} from 'react';
import { clampToTable, distance, type Point } from '../../../games/legion/geometry/index.ts';
import { useTable } from '../context.ts';
import { canHold, intentAt, justMoved, optionFor } from '../play/intent.ts';
import { inView, pinning, toTable, WHOLE_TABLE, type Gaze, type Lens } from './camera.ts';
import { hitAt, type Hit } from './hit.ts';

/** What a held button is doing. A press becomes one of the others once the pointer has moved. */
type Gesture =
  | { readonly is: 'pressing'; readonly pixel: Point; readonly at: Point; readonly main: boolean }
  | { readonly is: 'panning'; readonly at: Point }
  | { readonly is: 'carrying' | 'measuring' };

export interface Cursor {
  readonly at: Point;
  readonly byKeys: boolean;
}

export interface Hand {
  readonly cursor: Cursor | null;
  /** The ruler's ends. The second follows the cursor until it is fixed. */
  readonly ruler: readonly [Point, Point | null] | null;
  readonly measuring: boolean;
  toggleMeasuring(): void;
  zoomBy(factor: number): void;
  readonly handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerLeave(): void;
    onPointerCancel(): void;
    onKeyDown(event: KeyboardEvent): void;
    onBlur(): void;
  };
}

/** In pixels. */
const DRAG_FROM = 5;
export const HIT_SLACK = 3;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The pointer and the keys on the battlefield. Both move one cursor, and act where it is. */
export function useHand(
  element: RefObject<HTMLElement | null>,
  { camera, size }: Lens,
  gaze: Gaze,
  setGaze: (gaze: Gaze) => void,
): Hand {
  const { table, step, turn, attention } = useTable();
  const [cursor, setCursor] = useState<Cursor | null>(null);
  const [ruler, setRuler] = useState<Hand['ruler']>(null);
  const [measuring, setMeasuring] = useState(false);
  const gesture = useRef<Gesture | null>(null);
  const middle = { x: size.width / 2, y: size.height / 2 };

  const hitOf = (at: Point): Hit | null => hitAt(table, at, HIT_SLACK / camera.scale);
  const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top } = element.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const zoomAt = (pixel: Point, factor: number): void =>
    setGaze(pinning(table, size, gaze.zoom * factor, toTable(camera, pixel), pixel));

  function point(at: Point, byKeys: boolean): void {
    setCursor({ at, byKeys });
    const unit = hitOf(at)?.unit ?? null;
    if (unit !== attention.get().pointedAt) attention.point(unit);
  }

  /** A unit that can be activated is, and a leader that has no move left takes its last one back. */
  function pickUp(hit: Hit | null): boolean {
    if (!hit || !step || !turn) return false;
    const activates = step.prompt?.about === 'turn' || step.prompt?.about === 'activate';
    const option = activates ? optionFor(step, hit.unit) : undefined;
    if (option) void turn.take([option.choice]);
    else if (!canHold(step, hit)) {
      if (hit.mini !== 0 || justMoved(step) !== hit.unit) return false;
      turn.takeBack();
    }
    attention.change({ held: hit });
    return true;
  }

  function act(at: Point): void {
    if (measuring) return setRuler(ruler && !ruler[1] ? [ruler[0], at] : [at, null]);
    setRuler(null);
    const { held, manner } = attention.get();
    const intent = step && intentAt(step, manner, { at, hit: hitOf(at), held });
    attention.change({ held: null });
    if (intent?.why) turn?.complain(intent.why);
    else if (intent) void turn?.take(intent.choices, intent.amends);
  }

  function toggleMeasuring(): void {
    setMeasuring(!measuring);
    setRuler(null);
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    zoomAt(pixelOf(event), Math.exp(-Math.sign(event.deltaY) * Math.min(0.25, Math.abs(event.deltaY) / 200)));
  });
  useEffect(() => {
    const surface = element.current!;
    const listener = (event: WheelEvent): void => onWheel(event);
    surface.addEventListener('wheel', listener, { passive: false });
    return (): void => surface.removeEventListener('wheel', listener);
  }, [element]);

  useEffect(() => {
    if (gesture.current?.is !== 'carrying') attention.change({ held: null });
  }, [attention, step]);

  function nudge({ x, y }: Point, length: number): void {
    const { held } = attention.get();
    const inHand = held && !cursor?.byKeys ? table.squads[held.unit]!.minis[held.mini] : undefined;
    const suggested = step?.prompt?.options[0]?.preview;
    const from =
      inHand ??
      cursor?.at ??
      table.squads[step?.prompt?.unit ?? -1]?.minis[0] ??
      (suggested?.kind === 'move' ? suggested.minis[0]! : toTable(camera, middle));
    const at = clampToTable(table, { x: from.x + x * length, y: from.y + y * length }, 0);
    if (!inView(camera, size, at)) setGaze({ ...gaze, centre: at });
    point(at, true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const { held } = attention.get();
    const arrow = ARROWS[event.key];
    if (arrow) nudge(arrow, event.shiftKey ? 2 : event.altKey ? 0.1 : 0.5);
    else if ((event.key === 'Enter' || event.key === ' ') && cursor?.byKeys) {
      const hit = hitOf(cursor.at);
      if (measuring || held || !step || !hit || !canHold(step, hit) || !pickUp(hit)) act(cursor.at);
    } else if (event.key === 'Escape' && (held || measuring || ruler)) {
      gesture.current = null;
      attention.change({ held: null });
      setMeasuring(false);
      setRuler(null);
    } else if (event.key === '+' || event.key === '=') zoomAt(middle, 1.4);
    else if (event.key === '-') zoomAt(middle, 1 / 1.4);
    else if (event.key === '0') setGaze(WHOLE_TABLE);
    else if (event.key.toLowerCase() === 'm') toggleMeasuring();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function startDrag({ at, main }: Gesture & { is: 'pressing' }, shifted: boolean): Gesture {
    if (main && (measuring || shifted)) {
      setRuler([at, null]);
      return { is: 'measuring' };
    }
    return main && pickUp(hitOf(at)) ? { is: 'carrying' } : { is: 'panning', at };
  }

  function leave(): void {
    setCursor(null);
    attention.point(null);
  }

  const handlers: Hand['handlers'] = {
    onKeyDown,
    onPointerDown(event) {
      const pixel = pixelOf(event);
      event.currentTarget.setPointerCapture(event.pointerId);
      gesture.current = { is: 'pressing', pixel, at: toTable(camera, pixel), main: event.button === 0 };
    },
    onPointerMove(event) {
      const pixel = pixelOf(event);
      if (gesture.current?.is === 'pressing' && distance(gesture.current.pixel, pixel) > DRAG_FROM)
        gesture.current = startDrag(gesture.current, event.shiftKey);
      if (gesture.current?.is === 'panning')
        setGaze(pinning(table, size, gaze.zoom, gesture.current.at, pixel));
      else point(toTable(camera, pixel), false);
    },
    onPointerUp(event) {
      const ended = gesture.current;
      const at = toTable(camera, pixelOf(event));
      gesture.current = null;
      if (ended?.is === 'measuring') setRuler((ends) => ends && [ends[0], at]);
      else if (ended?.is === 'pressing' ? ended.main : ended?.is === 'carrying' && attention.get().held)
        act(at);
    },
    onPointerLeave: leave,
    onPointerCancel() {
      gesture.current = null;
      attention.change({ held: null });
    },
    onBlur() {
      if (cursor?.byKeys) leave();
    },
  };
  return { cursor, ruler, measuring, toggleMeasuring, zoomBy: (factor) => zoomAt(middle, factor), handlers };
}
