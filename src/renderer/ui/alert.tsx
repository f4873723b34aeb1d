import type { ReactElement, ReactNode } from 'react';
import { Icon } from './icon.tsx';
import './alert.css';

interface AlertProps {
  /** With none, nothing shows. */
  readonly children: ReactNode;
}

/** A line that says what went wrong. */
export function Alert({ children }: AlertProps): ReactElement | null {
  if (!children) return null;
  return (
    <p className="ui-problem" role="alert">
      {children}
    </p>
  );
}

/** The same in a box, for where it must not be missed. */
export function BoxedAlert({ children }: AlertProps): ReactElement | null {
  if (!children) return null;
  return (
    <div className="ui-alert" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
