import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';

import type { GameEvent } from '../../../games/legion/contract/events.ts';
import type { TableView } from '../../../games/legion/contract/table.ts';
import { inches } from '../../../games/legion/contract/wording.ts';
import { bandOf, distance, type Point } from '../../../games/legion/geometry/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { useTextScale } from '../../ui/text-scale.ts';
import { useSize } from '../../ui/use-size.ts';
import { FIELD_ID, useAttention, useTable } from '../context.ts';
import { ghostFor, intentAt, litUnits, spotOf, strafeTo, type Intent } from '../play/intent.ts';
import { nearestOf } from '../play/moves.ts';
import { useObjection, useReach } from '../play/use-plans.ts';
import { gridText, groundText, woundsText } from '../play/words.ts';
import { lastTracks } from '../show/recent.ts';
import { Bearings } from './bearings.tsx';
import { cameraFor, inView, toScreen, WHOLE_TABLE, type Lens } from './camera.ts';
import { FieldCanvas } from './canvas.tsx';
import { hitAt } from './hit.ts';
import { type Overlay } from './marks.ts';
import { platesOf } from './plates.ts';
import { bearingText, surveyFrom } from './survey.ts';
import { HIT_SLACK, useHand } from './use-hand.ts';
import './field.css';

interface BattlefieldProps {
  readonly beat: GameEvent | null;
  readonly speed: number;
  readonly ahead: readonly TableView[] | undefined;
}

const rulerText = ([from, to]: readonly [Point, Point]): string =>
  `${inches(distance(from, to))} · range ${bandOf(distance(from, to))}`;

const intentText = ({ label, odds }: Intent): string =>
  odds ? `${label} · ${woundsText(odds.mean)}` : label;

/** The battlefield, with all that is measured on it. */
export function Battlefield({ beat, speed, ahead }: BattlefieldProps): ReactElement {
  const { table, seat, log, step, turn, attention } = useTable();
  const pointedAt = useAttention('pointedAt');
  const considered = useAttention('considered');
  const held = useAttention('held');
  const manner = useAttention('manner');
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const rem = 16 * useTextScale();
  const [gaze, setGaze] = useState(WHOLE_TABLE);
  const { width, depth } = table;
  const lens = useMemo(
    (): Lens => ({ camera: cameraFor({ width, depth }, size, gaze), size, rem, density: devicePixelRatio }),
    [width, depth, size, gaze, rem],
  );
  const { camera } = lens;
  const { cursor, measuring, ...hand } = useHand(surface, lens, gaze, setGaze);

  // A player who has zoomed in is shown whatever acts or is attacked.
  const actor =
    table.squads[
      beat?.type === 'attack' ? beat.target : (step?.prompt?.unit ?? table.activation?.unit ?? -1)
    ];
  const [actorX, actorY] = [actor?.minis[0]?.x, actor?.minis[0]?.y];
  const bringIntoView = useEffectEvent((centre: Point) => {
    if (!inView(camera, size, centre)) setGaze({ ...gaze, centre });
  });
  useEffect(() => {
    if (actorX !== undefined && actorY !== undefined) bringIntoView({ x: actorX, y: actorY });
  }, [actorX, actorY]);

  const intent = useMemo(() => {
    if (!step || !cursor || measuring) return null;
    return intentAt(step, manner, {
      at: cursor.at,
      held,
      hit: hitAt(step.table, cursor.at, HIT_SLACK / camera.scale),
    });
  }, [step, cursor, measuring, manner, held, camera.scale]);
  const why = useObjection(turn, intent);
  const odds = intent?.odds ?? null;
  useEffect(() => attention.change({ odds }), [attention, odds]);

  const asked = step?.prompt?.unit ?? null;
  const suggestion = considered ?? step?.prompt?.options[0] ?? null;
  const suggested = useMemo(
    () => suggestion && ghostFor(table, asked, suggestion),
    [table, asked, suggestion],
  );
  const ghost = intent?.ghost ?? suggested;
  const token = intent?.token ?? (suggestion?.choice.kind === 'place' ? suggestion.choice.at : null);
  const planned = ghost && !why && (intent?.ghost || considered) ? ghost : null;
  const aimedAt =
    odds?.target ?? (considered?.choice.kind === 'attack' ? considered.choice.target : pointedAt);

  const survey = useMemo(() => {
    if (planned) return surveyFrom(table, { ...planned.unit, minis: planned.minis }, null);
    const [acting, other] = [
      table.squads[asked ?? table.activation?.unit ?? -1],
      table.squads[aimedAt ?? -1],
    ];
    if (!other?.minis[0]) return null;
    return acting?.minis[0] && acting.seat !== other.seat && step
      ? surveyFrom(table, acting, other.id)
      : surveyFrom(table, other, null);
  }, [table, planned, asked, aimedAt, step]);

  const reach = useReach(step, manner);
  const lifted = intent?.ghost?.unit.id ?? null;
  const lit = useMemo(() => litUnits(lifted === null ? step : null), [step, lifted]);
  // An attack that is only declared has an arrow of its own.
  const tracks = useMemo(
    () => lastTracks([...log, ...(step?.events.filter(({ type }) => type !== 'attack') ?? [])]),
    [log, step],
  );
  const underlay = useMemo(
    () => ({ table, viewer: seat, reach, lit, pointedAt, tracks }),
    [table, seat, reach, lit, pointedAt, tracks],
  );

  const placed = platesOf(table, lens);
  const signage = useMemo(
    // The plate of a unit that is being moved would hide the tool.
    () => ({ plates: placed.filter(({ unit }) => unit !== lifted), lit, pointedAt }),
    [placed, lifted, lit, pointedAt],
  );

  const rulerEnd = hand.ruler && (hand.ruler[1] ?? cursor?.at ?? hand.ruler[0]);
  const rulerStart = hand.ruler?.[0];
  const keyed = cursor?.byKeys ? cursor.at : null;
  const singled = keyed ?? spotOf(table, asked, suggestion);
  const overlay = useMemo((): Overlay => {
    const from = table.squads[step?.shot?.prompt.unit ?? table.attack?.unit ?? -1]?.minis[0];
    const pools = [...(step?.pools ?? []), ...(odds ? [odds] : [])];
    const shots = pools.flatMap(({ target }) => {
      const to = from && nearestOf(table.squads[target]!.minis, from);
      return from && to ? [[from, to] as const] : [];
    });
    const strafe = step && token && strafeTo(step, seat, token);
    const ruler = rulerStart && rulerEnd ? ([rulerStart, rulerEnd] as const) : null;
    return {
      table,
      survey,
      ghost,
      token,
      refused: !!why && !!(intent?.ghost ?? intent?.token),
      shots: strafe ? [strafe] : shots,
      ruler,
      cursor: singled,
    };
  }, [
    table,
    seat,
    step,
    survey,
    ghost,
    token,
    why,
    intent?.ghost,
    intent?.token,
    odds,
    rulerStart,
    rulerEnd,
    singled,
  ]);

  const note = overlay.ruler
    ? rulerText(overlay.ruler)
    : (why ??
      (intent ? intentText(intent) : cursor && pointedAt === null ? groundText(table, cursor.at) : null));
  const noteAt = overlay.ruler?.[1] ?? cursor?.at;
  const pixel = noteAt && toScreen(camera, noteAt);
  const inSight =
    survey?.bearings.map((each) => `${table.squads[each.unit]!.name}: ${bearingText(each)}`) ?? [];
  const grabs = !measuring && pointedAt !== null && (pointedAt === asked || lit.has(pointedAt));

  return (
    <div className="lg-field">
      <div
        id={FIELD_ID}
        ref={surface}
        className="lg-surface"
        role="application"
        aria-label="Battlefield"
        aria-description="Arrow keys move a cursor, and Enter picks up, puts down or chooses. M measures. Plus, minus and 0 zoom."
        tabIndex={0}
        data-camera={`${camera.x} ${camera.y} ${camera.scale}`}
        data-reach={!!reach || undefined}
        style={{ cursor: measuring ? 'crosshair' : held ? 'grabbing' : grabs ? 'pointer' : undefined }}
        onContextMenu={(event) => event.preventDefault()}
        {...hand.handlers}
      >
        {size.width > 0 && (
          <>
            <FieldCanvas {...{ lens, underlay, overlay, signage, beat, speed, ahead }} />
            {survey && <Bearings survey={survey} plates={signage.plates} lens={lens} />}
          </>
        )}
        {note && pixel && (
          <p
            className="lg-note"
            data-bad={(!overlay.ruler && !!why) || undefined}
            style={{
              left: pixel.x,
              top: pixel.y,
              translate: `${(-100 * pixel.x) / size.width}% ${pixel.y < 6 * rem ? '2.75rem' : 'calc(-100% - 2.75rem)'}`,
            }}
          >
            {note}
          </p>
        )}
      </div>
      <p className="ui-unseen" role="status">
        {keyed &&
          [note, table.squads[pointedAt ?? -1]?.name, gridText(keyed), ...inSight].filter(Boolean).join('. ')}
      </p>
      <div className="lg-tools" role="group" aria-label="View">
        <p className="lg-small ui-clip">
          {measuring
            ? 'Drag between two points, or click them.'
            : 'Scroll zooms, drag pans, Shift-drag measures.'}
        </p>
        <button type="button" className="lg-button" aria-pressed={measuring} onClick={hand.toggleMeasuring}>
          <Icon name="ruler" /> Measure
        </button>
        <button
          type="button"
          className="lg-button"
          aria-label="Zoom in"
          title="Zoom in"
          onClick={() => hand.zoomBy(1.5)}
        >
          <Icon name="plus" />
        </button>
        <button
          type="button"
          className="lg-button"
          aria-label="Zoom out"
          title="Zoom out"
          onClick={() => hand.zoomBy(1 / 1.5)}
        >
          <Icon name="minus" />
        </button>
      </div>
    </div>
  );
}
