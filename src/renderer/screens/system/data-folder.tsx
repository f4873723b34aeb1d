import type { ReactElement } from 'react';
import { useSession } from '../../session/context.ts';
import { useAnswer } from '../../session/use-answer.ts';
import { Button } from '../../ui/button.tsx';
import './data-folder.css';

/** Where the owner's games, decks and log are kept. A guest has none. */
export function DataFolder(): ReactElement | null {
  const session = useSession();
  const isOwner = session.role === 'owner';
  const folder = useAnswer('dataFolder', isOwner ? {} : null);

  if (!isOwner) return null;
  return (
    <section className="ui-field ui-ruled ui-data-folder">
      <h3 className="ui-label">Data folder</h3>
      <p className="ui-hint">{folder.value?.path ?? folder.problem?.text ?? '…'}</p>
      <div className="ui-actions">
        <Button onPress={() => void session.send('showInSystem', { what: 'folder' })}>Show the folder</Button>
        <Button onPress={() => void session.send('showInSystem', { what: 'log' })}>Show the log</Button>
      </div>
    </section>
  );
}
