import type { ReactElement } from 'react';
import type { AttackPreview } from '../../../games/legion/contract/table.ts';
import { counted } from '../../../games/legion/contract/wording.ts';
import { COVER_NAMES } from '../../../games/legion/log.ts';
import { useTable } from '../context.ts';
import { percent } from '../play/words.ts';
import { PoolDice } from '../symbols.tsx';

const MOST_COLUMNS = 8;

/** The chance of each number of wounds. A long tail is summed in the last column. */
export function columnsOf(wounds: readonly number[]): { label: string; chance: number }[] {
  const possible = wounds.slice(0, wounds.findLastIndex((chance) => chance > 0) + 1);
  return possible.slice(0, MOST_COLUMNS).map((chance, count) => {
    const sums = count === MOST_COLUMNS - 1 && possible.length > MOST_COLUMNS;
    return sums
      ? { label: `${count}+`, chance: possible.slice(count).reduce((sum, each) => sum + each) }
      : { label: String(count), chance };
  });
}

export function Odds({ pool }: { readonly pool: AttackPreview }): ReactElement {
  const { table } = useTable();
  const target = table.squads[pool.target]!;
  const left = target.figures.reduce((sum, { threshold, wounds }) => sum + threshold - wounds, 0);
  const columns = columnsOf(pool.wounds);
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  const fatal = pool.wounds.slice(left).reduce((sum, chance) => sum + chance, 0);
  return (
    <div className="lg-odds">
      <h2>Against {target.name}</h2>
      <p className="lg-small">
        <PoolDice pool={pool.dice} /> {COVER_NAMES[pool.cover]} · {counted(left, 'wound')} left
      </p>
      <ol aria-label="Chance of each number of wounds">
        {columns.map(({ label, chance }) => (
          <li key={label} title={`${label}: ${(chance * 100).toFixed(2)}%`}>
            <b>
              {label}
              <span className="ui-unseen"> wounds: </span>
            </b>
            <i style={{ height: `${(2.4 * chance) / tallest}rem` }} />
            {percent(chance)}
          </li>
        ))}
      </ol>
      <p className="lg-small">
        <b>{pool.mean.toFixed(2)}</b> wounds expected
        {fatal > 0 && (
          <>
            {' · '}
            <b>{percent(fatal)}</b> to defeat
          </>
        )}
      </p>
    </div>
  );
}
