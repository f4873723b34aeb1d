import { useCallback, useMemo, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { box, type Box, type Point } from '../table/geometry.ts';
import { useViewport } from '../table/use-viewport.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Announcements } from './hud/announcements.tsx';
import { TableContext, type Attention } from './hud/context.ts';
import { CounterTray } from './hud/counters.tsx';
import { HintArrows } from './hud/hints.tsx';
import { Inspector, type Inspected } from './hud/inspector.tsx';
import { CardMenu, DropZone, PickMarks, Plates, PreviewMarks } from './hud/marks.tsx';
import { PileBrowser } from './hud/pile-browser.tsx';
import { PromptBar } from './hud/prompt-bar.tsx';
import { PromptPanel } from './hud/prompt-panel.tsx';
import { EmptyLanes, SeatPlates, SeatTargets } from './hud/seats.tsx';
import { SideBar } from './hud/side-bar.tsx';
import { SpotControls } from './hud/spot-controls.tsx';
import { LEAST_SIZE, layOut, regionsFor, spotAt, type Spot } from './layout.ts';
import type { Moment, TableFlow } from './play/flow.ts';
import { offersFor, optionFor } from './play/offers.ts';
import { useHands } from './play/use-hands.ts';
import { useHints } from './play/use-hints.ts';
import { useKeyboard } from './play/use-keyboard.ts';
import { BoardCanvas } from './show/board-canvas.tsx';
import { emptiedSeats } from './standing.ts';
import type { TableProps } from './table-props.ts';

interface SurfaceProps extends TableProps {
  readonly flow: TableFlow;
  readonly moment: Moment;
  readonly speed: number;
}

const NOTHING: readonly never[] = [];

/** An element's place in the table's own units. */
function boxWithin(element: Element, tableWidth: number): Box {
  const scale = tableWidth / (element.closest('.table')?.getBoundingClientRect().width ?? tableWidth);
  const { x, y, width, height } = element.getBoundingClientRect();
  return box(x * scale, y * scale, width * scale, height * scale);
}

function stateOf({ activity, table, prompt }: Moment, drawn: boolean): string {
  if (!drawn || activity !== 'settled') return 'busy';
  return table.outcome ? 'over' : prompt ? 'asked' : 'waiting';
}

/** Lays out one moment of the game: the canvas, and the controls that lie over it. */
export function TableSurface({
  flow,
  moment,
  speed,
  link,
  images,
  aside,
  onMenu,
}: SurfaceProps): ReactElement {
  const { table, update, prompt, rest, picks, step, activity } = moment;
  const { seat } = update;
  const root = useRef<HTMLElement>(null);
  const viewport = useViewport(LEAST_SIZE);
  const [seats, settingUp] = [table.seats.length, table.phase === 'setup'];
  // As text, so that the regions and their backdrop are made again only when the seats in it change.
  const emptied = emptiedSeats(table).join('');
  const leaders = Math.max(...table.seats.map((side) => side.leaders.length));
  const regions = useMemo(
    () => regionsFor(viewport, seats, seat, settingUp, { emptied: [...emptied].map(Number), leaders }),
    [viewport, seats, seat, settingUp, emptied, leaders],
  );
  const spots = useMemo(() => layOut(table, regions, seat), [table, regions, seat]);
  const names = useMemo(() => update.players.map(({ name }) => name), [update.players]);
  const offers = useMemo(() => offersFor(prompt, table, spots, names), [prompt, table, spots, names]);

  const [drawn, setDrawn] = useState(false);
  const onReady = useCallback(() => setDrawn(true), []);
  const [hoveredKey, setHoveredKey] = useState<string | null>(null);
  const [attended, attend] = useState<Attention | null>(null);
  const [browsing, setBrowsing] = useState<{
    key: string | null;
    seat: number | null;
    step: number | null;
  } | null>(null);
  // A pile opened while waiting stays open as the game goes on. One opened at a question closes with it.
  const onBrowse = (key: string | null): void => setBrowsing({ key, seat, step: prompt ? step : null });
  const hands = useHands({ flow, moment, regions, spots, offers, onBrowse });
  const hints = useHints(link, moment);
  const { aim, grip, heldKey, dragging, pointer } = hands;

  const spotNamed = (key: string | null | undefined): Spot | null =>
    spots.find((spot) => spot.key === key) ?? null;
  const hovered = spotNamed(hoveredKey);
  const stillOpen =
    browsing?.seat === seat &&
    (browsing.step === null ? !prompt || prompt.kind === 'action' : browsing.step === step);
  const browsed = stillOpen ? spotNamed(browsing.key) : null;
  const attention = attended?.element.isConnected ? attended : null;
  const mentioned = attention?.handles ?? NOTHING;
  const lighting = useMemo(
    () => ({ moment: { prompt, rest, picks }, offers, aim, heldKey, hoveredKey, mentioned, images }),
    [prompt, rest, picks, offers, aim, heldKey, hoveredKey, mentioned, images],
  );

  const pointedAt = optionFor(aim ?? rest, hovered?.handle ?? null);
  const preview = (attention?.option ?? pointedAt ?? (grip?.lands === 'field' ? grip.main : null))?.preview;
  // While a target is being chosen, the inspector would hide the other targets and the preview.
  const targeting = heldKey !== null || aim !== null || (!!pointedAt && hovered?.kind !== 'hand');
  let inspected: Inspected | null = null;
  if (attention?.card)
    inspected = { card: attention.card, spot: null, anchor: boxWithin(attention.element, viewport.width) };
  else if (hovered && hovered.kind !== 'pile' && !targeting && activity !== 'playing')
    inspected = { card: hovered.card.card, spot: hovered, anchor: hovered.frame };

  const onUndo =
    update.canUndo && activity === 'settled' && !moment.drafting ? (): void => link.undo() : null;
  const closeBrowser = (): void => {
    if (root.current?.querySelector('.table-panel :focus-visible'))
      root.current.querySelector<HTMLElement>(`[data-spot="${browsed?.key}"]`)?.focus();
    setBrowsing(null);
  };
  useKeyboard(root, {
    onEscape: () => (browsed ? closeBrowser() : activity === 'playing' ? flow.skip() : hands.cancel()),
    onUndo: () => onUndo?.(),
    question: prompt && `${step} ${heldKey} ${aim?.kind}`,
  });

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX / viewport.zoom,
    y: clientY / viewport.zoom,
  });
  const track = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    pointer.send({ type: 'move', point: pointOf(event) });
    setHoveredKey(spotAt(spots, pointOf(event))?.key ?? null);
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    track(event);
    if (activity === 'playing') return flow.skip();
    event.currentTarget.setPointerCapture(event.pointerId);
    hands.press(pointOf(event), event.pointerType !== 'mouse');
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    hands.release(pointOf(event));
    // What was just dropped on is not something that the player asked to read.
    if (dragging || targeting) setHoveredKey(null);
  };

  return (
    <TableContext value={{ flow, moment, hands, offers, regions, spots, names, images, attend }}>
      <main
        ref={root}
        className="table"
        data-testid="table"
        data-state={stateOf(moment, drawn)}
        data-prompt={prompt?.kind}
        data-round={table.round}
        data-holding={heldKey !== null || aim !== null || undefined}
        data-decision={update.decision ?? undefined}
        data-step={step}
        data-seat={seat ?? undefined}
        data-still={speed === 0 || undefined}
        style={{ zoom: viewport.zoom, width: viewport.width, height: viewport.height }}
      >
        <div
          className="table-felt"
          data-cursor={
            dragging
              ? 'dragging'
              : hovered && (hovered.kind === 'pile' || pointedAt || offers.onTable.has(hovered.key))
                ? 'live'
                : undefined
          }
          onPointerDown={onPointerDown}
          onPointerMove={track}
          onPointerUp={onPointerUp}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setHoveredKey(null)}
          onPointerCancel={() => pointer.send({ type: 'reset' })}
          onContextMenu={(event) => {
            event.preventDefault();
            if (!pointer.getSnapshot().context.press?.touch) hands.cancel();
          }}
        >
          <BoardCanvas
            {...{ regions, speed, spots, lighting, moment, hands, onReady }}
            density={viewport.density}
          />
        </div>
        {dragging && grip?.lands === 'field' && <DropZone />}
        <EmptyLanes />
        {seats > 2 ? <SeatPlates /> : <Plates />}
        {regions.tray && <CounterTray area={regions.tray} />}
        <SpotControls onFocus={setHoveredKey} />
        <PickMarks />
        <SeatTargets key={`seats ${step}`} />
        {preview && prompt?.kind !== 'divide' && <PreviewMarks preview={preview} />}
        {prompt && !browsed && <PromptPanel key={step} prompt={prompt} />}
        {browsed?.kind === 'pile' && <PileBrowser key={browsed.key} spot={browsed} onClose={closeBrowser} />}
        <PromptBar />
        {Array.isArray(hints.shown) && !browsed && heldKey === null && (
          <HintArrows hints={hints.shown} singled={hints.singled} />
        )}
        <CardMenu />
        <SideBar
          aimedAt={targeting && hovered?.key !== heldKey && pointedAt ? hovered : null}
          {...{ aside, hints, onUndo, onMenu }}
        />
        <Announcements />
        {inspected && <Inspector key={inspected.card} {...inspected} />}
      </main>
      {moment.warning !== null && (
        <Confirm
          title="Go ahead anyway?"
          confirm="Go ahead"
          cancel="Take it back"
          onConfirm={() => flow.commit()}
          onCancel={() => flow.cancel()}
        >
          {moment.warning}
        </Confirm>
      )}
    </TableContext>
  );
}
