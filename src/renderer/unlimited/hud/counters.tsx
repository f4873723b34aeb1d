import type { ReactElement } from 'react';
import type { Box } from '../../table/geometry.ts';
import { COUNTER_TERMS } from '../glossary.ts';
import { countersOn, type AnyCounter } from '../standing.ts';
import { placed, useTable } from './context.ts';

/** On a grid from -10 to 10. Each counter has an outline of its own, and is filled once it is taken. */
const SHAPES: Readonly<Record<AnyCounter, string>> = {
  initiative: 'M0-9 9 0 0 9-9 0Z',
  blast:
    'M0-9.5 2.2-5.2 6.7-6.7 5.2-2.2 9.5 0 5.2 2.2 6.7 6.7 2.2 5.2 0 9.5-2.2 5.2-6.7 6.7-5.2 2.2-9.5 0-5.2-2.2-6.7-6.7-2.2-5.2Z',
  plan: 'M-7.5-5H3V8.5H-7.5ZM-3.5-5V-8.5H7V5H3V-5Z',
};

interface IconProps {
  readonly counter: AnyCounter;
  readonly taken?: boolean;
  /** Without one, it is decoration. */
  readonly label?: string;
}

export function CounterIcon({ counter, taken, label }: IconProps): ReactElement {
  return (
    <svg
      className="table-counter-icon"
      data-counter={counter}
      data-taken={taken || undefined}
      viewBox="-10.5 -10.5 21 21"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <path d={SHAPES[counter]} />
    </svg>
  );
}

/** Each counter, with who has it and whether it can still be taken. With no `area`, it lies in the flow. */
export function CounterTray({ area }: { readonly area?: Box }): ReactElement {
  const { moment, names } = useTable();
  const counters = countersOn(moment.table);
  return (
    <ul
      className="table-counters"
      aria-label="Counters"
      data-placed={!!area || undefined}
      style={area && placed(area)}
    >
      {counters.map(({ counter, holder, taken }) => {
        const { name, meaning } = COUNTER_TERMS[counter];
        const who = holder === null ? '' : names[holder];
        const inFull =
          holder === null
            ? 'Available, in the centre'
            : taken
              ? `Taken by ${who}`
              : `${who} has it, until someone takes it`;
        return (
          <li key={counter} data-counter={counter} data-taken={taken || undefined} tabIndex={-1}>
            <CounterIcon counter={counter} taken={taken} />
            <b>{name.replace(' counter', '')}</b>
            <span>{counters.length === 1 ? inFull : taken ? who : 'Available'}</span>
            <p role="tooltip">
              <b>{inFull}.</b> {meaning}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
