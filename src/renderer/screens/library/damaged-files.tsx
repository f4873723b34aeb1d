import type { ReactElement } from 'react';
import type { Library } from '../../../protocol/decks.ts';
import { Icon } from '../../ui/icon.tsx';
import './damaged-files.css';

export function DamagedFiles({
  files = [],
}: {
  readonly files?: Library['unreadable'];
}): ReactElement | null {
  if (files.length === 0) return null;
  return (
    <ul className="ui-list ui-damaged" aria-label="Files that cannot be opened" tabIndex={0}>
      {files.map(({ file, problem }) => (
        <li key={file}>
          <Icon name="warning" />
          <p className="ui-hint">
            <b>{file}</b> is left untouched. {problem}
          </p>
        </li>
      ))}
    </ul>
  );
}
