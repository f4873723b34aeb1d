import { useCallback, useMemo, useState, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { logLines } from '../../games/unlimited/log.ts';
import type { Point } from '../table/geometry.ts';
import { useViewport } from '../table/use-viewport.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useTextScale } from '../ui/text-scale.ts';
import { Announcements } from './hud/announcements.tsx';
import { placed, TableContext, type Attention } from './hud/context.ts';
import { CounterTray } from './hud/counters.tsx';
import { DrawnActions } from './hud/drawn-actions.tsx';
import { Inspector, type Inspected } from './hud/inspector.tsx';
import { boxWithin } from './hud/landmarks.ts';
import { CardMenu, DropZone, PickMarks, Plates, PreviewMarks } from './hud/marks.tsx';
import { Narrator } from './hud/narrator.tsx';
import { OpenHand } from './hud/open-hand.tsx';
import { PileBrowser } from './hud/pile-browser.tsx';
import { PromptBar } from './hud/prompt-bar.tsx';
import { PromptPanel } from './hud/prompt-panel.tsx';
import { EmptyLanes, SeatPlates, SeatTargets } from './hud/seats.tsx';
import { SideBar } from './hud/side-bar.tsx';
import { SpotControls } from './hud/spot-controls.tsx';
import { frameFor, LEAST_SIZE, layOut, regionsFor, spotAt, type Spot } from './layout.ts';
import type { Moment, TableFlow } from './play/flow.ts';
import { offersFor, optionFor } from './play/offers.ts';
import { useHands } from './play/use-hands.ts';
import { useHints } from './play/use-hints.ts';
import { useKeyboard } from './play/use-keyboard.ts';
import { BoardCanvas } from './show/board-canvas.tsx';
import { emptiedSeats } from './standing.ts';
import type { SurroundProps, TableLink } from './table-props.ts';
import './table.css';
import './hud/controls.css';
import './hud/panels.css';
import './hud/side-bar.css';
import './hud/seats.css';

interface SurfaceProps extends SurroundProps {
  readonly link: TableLink;
  readonly flow: TableFlow;
  readonly moment: Moment;
  readonly speed: number;
  /** Given for a record of a game, which is only read. */
  readonly record?: {
    readonly allShown: boolean;
    readonly bar: ReactNode;
    readonly barRem: number | undefined;
  };
}

const NOTHING: readonly never[] = [];

function stateOf({ activity, table, prompt }: Moment, drawn: boolean): string {
  if (!drawn || activity !== 'settled') return 'busy';
  return table.outcome ? 'over' : prompt ? 'asked' : 'waiting';
}

/** Lays out one moment of the game: the canvas, and the controls that lie over it. */
export function TableSurface(props: SurfaceProps): ReactElement {
  const { flow, moment, speed, link, record, images, aside, onMenu, onRule, children } = props;
  const { table, update, prompt, rest, picks, step, activity } = moment;
  const { seat } = update;
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [sideSlot, setSideSlot] = useState<HTMLElement | null>(null);
  const [textScale, barRem, isRecord] = [useTextScale(), record?.barRem, !!record];
  const viewport = useViewport(LEAST_SIZE);
  const [seats, settingUp] = [table.seats.length, table.phase === 'setup'];
  // As text, so that the regions and their backdrop are made again only when the seats in it change.
  const emptied = emptiedSeats(table).join('');
  const leaders = Math.max(...table.seats.map((side) => side.leaders.length));
  const regions = useMemo(
    () =>
      regionsFor(
        viewport,
        seats,
        seat,
        settingUp,
        { emptied: [...emptied].map(Number), leaders },
        frameFor(textScale, barRem),
      ),
    [viewport, seats, seat, settingUp, emptied, leaders, textScale, barRem],
  );
  const spots = useMemo(() => layOut(table, regions, seat), [table, regions, seat]);
  const names = useMemo(() => update.players.map(({ name }) => name), [update.players]);
  const lines = useMemo(() => logLines(moment.log, names), [moment.log, names]);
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
    if (element?.querySelector('.table-panel :focus-visible'))
      element.querySelector<HTMLElement>(`[data-spot="${browsed?.key}"]`)?.focus();
    setBrowsing(null);
  };
  useKeyboard(element, {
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
    <TableContext
      value={{
        flow,
        moment,
        hands,
        offers,
        regions,
        spots,
        names,
        images,
        attend,
        isRecord,
        textScale,
        element,
        sideSlot,
      }}
    >
      <main
        ref={setElement}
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
        {record?.allShown && <OpenHand />}
        <SpotControls onFocus={setHoveredKey} />
        <PickMarks />
        <SeatTargets key={`seats ${step}`} />
        {preview && prompt?.kind !== 'divide' && <PreviewMarks preview={preview} />}
        {prompt && !browsed && <PromptPanel key={step} prompt={prompt} />}
        {browsed?.kind === 'pile' && <PileBrowser key={browsed.key} spot={browsed} onClose={closeBrowser} />}
        {!record && <Narrator lines={lines} />}
        {record?.bar ? (
          <div className="table-bar" data-given style={placed(regions.bar)}>
            {record.bar}
          </div>
        ) : (
          <PromptBar />
        )}
        {Array.isArray(hints.shown) && !browsed && heldKey === null && (
          <DrawnActions actions={hints.shown} singled={hints.singled} />
        )}
        <CardMenu />
        <SideBar
          aimedAt={targeting && hovered?.key !== heldKey && pointedAt ? hovered : null}
          slotRef={setSideSlot}
          {...{ lines, aside, hints, onUndo, onMenu, onRule }}
        />
        {children}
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
