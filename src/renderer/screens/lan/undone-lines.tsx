import type { ReactElement } from 'react';

const MOST_LINES = 5;

export interface UndoneProps {
  /** How many at the end of this screen's log. */
  readonly events: number;
}

export function UndoneLines({ lines }: { readonly lines: readonly string[] }): ReactElement {
  if (lines.length === 0) return <p className="ui-dim">Nothing of it has shown in your log.</p>;
  const shown = lines.length > MOST_LINES ? lines.slice(0, MOST_LINES - 1) : lines;
  return (
    <ol className="ui-list ui-undone ui-breaks" aria-label="To be taken back">
      {shown.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {shown !== lines && <li>…and {lines.length - shown.length} more</li>}
    </ol>
  );
}
