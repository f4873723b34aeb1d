import type { ReactElement } from 'react';
import { FORMATS, type Format } from '../../../games/unlimited/decks/formats.ts';
import { Icon } from '../../ui/icon.tsx';
import './figures.css';

interface LegalityProps {
  readonly format: Format;
  readonly problems: readonly string[];
}

export function Legality({ format, problems }: LegalityProps): ReactElement {
  const isLegal = problems.length === 0;
  return (
    <section
      className="ui-legality"
      aria-label="Legality"
      data-legal={isLegal || undefined}
      tabIndex={isLegal ? undefined : 0}
    >
      <strong>
        <Icon name={isLegal ? 'check' : 'warning'} />
        {isLegal ? 'Legal' : 'Not legal'} in {FORMATS[format].title}
      </strong>
      {problems.map((problem, index) => (
        <p key={index}>{problem}</p>
      ))}
    </section>
  );
}
