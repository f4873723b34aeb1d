import type { ReactElement } from 'react';
import { Icon, type IconName } from './icon.tsx';
import './empty.css';

interface EmptyProps {
  readonly icon: IconName;
  readonly title: string;
  readonly children: string;
}

/** Fills a panel that has nothing to show yet, and says what will come there. */
export function Empty({ icon, title, children }: EmptyProps): ReactElement {
  return (
    <div className="ui-empty">
      <Icon name={icon} />
      <strong>{title}</strong>
      <p className="ui-dim">{children}</p>
    </div>
  );
}
