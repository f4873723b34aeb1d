import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import './data-folder.css';

/** Where the owner's games, decks and log are kept. A guest has none. */
export function DataFolder(): ReactElement | null {
  const session = useSession();
  const [path, setPath] = useState<string>();
  const isOwner = session.role === 'owner';

  useEffect(() => {
    if (isOwner) void session.send('dataFolder', {}).then((folder) => setPath(folder?.path));
  }, [session, isOwner]);

  if (!isOwner) return null;
  return (
    <section className="ui-field ui-ruled data-folder">
      <h3 className="ui-label">Data folder</h3>
      <p className="ui-hint">{path ?? '…'}</p>
      <div className="ui-actions">
        <Button onPress={() => void session.send('showInSystem', { what: 'folder' })}>Show the folder</Button>
        <Button onPress={() => void session.send('showInSystem', { what: 'log' })}>Show the log</Button>
      </div>
    </section>
  );
}
