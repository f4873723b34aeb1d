import type { ReactElement } from 'react';
import type { Terms } from '../../protocol/practice.ts';
import { Segments } from '../ui/fields.tsx';
import { MODES } from './wording.ts';
import './rules-fields.css';

const LISTS = [
  { value: false, label: 'Closed', hint: 'Unknown to opponents.' },
  { value: true, label: 'Open', hint: 'Known to every player.' },
];

interface TermsProps {
  readonly terms: Required<Terms>;
  readonly onChange: (terms: Required<Terms>) => void;
}

export function TermsFields({ terms, onChange }: TermsProps): ReactElement {
  return (
    <div className="ui-rules">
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
