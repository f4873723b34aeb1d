import { useCallback, useLayoutEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Scene } from '../../games/unlimited/contract/table.ts';
import { logLines } from '../../games/unlimited/log.ts';
import { useViewport } from '../table/use-viewport.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useTextScale } from '../ui/text-scale.ts';
import { Felt } from './felt.tsx';
import { Announcements } from './hud/announcements.tsx';
import { placed, TableContext, type Attention } from './hud/context.ts';
import { CounterTray } from './hud/counters.tsx';
import { DrawnActions } from './hud/drawn-actions.tsx';
import { Inspector } from './hud/inspector.tsx';
import { CardMenu, DropZone, PickMarks, Plates, PreviewMarks } from './hud/marks.tsx';
import { Narrator } from './hud/narrator.tsx';
import { OpenHand } from './hud/open-hand.tsx';
import { PileBrowser } from './hud/pile-browser.tsx';
import { Pointing } from './hud/pointing.tsx';
import { PromptBar } from './hud/prompt-bar.tsx';
import { PromptPanel } from './hud/prompt-panel.tsx';
import { EmptyLanes, SeatPlates, SeatTargets } from './hud/seats.tsx';
import { SideBar } from './hud/side-bar.tsx';
import { SpotControls } from './hud/spot-controls.tsx';
import { frameFor, LEAST_SIZE, layOut } from './layout.ts';
import type { Moment, TableFlow } from './play/flow.ts';
import { offersFor } from './play/offers.ts';
import { useHands } from './play/use-hands.ts';
import { useHints } from './play/use-hints.ts';
import { useKeyboard } from './play/use-keyboard.ts';
import { looksOf, plainLighting } from './show/looks.ts';
import type { SurroundProps, TableLink } from './table-props.ts';
import { regionsOf, useRegions } from './use-regions.ts';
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
    readonly scenes: readonly Scene[] | undefined;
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
  const { table, update, prompt, step, activity } = moment;
  const { seat } = update;
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [sideSlot, setSideSlot] = useState<HTMLElement | null>(null);
  const [textScale, isRecord] = [useTextScale(), !!record];
  const viewport = useViewport(LEAST_SIZE);
  const { scenes = NOTHING, barRem } = record ?? {};
  const setting = useMemo(
    () => ({ viewer: seat, isRecord, size: viewport, frame: frameFor(textScale, barRem) }),
    [seat, isRecord, viewport, textScale, barRem],
  );
  const regions = useRegions(table, setting);
  const spots = useMemo(() => layOut(table, regions, seat), [table, regions, seat]);
  const names = useMemo(() => update.players.map(({ name }) => name), [update.players]);
  const lines = useMemo(() => logLines(moment.log, names), [moment.log, names]);
  const offers = useMemo(() => offersFor(prompt, table, spots, names), [prompt, table, spots, names]);
  const ahead = useMemo(
    () =>
      scenes.map(
        ({ table: other }) =>
          () =>
            looksOf(layOut(other, regionsOf(other, setting), seat), plainLighting(images)),
      ),
    [scenes, seat, setting, images],
  );

  const [drawn, setDrawn] = useState(false);
  const onReady = useCallback(() => setDrawn(true), []);
  const [attention, attend] = useState<Attention | null>(null);
  const [browsing, setBrowsing] = useState<{
    key: string | null;
    seat: number | null;
    step: number | null;
  } | null>(null);
  // A pile opened while waiting stays open as the game goes on. One opened at a question closes with it.
  const onBrowse = (key: string | null): void => setBrowsing({ key, seat, step: prompt ? step : null });
  const hands = useHands({ flow, moment, regions, spots, offers, onBrowse });
  const hints = useHints(link, moment);
  const { aim, grip, heldKey, dragging } = hands;

  const stillOpen =
    browsing?.seat === seat &&
    (browsing.step === null ? !prompt || prompt.kind === 'action' : browsing.step === step);
  const browsed = stillOpen ? spots.find(({ key }) => key === browsing.key) : undefined;
  // An element that is taken off the page says nothing of the pointer or the focus having left it.
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => {
    if (attention && !attention.element.isConnected) attend(null);
  });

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
    question: prompt && `${step} ${heldKey} ${aim?.kind} ${moment.limit?.step}`,
  });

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
        <Pointing>
          <Felt {...{ viewport, speed, ahead, onReady }} mentioned={attention?.handles ?? NOTHING} />
          {dragging && grip?.lands === 'field' && <DropZone />}
          <EmptyLanes />
          {table.seats.length > 2 ? <SeatPlates /> : <Plates />}
          {regions.tray && <CounterTray area={regions.tray} />}
          {record?.allShown && <OpenHand />}
          <SpotControls />
          <PickMarks />
          <SeatTargets key={`seats ${step}`} />
          {prompt?.kind !== 'divide' && <PreviewMarks attended={attention?.option} />}
          {prompt && !browsed && <PromptPanel key={step} prompt={prompt} />}
          {browsed?.kind === 'pile' && (
            <PileBrowser key={browsed.key} spot={browsed} onClose={closeBrowser} />
          )}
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
          <SideBar slotRef={setSideSlot} {...{ lines, aside, hints, onUndo, onMenu, onRule }} />
          {children}
          <Announcements />
          <Inspector attention={attention} />
        </Pointing>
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
