import { useEffect, useRef, useState, type ReactElement } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Findings } from '../../../protocol/coach.ts';
import { useTextScale } from '../../ui/text-scale.ts';
import { chanceText } from '../../unlimited/hud/drawn-actions.tsx';
import { RulesLine } from '../../unlimited/hud/rules-line.tsx';

const COLOURS = {
  line: '#5fd4ff',
  grid: 'rgb(95 212 255 / 0.16)',
  text: '#93abc1',
  mark: '#ff7a72',
  better: '#62e3a4',
  ink: '#05080f',
};

/** A numbered disc on each marked decision, and a stem up to a ring where the better action would have stood. */
function drawMarks(plot: UPlot, { points, marks }: Findings, scale: number): void {
  const { ctx } = plot;
  const unit = scale * devicePixelRatio;
  ctx.save();
  ctx.font = `700 ${14 * unit}px Barlow, sans-serif`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.lineWidth = 2 * unit;
  ctx.strokeStyle = COLOURS.better;
  for (const [rank, { step, better }] of marks.entries()) {
    const index = points.findIndex((point) => point.step === step);
    const [x, y] = [
      plot.valToPos(index, 'x', true),
      plot.valToPos(100 * points[index]!.winChance, 'y', true),
    ];
    const top = plot.valToPos(100 * better.winChance, 'y', true);
    const ring = 6 * unit;
    ctx.setLineDash([4 * unit, 3 * unit]);
    ctx.beginPath();
    ctx.moveTo(x, top + ring);
    ctx.lineTo(x, y);
    ctx.stroke();
    ctx.setLineDash([]);
    ctx.beginPath();
    ctx.arc(x, top, ring, 0, 2 * Math.PI);
    ctx.stroke();
    ctx.fillStyle = COLOURS.mark;
    ctx.beginPath();
    ctx.arc(x, y, 11 * unit, 0, 2 * Math.PI);
    ctx.fill();
    ctx.fillStyle = COLOURS.ink;
    ctx.fillText(String(rank + 1), x, y + unit);
  }
  ctx.restore();
}

function optionsFor(
  findings: Findings,
  scale: number,
  onPoint: (index: number | null) => void,
): UPlot.Options {
  const { points } = findings;
  const roundStarts = [...points.keys()].filter((index) => points[index]!.round !== points[index - 1]?.round);
  const axis = {
    stroke: COLOURS.text,
    font: `${14 * scale}px Barlow, sans-serif`,
    grid: { stroke: COLOURS.grid, width: 1 },
    ticks: { show: false },
  };
  return {
    width: 0,
    height: 0,
    padding: [14 * scale, 16 * scale, 0, 0],
    legend: { show: false },
    cursor: {
      y: false,
      drag: { x: false, y: false },
      // On a large screen the page is zoomed, and the pointer's pixels are not the plot's.
      move: ({ over }, left, top) => [
        left * (over.offsetWidth / over.getBoundingClientRect().width || 1),
        top,
      ],
    },
    scales: { x: { time: false, range: [-0.5, points.length - 0.5] }, y: { range: [0, 100] } },
    axes: [
      {
        ...axis,
        size: 32 * scale,
        gap: 12 * scale,
        splits: () => roundStarts,
        values: () => roundStarts.map((index, at) => `${at === 0 ? 'Round ' : ''}${points[index]!.round}`),
      },
      {
        ...axis,
        size: 48 * scale,
        splits: () => [0, 25, 50, 75, 100],
        values: (_, at) => at.map((y) => `${y}%`),
      },
    ],
    series: [
      {},
      {
        stroke: COLOURS.line,
        width: 2,
        fill: 'rgb(95 212 255 / 0.14)',
        fillTo: 50,
        points: { show: true, size: 5, fill: COLOURS.line },
      },
    ],
    hooks: {
      draw: [(plot): void => drawMarks(plot, findings, scale)],
      setCursor: [({ cursor }): void => onPoint((cursor.left ?? -1) < 0 ? null : (cursor.idx ?? null))],
    },
  };
}

function summaryOf({ points }: Findings): string {
  const byChance = points.toSorted((a, b) => a.winChance - b.winChance);
  const [first, lowest, highest, last] = [points[0], byChance[0], byChance.at(-1), points.at(-1)].map(
    (point) => `${chanceText(point!.winChance)} in round ${point!.round}`,
  );
  return `Chart of the win chance. It starts at ${first} and ends at ${last}. Lowest: ${lowest}. Highest: ${highest}.`;
}

interface ChanceChartProps {
  /** With at least one point. */
  readonly findings: Findings;
  readonly onPick: (step: number) => void;
}

export function ChanceChart({ findings, onPick }: ChanceChartProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const scale = useTextScale();
  const [pointed, setPointed] = useState<number | null>(null);
  const point = pointed === null ? undefined : findings.points[pointed];

  useEffect(() => {
    const element = holder.current!;
    const { points } = findings;
    const data: UPlot.AlignedData = [[...points.keys()], points.map(({ winChance }) => 100 * winChance)];
    const plot = new UPlot(optionsFor(findings, scale, setPointed), data, element);
    const sizer = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    sizer.observe(element);
    return () => {
      sizer.disconnect();
      plot.destroy();
    };
  }, [findings, scale]);

  return (
    <>
      <div
        ref={holder}
        className="ui-review-chart"
        role="img"
        aria-label={summaryOf(findings)}
        onClick={() => point && onPick(point.step)}
      />
      <p className="ui-review-pointed ui-clip" aria-hidden="true">
        {point ? (
          <>
            <b>{chanceText(point.winChance)}</b> after: <RulesLine text={point.text} />
          </>
        ) : (
          `${findings.marks.length > 0 ? 'A ring is where the better action would have stood. ' : ''}Point at a decision to read it, and click for the replay.`
        )}
      </p>
    </>
  );
}

/** The chart in words. */
export function ChanceList({ findings: { points, marks }, onPick }: ChanceChartProps): ReactElement {
  return (
    <div className="ui-review-list">
      <table>
        <thead>
          <tr>
            <th scope="col">Round</th>
            <th scope="col">Decision</th>
            <th scope="col">Win chance after it</th>
          </tr>
        </thead>
        <tbody>
          {points.map(({ step, round, text, winChance }) => {
            const rank = marks.findIndex((mark) => mark.step === step) + 1;
            return (
              <tr key={step}>
                <td>{round}</td>
                <td>
                  <button type="button" onClick={() => onPick(step)}>
                    <RulesLine text={text} />
                  </button>
                  {rank > 0 && <b> Costly decision {rank}</b>}
                </td>
                <td>{chanceText(winChance)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
