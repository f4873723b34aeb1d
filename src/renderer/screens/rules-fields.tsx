import type { ReactElement } from 'react';
import type { Edition } from '../../games/unlimited/contract/basics.ts';
import { MIN_SEATS } from '../../protocol/games.ts';
import { Segments, type Segment } from '../ui/fields.tsx';
import { Select } from '../ui/select.tsx';
import { EDITIONS } from './wording.ts';
import './rules-fields.css';

export interface TableRules {
  readonly first: number | null;
  readonly edition: Edition;
}

interface RulesProps extends TableRules {
  /** By seat. */
  readonly names: readonly string[];
  readonly isDisabled?: boolean;
  readonly onChange: (rules: TableRules) => void;
}

const SEAT_COUNTS = [2, 3, 4].map((value) => ({ value, label: String(value) }));

interface SeatsProps {
  readonly seats: number;
  readonly isDisabled?: boolean;
  readonly onChange: (seats: number) => void;
}

export function SeatsField({ seats, ...props }: SeatsProps): ReactElement {
  return <Segments label="Players" segments={SEAT_COUNTS} value={seats} {...props} />;
}

export function RulesFields({ names, first, edition, isDisabled, onChange }: RulesProps): ReactElement {
  const starters: Segment<number | null>[] = [
    { value: null, label: 'Toss for it', hint: 'The winner chooses who starts.' },
    ...names.map((name, seat) => ({ value: seat, label: name, hint: 'Starts with the initiative.' })),
  ];
  return (
    <div className="ui-rules">
      {names.length > MIN_SEATS ? (
        <Select
          label="Who starts"
          options={starters.map((each) =>
            each.value === null ? each : { ...each, label: `Seat ${each.value + 1}: ${each.label}` },
          )}
          value={first}
          isDisabled={isDisabled}
          onChange={(seat) => onChange({ first: seat, edition })}
        />
      ) : (
        <Segments
          label="Who starts"
          segments={starters}
          value={first}
          isDisabled={isDisabled}
          onChange={(seat) => onChange({ first: seat, edition })}
        />
      )}
      <Segments
        label="Rules"
        segments={EDITIONS}
        value={edition}
        isDisabled={isDisabled}
        onChange={(picked) => onChange({ first, edition: picked })}
      />
    </div>
  );
}
