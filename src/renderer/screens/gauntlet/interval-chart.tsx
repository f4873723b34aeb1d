import type { ReactElement } from 'react';

export interface Estimate {
  readonly name: string;
  /** The figure in words, and what it rests on. */
  readonly figure: string;
  readonly basis: string;
  /** Null while nothing can be said. */
  readonly span: { readonly value: number; readonly interval: readonly [number, number] } | null;
}

interface ChartProps {
  readonly label: string;
  /** Over the names, the figures and their bases. */
  readonly heads: readonly [string, string, string];
  /** The axis runs from `even - reach` to `even + reach`. */
  readonly even: number;
  readonly reach: number;
  readonly format: (value: number) => string;
  readonly rows: readonly Estimate[];
}

/** A dot and its interval on each row. One whose interval is clear of the middle is coloured. */
export function IntervalChart({ label, heads, even, reach, format, rows }: ChartProps): ReactElement {
  const place = (value: number): number => Math.max(0, Math.min(100, 50 + ((value - even) / reach) * 50));
  return (
    <table className="ui-intervals" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{heads[0]}</th>
          <th scope="col" aria-label="95% interval">
            <div className="ui-ticks">
              {[even - reach, even, even + reach].map((tick) => (
                <span key={tick}>{format(tick)}</span>
              ))}
            </div>
          </th>
          <th scope="col">{heads[1]}</th>
          <th scope="col">{heads[2]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, figure, basis, span }, index) => {
          const [low, high] = span?.interval ?? [even, even];
          const range = `${format(low)} to ${format(high)}`;
          return (
            <tr key={index} data-lean={low > even ? 'good' : high < even ? 'bad' : undefined}>
              <th scope="row" className="ui-clip" title={name}>
                {name}
              </th>
              <td>
                <div
                  className="ui-interval"
                  role="img"
                  aria-label={span ? range : 'Too few games'}
                  title={span ? range : undefined}
                >
                  {span && (
                    <>
                      <i style={{ left: `${place(low)}%`, right: `${100 - place(high)}%` }} />
                      <b style={{ left: `${place(span.value)}%` }} />
                    </>
                  )}
                </div>
              </td>
              <td>{figure}</td>
              <td>{basis}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
