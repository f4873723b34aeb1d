import { useMemo, type PointerEvent, type ReactElement } from 'react';
import type { Handle } from '../../games/unlimited/contract/basics.ts';
import type { Point } from '../table/geometry.ts';
import type { PieceLook } from '../table/pieces.ts';
import type { Viewport } from '../table/use-viewport.ts';
import { useTable } from './hud/context.ts';
import { useHover, usePointed } from './hud/pointing.tsx';
import { spotAt } from './layout.ts';
import { BoardCanvas } from './show/board-canvas.tsx';

interface FeltProps {
  readonly viewport: Viewport;
  readonly speed: number;
  /** The cards to light, for the log entry under the pointer. */
  readonly mentioned: readonly Handle[];
  readonly ahead: readonly (() => PieceLook[])[];
  readonly onReady: () => void;
}

/** The canvas, and what a mouse or a finger does on it. */
export function Felt({ viewport, speed, mentioned, ahead, onReady }: FeltProps): ReactElement {
  const { flow, moment, hands, offers, regions, spots, images } = useTable();
  const { prompt, rest, picks, activity } = moment;
  const { aim, heldKey, dragging, pointer } = hands;
  const { hovered, pointedAt, targeting } = usePointed();
  const hover = useHover();
  const hoveredKey = hovered?.key ?? null;
  const lighting = useMemo(
    () => ({ moment: { prompt, rest, picks }, offers, aim, heldKey, hoveredKey, mentioned, images }),
    [prompt, rest, picks, offers, aim, heldKey, hoveredKey, mentioned, images],
  );

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX / viewport.zoom,
    y: clientY / viewport.zoom,
  });
  const track = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    pointer.send({ type: 'move', point: pointOf(event) });
    hover(spotAt(spots, pointOf(event))?.key ?? null);
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    track(event);
    if (activity === 'playing') return flow.skip();
    event.currentTarget.setPointerCapture(event.pointerId);
    hands.press(pointOf(event), event.pointerType !== 'mouse');
  };
  const onPointerUp = (event: PointerEvent): void => {
    // It comes for the last button to rise, which need not be the one that pressed.
    if (!event.isPrimary) return;
    hands.release(pointOf(event));
    // What was just dropped on is not something that the player asked to read.
    if (dragging || targeting) hover(null);
  };
  const isLive = hovered && (hovered.kind === 'pile' || pointedAt || offers.onTable.has(hovered.key));

  return (
    <div
      className="table-felt"
      data-cursor={dragging ? 'dragging' : isLive ? 'live' : undefined}
      onPointerDown={onPointerDown}
      onPointerMove={track}
      onPointerUp={onPointerUp}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && hover(null)}
      onPointerCancel={() => pointer.send({ type: 'reset' })}
      onContextMenu={(event) => {
        event.preventDefault();
        if (!pointer.getSnapshot().context.press?.touch) hands.cancel();
      }}
    >
      <BoardCanvas
        {...{ regions, speed, spots, lighting, moment, hands, ahead, onReady }}
        density={viewport.density}
      />
    </div>
  );
}
