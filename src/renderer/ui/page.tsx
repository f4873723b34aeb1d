import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from './button.tsx';
import './page.css';

export interface WayBack {
  readonly label: string;
  readonly go: () => void;
}

interface PageProps {
  readonly title: string;
  readonly back: WayBack;
  /** Controls at the end of the heading's row. */
  readonly tools?: ReactNode;
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A full screen with a heading and a way back. */
export function Page({ title, back, tools, footer, children }: PageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <main className="ui-page ui-backdrop">
      <header>
        <Button tone="quiet" icon="back" onPress={back.go}>
          {back.label}
        </Button>
        <h1 className="ui-page-title" ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools && <div className="ui-tools">{tools}</div>}
      </header>
      <div className="ui-page-body">{children}</div>
      {footer && <footer>{footer}</footer>}
    </main>
  );
}

export function Waiting({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className="ui-waiting ui-backdrop" role="status">
      <span className="ui-spinner" />
      {children}
    </div>
  );
}
