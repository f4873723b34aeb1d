import type { ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { Handle } from '../../../games/unlimited/contract/basics.ts';
import type { Choice } from '../../../games/unlimited/contract/prompt.ts';
import { between, box, centreOf, distance, inset, type Box, type Point } from '../../table/geometry.ts';
import { spotOf } from '../layout.ts';
import { cardOf, sameChoice } from '../play/picks.ts';
import { placed, useTable, type TableScope } from './context.ts';
import { useControlBoxes, type Control } from './landmarks.ts';
import { RulesLine } from './rules-line.tsx';
import './hints.css';

const HEAD = 24;
/** How far apart the arrows, and their labels, lie when they share a card. */
const LANE = 34;

/** An answer to the question on the table. A `Hint` is one. */
export interface DrawnAction {
  readonly choices: readonly Choice[];
  /** The unit or base that it is aimed at. */
  readonly target?: Handle | undefined;
  /** Shown where the action has no card or button to point at. */
  readonly text: string;
  readonly winChance?: number | undefined;
  /** A word or two, in place of the action's rank and chance. */
  readonly label?: string | undefined;
}

/** A search proves little, so no chance is shown as certain. */
export function chanceText(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent > 99 ? '>99%' : percent < 1 ? '<1%' : `${percent}%`;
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

const controlFor = (choice: Choice): Control => (choice.kind === 'counter' ? choice.counter : choice.kind);

interface LabelProps {
  readonly action: DrawnAction;
  readonly rank: number;
}

function Label({ action: { label, winChance }, rank }: LabelProps): ReactElement | null {
  if (label === undefined && winChance === undefined) return null;
  return (
    <span className="table-hint-label">
      {label === undefined && <b>{rank + 1}</b>}
      {label ?? chanceText(winChance!)}
    </span>
  );
}

interface DrawnActionsProps {
  /** Three at most have colours of their own. The first is the boldest. */
  readonly actions: readonly DrawnAction[];
  /** The others fade. */
  readonly singled?: DrawnAction | null;
}

/** Actions on the table: a ring around what to use, with its label, and an arrow to where it goes. */
export function DrawnActions({ actions, singled }: DrawnActionsProps): ReactElement {
  const scope = useTable();
  const { size, field } = scope.regions;
  const buttons = useControlBoxes(actions.flatMap(({ choices }) => choices.slice(0, 1).map(controlFor)));
  const { prompt, update } = scope.moment;
  const gathers = !!(prompt ?? update.scene.prompt)?.gather;
  const lookOf = (action: DrawnAction, rank: number): Record<string, unknown> => ({
    'data-rank': rank,
    'data-faded': (singled && singled !== action) || undefined,
  });

  // Cards that are picked together each get a ring, and no arrow joins them.
  const marks = actions.flatMap((action, rank) =>
    [...new Set(action.choices.slice(0, gathers ? undefined : 1).map((each) => boxOf(scope, each)))].flatMap(
      (card, index) => {
        const first = action.choices[0]!;
        const [button, another] = buttons[controlFor(first)] ?? [];
        const from = card ?? (index === 0 && !another ? button : undefined);
        if (!from) return [];
        const to = spotOf(scope.spots, action.target)?.box ?? landingOf(scope, first, from);
        return [{ key: `${rank} ${index}`, action, rank, from, to: to === from ? undefined : to, card }];
      },
    ),
  );
  const labelAt = (mark: (typeof marks)[number]): { left: number; top: number } => {
    const stack = marks.filter(({ from }) => from === mark.from);
    const { x, y } = centreOf(mark.from);
    const row = stack.indexOf(mark) - (stack.length - 1) / 2;
    const step = (LANE - 4) * scope.textScale;
    return { left: x, top: mark.card ? y - 12 + row * step : mark.from.y - 18 * scope.textScale };
  };

  return (
    <div className="table-hint-arrows" aria-hidden="true">
      <svg width={size.width} height={size.height}>
        {marks.toReversed().map(({ key, action, rank, from, to }) => (
          <g key={key} {...lookOf(action, rank)}>
            <rect className="table-hint-ring" {...inset(from, -3)} rx={9} />
            {to && <Arrow from={from} to={to} lane={[0, 1, -1][rank] ?? 0} />}
          </g>
        ))}
      </svg>
      {marks.map((mark) => (
        <div
          key={mark.key}
          {...lookOf(mark.action, mark.rank)}
          className="table-hint-pin"
          style={labelAt(mark)}
        >
          <Label action={mark.action} rank={mark.rank} />
        </div>
      ))}
      <div className="table-hint-captions" style={placed(field)}>
        {actions.map(
          (action, rank) =>
            // At a live table, the side bar's list says the same.
            !prompt &&
            !marks.some((mark) => mark.action === action) && (
              <p key={rank} {...lookOf(action, rank)}>
                <Label action={action} rank={rank} />
                <span>
                  <RulesLine text={action.text} />
                </span>
              </p>
            ),
        )}
      </div>
    </div>
  );
}
