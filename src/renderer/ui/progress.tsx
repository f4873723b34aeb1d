import type { ReactElement, ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import './progress.css';

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
  /** The same in words. */
  readonly children: ReactNode;
}

export function Progress({ label, share, children }: ProgressProps): ReactElement {
  return (
    <ProgressBar className="ui-progress" aria-label={label} value={100 * share}>
      <span>{children}</span>
      <div>
        <i style={{ width: `${100 * share}%` }} />
      </div>
    </ProgressBar>
  );
}
