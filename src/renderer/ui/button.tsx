import type { ReactElement, ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Icon, type IconName } from './icon.tsx';
import './button.css';

interface ButtonProps extends Omit<AriaButtonProps, 'className' | 'children'> {
  /** `primary` is the one thing that the screen asks the player to do next. */
  readonly tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  readonly icon?: IconName;
  readonly children?: ReactNode;
}

export function Button({ tone = 'plain', icon, children, ...props }: ButtonProps): ReactElement {
  return (
    <AriaButton className="ui-button" data-tone={tone} data-icon-only={!children || undefined} {...props}>
      {icon && <Icon name={icon} />}
      {children}
    </AriaButton>
  );
}
