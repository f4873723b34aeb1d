import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { GameEvent } from '../../../games/legion/contract/events.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';
import { useAssets } from '../../table/assets.ts';
import { eachInTurn } from '../../table/in-turn.ts';
import { useRehearsalCue } from '../../table/rehearsal.tsx';
import { Stage } from '../../table/stage.ts';
import { withMissionMap } from '../show/mission-map.ts';
import { snapped, type Lens } from './camera.ts';
import type { Overlay, Underlay } from './marks.ts';
import { Painter } from './painter.ts';
import type { Signage } from './plate-layer.ts';

interface CanvasProps {
  readonly lens: Lens;
  readonly underlay: Underlay;
  readonly overlay: Overlay;
  readonly signage: Signage;
  readonly beat: GameEvent | null;
  readonly speed: number;
  /** The other tables of a record, which are painted while nothing else goes on. */
  readonly ahead: readonly TableView[] | undefined;
}

const SHARPEN_AFTER = 140;

/** The PixiJS picture of the battlefield. It holds nothing of the game, which goes on whatever befalls it. */
export function FieldCanvas(props: CanvasProps): ReactElement {
  const { lens, underlay, overlay, signage, beat, speed, ahead } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [made, setMade] = useState<{ stage: Stage; painter: Painter } | null>(null);

  const [scale, setScale] = useState(lens.camera.scale);
  const painter = useAssets() > 0 ? made?.painter : undefined;
  const { table, viewer, tracks } = underlay;
  const { size, density, rem } = lens;
  useRehearsalCue(!!painter);

  useEffect(() => {
    let wanted = true;
    const making = Stage.create().then((stage) => {
      const painter = new Painter(stage);
      if (!wanted) return painter;
      holder.current?.append(stage.canvas);
      setMade({ stage, painter });
      return painter;
    });
    return (): void => {
      wanted = false;
      setMade(null);
      void making.then((painter) => painter.destroy());
    };
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setScale(lens.camera.scale), SHARPEN_AFTER);
    return (): void => clearTimeout(timer);
  }, [lens.camera.scale]);

  useEffect(() => {
    if (made) made.stage.speed = speed;
  }, [made, speed]);
  useEffect(() => made?.stage.resize(size, density), [made, size, density]);
  useEffect(() => painter?.look(lens.camera), [painter, lens.camera]);
  useEffect(
    () => painter?.show({ table, viewer, tracks }, scale, { density, rem }),
    [painter, table, viewer, scale, density, rem, tracks],
  );
  useEffect(() => painter?.underlay(lens, underlay), [painter, lens, underlay]);
  useEffect(() => painter?.overlay(lens, overlay), [painter, lens, overlay]);
  useEffect(() => painter?.signage(lens, signage), [painter, lens, signage]);

  const prepare = useEffectEvent(
    (other: TableView) => !!painter?.prepare(withMissionMap(other), viewer, lens),
  );
  useEffect(
    () => ahead && painter && eachInTurn(ahead, (other) => prepare(other)),
    [ahead, painter, viewer, scale, density, rem],
  );

  const fire = useEffectEvent((event: GameEvent | null) => {
    if (event?.type === 'attack') painter?.fire(table, event);
  });
  useEffect(() => fire(beat), [beat]);

  return (
    <div
      className="lg-canvas"
      ref={holder}
      style={{ width: snapped(size.width, density), height: snapped(size.height, density) }}
      aria-hidden="true"
      data-drawn={!!painter || undefined}
    />
  );
}
