import type { ReactElement } from 'react';
import type { Terms } from '../../protocol/practice.ts';
import { Segments } from '../ui/fields.tsx';

const LISTS = [
  { value: false, label: 'Closed', hint: 'Unknown to opponents.' },
  { value: true, label: 'Open', hint: 'Known to every player.' },
];

const MODES = [
  { value: false, label: 'Casual', hint: 'Undo and hints, which mark the game.' },
  { value: true, label: 'Tournament practice', hint: 'No undo and no hints.' },
];

interface TermsProps {
  readonly terms: Required<Terms>;
  readonly onChange: (terms: Required<Terms>) => void;
}

export function TermsFields({ terms, onChange }: TermsProps): ReactElement {
  return (
    <div className="ui-terms">
      <Segments
        label="Mode"
        segments={MODES}
        value={terms.tournament}
        onChange={(tournament) => onChange({ ...terms, tournament })}
      />
      <Segments
        label="Deck lists"
        segments={LISTS}
        value={terms.openLists}
        onChange={(openLists) => onChange({ ...terms, openLists })}
      />
    </div>
  );
}
