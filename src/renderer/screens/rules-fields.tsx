import type { ReactElement } from 'react';
import type { Edition } from '../../games/unlimited/contract/basics.ts';
import { Segments } from '../ui/fields.tsx';
import { EDITIONS } from './wording.ts';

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

export function RulesFields({ names, first, edition, isDisabled, onChange }: RulesProps): ReactElement {
  const starters = [
    { value: null, label: 'Toss for it', hint: 'The winner of the toss chooses who starts.' },
    ...names.map((name, seat) => ({ value: seat, label: name, hint: 'Starts with the initiative.' })),
  ];
  return (
    <div className="ui-rules">
      <Segments<number | null>
        label="Who starts"
        segments={starters}
        value={first}
        isDisabled={isDisabled}
        onChange={(seat) => onChange({ first: seat, edition })}
      />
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
