import type { ReactElement } from 'react';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { InSideBar } from '../../unlimited/guide.tsx';
import './sandbox.css';

/** The ways back from a position that is being played. */
export function SandboxBar({ table: { gameId } }: { readonly table: TableUpdate }): ReactElement {
  const session = useSession();
  return (
    <InSideBar>
      <div className="ui-tools ui-sandbox-bar" role="group" aria-label="Sandbox">
        <Button icon="edit" onPress={() => void session.leave()}>
          Edit
        </Button>
        <Button icon="first" onPress={() => void session.send('rematch', { gameId })}>
          Restart
        </Button>
      </div>
    </InSideBar>
  );
}
