import type { ReactElement } from 'react';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { InSideBar } from '../../unlimited/guide.tsx';
import { useLeaveFor } from '../navigation.ts';
import './sandbox.css';

/** The ways back from a position that is being played. */
export function SandboxBar({ table }: { readonly table: TableUpdate }): ReactElement {
  const session = useSession();
  const edit = useLeaveFor({ to: 'sandbox' });
  const { gameId, players, seat } = table;
  const turns = players.filter(({ kind }) => kind === 'person').length > 1;
  return (
    <InSideBar>
      <div className="ui-tools ui-sandbox-bar" role="group" aria-label="Sandbox">
        <Button icon="edit" onPress={edit}>
          Edit
        </Button>
        <Button icon="first" onPress={() => void session.send('rematch', { gameId })}>
          Restart
        </Button>
        {turns && seat !== null && (
          <p className="ui-hint" role="status">
            You are <b>{players[seat]?.name}</b> now. The table turns to whoever decides.
          </p>
        )}
      </div>
    </InSideBar>
  );
}
