import type { ReactElement } from 'react';
import { Icon } from '../../ui/icon.tsx';
import './verdict.css';

interface VerdictProps {
  /** The format, or the size of game. */
  readonly game: string;
  readonly problems: readonly string[];
}

/** Whether a deck or an army is legal, and if not, why. */
export function Verdict({ game, problems }: VerdictProps): ReactElement {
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
        {isLegal ? 'Legal' : 'Not legal'} in {game}
      </strong>
      {problems.map((problem, index) => (
        <p key={index}>{problem}</p>
      ))}
    </section>
  );
}
