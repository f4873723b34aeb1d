import type { ReactElement } from 'react';
import type { Army } from '../../../games/legion/content/types.ts';
import type { Battle } from '../../../protocol/legion.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { usePlayerName } from '../player-name.ts';
import { lastArmy } from './last-army.ts';

interface HostDialogProps {
  /** A table of Legion. Its lobby starts with the `battle` and the host's `army`, if they are given. */
  readonly legion?: boolean;
  readonly battle?: Battle;
  readonly army?: Army;
  readonly onClose: () => void;
}

const RECON: Battle = { mode: 'recon', layout: null };

export function HostDialog({ legion, battle = RECON, army, onClose }: HostDialogProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const name = usePlayerName('Host');

  return (
    <Dialog title={legion ? 'Host a game of Legion' : 'Host a game'} onClose={onClose}>
      <form
        className="ui-stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (army) lastArmy(army.mode).write(army);
          attempt.run(async () => {
            await session.request('hostTable', { name: name.keep(), ...(legion && { legion: battle }) });
            onClose();
          });
        }}
      >
        <p className="ui-dim">
          A friend on your network joins with a code, from Holotable or from any browser. If your firewall
          asks, allow private networks.
        </p>
        <TextBox {...name.field} autoFocus />
        <Alert>{attempt.problem?.text}</Alert>
        <footer className="ui-actions">
          <Button type="submit" tone="primary" icon="host" isPending={attempt.pending}>
            Open the table
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
