import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { COUNTERS } from '../../../games/unlimited/contract/basics.ts';
import type { Choice } from '../../../games/unlimited/contract/prompt.ts';
import type { Hint } from '../../../protocol/practice.ts';
import { between, box, centreOf, distance, inset, type Box, type Point } from '../../table/geometry.ts';
import { spotOf } from '../layout.ts';
import { cardOf, sameChoice } from '../play/picks.ts';
import type { Hints } from '../play/use-hints.ts';
import { useTable, type TableScope } from './context.ts';
import { RulesLine } from './rules-line.tsx';
import './hints.css';

const HEAD = 24;
/** How far apart the arrows, and their labels, lie when they share a card. */
const LANE = 34;

/** A search proves little, so no chance is shown as certain. */
function chanceText(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent > 99 ? '>99%' : percent < 1 ? '<1%' : `${percent}%`;
}

/** The hints in words, for the side bar. */
export function HintList({ hints: { shown, single } }: { readonly hints: Hints }): ReactElement {
  return (
    <section className="table-hints" aria-label="Hints" aria-live="polite" hidden={!shown}>
      <h2>{shown === 'thinking' ? 'Thinking…' : 'Your chance to win'}</h2>
      {shown && shown !== 'thinking' && (
        <ol>
          {shown.map((hint, rank) => (
            <li
              key={hint.text}
              data-rank={rank}
              onPointerEnter={() => single(hint)}
              onPointerLeave={() => single(null)}
            >
              <b>{rank + 1}</b>
              <span>
                <RulesLine text={hint.text} />
              </span>
              <strong>{chanceText(hint.winChance)}</strong>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** The card that a choice names, or the pile or unit that holds it, or the place of the player. */
function boxOf({ spots, offers, regions }: TableScope, choice: Choice): Box | undefined {
  if (choice.kind === 'seat') return regions.lanes.find(({ seat }) => seat === choice.seat)?.panel;
  if (cardOf(choice) === null) return undefined;
  const holds = (key: string): boolean =>
    !!offers.onTable.get(key)?.some((option) => sameChoice(option.choice, choice));
  return (spotOf(spots, cardOf(choice)) ?? spots.find(({ key }) => holds(key)))?.box;
}

/** Where a card that is played at nothing is dropped: a unit in its arena, and any other on the field. */
function landingOf({ spots, regions, moment }: TableScope, choice: Choice, from: Box): Box | undefined {
  const spot = choice.kind === 'play' ? spotOf(spots, choice.card) : undefined;
  if (spot?.kind !== 'hand' || 'pilot' in choice) return undefined;
  const { arena } = cardInfo(spot.card.card);
  const area = arena ? regions.quarters[moment.update.seat ?? 0]![arena] : regions.field;
  const x = Math.max(area.x + 110, Math.min(area.x + area.width - 110, centreOf(from).x));
  return box(x, area.y + area.height - 110, 0, 0);
}

function Arrow({
  from,
  to,
  lane,
}: {
  readonly from: Box;
  readonly to: Box;
  readonly lane: number;
}): ReactElement {
  const shifted = ({ x, y }: Point): Point => ({ x: x + lane * LANE * 0.6, y });
  const [start, aim] = [shifted(centreOf(from)), shifted(centreOf(to))];
  // The head stops just inside the target, clear of its numbers.
  const reach = (half: number, gap: number): number => Math.max(0, half - 8) / Math.max(1, Math.abs(gap));
  const tip = between(
    aim,
    start,
    Math.min(reach(to.width / 2, start.x - aim.x), reach(to.height / 2, start.y - aim.y), 0.5),
  );
  const middle = between(start, tip, 0.5);
  const bend = { x: middle.x + lane * LANE, y: middle.y - Math.abs(tip.x - start.x) * 0.16 };
  const neck = between(tip, bend, (HEAD - 4) / Math.max(HEAD, distance(tip, bend)));
  const angle = (Math.atan2(tip.y - bend.y, tip.x - bend.x) * 180) / Math.PI;
  const line = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  return (
    <g data-testid="hint-arrow">
      <path className="table-hint-casing" d={line} />
      <path
        className="table-hint-head"
        d={`M0 0L${-HEAD} 13V-13Z`}
        transform={`translate(${tip.x} ${tip.y}) rotate(${angle})`}
      />
      <path className="table-hint-line" d={line} />
    </g>
  );
}

const BAR_BUTTONS = ['pass', 'initiative', 'done', ...COUNTERS];

/** The bar's buttons, in the table's own units, by the kind of their choice or their counter. */
function buttonsBeside(canvas: SVGSVGElement, tableWidth: number): Partial<Record<string, Box>> {
  const scale = tableWidth / canvas.getBoundingClientRect().width;
  return Object.fromEntries(
    BAR_BUTTONS.flatMap((kind) => {
      const rect = canvas.parentElement
        ?.querySelector(`.table-bar :is([data-choice="${kind}"], [data-counter="${kind}"])`)
        ?.getBoundingClientRect();
      return rect
        ? [[kind, box(rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale)]]
        : [];
    }),
  );
}

/** The hints on the table: a ring around what to use, with its chance, and an arrow to where it goes. */
export function HintArrows({
  hints,
  singled,
}: {
  readonly hints: readonly Hint[];
  readonly singled: Hint | null;
}): ReactElement {
  const scope = useTable();
  const { size } = scope.regions;
  const canvas = useRef<SVGSVGElement>(null);
  const [buttons, setButtons] = useState<ReturnType<typeof buttonsBeside>>({});
  useLayoutEffect(() => setButtons(buttonsBeside(canvas.current!, size.width)), [size]);

  const gathers = !!scope.moment.prompt?.gather;
  // Cards that are picked together each get a ring, and no arrow joins them.
  const marks = hints.flatMap((hint, rank) =>
    [
      ...new Set(hint.choices.slice(0, gathers ? undefined : 1).map((choice) => boxOf(scope, choice))),
    ].flatMap((card, index) => {
      const first = hint.choices[0]!;
      const from =
        card ?? (index === 0 ? buttons[first.kind === 'counter' ? first.counter : first.kind] : undefined);
      if (!from) return [];
      const to = spotOf(scope.spots, hint.target)?.box ?? landingOf(scope, first, from);
      const look = { 'data-rank': rank, 'data-faded': (singled && singled !== hint) || undefined };
      return [
        { key: `${rank} ${index}`, hint, rank, from, to: to === from ? undefined : to, onCard: !!card, look },
      ];
    }),
  );
  const labelAt = (mark: (typeof marks)[number]): string => {
    const stack = marks.filter(({ from }) => from === mark.from);
    const { x, y } = centreOf(mark.from);
    const row = stack.indexOf(mark) - (stack.length - 1) / 2;
    return `translate(${x} ${mark.onCard ? y - 12 + row * (LANE - 4) : mark.from.y - 18})`;
  };

  return (
    <svg
      ref={canvas}
      className="table-hint-arrows"
      width={size.width}
      height={size.height}
      aria-hidden="true"
    >
      {marks.toReversed().map(({ key, rank, from, to, look }) => (
        <g key={key} {...look}>
          <rect className="table-hint-ring" {...inset(from, -3)} rx={9} />
          {to && <Arrow from={from} to={to} lane={[0, 1, -1][rank] ?? 0} />}
        </g>
      ))}
      {marks.map((mark) => (
        <g key={mark.key} {...mark.look} className="table-hint-label" transform={labelAt(mark)}>
          <rect x={-40} y={-14} width={80} height={28} rx={14} />
          <circle cx={-26} r={11} />
          <text x={-26}>{mark.rank + 1}</text>
          <text x={11}>{chanceText(mark.hint.winChance)}</text>
        </g>
      ))}
    </svg>
  );
}
